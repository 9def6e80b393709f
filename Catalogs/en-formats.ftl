
## File formats

# Follows the remedy of a read that failed.
import-suspect-encoding = The text was taken to be in { $encoding }, which may be the cause. If so, { -give } { OPTION("encoding") }.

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
