## Errors, notes and questions
##
## Each has a cause, and most have a remedy whose name ends in -remedy. A cause that starts with a
## small letter follows the name of a file.

problem =
    { $file ->
        [none]
            { $place ->
                [none] { $text }
               *[other] { $place }: { $text }
            }
       *[other]
            { $place ->
                [none] { $file }: { $text }
               *[other] { $file }, { $place }: { $text }
            }
    }
problem-files =
    { $others ->
        [0] { $file }
        [one] { $file } and { $others } other file
       *[other] { $file } and { $others } other files
    }
problem-place =
    { $unit ->
        [row] row { $number }
        [record] record { $number }
        [column] column { $number }
       *[line] line { $number }
    }
# Makes a sentence of a cause that is a clause. It opens the line if no file or place is named.
problem-clause =
    { $opens ->
        [yes] { CAPITAL($cause) }.
       *[no] { $cause }.
    }
problem-names = The names are { $names }.
standard-output = Standard output
system-error =
    { $reason ->
        [missing] no such file or directory
        [denied] permission denied
        [forbidden] operation not permitted
        [folder] is a directory
        [no-folder] not a directory
        [full] no space left on device
        [quota] disk quota exceeded
        [large] file too large
        [read-only] read-only file system
        [long-name] file name too long
        [many-files] too many open files
       *[device] input/output error
    }

# An option is typed, but a control is used.
-give =
    { SURFACE() ->
        [app] use
       *[other] give
    }
-add =
    { SURFACE() ->
        [app] use
       *[other] add
    }
-output =
    { SURFACE() ->
        [python] { OPTION("output") }
       *[other] -o
    }
# $option at the start of a sentence. A keyword keeps its small letter.
option-opening =
    { SURFACE() ->
        [app] { CAPITAL($option) }
       *[other] { $option }
    }

## Files that cannot be read. These causes are clauses, with no capital and no full stop.

import-download-again = Download it again.
import-unreadable = cannot be read: { $reason }
import-unreadable-remedy = Check the name and its permissions.
import-empty = the file is empty
import-binary = this is not text or a workbook
import-binary-remedy = Export the data as CSV, JSON or xlsx, or for UTF-16 { -give } { $option }.
import-web-page = this is a web page or other HTML, not data
import-web-page-remedy = Sign in to the site and export the data as CSV.
import-pdf = this is a PDF document, not data
import-pdf-remedy = Export the data as CSV.
import-old-workbook = this is an old, binary or locked Excel workbook
import-old-workbook-remedy = Save it as xlsx with no password, or as CSV.
import-locked = the file is locked with a password
import-locked-remedy = Save or unpack it with none.
import-unknown-packing = the archive is packed in an unusual way
import-unknown-packing-remedy = Unpack it.
import-not-a-workbook = this archive is not a workbook, and holds { $files }
import-not-a-workbook-remedy = Unpack it, and give the folder or one file.
import-server-message = this is a message, not data. It says { $text }
import-statement =
    { $trades ->
        [yes] this lists an account's trades, not prices over time
       *[no] this lists an account's holdings, not prices over time
    }
import-statement-remedy =
    { SURFACE() ->
        [app] Choose it with { OPTION("holdings") }, or chart one of its columns with { OPTION("column") }.
       *[other] Give it to audiograph portfolio, or chart one of its columns with { OPTION("column") }.
    }
import-no-data = there are no rows of data
import-no-data-remedy = Export a span of dates that has some.
import-no-numbers = no column holds numbers
import-no-numbers-remedy = Check the export, or name the separator with { OPTION("delimiter") }.
import-only-identifiers = there is nothing to chart, as the only numbers are the identifiers in { $column }
import-only-identifiers-remedy = If they are figures, name the column with { OPTION("column") }.
import-no-values = column { $column } has no values
import-no-values-remedy = Choose another with { OPTION("column") }.
import-damaged-archive = the compressed data is damaged or cut off
import-damaged-workbook = the workbook is damaged
import-invalid-json = this is not valid JSON
import-truncated-json = the JSON is cut off
import-uneven-json = the list { $name } does not have one value for each date
import-unknown-encoding = { $name } is not a known encoding
import-unknown-encoding-remedy = Give { OPTION("encoding") } a name such as windows-1252.
import-invalid-text = the text is not valid { $encoding }, or is cut off
import-not-utf8 = the text is not valid UTF-8
import-encoding-remedy =
    { SURFACE() ->
        [app] Which kind of writing is the file in?
       *[other] Name the right one with { OPTION("encoding") }.
    }
