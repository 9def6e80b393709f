## What a listener should know about the data

caveat-splits-short =
    { $adjusted ->
        [yes]
            { $count ->
                [one] Adjusted for a split.
               *[other] Adjusted for { $count } splits.
            }
       *[no]
            { $count ->
                [one] Not adjusted for a split.
               *[other] Not adjusted for { $count } splits.
            }
    }
caveat-a-split = a { $split }
caveat-splits =
    { $adjusted ->
        [yes]
            { $named ->
                [none] Earlier prices are adjusted for { $count } splits.
               *[other] Earlier prices are adjusted for { $named }.
            }
       *[no]
            { $named ->
                [none] Prices are not adjusted for { $count } splits.
               *[other] Prices are not adjusted for { $named }.
            }
    }
caveat-splits-among =
    { $adjusted ->
        [yes] Adjusted for splits in { $names }.
       *[no] Not adjusted for splits in { $names }.
    }
omitted-columns =
    { $count ->
        [one] The column { $names } is left out; { OPTION("column") } gives it.
       *[other] The columns { $names } are left out; { OPTION("column") } gives them.
    }
# A measure that is not charted, and the place with the highest latest value in it.
omitted-measure = Left out is { $heading }, where { $name } ends highest, at { $value } { DATE($date, form: "on") }; { OPTION("column") } gives it.
# A column that is not charted beside some bars.
omitted-ends = Under { $heading }, the highest is { $highest }, at { $high }, and the lowest { $lowest }, at { $low }.
omitted-whole = Left out is { $heading }, where { $name } went from { $first } { DATE($from, form: "on") } to { $value } { DATE($to, form: "on") }; { OPTION("column") } gives it.
omitted-largest = The column in which { $name } ends highest is { $heading }, at { $value }.
# Regions or groups of countries, in a table of countries.
omitted-groups =
    { $count ->
        [one] The group { $name } is left out; { OPTION("series") } gives it.
       *[other] { $count } groups, such as { $name }, are left out; { OPTION("series") } gives them.
    }
# What some rows measure, in a table that has several measures down one column.
omitted-measures =
    { $count ->
        [one] The measure { $name } is left out; { OPTION("series") } gives it.
       *[other] { $count } measures, such as { $name }, are left out; { OPTION("series") } gives them.
    }
omitted-rows =
    { $count ->
        [one] One row is left out, at { $place }.
       *[other] { $count } rows are left out, the first at { $place }.
    }
records-name = { $count } rows by { $heading }
# A chart, and what its values are.
name-of = { $name }, { $what }
records-sums = { $name } summed by { $heading }
records-total =
    { $value ->
        [none] It sums { $count } rows.
       *[other] Its { $count } rows add up to { $value }.
    }
records-yearly = Yearly count by { $heading }
import-date-sums = Under { $name }, the rows of each date are added up.
import-date-medians = Under { $name }, each date has the median of its rows.
import-fiscal = January follows December under the same year, so the years are taken as fiscal ones.
import-century = The file gives years in two digits, so they may be { $from } to { $to } instead.
import-ranks = These are ranks, so the lowest number comes first.
# The unit is as the file writes it, such as $000.
import-corner = The table is headed { $unit }.
import-footnote = Under the table is the note { $unit }.
import-unit = The unit is given as { $unit }.
import-row-units = The rows are in different units.
records-blank =
    { $count ->
        [one] One row has none.
       *[other] { $count } rows have none.
    }
records-commonest =
    Under { $heading }, the commonest is { $value }, in { $count } rows{ $next ->
        [none] { "" }
       *[other] , then { $next }, in { $fewer }
    }.
# All three are years.
records-span =
    Under { $heading }, they run from { $from } to { $to }{ $peak ->
        [none] { "" }
       *[other] , and the busiest year is { $peak }
    }.
records-figure =
    Under { $heading }, the median is { $median }, and the highest { $value }{ $name ->
        [none] { "" }
       *[other] , for { $name }
    }.
records-contrast = Under { $heading }, the median is highest for { $highest }, at { $high }, and lowest for { $lowest }, at { $low }.
records-counted = The rows are counted by { $heading }.
records-counted-remedy = Choose another column with { OPTION("x") }.
omitted-total =
    { $value ->
        [none] The row { $label } is left out.
       *[other] { $label } is { $value }.
    }
