
## File formats

# Follows the remedy of a read that failed.
import-suspect-encoding = The text was taken to be in { $encoding }, which may be the cause. If so, { -give } { OPTION("encoding") }.
import-markup-size = the file is over the limit of { $most } megabytes for OFX and HTML
import-markup-depth = the file's tags are nested over { $most } deep
import-markup-remedy = Check that this is the right file, or export less.

ofx-stray-tag = the tag { $tag } ends what never began
ofx-cut-off = the OFX has no end, so the file may be cut off
ofx-no-statement = this OFX file holds no transactions, positions or balance
ofx-no-statement-remedy = Download a statement of the account, for dates that have some.
ofx-missing = { $parent } has no { $tag }
ofx-bad-value =
    { $kind ->
        [date] { $text } in { $tag } is not a date
       *[number] { $text } in { $tag } is not a number
    }
ofx-remedy = Download it again, or export it as CSV.
ofx-no-balance = the statement gives no balance
ofx-no-balance-remedy = Chart its transactions with { $option }.
ofx-repeated-account = the file has several statements of one account
ofx-repeated-account-remedy = Choose one of { $names } with { OPTION("sheet") }.
# Stands for an account, whose own number is never said. The number is its place in the file.
ofx-account =
    { $kind ->
        [checking] Checking { $number }
        [savings] Savings { $number }
        [card] Card { $number }
        [investment] Investments { $number }
       *[other] Account { $number }
    }
ofx-other-accounts = The file has several accounts. Read { $names }.
ofx-no-positions = { $name } lists trades but no positions, so it is left out.
ofx-unlisted = The file lists no positions, so anything bought before its transactions begin is not counted.
ofx-uncounted =
    { $balance ->
        [margin] The margin balance of { $amount }, at { $place }, is not counted.
        [short] The short balance of { $amount }, at { $place }, is not counted.
       *[cash] The cash of { $amount }, at { $place }, is not counted.
    }
ofx-swept-cash = The available cash, at { $place }, equals a fund that is priced at 1, so it is counted once.
ofx-balance-apart = The balances are worked out from that of { $date }, but the transactions run to { $end }. If any are missing in between, every balance is off by their sum.
ofx-converted =
    { $count ->
        [one] Converted { $count } amount in another currency at the file's own rate, at { $place }.
       *[other] Converted { $count } amounts in other currencies at the file's own rates, first at { $place }.
    }

import-hidden-rows =
    { $count ->
        [one] { $count } hidden row of { $sheet } is read with the rest, at { $place }.
       *[other] { $count } hidden rows of { $sheet } are read with the rest, first at { $place }.
    }
import-hidden-rows-remedy = Delete any that should not count.
import-uncalculated =
    { $count ->
        [one] { $count } formula in { $sheet } was never calculated and is read as empty, at { $place }.
       *[other] { $count } formulas in { $sheet } were never calculated and are read as empty, first at { $place }.
    }
import-uncalculated-remedy = Open the file in a spreadsheet program, recalculate it and save it.

# Names a table that has no caption.
html-table = Table { $number }
html-cut-off = The page ends inside { $table }, so its last row may be cut off.