import-open-quote = a quote is never closed, so the file may be cut off
import-unclear-value = it is unclear which field is the value
import-unclear-value-remedy = Send one number a line, or give { OPTION("column") }.
import-mixed-currencies = the currency changes from { $old } to { $new }
import-mixed-currencies-remedy = Keep one currency in a series.
import-mixed-units = the unit changes from { $old } to { $new }
import-mixed-units-remedy = Keep one unit in a series.
import-unknown-name =
    { $kind ->
        [series] there is no series { $name }
        [sheet] there is no sheet { $name }
       *[column] there is no column { $name }
    }
import-limit =
    { $limit ->
        [rows] the file is over the limit of { $most } rows
        [series] the file is over the limit of { $most } series
        [lineBytes] the line is longer than the limit of { $most } megabyte
        [columns] the row is over the limit of { $most } columns
        [jsonDepth] the JSON is nested deeper than the limit of { $most } levels
        [jsonBytes] the JSON is larger than the limit of { $most } megabytes
        [jsonValues] the JSON is over the limit of { $most } values in a list
        [jsonMembers] the JSON is over the limit of { $most } keys
        [jsonTextBytes] a value in the JSON is longer than the limit of { $most } megabytes
        [memory] the JSON is too large to hold in memory
        [packing] the data unpacks to more than the limit of { $most } times its size
       *[unpackedBytes] { import-limit-size }
    }
import-limit-size =
    { $most ->
        [one] the data is larger than the limit of { $most } gigabyte
       *[other] the data is larger than the limit of { $most } gigabytes
    }
import-limit-remedy =
    { $limit ->
        [packing] If it is the right file, unpack it first.
       *[other] Check that this is the right file, or export less.
    }

# In place of a cell's text in quotes.
import-empty-cell = an empty cell
import-stray-quote = a field goes on after its closing quote
import-stray-quote-remedy = Correct the row, or { -add } { OPTION("skip-bad-rows") }.
import-too-few-fields =
    { $found ->
        [one] the row has { $found } field, not { $expected }, so it may be cut off
       *[other] the row has { $found } fields, not { $expected }, so it may be cut off
    }
import-too-few-fields-remedy = Download it again, or { -add } { OPTION("skip-bad-rows") }.
import-too-many-fields =
    { $found ->
        [one] the row has { $found } field, not { $expected }
       *[other] the row has { $found } fields, not { $expected }
    }
import-too-many-fields-remedy = Put quotes round any field that holds the separator, or { -add } { OPTION("skip-bad-rows") }.
import-not-a-number = { $text } in column { $column } is not a number
import-not-a-number-remedy = Correct it, { -give } { OPTION("decimal") } if its mark differs, or { -add } { OPTION("skip-bad-rows") }.
import-out-of-range = { $text } is too large or too small to chart
import-out-of-range-remedy = Correct it, or { -add } { OPTION("skip-bad-rows") }.
import-not-a-date = { $text } in column { $column } is not a date like the others
import-not-a-date-remedy = Correct it, { -give } { OPTION("date-order") } if its order differs, or { -add } { OPTION("skip-bad-rows") }.

## What was guessed or left out in reading a file

import-rows =
    { $count ->
        [one] { $count } row
       *[other] { $count } rows
    }
import-date-order =
    { $order ->
        [dmy] day first
        [mdy] month first
       *[ymd] year first
    }
import-ambiguous-dates = Dates such as { $example } are ambiguous, and were read { $order }.
import-ambiguous-decimal =
    { $mark ->
        [point] Numbers such as { $example } are ambiguous, and were read with a decimal point, and a comma for thousands.
       *[comma] Numbers such as { $example } are ambiguous, and were read with a decimal comma, and a point for thousands.
    }
# The app asks, and its buttons answer. Elsewhere, $option gives the other reading.
import-guess-remedy =
    { SURFACE() ->
        [app]
            { $about ->
                [decimal] Which is the decimal mark?
               *[date-order] Which order are the dates in?
            }
       *[other] If that is wrong, give { $option }.
    }
import-guessed-encoding = The text was taken to be in { $encoding }.
import-guessed-encoding-remedy = If a name is wrong, { -give } { OPTION("encoding") }.
import-guessed-prices = With no header, column { $column } is taken as the close, as four columns behave like open, high, low and close.
import-only-adjusted = The values are adjusted closes, from column { $column }.
import-repeated-dates =
    { $differ ->
        [yes] { $rows } repeated a date, first { $first }, with a different value. The last row of each date is used.
       *[no] { $rows } repeated a date, first { $first }, with the same value. Each counts once.
    }