omitted-subtotal =
    { $value ->
        [none] { $label }
       *[other] { $label } at { $value }
    }
# With $name, the values are those of one column among several.
omitted-subtotals =
    { $name ->
        [none] Rows that sum up others are left out: { $totals }.
       *[other] Rows that sum up others are left out, with these values for { $name }: { $totals }.
    }
omitted-unreadable = The column { $name } is left out, as a cell such as { $text } is not one number.
import-millions = Values such as { $text } are taken to be in millions, not minutes or meters.
# A column that goes into a balance, and its amount, which may be below zero.
makeup-part = { $value } from { $name }
# What made the change in a balance, from its first point to its last.
makeup-change = Its change from { $span } is made up of { $parts }.
# What makes up its last value.
makeup-level = Its value { DATE($date, form: "on") } is made up of { $parts }.
omitted-unfilled = The zeros from { $from } to { $to } are taken as not yet filled in.
# A heading says millions or billions of a currency, and that would be more than there is.
omitted-multiple = The figures for { $name } are too large for the unit that the file states, so they are given as written.
caveat-approximate = Approximate, from a drawing.
caveat-future = Figures for years to come are not yet fact.
caveat-regrouped =
    { $close ->
        [yes] Only each { unit }'s last close counts.
       *[no] Only each { unit }'s last value counts.
    }
caveat-basis =
    The portfolio's line is { $basis ->
        [holdings] today's holdings at past prices
        [short] time-weighted
       *[long]
            { $dividends ->
                [yes] time-weighted, with dividends: money paid in is no gain, and earlier values are not past balances
               *[no] time-weighted, without dividends: money paid in is no gain, and earlier values are not past balances
            }
    }.{ $names ->
        [0] { "" }
       *[other] { " " }It leaves out { $names }.
    }
caveat-dividends = With dividends reinvested, it is { $move }.
caveat-dividends-one = { $name } { $move }
caveat-dividends-among =
    { $unknown ->
        [0] With dividends reinvested: { $all }.
       *[other] With dividends reinvested: { $all }; those of { $unknown } are not known.
    }
caveat-holes =
    { $count ->
        [one] There is no data between { $from } and { $to }.
       *[other] The data has { $count } gaps, the longest between { $from } and { $to }.
    }
caveat-holes-among = There are gaps in { $names }.
caveat-pace = There is one point per { $before } until { $date }, then one per { $after }.
caveat-missing =
    { $count ->
        [one] The value for { $date } is missing.
       *[other] { $count } values are missing.
    }
caveat-missing-from = Values are missing from { $names }.
caveat-missing-in = { $count } in { $name }
caveat-missing-among = Missing values: { $all }.
marked-as =
    { $meaning ->
        [forecast]
            { $count ->
                [one] as a forecast
               *[other] as forecasts
            }
        [estimate]
            { $count ->
                [one] as an estimate
               *[other] as estimates
            }
        [provisional] as provisional
        [asterisk] with an asterisk
        [letters] with '{ $sign }'
       *[footnote] with a footnote
    }
marked =
    { $count ->
        [1] The file marks { $first } { $how }.
        [2] The file marks { $first } and { $last } { $how }.
       *[other]
            { $run ->
                [yes] The file marks { $first } to { $last } { $how }.
               *[no] The file marks { $count } values, the last { DATE($last, form: "on") }, { $how }.
            }
    }
marked-among =
    { $names ->
        [0] The latest values are marked { $how }.
        [one] The latest value of { $names } is marked { $how }.
       *[other] The latest values of { $names } are marked { $how }.
    }
# What follows the latest fact.
forecast =
    { $figures } { $turn ->
        [none]
            { $way ->
                [up] rise to
                [down] fall to
               *[flat] end at
            }
       *[other] { $turn } and end at
    } { $value } { DATE($date, form: "on") }.
forecasts = { $figures } run to { $date }, with { LIST($all, form: "commas-and") }.
forecast-figures =
    { $meaning ->
        [forecast] Forecasts
        [estimate] Later estimates
        [future] Figures for years to come
       *[sign] Later figures, marked { $how },
    }
forecast-turn =
    { $end ->
        [highest] peak at { $value } { DATE($date, form: "on") },
       *[lowest] fall as low as { $value } { DATE($date, form: "on") },
    }

## Data that may be wrong. Skip is whether an option can leave it out, and several whether it is more than one value.