import-repeated-times = { $rows } repeated a time, first { $first }. All are kept, in order.
import-more-warnings = Further warnings of these kinds, for other series: { $count }.
import-bad-rows =
    { $count ->
        [one] Skipped { $count } unreadable row, first at { import-first-place }: { $cause }.
       *[other] Skipped { $count } unreadable rows, first at { import-first-place }: { $cause }.
    }
import-first-place =
    { $place ->
        [none] the start
       *[other] { $place }
    }
import-skipped-rows =
    { $count ->
        [one] Skipped { $count } row at { $place }: { $reason }.
       *[other] Skipped { $count } rows, first at { $place }: { $reason }.
    }
import-skipped = Skipped { $place }: { $reason }.
import-unreadable-extras =
    { $count ->
        [one] Left out { $count } unreadable cell beside the charted values, first at { $place } in column { $column }.
       *[other] Left out { $count } unreadable cells beside the charted values, first at { $place } in column { $column }.
    }
import-possibly-cut-off = The last value, { $text } at { $place }, may be cut off: it is short, and the file ends there.
import-undated = Column { $column } could not be read as dates, so the points are in the file's order.
import-other-sheets = Read the sheet { $sheet }.
import-other-columns =
    { $count ->
        [1] Read the column { $columns }.
       *[other] Read { $columns }.
    }
import-others-remedy = Choose { $others } with { $option }.
import-empty-series = Left out, with no values: { $names }.
import-zero-prices = A price of zero is taken as missing on { $rows }, first at { $place }.
import-skipped-columns = Left out, as no period of their own: { $names }.
import-local-midnights = The times are local midnights written in UTC, so each is dated the next day.
import-live-row = The latest row is a live quote, and replaces the row for its own day, week or month.

# Why a row was skipped.
skipped-preamble = text before the data
skipped-blank = blank
skipped-comment = a comment
skipped-header = the header again
skipped-text = text that is not data
skipped-table = part of a second table
skipped-total = a total
skipped-event = a dividend or split, not a price
skipped-doubted = data that may be wrong
skipped-period = another length of period than the { skipped-periods }, which are read
skipped-periods =
    { $length ->
        [day] days
        [week] weeks
        [month] months
        [quarter] quarters
        [half] half-years
       *[year] years
    }

## Holdings that are not understood. All but the first two come before a portfolio's figures.

ledger-unknown-columns =
    { $role ->
        [name] no column is known to hold the names of holdings. There are { LIST($columns, form: "semicolons-and") }
       *[quantity] no column is known to hold the quantities. There are { LIST($columns, form: "semicolons-and") }
    }
ledger-unknown-columns-remedy =
    { SURFACE() ->
        [app] Which is it?
       *[other]
            { $role ->
                [name] Give { OPTION("role") } with its number, as in 2=name.
               *[quantity] Give { OPTION("role") } with its number, as in 2=quantity.
            }
    }
ledger-long = the file is over the limit of { $most } rows for holdings
ledger-long-remedy = Export fewer accounts, or the positions in place of the trades.
ledger-column =
    { $heading ->
        [none] column { $number }
       *[other] column { $number }, { $heading }
    }
ledger-remedy =
    { SURFACE() ->
        [app] What is that column?
       *[other] Settle it with { LIST($answers, form: "or") }.
    }
ledger-assumed-quantity = Column { $number } is taken for a number of shares, and may be money.
ledger-purchases = The same quantities come on several dates in { $column }, and are added up as purchases. If they are what you held, add a column of values.
ledger-snapshots = { CAPITAL($column) }, is taken for what you held on each date, and not for what you paid.
ledger-paid = { CAPITAL($column) }, is taken for what you paid on each date, and not for what you hold.
ledger-added-across = { CAPITAL($column) }, is not understood, and rows that differ in it are added up.
ledger-unknown-figure = { CAPITAL($column) }, is not understood, and is left out.
ledger-marked-sold =
    { $out ->
        [yes] Line { $line } is marked { $word }, so rows like it are left out.
       *[no] Line { $line } is marked { $word }, but is counted as held.
    }
ledger-total = Line { $line } equals other rows together, and is left out as their total.
ledger-uncounted = Line { $line }, { $name }, has a value but no quantity, and is counted as a holding.
ledger-terms =
    { $unit ->
        [face] Line { $line } is taken for a bond, priced in percent of its face value.
       *[contracts] Line { $line } is taken for an option on 100 shares.
    }