doubt-option = { OPTION("skip-doubts") }
    .spoken = the option skip doubts
doubt-remedy =
    { $skip ->
        [yes]
            { $several ->
                [yes] ; { doubt-option } leaves them out
               *[no] ; { doubt-option } leaves it out
            }
       *[no] { "" }
    }
doubt-source =
    { $unit ->
        [row]
            { $last ->
                [none] row { $first }
               *[other] rows { $first } to { $last }
            }
        [record]
            { $last ->
                [none] record { $first }
               *[other] records { $first } to { $last }
            }
        [column]
            { $last ->
                [none] column { $first }
               *[other] columns { $first } to { $last }
            }
       *[line]
            { $last ->
                [none] line { $first }
               *[other] lines { $first } to { $last }
            }
    }
doubt-place =
    { $source ->
        [none] { DATE($date, form: "on") }
       *[other] at { $source }
    }
doubt-stake =
    { $effect ->
        [last] , which sets the latest value
        [first] , which sets the start
        [highest] , which sets the high
        [lowest] , which sets the low
        [everything] , which affects every point
        [figures] , and so may their figures
       *[slight] { "" }
    }
doubt-short =
    { $more ->
        [0] The data may be wrong { $place }{ doubt-stake }{ doubt-remedy }.
       *[other] The data may be wrong { $place } and { $more } more{ doubt-stake }{ doubt-remedy }.
    }
doubt-long =
    { $others ->
        [0]
            { $several ->
                [yes] The data may be wrong { $place }: { $cause }. Without them, { $change }{ doubt-remedy }.
               *[no] The data may be wrong { $place }: { $cause }. Without it, { $change }{ doubt-remedy }.
            }
       *[other]
            { $several ->
                [yes] The data may be wrong { $place }: { $cause }. It may also be wrong { $others }. Without them, { $change }{ doubt-remedy }.
               *[no] The data may be wrong { $place }: { $cause }. It may also be wrong { $others }. Without it, { $change }{ doubt-remedy }.
            }
    }
doubt-more-places =
    { $count ->
        [one] in { $count } more place
       *[other] in { $count } more places
    }
doubt-for =
    { $place ->
        [none] for { $names }
       *[other] for { $names } { $place }
    }
doubt-figure =
    { $date ->
        [none] { $value }
       *[other] { $value } { DATE($date, form: "on") }
    }
doubt-scale =
    { $count ->
        [one] { $figure } is
       *[other] { $count } values, from { $figure }, are
    } about { $factor } times { $larger ->
        [yes] { "" }
       *[no] less than{ " " }
    }{ $other ->
        [none] the values nearby
       *[other] the value at { $other }
    }
doubt-placeholder = { $figure } looks like a stand-in for a missing value
doubt-spike = { $figure } is far from the values on both sides
doubt-outside-bar = { $figure } is outside its own low and high, { $low } and { $high }
doubt-bar-scale =
    { $end ->
        [highest] { $figure } has a high of { $value }
       *[lowest] { $figure } has a low of { $value }
    }
doubt-unit =
    { $date ->
        [none]
            { $unit ->
                [none] the value is written in percent, unlike the rest
               *[other] the value is written in { $unit }, unlike the rest
            }
       *[other]
            { $unit ->
                [none] the value { DATE($date, form: "on") } is written in percent, unlike the rest
               *[other] the value { DATE($date, form: "on") } is written in { $unit }, unlike the rest
            }
    }
doubt-stray-date = its date, { $date }, is far from those of the rows beside it
doubt-repeated-date =
    { $other ->
        [none] it gives { $figure }, but another row gives { $value }
       *[other] it gives { $figure }, but { $other } gives { $value }
    }
doubt-date-order =
    { $day-first ->
        [yes] it alone makes the dates read day first
       *[no] it alone makes the dates read month first
    }
doubt-then-order =
    { $day-first ->
        [yes] every date is read month first
       *[no] every date is read day first
    }
doubt-then-end =
    { $latest ->
        [yes] the latest value is { $value } { DATE($date, form: "on") }
       *[no] the first value is { $value } { DATE($date, form: "on") }
    }
doubt-then-extreme = the { $extreme } is { $value }
doubt-then-nothing = nothing is left in view
doubt-then-same = the ends and the { $high } and { $low } are the same