ledger-written = Line { $line }, { $name }, is taken for an option that you wrote, since no purchase comes before it.
ledger-none = no positions or trades were found
ledger-currency =
    { $currency ->
        [none] Values may all be in one currency, but each row's own is taken for { $column }.
       *[other] Another heading's currency, { $currency }, is taken for all the values in { $column }.
    }
# What a column of holdings is.
-role =
    { $role ->
        [none] not understood
        [date] the date
        [action] what was done
        [account] the account
        [level] the level of detail
        [status] the status
        [symbol] the symbol
        [isin] the ISIN
        [name] the name
        [description] a description
        [currency] the currency
        [sumCurrency] the currency of the sums
        [quantity] the quantity
        [filled] the quantity that was dealt
        [price] the price
        [quote] the current price
        [value] the value
        [amount] the money paid or received
        [debit] the money paid
        [credit] the money received
        [balance] the balance
        [fee] a fee
        [cost] the whole cost
        [costEach] the cost of one
        [anyCost] the cost
        [gain] the gain
        [dayChange] the day's change
        [dayPercent] the day's change in percent
        [priceChange] the change in price
        [multiplier] the multiplier
        [strike] the strike
        [expiry] the expiry
        [effect] whether a position opens or closes
        [sort] the sort of holding
       *[ignored] not needed
    }
inspect-holdings =
    { $kind ->
        [trades] Trades, in { inspect-securities }.
        [snapshots] Positions on several dates, the latest in { inspect-securities }.
       *[positions] Positions, in { inspect-securities }.
    }
inspect-securities =
    { $count ->
        [one] { $count } security
       *[other] { $count } securities
    }
inspect-holdings-column = Column { $number }, { $heading }, is { -role }.
app-role = Column { $column } is { -role }

## Bank statements

# $unit is the period inside which the balance got so far, if it was gone by the end.
balance-extreme =
    { $unit ->
        [none] { balance-end } { $value } { DATE($date, form: "on") }.
        [day] { balance-end } { $value }, during the day { DATE($date, form: "on") }.
       *[other] { balance-end } { $value }, during the { unit } to { $date }.
    }
balance-end =
    { $end ->
        [highest] The highest was
       *[lowest] The lowest was
    }
balance-overdrawn =
    { $throughout ->
        [yes] It was below zero throughout.
       *[no] It was below zero for a time.
    }
balance-overdraft =
    { $first ->
        [none]
            { $spell ->
                [open] It is below zero, and has been since { $from }.
               *[other] It was below zero { balance-spell }.
            }
       *[other]
            { $spell ->
                [open] It is below zero, and has been so { balance-times }: first { DATE($first, form: "on") }, and now since { $from }.
               *[other] It was below zero { balance-times }: first { DATE($first, form: "on") }, and last { balance-spell }.
            }
    }
balance-times =
    { $count ->
        [2] twice
       *[other] { $count } times
    }
balance-spell =
    { $spell ->
        [day] for part of the day { DATE($from, form: "on") }
       *[closed] from { $from } until { $to }
    }
doubt-unbalanced = the amounts do not lead to the balance of { $figure }, so a row may be missing

# Names that a statement does not give. An account's own number is never said.
bank-balance = Balance
bank-running-total = Running total
bank-account = Account { $number }
bank-accounts = The file has { $count } accounts, read apart. Their first rows are at { $places }.
bank-no-balance = No balance was found. This is the running total of the amounts, counted from zero.
bank-unsigned = these are payments with no balance, and { bank-column } does not show which are in and which out
bank-unsigned-remedy =
    Export them with a balance, or chart the amounts as they are with { $option }.{ $sums ->
        [none] { "" }
       *[other] { " " }{ $sums } adds them up.
    }
bank-unproved = the balance in { bank-column } does not follow from the amounts, so rows may be missing or accounts mixed
bank-unproved-remedy = Export all the rows of one account, or chart the balance as it is with { $option }.
bank-payments = The values in { bank-column } are single payments, not a balance.
bank-split = They are split into series by { bank-column }.
bank-column =
    { $name ->
        [none] column { $number }
       *[other] column { $number } ({ $name })
    }
bank-late-rows =
    { $count ->
        [one] The row at { $place } is dated before the one that its balance follows, and counts on that one's day.
       *[other] { $count } rows, first at { $place }, are dated before those that their balances follow, and count on those days.
    }
bank-unheaded = these are payments with no headings, and no column of figures proves to be their balance
bank-unheaded-remedy = Chart one as it is with { LIST($answers, form: "or") }.
skipped-no-balance = it has no balance, as a pending payment has none
skipped-undated = it has no date
inspect-bank =
    { $steps ->
        [0] A bank statement, by its headings.
       *[other] A bank statement: the balance steps by the amounts in { $proved } of { $steps } steps.
    } Each point is the balance at the end of a day.
inspect-bank-total = A bank statement with no balance. Each point is the total of the amounts up to the end of a day.
inspect-bank-column =
    { $name ->
        [none] Column { $number } is { inspect-bank-role }, { $reason }.
       *[other] Column { $number }, { $name }, is { inspect-bank-role }, { $reason }.
    }
inspect-bank-role =
    { $role ->
        [balance] the balance
        [account] the account
       *[amount] money in or out
    }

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

## Names that a file does not give

import-untitled = The series
import-column = Column { $number }
# The name of the rows of a long table whose label is blank.
import-unlabeled = Unlabeled
# A label that others share, as in Leeds in North.
import-label = { $part } in { $group }
# A row that two columns name, such as the sides of a match or the ends of a route.
import-pair = { $first }–{ $second }
# The labels that together tell one series from the rest.
import-labels = { LIST($labels, form: "commas") }
# One column of a stock or a group, as in ACME Volume.
import-part = { $whole } { $column }
# A name that several series have, and the file or folder of this one.
request-namesake = { $name } ({ $origin })

## The inspect command

inspect-series =
    { $missing ->
        [0] { $name }: { inspect-points }, { $span }.
       *[other] { $name }: { inspect-points }, { $missing } missing, { $span }.
    }
inspect-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
inspect-split =
    { $adjusted ->
        [yes] A { $ratio } split on { $date } is adjusted for.
       *[no] A { $ratio } split on { $date } is not adjusted for.
    }
inspect-more-series = And { $count } more series.
inspect-warning = Warning: { $warning }
inspect-format =
    { $format ->
        [delimited] Text in { inspect-encoding }. Delimiter: { $delimiter }.
        [json] JSON in { inspect-encoding }.
        [ofx] OFX, account { $sheet }.
        [html] HTML, table { $sheet }.
       *[other] Workbook, sheet { $sheet }.
    }
inspect-encoding =
    { $compressed ->
        [yes] { $encoding }, compressed
       *[no] { $encoding }
    }
import-delimiter =
    { $name ->
        [comma] comma
        [semicolon] semicolon
        [tab] tab
        [bar] bar
       *[space] space
    }
import-unread-figure = A cell such as { $text } is not read as one. Write it as a plain number, such as 25.5.
inspect-keys = Names come from the keys.
inspect-header =
    { $place ->
        [none] No header.
       *[other] Header at { $place }.
    }
inspect-transposed = Dates run across the columns, and each row is a series.
inspect-column =
    { $name ->
        [none] Column { $number } is { inspect-role }, { $reason }.
       *[other] Column { $number }, { $name }, is { inspect-role }, { $reason }.
    }
inspect-role =
    { $role ->
        [date] the date
        [time] the time
        [year] the year
        [quarter] the quarter
        [month] the month
        [week] the week
        [day] the day
        [hour] the hour
        [minute] the minute
        [open] the open
        [high] the high
        [low] the low
        [close] the close
        [last] the last
        [price] the price
        [adjustedClose] the adjusted close
        [value] the value
        [volume] the volume
        [symbol] the symbol
        [name] the name
        [currency] the currency
        [unit] the unit
        [split] the split
        [dividend] the dividend
        [label] the label
       *[other] the other
    }
inspect-reason =
    { $reason ->
        [heading] by its heading
        [content] by what it holds
        [behaviour] by how its values behave
        [option] as asked
       *[unused] not used
    }
inspect-unused = Not used: { $names }.
inspect-order =
    { $dates ->
        [none] Rows are { inspect-row-order }.
       *[other] Rows are { inspect-row-order }, with dates written { $dates }.
    }
inspect-row-order =
    { $rows ->
        [ascending] oldest first
        [descending] newest first
       *[unordered] in no order
    }
inspect-decimal =
    { $mark ->
        [point] Numbers have a decimal point.
       *[comma] Numbers have a decimal comma.
    }
inspect-places =
    { $unit ->
        [row] rows { $first } to { $last }
        [record] records { $first } to { $last }
        [column] columns { $first } to { $last }
       *[line] lines { $first } to { $last }
    }
inspect-more-skipped =
    { $count ->
        [one] Skipped { $count } more row.
       *[other] Skipped { $count } more rows.
    }
