### Every word that audiograph says, in English. docs/translating.md explains the format.

## The language

language-tag = en

# The plural category of a number, from its whole part and how many places follow the point.
plural =
    { $places ->
        [0]
            { $whole ->
                [1] one
               *[other] other
            }
       *[other] other
    }

## Lists. A form is the joint between items, and the last joint if that differs.

list-and = ,{ " " }
    .last = { " " }and{ " " }
list-or = ,{ " " }
    .last = { " " }or{ " " }
list-commas = ,{ " " }
list-semicolons = ;{ " " }
# For items that have commas of their own.
list-semicolons-and = ;{ " " }
    .last = ; and{ " " }
list-commas-and = ,{ " " }
    .last = , and{ " " }
list-then = ,{ " " }
    .last = , then{ " " }
list-each-then = , then{ " " }
list-behind = , behind{ " " }
list-spaces = { " " }
list-run = { "" }
sentences = { LIST($all, form: "spaces") }
# A clause as a sentence of its own, and the same for one that has its own stop.
sentence = { $clause }.
capital = { CAPITAL($text) }
more = { $count } more
quoted =
    '{ $text }{ $cut ->
        [yes] …
       *[no] { "" }
    }'

## Numbers

number-group = ,
number-point = .
number-power =
    { $lead } times 10 to the power { $negative ->
        [yes] minus { $power }
       *[no] { $power }
    }
# Speech for a number with a long run of zeros: 0 point, 6 zeros, 1 2.
number-spelled = { $whole } point{ LIST($places, form: "run") }
number-digit = { " " }{ $digit }
number-zeros =
    , { $count } zeros{ $last ->
        [yes] { "" }
       *[no] ,
    }

## Files and options

standard-input =
    { SURFACE() ->
        [python] The data
       *[other] Standard input
    }
option =
    { SURFACE() ->
        [app] the { $label } control
        [python]
            { $key ->
                [each] { $keyword }=True
                [follow] { $keyword }=True
                [mono] { $keyword }=True
                [narrate] { $keyword }=True
                [raw] { $keyword }=True
                [skip-bad-rows] { $keyword }=True
                [skip-doubts] { $keyword }=True
                [speak] { $keyword }=True
                [stereo] { $keyword }=True
                [together] { $keyword }=True
                [from] from_=
               *[other]
                    { $value ->
                        [none] { $keyword }=
                       *[other] { $keyword }="{ $value }"
                    }
            }
       *[command]
            { $value ->
                [none] --{ $name }
               *[other] --{ $name } { $value }
            }
    }

clauses = { LIST($all, form: "commas") }
others =
    { $count ->
        [one] { $count } other
       *[other] { $count } others
    }

## Values and changes. A size has no sign. A way is up, down or flat.

negative = minus { $size }
percent = { $number }%
    .spoken = { $number } percent
percentage-points =
    { $number ->
        [one] { $number } percentage point
       *[other] { $number } percentage points
    }
with-unit = { $value } { $unit }
multiple =
    { $power ->
        [3] { $number } thousand
        [5] { $number } lakh
        [6] { $number } million
        [7] { $number } crore
        [9] { $number } billion
       *[12] { $number } trillion
    }
# Said is the number without a needless .00. A bare sign does not say whose it is, so neither do we.
money =
    { $code ->
        [USD] ${ $number }
        [dollar-sign] ${ $number }
        [EUR] €{ $number }
        [GBP] £{ $number }
        [JPY] ¥{ $number }
        [yen-sign] ¥{ $number }
        [INR] ₹{ $number }
        [Rs] Rs { $number }
        [KRW] ₩{ $number }
        [BRL] R${ $number }
        [GBX] { $number } pence
       *[other] { $number } { $code }
    }
    .spoken = { $said } { currency }
money-unknown = { $number } { $code }
currency =
    { $code ->
        [USD]
            { $said ->
                [one] dollar
               *[other] dollars
            }
        [dollar-sign]
            { $said ->
                [one] dollar
               *[other] dollars
            }
        [EUR]
            { $said ->
                [one] euro
               *[other] euros
            }
        [GBP]
            { $said ->
                [one] pound
               *[other] pounds
            }
        [JPY] yen
        [yen-sign] yen or yuan
        [INR]
            { $said ->
                [one] rupee
               *[other] rupees
            }
        [Rs]
            { $said ->
                [one] rupee
               *[other] rupees
            }
        [KRW] won
        [BRL]
            { $said ->
                [one] real
               *[other] reais
            }
        [GBX]
            { $said ->
                [one] penny
               *[other] pence
            }
        [CNY] yuan
        [CHF]
            { $said ->
                [one] Swiss franc
               *[other] Swiss francs
            }
        [CAD]
            { $said ->
                [one] Canadian dollar
               *[other] Canadian dollars
            }
        [AUD]
            { $said ->
                [one] Australian dollar
               *[other] Australian dollars
            }
        [NZD]
            { $said ->
                [one] New Zealand dollar
               *[other] New Zealand dollars
            }
        [HKD]
            { $said ->
                [one] Hong Kong dollar
               *[other] Hong Kong dollars
            }
        [SGD]
            { $said ->
                [one] Singapore dollar
               *[other] Singapore dollars
            }
        [TWD]
            { $said ->
                [one] Taiwan dollar
               *[other] Taiwan dollars
            }
        [MXN]
            { $said ->
                [one] Mexican peso
               *[other] Mexican pesos
            }
        [SEK]
            { $said ->
                [one] Swedish krona
               *[other] Swedish kronor
            }
        [NOK]
            { $said ->
                [one] Norwegian krone
               *[other] Norwegian kroner
            }
        [DKK]
            { $said ->
                [one] Danish krone
               *[other] Danish kroner
            }
        [CZK]
            { $said ->
                [one] Czech koruna
               *[other] Czech korunas
            }
        [PLN]
            { $said ->
                [one] zloty
               *[other] zlotys
            }
        [HUF]
            { $said ->
                [one] forint
               *[other] forints
            }
        [RUB]
            { $said ->
                [one] ruble
               *[other] rubles
            }
        [TRY] lira
        [ZAR] rand
        [ILS]
            { $said ->
                [one] shekel
               *[other] shekels
            }
        [THB] baht
        [IDR] rupiah
       *[other] { $code }
    }
move =
    { $way ->
        [up] up { $size }
        [down] down { $size }
       *[flat] unchanged
    }
# The difference between two returns. One that is less than the one before is no fall.
move-of-return =
    { $way ->
        [up] { $size } higher
       *[down] { $size } lower
    }
move-with-amount =
    { $way ->
        [up] up { $amount }, { $percent }
       *[down] down { $amount }, { $percent }
    }
times-over = { $multiple } times over
# The verb is plain, of a price so that a story does not drone, or perfect. An amount is not a percentage.
did =
    { $way ->
        [doubled] doubled
        [tripled] tripled
        [up]
            { $verb ->
                [price]
                    { $amount ->
                        [yes] gained by { $size }
                       *[no] gained { $size }
                    }
                [perfect]
                    { $amount ->
                        [yes] risen by { $size }
                       *[no] risen { $size }
                    }
               *[plain]
                    { $amount ->
                        [yes] rose by { $size }
                       *[no] rose { $size }
                    }
            }
       *[down]
            { $verb ->
                [price]
                    { $amount ->
                        [yes] lost by { $size }
                       *[no] lost { $size }
                    }
                [perfect]
                    { $amount ->
                        [yes] fallen by { $size }
                       *[no] fallen { $size }
                    }
               *[plain]
                    { $amount ->
                        [yes] fell by { $size }
                       *[no] fell { $size }
                    }
            }
    }
# A close is never called the highest price.
extreme =
    { $close ->
        [yes]
            { $end ->
                [highest] highest close
               *[lowest] lowest close
            }
       *[no]
            { $end ->
                [highest] high
               *[lowest] low
            }
    }
ratio = { $new }-for-{ $old }
split = { $ratio } split { DATE($date, form: "on") }

## Units of time, and other things that are counted

unit =
    { $unit ->
        [second] second
        [minute] minute
        [hour] hour
        [day] day
        [week] week
        [month] month
        [quarter] quarter
        [year] year
        [decade] decade
        [step] step
        [period] period
        [value] value
        [return] return
        [cell] cell
       *[point] point
    }
unit-plural =
    { $unit ->
        [second] seconds
        [minute] minutes
        [hour] hours
        [day] days
        [week] weeks
        [month] months
        [quarter] quarters
        [year] years
        [decade] decades
        [step] steps
        [period] periods
        [value] values
        [return] returns
        [cell] cells
       *[point] points
    }
counted =
    { $count ->
        [one] { $count } { unit }
       *[other] { $count } { unit-plural }
    }
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
often =
    { $times ->
        [1] once
        [2] twice
       *[other] { $times } times
    }
# How long a chart runs. Half is whether it is half a unit more.
length =
    { $count ->
        [1]
            { $unit ->
                [hour] an { unit }
               *[other] a { unit }
            }
       *[other]
            { $half ->
                [yes] { small-number } and a half { unit-plural }
               *[no] { small-number } { unit-plural }
            }
    }
small-number =
    { $count ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
       *[other] { $count }
    }

## Dates. The year, or the whole day, is absent where the listener has just heard it.

month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
weekday =
    { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }
day-ordinal =
    { $day ->
        [1] { $day }st
        [21] { $day }st
        [31] { $day }st
        [2] { $day }nd
        [22] { $day }nd
        [3] { $day }rd
        [23] { $day }rd
       *[other] { $day }th
    }
day-of-month = { $day }
    .spoken = { day-ordinal }
calendar-year = { $year }
calendar-quarter = Q{ $quarter } { $year }
    .spoken =
        { $quarter ->
            [1] the 1st quarter of { $year }
            [2] the 2nd quarter of { $year }
            [3] the 3rd quarter of { $year }
           *[4] the 4th quarter of { $year }
        }
calendar-month =
    { $year ->
        [none] { month }
       *[other] { month } { $year }
    }
calendar-day =
    { $year ->
        [none] { month } { day-of-month }
       *[other] { month } { day-of-month }, { $year }
    }
calendar-time =
    { $day ->
        [none] { $clock }
       *[other] { $clock } on { $day }
    }
calendar-weekday = { weekday }, { $date }
# The hour is of 12, and hour24 of 24. Mm and ss have two digits. Early is a minute under 10.
clock =
    { $second ->
        [0]
            { $morning ->
                [yes] { $hour }:{ $mm } AM
               *[no] { $hour }:{ $mm } PM
            }
       *[other]
            { $morning ->
                [yes] { $hour }:{ $mm }:{ $ss } AM
               *[no] { $hour }:{ $mm }:{ $ss } PM
            }
    }
    .spoken =
        { $hour }{ $minute ->
            [0] { "" }
           *[other]
                { $early ->
                    [yes] { " " }oh { $minute }
                   *[no] { " " }{ $minute }
                }
        } { $morning ->
            [yes] A.M.
           *[no] P.M.
        }{ $second ->
            [0] { "" }
           *[other]
                { $second ->
                    [one] { " " }and { $second } second
                   *[other] { " " }and { $second } seconds
                }
        }
place-step = point { $number }
place-number = { $name } { $value }
# Forms for DATE. The kind is time, day, week, month, quarter, year, category, point or number.
date-on =
    { $kind ->
        [category] for { $date }
        [time] at { $date }
        [point] at { $date }
        [number] at { $date }
        [day] on { $date }
        [week] in the week of { $date }
       *[other] in { $date }
    }
date-alone =
    { $kind ->
        [week] week of { $date }
       *[other] { $date }
    }
span = { $from } to { $to }

## Names and labels

untitled = The series
portfolio-name = Portfolio
name-and-symbol = { $name }, { $symbol }
name-after-symbol = { $symbol } { $rest }
name-several = { $first } and others
name-measured = { $name } { $measure }
measure =
    { $measure ->
        [total-return] with dividends
        [return]
            { $unit ->
                [none] return
                [day] daily return
               *[other] { unit }ly return
            }
        [average] { $length }-{ unit } average
        [rsi] RSI
        [macd] MACD
        [volume] volume
        [drawdown] drawdown
       *[price] price
    }
# Why a series has no such measure, to follow its name. The measure is as it is typed.
# $measure is as it was typed.
lack =
    { $lack ->
        [order] has no order in time, so it has no { $measure }
        [dividends] has no adjusted close and no dividends, so its total return is not known
        [volume] has no volumes
        [zero] has no { $measure }, since a percentage of its values would mislead
       *[points] is too short for { $measure }, which needs { points }
    }
titled = { $title }: { $opening }
heading =
    { $heading ->
        [overview] Overview
        [story] Story
        [recent] Recent
        [swings] Swings
        [data] Data
       *[ranking] Ranking
    }
# A heading on a line of its own, after which speech should pause.
heading-line = { $heading }
    .spoken = { $heading }.
axis-across =
    { $scale ->
        [category] Category
        [point] Point
       *[date] Date
    }
axis-up =
    { $kind ->
        [close] Close
        [price] Price
        [rate] Rate
        [return] Return
       *[other] Value
    }
axis-change = Change since the start
axis-count =
    { $even ->
        [yes] Count
       *[no] Count for a bin of the usual width
    }
axis-holdings =
    { $partial ->
        [yes] Value of the holdings in one currency
       *[no] Value of holdings
    }
extreme-value = { CAPITAL(extreme) } { $value }
row-label =
    { $favorite ->
        [yes] { $name }, favorite
       *[no] { $name }
    }
row = { $name }, { $value }
chart-label =
    { $number ->
        [none] { $name }, chart
       *[other] { $name }, chart, series { $number } of { $count }
    }
quote =
    { $move ->
        [none] { $value }
       *[other] { $value }, { $move }
    }
repeated-label = { $label } ({ $count })
chart = Chart
chart-hint = Swipe up or down to step through the points.
row-hint = Opens the chart.
no-data = No data
no-price = No price
rotor =
    { $rotor ->
        [big-move] big move
        [crossing] average crossing
        [missing] gap
        [crossing-200] 200-day crossing
        [heavy-volume] heavy volume
        [shooting-star] shooting star
        [engulfing] engulfing bar
        [week] week
        [month] month
        [quarter] quarter
        [year] year
        [phase] phase
        [peak] peak
        [trough] trough
        [dividend] dividend
        [doji] doji
        [hammer] hammer
       *[point] point
    }
rotor-title = { CAPITAL(rotor) }
action =
    { $action ->
        [next] Next
        [previous] Previous
        [first] First point
        [latest] Latest point
        [last] Last point
        [min] Lowest
        [max] Highest
        [worst] Largest fall
        [best] Largest rise
        [down] Row below
        [up] Row above
        [next-rotor] Change step size
        [previous-rotor] Previous step size
        [next-series] Next series
        [previous-series] Previous series
        [details] Details
        [where] Position
        [repeat] Repeat
        [mark] Mark
        [compare] Compare with mark
        [zoom-out] Zoom out
        [summary] Summary
        [braille] Braille
        [play] Play
        [faster] Play faster
        [slower] Play slower
        [favorite] Toggle favorite
        [help] Help
       *[other] Step
    }
action-steps =
    { $back ->
        [yes] Back { $count }
       *[no] Forward { $count }
    }
action-go-to = Go to { $place }
action-rotor = Step by { rotor }
action-zoom = Zoom to { $from } through { $to }
action-beyond =
    { $above ->
        [yes] Next above { $value }
       *[no] Next below { $value }
    }
action-compare = Compare with { $other }

## A line. Close is whether its values are closing prices.

line-subject = { $name }, { $symbol },
# What a sentence is about, after a title that has named it.
line-it = it
line-was =
    { $close ->
        [yes] { $name } closed at { $value } { DATE($date, form: "on") }
       *[no] { $name } was { $value } { DATE($date, form: "on") }
    }
line-latest =
    { $move ->
        [none] { $was }.
       *[other]
            { $unit ->
                [none] { $was }, { $move } from { $from }.
               *[other] { $was }, { $move } on the { unit }.
            }
    }
line-latest-step = { $name } ended at { $value }.
line-latest-return =
    { $before ->
        [none] { $name } was { $outcome } { DATE($date, form: "on") }.
       *[other] { $name } was { $outcome } { DATE($date, form: "on") }, after { $before }.
    }
line-outcome =
    { $way ->
        [up] a gain of { $size }
        [down] a loss of { $size }
       *[flat] no change
    }
line-headline =
    { $first ->
        [none] { $was }, { $move } from { $from }.
       *[other] { $was }, { $move } from { $first } { DATE($from, form: "on") }.
    }
line-headline-step =
    { $first ->
        [none] { $name } ended at { $value }, { $move } from the start, over { points }.
       *[other] { $name } ended at { $value }, { $move } from { $first }, over { points }.
    }
line-only = { $was }, its only point.
line-only-step = { $name } is { $value }, its only point.
line-constant =
    { $close ->
        [yes] { $name } closed at { $value } at every point from { $from } to { $to }.
       *[no] { $name } was { $value } at every point from { $from } to { $to }.
    }
line-constant-undated = { $name } is { $value } at every one of its { points }.
line-row =
    { $move ->
        [none]
            { $from ->
                [none] { $value } { DATE($date, form: "on") }
               *[other] { $value } from { $from } to { $date }
            }
       *[other]
            { $from ->
                [none] { $value }, { $move }, { DATE($date, form: "on") }
               *[other] { $value }, { $move }, from { $from } to { $date }
            }
    }
line-gains-all =
    { $gain ->
        [yes] It was a gain in every { unit }.
       *[no] It was a loss in every { unit }.
    }
line-gains =
    { $gain ->
        [yes] It was a gain in { $most } of { counted }.
       *[no] It was a loss in { $most } of { counted }.
    }
line-best-and-worst = The best was { $best } { DATE($best-date, form: "on") }, and the worst { $worst } { DATE($worst-date, form: "on") }.
line-range =
    { $close ->
        [yes] Closes ranged from { $low } to { $high }.
       *[no] It ranged from { $low } to { $high }.
    }
line-usual = It was mostly between { $low } and { $high }.
line-second-visit =
    { $end ->
        [highest] It also neared its high { DATE($date, form: "on") }.
       *[lowest] It also neared its low { DATE($date, form: "on") }.
    }
line-standing =
    { $value ->
        [none]
            { $date ->
                [none] It is now { $size } below its { $extreme }.
               *[other] It is now { $size } below its { $extreme }, set { DATE($date, form: "on") }.
            }
       *[other]
            { $date ->
                [none] It is now { $size } below its { $extreme }, { $value }.
               *[other] It is now { $size } below its { $extreme }, { $value }, set { DATE($date, form: "on") }.
            }
    }
line-temper =
    { $choppier ->
        [yes] It has been much choppier since about { $date }.
       *[no] It has been much calmer since about { $date }.
    }
line-last-point = The last point was { $move } from { $from }.
line-last-step =
    { $count ->
        [1] The last { unit } was { $move }.
       *[other] The last { counted } was { $move }.
    }
line-largest =
    { $second ->
        [none] The largest { $first }.
       *[other] The largest { $first }, and the largest { $second }.
    }
# The size of a move has its own up or down.
line-step =
    { $count ->
        [1]
            { $way ->
                [up] one-{ unit } rise was { $size } { DATE($to, form: "on") }
                [down] one-{ unit } fall was { $size } { DATE($to, form: "on") }
               *[other] one-{ unit } move was { $size } { DATE($to, form: "on") }
            }
       *[other]
            { $way ->
                [up] { $count }-{ unit } rise was { $size } { DATE($to, form: "on") }
                [down] { $count }-{ unit } fall was { $size } { DATE($to, form: "on") }
               *[other] { $count }-{ unit } move was { $size } { DATE($to, form: "on") }
            }
    }
line-step-between =
    { $way ->
        [up] rise was { $size } from { $from } to { $to }
        [down] fall was { $size } from { $from } to { $to }
       *[other] move was { $size } from { $from } to { $to }
    }
line-it-is = It is { $all }.
line-return =
    { $over ->
        [week]
            { $from ->
                [none] { $move } over the week
               *[other] { $move } over the week from { $from }
            }
        [month]
            { $from ->
                [none] { $move } over the month
               *[other] { $move } over the month from { $from }
            }
        [ytd]
            { $from ->
                [none] { $move } for the year to date
               *[other] { $move } for the year to date from { $from }
            }
       *[year]
            { $from ->
                [none] { $move } over 12 months
               *[other] { $move } over 12 months from { $from }
            }
    }
line-below-high = It is { $size } below its { $extreme }.
line-drawdown =
    { $back ->
        [none] The deepest fall from a peak was { $size }, from { $from } to { $to }, and it has not returned to that peak.
       *[other] The deepest fall from a peak was { $size }, from { $from } to { $to }, and it was back at that peak { DATE($back, form: "on") }.
    }
line-mean =
    { $unit ->
        [none] On average it moved { $size }, up or down, between points.
       *[other] On average it moved { $size }, up or down, from one { unit } to the next.
    }
line-average =
    { $way ->
        [up]
            { $value ->
                [none] above its { $days }-day average
               *[other] above its { $days }-day average of { $value }
            }
        [down]
            { $value ->
                [none] below its { $days }-day average
               *[other] below its { $days }-day average of { $value }
            }
       *[flat]
            { $value ->
                [none] at its { $days }-day average
               *[other] at its { $days }-day average of { $value }
            }
    }
line-traded-one =
    { $end ->
        [highest] its highest traded price was { $value } { DATE($date, form: "on") }
       *[lowest] its lowest traded price was { $value } { DATE($date, form: "on") }
    }
line-traded = { CAPITAL(LIST($all, form: "commas-and")) }.
line-volume =
    { $split ->
        [yes] Since the split, volume was heaviest { DATE($date, form: "on") }, at { $multiple } times the average.
       *[no] Volume was heaviest { DATE($date, form: "on") }, at { $multiple } times the average.
    }
line-count =
    { $unit ->
        [none] There are { $points }.
       *[other]
            { $count ->
                [1] There are { $points }, one per { unit }.
               *[other] There are { $points }, { counted } apart.
            }
    }

## The shape of a line, in one sentence. Its length may be absent.

gist =
    { $manner ->
        [none]
            { $ending ->
                [none] { $shape }.
               *[other] { $shape }, { $ending }.
            }
       *[other]
            { $ending ->
                [none] { $shape }, { $manner }.
               *[other] { $shape }, { $manner }, { $ending }.
            }
    }
gist-trend =
    { $length ->
        [none] It { $did }
       *[other] It { $did } in { $length }
    }
gist-net =
    { $multiple ->
        [none]
            { $way ->
                [up]
                    { $length ->
                        [none] ending { $size } higher
                       *[other] ending { $size } higher after { $length }
                    }
                [down]
                    { $length ->
                        [none] ending { $size } lower
                       *[other] ending { $size } lower after { $length }
                    }
               *[flat]
                    { $length ->
                        [none] ending where it began
                       *[other] ending where it began after { $length }
                    }
            }
       *[other]
            { $length ->
                [none] ending { $multiple } times as high
               *[other] ending { $multiple } times as high after { $length }
            }
    }
# The recovery is up beyond the start, down short of it, or flat.
gist-dip =
    { $did ->
        [none]
            { $recovery ->
                [up] It dipped, then more than recovered, { $net }
                [down] It dipped, then partly recovered, { $net }
               *[flat] It dipped, then came back, { $net }
            }
       *[other]
            { $recovery ->
                [up] It { $did }, then more than recovered, { $net }
                [down] It { $did }, then partly recovered, { $net }
               *[flat] It { $did }, then came back, { $net }
            }
    }
gist-peak =
    { $did ->
        [none]
            { $recovery ->
                [up] It rose to a peak, then lost all of that and more, { $net }
                [down] It rose to a peak, then gave back much of that, { $net }
               *[flat] It rose to a peak, then fell back, { $net }
            }
       *[other]
            { $recovery ->
                [up] It { $did }, then lost all of that and more, { $net }
                [down] It { $did }, then gave back much of that, { $net }
               *[flat] It { $did }, then fell back, { $net }
            }
    }
gist-step =
    It was level, { $way ->
        [up] jumped
       *[down] dropped
    }{ $size ->
        [none] { "" }
       *[other]
            { $sudden ->
                [yes] { " " }{ $size }
               *[no] { " " }about { $size }
            }
    }{ $unit ->
        [none] { "" }
       *[other] { " " }in one { unit }
    }, then was level again
gist-level =
    { $quiet ->
        [yes]
            { $length ->
                [none] It stayed level, with no lasting trend
               *[other] It stayed level over { $length }, with no lasting trend
            }
       *[no]
            { $length ->
                [none] It went up and down, with no lasting trend
               *[other] It went up and down over { $length }, with no lasting trend
            }
    }
gist-shape =
    { $shape ->
        [spike-up] It had one spike far above the rest, { $net }
        [spike-down] It had one plunge far below the rest, { $net }
        [level-rise] It was level at first, then rose, { $net }
        [level-fall] It was level at first, then fell, { $net }
        [rise-level] It rose, then leveled off, { $net }
        [fall-level] It fell, then leveled off, { $net }
       *[other] It swung up and down, { $net }
    }
gist-cycle =
    { $length ->
        [none] It rises and falls { $rhythm }
       *[other] It rises and falls { $rhythm }, over { $length }
    }
gist-cycle-and-trend =
    Its average { $did ->
        [none]
            { $way ->
                [up] rose
               *[down] fell
            }
       *[other] { $did }
    }{ $length ->
        [none] { "" }
       *[other] { " " }in { $length }
    }, while it rose and fell { $rhythm }
gist-also-cycle = It also rises and falls { $rhythm }.
gist-rhythm-points = about every { counted }
gist-rhythm = every { unit }, peaking { $peak }
gist-peak-quarter =
    { $quarter ->
        [1] in the first quarter
        [2] in the second quarter
        [3] in the third quarter
       *[4] in the fourth quarter
    }
gist-peak-month = in { month }
gist-peak-weekday = on { weekday }s
gist-peak-hour =
    { $part ->
        [0] at night
        [1] in the morning
        [2] in the afternoon
       *[3] in the evening
    }
gist-pace =
    { $pace ->
        [steady] at a steady pace
        [speeding] faster as it went
       *[slowing] slowing as it went
    }
gist-peaks =
    { $count ->
        [2] with two peaks
       *[other] with three peaks
    }
gist-spike =
    { $end ->
        [highest] with one brief spike
       *[lowest] with one brief plunge
    }
gist-reversals =
    { $count ->
        [1]
            { $way ->
                [up] despite one deep fall
               *[down] despite one strong rebound
            }
       *[other]
            { $way ->
                [up] despite some deep falls
               *[down] despite some strong rebounds
            }
    }
gist-record =
    { $end ->
        [highest] and is now at its highest
       *[lowest] and is now at its lowest
    }
gist-off =
    { $end ->
        [highest] but is well below its peak
       *[lowest] but is well above its low
    }
gist-lately =
    { $agrees ->
        [yes] and
       *[no] but
    } has { $sharp ->
        [yes]
            { $way ->
                [up] risen sharply
               *[down] fallen sharply
            }
       *[no]
            { $way ->
                [up] picked up
               *[down] slipped
            }
    } { $count ->
        [none] lately
        [1] in the last { unit }
       *[other] in the last { length }
    }

## The story of a line. The turn counts its sentences, so that they start in different ways.

story =
    { $start ->
        [none]
            { $turn ->
                [1] Next it { LIST($clauses, form: "then") }.
                [3] From there it { LIST($clauses, form: "then") }.
               *[other] After that it { LIST($clauses, form: "then") }.
            }
       *[other] From { $start } it { LIST($clauses, form: "then") }.
    }
story-extreme = its { $extreme }, { $value },
story-level =
    { $low ->
        [none] stayed level
       *[other]
            { $high ->
                [none] stayed at { $low }
               *[other] stayed between { $low } and { $high }
            }
    }
story-level-until = { $level } until { $date }
story-to =
    { $way ->
        [up]
            { $varied ->
                [yes] climbed
               *[no] rose
            }
       *[down]
            { $varied ->
                [yes] dropped
               *[no] fell
            }
    }{ $size ->
        [none] { "" }
       *[other] { " " }{ $size }
    } to { $target } { $by ->
        [yes] by { $date }
       *[no] { DATE($date, form: "on") }
    }
story-by = { $did } by { $date }
story-with-jump =
    { $jump ->
        [none] { $clause }
       *[other] { $clause }, { $jump }
    }
story-jump-step =
    { $all ->
        [yes] all in one { unit }
       *[no] mostly in one { unit }
    }
story-jump =
    { $from ->
        [none] mostly { DATE($to, form: "on") }
       *[other] mostly between { $from } and { $to }
    }
story-since-then =
    { $extreme ->
        [none]
            { $jump ->
                [none] Since then it has { $did }.
               *[other] Since then it has { $did }, { $jump }.
            }
       *[other]
            { $jump ->
                [none] Since then it has { $did } to its { $extreme }.
               *[other] Since then it has { $did } to its { $extreme }, { $jump }.
            }
    }
story-below-that = It is now { $size } below that.
story-lately =
    { $alone ->
        [yes]
            { $jump ->
                [none] It has { $did } since { $date } alone.
               *[other] It has { $did } since { $date } alone, { $jump }.
            }
       *[no]
            { $jump ->
                [none] It has { $did } since { $date }.
               *[other] It has { $did } since { $date }, { $jump }.
            }
    }
story-began =
    { $extreme ->
        [none] it began at { $value }
       *[other] it began at its { $extreme }, { $value }
    }
story-ended = it ended at its { $extreme }
story-landmark = its { $extreme } was { $value } { DATE($date, form: "on") }
story-landmarks = { CAPITAL(LIST($all, form: "commas-and")) }.

## Measures such as RSI, MACD, drawdown and volume

gauge-zone =
    { $way ->
        [up] above 70
        [down] below 30
       *[flat] between 30 and 70
    }
gauge-strength = { $was }, { gauge-zone }.
gauge-in-zone = { gauge-zone } for { counted }, last { DATE($date, form: "on") }
gauge-zones = Of { counted }, it was { LIST($zones, form: "semicolons-and") }.
gauge-momentum =
    { $way ->
        [up]
            { $since ->
                [none] { $was }, above zero throughout.
               *[other] { $was }, above zero since { $since }.
            }
        [down]
            { $since ->
                [none] { $was }, below zero throughout.
               *[other] { $was }, below zero since { $since }.
            }
       *[flat]
            { $since ->
                [none] { $was }, at zero throughout.
               *[other] { $was }, at zero since { $since }.
            }
    }
gauge-signal =
    { $way ->
        [up] It is above its signal line, { $value }.
        [down] It is below its signal line, { $value }.
       *[flat] It is at its signal line, { $value }.
    }
gauge-at-high = { $name } was at its { $extreme } so far { DATE($date, form: "on") }.
gauge-depth =
    { $peak ->
        [none] { $name } was { $size } below its { $extreme } so far { DATE($date, form: "on") }.
       *[other] { $name } was { $size } below its { $extreme } so far { DATE($date, form: "on") }. That high was { DATE($peak, form: "on") }.
    }
gauge-deepest = Since { $since }, its deepest drawdown was { $size }, { DATE($date, form: "on") }.
gauge-volume =
    { $multiple ->
        [none] { $was }.
       *[other] { $was }, { $multiple } times the usual.
    }
gauge-heaviest = Since { $since }, its median was { $median }, and its heaviest { $value } { DATE($date, form: "on") }.
gauge-own = its { $measure }
gauge-against =
    { $way ->
        [up]
            { $since ->
                [none] It is { $size } above { $other }, { $value }, and has been above it throughout.
               *[other] It is { $size } above { $other }, { $value }, and has been above it since { $since }.
            }
       *[down]
            { $since ->
                [none] It is { $size } below { $other }, { $value }, and has been below it throughout.
               *[other] It is { $size } below { $other }, { $value }, and has been below it since { $since }.
            }
    }
gauge-level-with = It is level with { $other }, { $value }.
gauge-range = Since { $since }, it ranged from { $low } { DATE($low-date, form: "on") } to { $high } { DATE($high-date, form: "on") }.

## Several prices, which are ranked by their change

compare-all =
    { $count ->
        [2] Both
       *[other] All { $count }
    }
compare-they =
    { $count ->
        [2] the two
       *[other] the { $count }
    }
# The way is up or down if all went that way, and otherwise flat.
compare-together =
    { $way ->
        [up] { compare-all } rose, moving together.
        [down] { compare-all } fell, moving together.
       *[flat] { CAPITAL(compare-they) } moved together.
    }
compare-parted = They kept close until { $date }, then parted.
compare-met = They were far apart { DATE($date, form: "on") }, but ended close together.
compare-apart =
    { $way ->
        [up] { compare-all } rose, and{ " " }
        [down] { compare-all } fell, and{ " " }
       *[flat] { "" }
    }{ $name } ended far { $end ->
        [highest] ahead of
       *[lowest] behind
    } the rest.
compare-in-step = { CAPITAL(compare-they) } went up and down at the same times, by different amounts.
compare-one-each = One rose and the other fell.
compare-unlike =
    { $way ->
        [up] { compare-all } rose.
        [down] { compare-all } fell.
       *[flat] { CAPITAL(compare-they) } went their own ways.
    }
compare-move =
    { $value ->
        [none] { $move }
       *[other]
            { $way ->
                [flat] { $move } at { $value }
               *[other] { $move } to { $value }
            }
    }
compare-standing = { $name }, { $move }
compare-leader =
    { $way ->
        [down] { $name } fell least, { $move }.
       *[other] { $name } led, { $move }.
    }
# A turn may be the line's extreme, or only a great swing.
compare-turn =
    { $extreme ->
        [yes]
            { $end ->
                [highest] peaked at { $value } { DATE($date, form: "on") }
               *[lowest] fell as low as { $value } { DATE($date, form: "on") }
            }
       *[no]
            { $end ->
                [highest] had a high of { $value } { DATE($date, form: "on") }
               *[lowest] dipped to { $value } { DATE($date, form: "on") }
            }
    }
compare-turns = { $name } { LIST($turns, form: "commas-and") }.
compare-highest =
    { $pair ->
        [yes] higher
       *[no] highest
    }
compare-overtook =
    { $always ->
        [yes] { $earlier } was { compare-highest } before { $date }, and { $name } from then on.
       *[no] { $earlier } was { compare-highest } most of the time before { $date }, and { $name } from then on.
    }
compare-tie = { $names } tied for the lead, { $move }.
compare-shared-fall =
    { $most ->
        [none] { compare-all } fell between { $from } and { $to }, by { $least }.
       *[other] { compare-all } fell between { $from } and { $to }, by { $least } to { $most }.
    }
compare-detour =
    { $way ->
        [up] At its high, { DATE($date, form: "on") }, { $name } was up { $size }.
       *[down] At its low, { DATE($date, form: "on") }, { $name } was down { $size }.
    }
compare-followers = Next came { LIST($all, form: "semicolons-and") }.
compare-lagged = { $name } lagged, { $move }.
compare-last = Last was { LIST($all, form: "behind") }.
compare-starters =
    { $dated ->
        [yes]
            { $names ->
                [one] when { $names } starts
               *[other] when { $names } start
            }
       *[no]
            { $names ->
                [one] where { $names } starts
               *[other] where { $names } start
            }
    }
compare-enders =
    { $dated ->
        [yes]
            { $names ->
                [one] when { $names } ends
               *[other] when { $names } end
            }
       *[no]
            { $names ->
                [one] where { $names } ends
               *[other] where { $names } end
            }
    }
compare-span =
    { $starters ->
        [none]
            { $enders ->
                [none]
                    { $unit ->
                        [none] That is from { $from } to { $to }.
                       *[other] That is from { $from } to { $to }, compared by { unit }.
                    }
               *[other]
                    { $unit ->
                        [none] That is from { $from } to { $to }, { $enders }.
                       *[other] That is from { $from } to { $to }, { $enders }, compared by { unit }.
                    }
            }
       *[other]
            { $enders ->
                [none]
                    { $unit ->
                        [none] That is from { $from }, { $starters }, to { $to }.
                       *[other] That is from { $from }, { $starters }, to { $to }, compared by { unit }.
                    }
               *[other]
                    { $unit ->
                        [none] That is from { $from }, { $starters }, to { $to }, { $enders }.
                       *[other] That is from { $from }, { $starters }, to { $to }, { $enders }, compared by { unit }.
                    }
            }
    }
compare-later-one =
    { $did ->
        [none]
            { $value ->
                [none] { $name } stayed
               *[other] { $name } stayed at { $value } { DATE($date, form: "on") }
            }
       *[other]
            { $value ->
                [none] { $name } { $did }
               *[other] { $name } { $did }, to { $value } { DATE($date, form: "on") }
            }
    }
compare-later =
    { $short ->
        [yes]
            { $count ->
                [0] Since their last shared date, { $all }.
               *[other] Since their last shared date, { $all }, and { others } moved less.
            }
       *[no]
            { $count ->
                [0] Since then, { $all }.
               *[other] Since then, { $all }, and { others } moved less.
            }
    }
compare-tally = Of { $count } series, { $up } rose and { $down } fell.
compare-unshared =
    { $dated ->
        [yes] Dates that not all share are left out.
       *[no] Points that not all share are left out.
    }
compare-aside =
    { $names ->
        [one]
            { $reason ->
                [none] { $names } is left out.
               *[other] { $names } is left out, { $reason }.
            }
       *[other]
            { $reason ->
                [none] { $names } are left out.
               *[other] { $names } are left out, { $reason }.
            }
    }
compare-ends-early =
    { $names ->
        [one] as it ends { DATE($date, form: "on") }, at { $value }
       *[other] as they end early
    }
compare-starts-late =
    { $names ->
        [one] as it starts only { DATE($date, form: "on") }
       *[other] as they start far later
    }
compare-one-point =
    { $names ->
        [one] with only one point
       *[other] with only one point each
    }
compare-other-axis = with another kind of horizontal axis
compare-none =
    { $shared ->
        [yes]
            { $names ->
                [0] The { $count } series cannot be ranked by percent.
                [one] The { $count } series cannot be ranked by percent, and { $names } is not told here.
               *[other] The { $count } series cannot be ranked by percent, and { $names } are not told here.
            }
       *[no]
            { $names ->
                [0] The { $count } series share no span of dates to compare.
                [one] The { $count } series share no span of dates to compare, and { $names } is not told here.
               *[other] The { $count } series share no span of dates to compare, and { $names } are not told here.
            }
    }

## Several lines that are not prices, told by their levels. A clause follows the span, if there is one.

levels-opening =
    { $from ->
        [none] { CAPITAL($clause) }.
       *[other] From { $from } to { $to }, { $clause }.
    }
levels-all =
    { $count ->
        [1] one
        [2] both
       *[other] all { $count }
    }
# The way is up or down if all went that way. Plain is whether that is most of what they did.
levels-tally =
    { $way ->
        [up]
            { $plain ->
                [yes] { levels-all } rose
               *[no] { levels-all } ended above where they began
            }
        [down]
            { $plain ->
                [yes] { levels-all } fell
               *[no] { levels-all } ended below where they began
            }
       *[flat]
            { $up ->
                [0]
                    { $down ->
                        [0] { levels-all } ended unchanged
                       *[other] { $down } of the { $count } fell
                    }
               *[other]
                    { $down ->
                        [0] { $up } of the { $count } rose
                       *[other]
                            { $most ->
                                [down] { $down } of the { $count } fell and { $up } rose
                               *[up] { $up } of the { $count } rose and { $down } fell
                            }
                    }
            }
    }
levels-shared-turn =
    { $end ->
        [highest] { levels-all } rose to a peak around { $date }, then fell back
       *[lowest] { levels-all } fell to a low around { $date }, then rose again
    }
levels-season = { levels-all } rose and fell every { unit }
levels-opposite = { $risen } rose and { $fallen } fell
levels-reign =
    { $always ->
        [yes] { $name } was { compare-highest } throughout
       *[no] { $name } was { compare-highest } most of the time
    }
levels-ragged =
    { $tally ->
        [none] the { $count } end at different dates, so each is told by its latest value
       *[other] { $tally }, each over its own dates
    }
levels-value =
    { $date ->
        [none] { $value }
       *[other] { $value } { DATE($date, form: "on") }
    }
levels-from =
    { $way ->
        [up] { $latest }, up from { $first }
        [down] { $latest }, down from { $first }
       *[flat] { $latest }, as it began
    }
# The count is of the parts of a whole.
levels-level =
    { $rank ->
        [highest] { $name } ended highest, at { $level }.
        [lowest] { $name } ended lowest, at { $level }.
        [same] It ended at { $level }.
        [named] Of those named, { $name } ended highest, at { $level }.
        [part] Of the other { $count }, { $name } ended highest, at { $level }.
        [mover]
            { $way ->
                [up] { $name } rose most, to { $level }.
               *[down] { $name } fell most, to { $level }.
            }
       *[none] { $name } ended at { $level }.
    }
levels-tied = { $count } ended joint highest, at { $value }, among them { $names }.
levels-follower = { $name } at { $level }
levels-bulk =
    Most of the { $way ->
        [up] rise
       *[down] fall
    } in { $name } came { $late ->
        [yes] after
       *[no] by
    } { $date }.
levels-earliest = { $name } goes back furthest, to { $date }.
levels-other-units = Left out, as they are in another unit: { $names }.

## Bars and shares. Who names the bars of one height, or counts them.

bars-some =
    { $count ->
        [one] { $count } bar
       *[other] { $count } bars
    }
bars-at = { $who } at { $value }
bars-highest =
    Bar chart of { $name }: { $wholes ->
        [0] { "" }
       *[other] { $wholes }, and of the rest,{ " " }
    }{ $count ->
        [one] { $who } is highest
       *[other] { $who } are joint highest
    } at { $value }{ $lead ->
        [none] { "" }
       *[other] , { $lead } above { $next }
    }{ apart-from }.
bars-only = Bar chart of { $name }: its only bar is { $bar }.
bars-level = Bar chart of { $name }: all { bars-some } are level at { $value }.
bars-next =
    Next{ $place ->
        [none] { "" }
       *[other] { " " }{ $place }
    } { $count ->
        [one] comes
       *[other] come
    } { $ties ->
        [yes] { LIST($all, form: "semicolons-and") }
       *[no] { $all }
    }.
bars-lowest =
    { $count ->
        [one] The lowest{ of-named } is { $bar }.
       *[other] The joint lowest{ of-named } are { $bar }.
    }
bars-ratio = The highest is about { $multiple } times the lowest.
bars-close = The bars are close: the lowest is within { $size } of the highest.
bars-steady =
    { $way ->
        [up] Each bar is higher than the one before.
       *[down] Each bar is lower than the one before.
    }
bars-negative =
    { $all ->
        [yes]
            { $below ->
                [one] All { bars-some } is below zero.
               *[other] All { bars-some } are below zero.
            }
       *[no]
            { $below ->
                [one] { $below } of the { bars-some } is below zero.
               *[other] { $below } of the { bars-some } are below zero.
            }
    }
bars-count =
    { $labels ->
        [none] There are { bars-some }.
        [one] There are { bars-some }, one for each row, though only { $labels } label.
       *[other] There are { bars-some }, one for each row, though only { $labels } labels.
    }
bars-row = highest { $value } { DATE($date, form: "on") }
shares-some =
    { $count ->
        [one] { $count } part
       *[other] { $count } parts
    }
shares-slice =
    { $count ->
        [one]
            { $share ->
                [none] { $who } at { $value }
               *[other] { $who } at { $value }, { $share } of the total
            }
       *[other]
            { $share ->
                [none] { $who } at { $value } each
               *[other] { $who } at { $value } each, { $share } of the total
            }
    }
shares-largest =
    { $name }, in { shares-some }: { $ties ->
        [one] the largest is { $slice }
       *[other] the joint largest are { $slice }
    }{ apart-from }.
shares-smallest =
    { $ties ->
        [one] The smallest{ of-named } is { $slice }.
       *[other] The joint smallest{ of-named } are { $slice }.
    }
shares-few = The largest { $count } make up { $share }.
shares-total =
    { $percent ->
        [yes] The values add up to { $value }, and each share is of that.
       *[no] The total is { $value }.
    }
shares-merged = The { $count } rows are added up by label.
shares-share = { $share } of the total

## Histograms

histogram-shape = Histogram of { $name }: { $shape }.
histogram-constant = every value is { $value }
histogram-few = too few values to show a shape
histogram-even = spread about evenly, with no hump
histogram-humps =
    { $tallest ->
        [none] { $count } humps, near { $peaks }
        [1] { $count } humps, near { $peaks }, the 1st much the tallest
        [2] { $count } humps, near { $peaks }, the 2nd much the tallest
        [3] { $count } humps, near { $peaks }, the 3rd much the tallest
       *[other] { $count } humps, near { $peaks }, the { $tallest }th much the tallest
    }
histogram-hump =
    { $edge ->
        [none] one hump
        [highest] tallest at the high end
       *[lowest] tallest at the low end
    }, near { $peak }{ $tail ->
        [none] { "" }
        [highest] , with a long tail of high values
       *[lowest] , with a long tail of low values
    }
histogram-about = about { $value }
histogram-beyond =
    { $end ->
        [highest] { $value } or more
       *[lowest] under { $value }
    }
histogram-middle-same = The middle half are all { $median }.
histogram-middle =
    { $unit ->
        [value] The median is { $median }, and the middle half lie from { $low } to { $high }.
       *[other] The median is { $median }, and the middle half of { unit-plural } lie from { $low } to { $high }.
    }
histogram-hump-shares = From the left, the humps hold { $shares }.
histogram-common = { $share } of { unit-plural } are exactly { $value }.
histogram-signs = { $above } of { unit-plural } are up, and { $below } down.
value-on-date = { $value } { DATE($date, form: "on") }
histogram-outliers =
    { $count ->
        [one]
            { $some ->
                [yes] One { unit } lies far from the rest, the furthest { $all }.
               *[no] One { unit } lies far from the rest: { $all }.
            }
       *[other]
            { $some ->
                [yes] { counted } lie far from the rest, the furthest { $all }.
               *[no] { counted } lie far from the rest: { $all }.
            }
    }
histogram-range = The { counted } run from { $low } to { $high }.
histogram-tails = The middle nine tenths lie from { $low } to { $high }.
histogram-tallest = The fullest bin, { $bin }, holds { $share }.
histogram-bins =
    { $count ->
        [one]
            { $width ->
                [none]
                    { $total ->
                        [none] There is { $count } bin of unequal width, drawn by area.
                       *[other] There is { $count } bin of unequal width, drawn by area, with { $total } values in all.
                    }
               *[other]
                    { $total ->
                        [none] There is { $count } bin, { $width } wide.
                       *[other] There is { $count } bin, { $width } wide, with { $total } values in all.
                    }
            }
       *[other]
            { $width ->
                [none]
                    { $total ->
                        [none] There are { $count } bins of unequal width, drawn by area.
                       *[other] There are { $count } bins of unequal width, drawn by area, with { $total } values in all.
                    }
               *[other]
                    { $total ->
                        [none] There are { $count } bins, { $width } wide.
                       *[other] There are { $count } bins, { $width } wide, with { $total } values in all.
                    }
            }
    }
histogram-bin =
    { $from ->
        [none] under { $to }
       *[other]
            { $to ->
                [none] { $from } and over
               *[other] { $from } to { $to }
            }
    }
histogram-bin-at = at { $value }
histogram-density =
    { $share ->
        [none]
            { $end ->
                [highest] most for its width
               *[lowest] least for its width
            }
       *[other]
            { $end ->
                [highest] { $share }, most for its width
               *[lowest] { $share }, least for its width
            }
    }
histogram-sound =
    { $even ->
        [yes] Pitch is the count in each bin. The first is { $first }, and the last { $last }.
       *[no] Pitch is the count in each bin, scaled to the usual width. The first is { $first }, and the last { $last }.
    }
histogram-row = histogram of counts

## Scatter plots. Y goes up, and x across.

scatter-title = { $y } against { $x }
scatter-opening = Scatter plot of { $y } against { $x }
scatter-form =
    { $body ->
        [yes] { $opening }: outliers aside, { $form }.
       *[no] { $opening }: { $form }.
    }
scatter-no-link =
    { $unsure ->
        [yes] too few points to be sure of a link
       *[no] no clear link
    }
scatter-clusters = { $count } separate clusters
scatter-link =
    { $strength ->
        [very-strong]
            { $way ->
                [up] a very strong upward straight-line link
               *[down] a very strong downward straight-line link
            }
        [strong]
            { $way ->
                [up] a strong upward straight-line link
               *[down] a strong downward straight-line link
            }
        [moderate]
            { $way ->
                [up] a moderate upward straight-line link
               *[down] a moderate downward straight-line link
            }
       *[weak]
            { $way ->
                [up] a weak upward straight-line link
               *[down] a weak downward straight-line link
            }
    }
scatter-link-told =
    { $way ->
        [up] { $link }, with { $y } higher where { $x } is higher
       *[down] { $link }, with { $y } lower where { $x } is higher
    }
# Steep is the end at which it is steeper.
scatter-curve =
    { $way ->
        [up]
            { $steep ->
                [lowest] a curve that rises steeply at first, then flattens
                [highest] a curve that rises gently at first, then steeply
               *[none] a curve that rises unevenly
            }
       *[down]
            { $steep ->
                [lowest] a curve that falls steeply at first, then flattens
                [highest] a curve that falls gently at first, then steeply
               *[none] a curve that falls unevenly
            }
    }
scatter-wave =
    { $way ->
        [up] a wave that first rises, and turns { $count } times
       *[down] a wave that first falls, and turns { $count } times
    }
scatter-turn =
    { $way ->
        [up]
            { $value ->
                [none] a curve that rises to a peak, then falls
               *[other] a curve that rises to a peak near { $x } { $value }, then falls
            }
       *[down]
            { $value ->
                [none] a curve that falls to a low, then rises
               *[other] a curve that falls to a low near { $x } { $value }, then rises
            }
    }
scatter-slope =
    { $way ->
        [up] On average, { $y } is { $size } higher for each { $step } more in { $x }.
       *[down] On average, { $y } is { $size } lower for each { $step } more in { $x }.
    }
scatter-dot = { $x } { $across } and { $y } { $up }
scatter-cluster = { $share } near { $dot }
scatter-from-left = From the left: { LIST($all, form: "semicolons") }.
scatter-within =
    { $link ->
        [none] Within the clusters there is no clear link.
       *[other] Within the clusters there is, on the whole, { $link }.
    }
scatter-way =
    { $way ->
        [up] upward
        [down] downward
       *[flat] unclear
    }
scatter-within-each = Within the clusters, from the left, the link is { $ways }.
scatter-outlier =
    { $name ->
        [none] at { $dot }
       *[other] { $name }, with { $dot }
    }
scatter-outliers =
    { $count ->
        [one]
            { $all ->
                [0] One point lies far from the rest.
               *[other]
                    { $some ->
                        [yes] One point lies far from the rest, the furthest { LIST($all, form: "semicolons") }.
                       *[no] One point lies far from the rest: { LIST($all, form: "semicolons") }.
                    }
            }
       *[other]
            { $all ->
                [0] { points } lie far from the rest.
               *[other]
                    { $some ->
                        [yes] { points } lie far from the rest, the furthest { LIST($all, form: "semicolons") }.
                       *[no] { points } lie far from the rest: { LIST($all, form: "semicolons") }.
                    }
            }
    }
scatter-correlation =
    { $body ->
        [none] The correlation is { $r }.
       *[other] The correlation is { $r }, or { $body } without outliers.
    }
scatter-range =
    { $high ->
        [none] always { $low }
       *[other] from { $low } to { $high }
    }
scatter-extent = There are { points }, with { $x } { $across }, and { $y } { $up }.
scatter-unpaired =
    { $count ->
        [one] { $count } row with no pair of values is left out.
       *[other] { $count } rows with no pair of values are left out.
    }
scatter-sound = Each note is a point. Left to right is { $x }, { $across }.
scatter-is-outlier = outlier
scatter-row = scatter plot against { $x }

## Lines over numbers

curve-chart = Line chart of { $name } by { $axis }
curve-course =
    { $chart ->
        [none] { $name } { $course }.
       *[other] { $chart }: it { $course }.
    }
curve-turns = goes up and down, turning { often }
curve-level = is level at { $value }
curve-leg =
    { $way ->
        [up]
            { $from ->
                [none] rises to { $to }
               *[other] rises from { $from } to { $to }
            }
       *[down]
            { $from ->
                [none] falls to { $to }
               *[other] falls from { $from } to { $to }
            }
    }
curve-legs = { LIST($all, form: "each-then") }
curve-point = { $value } at { $place }
curve-straight = It is close to a straight line.
curve-steep =
    { $from ->
        [none]
            { $way ->
                [up] It is nearly level from { $to } on, so most of the rise is below that.
               *[down] It is nearly level from { $to } on, so most of the fall is below that.
            }
       *[other]
            { $to ->
                [none]
                    { $way ->
                        [up] It is nearly level up to { $from }, so most of the rise is above that.
                       *[down] It is nearly level up to { $from }, so most of the fall is above that.
                    }
               *[other]
                    { $way ->
                        [up] It is nearly level up to { $from } and from { $to } on, so most of the rise is between.
                       *[down] It is nearly level up to { $from } and from { $to } on, so most of the fall is between.
                    }
            }
    }
curve-extreme =
    { $end ->
        [highest] The highest is { $point }.
       *[lowest] The lowest is { $point }.
    }
curve-extent = There are { points }, from { $from } to { $to }.
curve-changes =
    { $times ->
        [0] { $chart }.
       *[other] { $chart }: which is highest changes { often }.
    }
curve-run = { $name } from { $from }
curve-top = { $chart }: { $name } is highest from { $from }, then { $later }.
curve-above =
    { $rival ->
        [none]
            { $ties ->
                [yes]
                    { $partial ->
                        [yes] { $chart }: { $name } is highest or joint highest wherever all have a value.
                       *[no] { $chart }: { $name } is highest or joint highest throughout.
                    }
               *[no]
                    { $partial ->
                        [yes] { $chart }: { $name } is highest wherever all have a value.
                       *[no] { $chart }: { $name } is highest throughout.
                    }
            }
       *[other]
            { $ties ->
                [yes]
                    { $partial ->
                        [yes] { $chart }: { $name } is level with or above { $rival } wherever both have a value.
                       *[no] { $chart }: { $name } is level with or above { $rival } throughout.
                    }
               *[no]
                    { $partial ->
                        [yes] { $chart }: { $name } is above { $rival } wherever both have a value.
                       *[no] { $chart }: { $name } is above { $rival } throughout.
                    }
            }
    }
curve-row = line by { $axis }

## Grids. The unit is cell, or month where each row is a year.

grid-cell = { $row }, { $column }
grid-contents =
    { $returns ->
        [yes] monthly returns
       *[no] monthly averages
    }
grid-cells =
    { $places ->
        [0]
            { $unit ->
                [value] { $value }, in { $count } places
               *[other] { $value } in { counted }
            }
       *[other]
            { $unit ->
                [value] { $value }, for { LIST($places, form: "semicolons-and") }
               *[other] { $value } in { LIST($places, form: "semicolons-and") }
            }
    }
grid-highest =
    Grid of { $name }{ $contents ->
        [none] { "" }
       *[other] , { $contents }
    }: { $level ->
        [yes] every { grid-unit }
       *[no] the highest { grid-unit }
    } is { $value }.
grid-lowest = The lowest is { $value }.
# Thin rows or columns have too few values for a fair average.
grid-averages =
    { $thin ->
        [none] On average,
       *[other] Leaving out { $thin } as incomplete, on average
    } { $highest } is highest, at { $high }, and { $lowest } lowest, at { $low }.
grid-years = Of whole years, the highest is { $highest }, { $high }, and the lowest { $lowest }, { $low }.
grid-gradient =
    Values { $always ->
        [yes] always
       *[no] mostly
    } { $way ->
        [up] rise
       *[down] fall
    } from { $from } to { $to }.
grid-ridge =
    { $way ->
        [up] From { $from }, averages rise as far as { $name }, then fall.
       *[down] From { $from }, averages fall as far as { $name }, then rise.
    }
grid-signs =
    Of { $unit ->
        [value] { $count } values
       *[other] { counted }
    }, { $above ->
        [one] { $above } is
       *[other] { $above } are
    } { $returns ->
        [yes] up and { $below } down.
       *[no] above zero and { $below } below.
    }
grid-shape =
    { $rows ->
        [one]
            { $columns ->
                [one] { $rows } row and { $columns } column
               *[other] { $rows } row and { $columns } columns
            }
       *[other]
            { $columns ->
                [one] { $rows } rows and { $columns } column
               *[other] { $rows } rows and { $columns } columns
            }
    }
grid-size =
    { $empty ->
        [0] It has { grid-shape }.
        [one] It has { grid-shape }, with { $empty } value missing.
       *[other] It has { grid-shape }, with { $empty } values missing.
    }
grid-span =
    { $cut ->
        [none] Each row is a year, from { $from } to { $to }.
       *[other] Each row is a year, from { $from } to { $to }, which goes only to { $cut }.
    }
grid-row =
    { $contents ->
        [none] grid of { grid-shape }
       *[other] grid of { $contents }
    }
grid-so-far = so far
grid-sound = It plays row by row, from the top.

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
omitted-rows =
    { $count ->
        [one] One row is left out, at { $place }.
       *[other] { $count } rows are left out, the first at { $place }.
    }
records-name = { $count } rows by { $heading }
records-blank =
    { $count ->
        [one] One row has none.
       *[other] { $count } rows have none.
    }
records-commonest = Under { $heading }, the commonest is { $value }, in { $count } rows.
records-counted = The rows are counted by { $heading }.
records-counted-remedy = Choose another column with { OPTION("x") }.
omitted-total =
    { $value ->
        [none] The row { $label } is left out.
       *[other] { $label } is { $value }.
    }
caveat-approximate = Approximate, from a drawing.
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
        [future] as still to come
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
        [figures] , and so their figures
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

## Portfolios. A gain has its amount and perhaps a percentage, and then a comma if more follows.

portfolio-gain =
    { $percent ->
        [none] { $move }
       *[other] { $move }, { $percent },
    }
portfolio-worth-one =
    { $gain ->
        [none] { $value }
       *[other]
            { $count ->
                [0] { $value }, { $gain } on the day
                [one] { $value }, { $gain } on the day, not counting { $count } holding
               *[other] { $value }, { $gain } on the day, not counting { $count } holdings
            }
    }
portfolio-worths =
    { $commas ->
        [yes]
            { $date ->
                [none] { LIST($all, form: "semicolons-and") }
               *[other] { LIST($all, form: "semicolons-and") }, as of { $date }
            }
       *[no]
            { $date ->
                [none] { $all }
               *[other] { $all }, as of { $date }
            }
    }
portfolio-worth =
    { $whole ->
        [yes] Your portfolio is worth { $worths }.
       *[no] Your priced holdings are worth { $worths }.
    }
portfolio-unvalued =
    { $count ->
        [one]
            { $costs ->
                [0] You have { $count } holding.
               *[other] You have { $count } holding, which cost { $costs }.
            }
       *[other]
            { $costs ->
                [0] You have { $count } holdings.
               *[other] You have { $count } holdings, which cost { $costs }.
            }
    }
portfolio-empty =
    { $sure ->
        [yes] You hold nothing: by these trades, everything has been sold.
       *[no] No holding is left to count.
    }
portfolio-item =
    { $size ->
        [none] { $name }
       *[other] { $name }, { $size }
    }
# The clause is about holdings in one currency, if there are several.
portfolio-scope =
    { $apart ->
        [yes]
            { $currency ->
                [none] In no stated currency, { $clause }.
               *[other] In { $currency }, { $clause }.
            }
       *[no] { CAPITAL($clause) }.
    }
portfolio-movers =
    { $all ->
        [one] the biggest mover was { LIST($all, form: "semicolons-and") }
       *[other] the biggest movers were { LIST($all, form: "semicolons-and") }
    }
portfolio-largest =
    { $by ->
        [all] you hold { LIST($all, form: "semicolons-and") }
        [value] the largest of { $count } holdings are { LIST($all, form: "semicolons-and") }
        [cost] the largest by cost are { LIST($all, form: "semicolons-and") }
       *[other] they include { LIST($all, form: "semicolons-and") }
    }
portfolio-short-share = short, { $share }
portfolio-cash =
    { $share ->
        [none] Cash is { $sums }.
       *[other] Cash is { $sums }, { $share } of the total.
    }
portfolio-gain-on = { $gain } on a cost of { $cost }
portfolio-gains =
    { $whole ->
        [yes] Since you bought, what you hold is { LIST($all, form: "semicolons-and") }.
       *[no] Where the cost is known, for { $covered } of { $count }, you are { LIST($all, form: "semicolons-and") } since you bought.
    }
portfolio-growth =
    The time-weighted return, which ignores money paid in, is { $move } { $to ->
        [none] since { $from }
       *[other] from { $from } to { $to }
    }, { $dividends ->
        [yes] with
       *[no] without
    } dividends{ $names ->
        [0] { "" }
       *[other] , leaving out { $names }
    }.
portfolio-shares =
    { $short ->
        [yes] short { portfolio-quantity }
       *[no] { portfolio-quantity }
    }
portfolio-quantity =
    { $unit ->
        [face] { $quantity } face value
        [units]
            { $quantity ->
                [one] { $quantity } unit
               *[other] { $quantity } units
            }
        [coins]
            { $quantity ->
                [one] { $quantity } coin
               *[other] { $quantity } coins
            }
        [contracts]
            { $quantity ->
                [one] { $quantity } contract
               *[other] { $quantity } contracts
            }
       *[shares]
            { $quantity ->
                [one] { $quantity } share
               *[other] { $quantity } shares
            }
    }
portfolio-holding =
    { $value ->
        [none] no price
       *[other] { $value }
    }{ $share ->
        [none] { "" }
       *[other] ; { $share } of the total
    }{ $day ->
        [none] { "" }
       *[other] ; { $day } on the day
    }{ $shares ->
        [none] { "" }
       *[other]
            { $price ->
                [none] ; { $shares }
               *[other] ; { $shares } at { $price }
            }
    }{ $gain ->
        [none]
            { $cost ->
                [none] { "" }
               *[other] ; cost { $cost }
            }
       *[other] ; { $gain } on cost
    }
portfolio-row = { $name }, { $holding }.
portfolio-no-prices = There are no prices. Give price files too, each named for its symbol or ISIN.
portfolio-unpriced =
    { $names ->
        [one] { $names } has no price.
       *[other] { $names } have no price.
    }
portfolio-stale = The prices of { $names } are older.
portfolio-stale-undated = The holdings file's own price, which has no date, is used for { $names }.
portfolio-stale-since = The price of { $names } is older, from { $date }.
portfolio-prices-end = The prices end before the last trade, on { $date }.
portfolio-line =
    { $name ->
        [none] line { $line }
       *[other] line { $line }, { $name }
    }
portfolio-unread-row =
    { $action ->
        [none] { portfolio-line }
       *[other] { portfolio-line }, { $action }
    }
portfolio-snapshots = Of positions on { $count } dates, only the latest count.
portfolio-hundredfold =
    { $dearer ->
        [yes] Check the units of { $name }: it is worth about 100 times its cost.
       *[no] Check the units of { $name }: it cost about 100 times what it is worth.
    }
portfolio-hundredths = The price file of { $name } is taken to be in pence or cents.
portfolio-spinoff = { $name } came from a spin-off, and counts as costing nothing.
portfolio-unread = Not understood, and so not counted: { LIST($all, form: "semicolons-and") }.
portfolio-misvalued =
    { $others ->
        [0] Check { portfolio-line }: its value is given as { $value }, but its quantity times its price is { $product }.
       *[other] Check { portfolio-line }: its value is given as { $value }, but its quantity times its price is { $product }. Check { $others } too.
    }
portfolio-partial = The history must be partial, so holdings may be missing: it has a sale or dividend of { $names } without the purchase.
portfolio-mismatch = The file states a total of { $stated }, but its rows add up to { $summed }.
portfolio-other-currency = The price file of { $name } is not used: it is in { $file }, not { $held }.
portfolio-no-currency = No currency is stated for { $names }. Name it with { OPTION("currency") }, or in a column.
portfolio-far-price =
    { $date ->
        [none] Check { $name } for a split or another currency: your file has { $stated }, but its price file has { $close }.
       *[other] Check { $name } for a split or another currency: your file has { $stated } on { $date }, but its price file has { $close }.
    }
portfolio-split = Shares of { $name } are adjusted for a { $ratio } split.
portfolio-cost =
    { $each ->
        [yes] Cost is taken to be for one share.
       *[no] Cost is taken to be for the whole holding.
    }
portfolio-more =
    { SURFACE() ->
        [app]
            { $count ->
                [one] Open Portfolio in full for { $count } more such note.
               *[other] Open Portfolio in full for { $count } more such notes.
            }
       *[other]
            { $count ->
                [one] Give { $option } for { $count } more such note.
               *[other] Give { $option } for { $count } more such notes.
            }
    }
portfolio-unclear-files = Several price files are nearly named for { $names }, and differ, so none is used. Give only the right one.
portfolio-clash = Check { $name } for a split or a wrong file: one price file ends at { $older } on { $date }, but a newer has { $newer }, and is used. Remove the wrong one. After a split, correct your quantity too.
portfolio-of-total = { $share } of the total

## News

news-nothing = Nothing is new: the prices end on { $to }.
news-span =
    { $sums ->
        [0] From { $from } to { $to }:
       *[other] From { $from } to { $to }, what you hold is { $sums }.
    }
news-move =
    { $since ->
        [none]
            { $way ->
                [flat] { $name } is { $move } at { $value }
               *[other] { $name } is { $move } to { $value }
            }
       *[other]
            { $way ->
                [flat] { $name } is { $move } since { $since } at { $value }
               *[other] { $name } is { $move } since { $since } to { $value }
            }
    }
news-stock =
    { $doubt ->
        [none] { LIST($all, form: "commas") }.
       *[other] { LIST($all, form: "commas") }. { $doubt }
    }
news-extreme =
    { $date ->
        [none]
            { $close ->
                [yes]
                    { $end ->
                        [highest] a 52-week closing high
                       *[lowest] a 52-week closing low
                    }
               *[no]
                    { $end ->
                        [highest] a 52-week high
                       *[lowest] a 52-week low
                    }
            }
       *[other]
            { $close ->
                [yes]
                    { $end ->
                        [highest] after a 52-week closing high { DATE($date, form: "on") }
                       *[lowest] after a 52-week closing low { DATE($date, form: "on") }
                    }
               *[no]
                    { $end ->
                        [highest] after a 52-week high { DATE($date, form: "on") }
                       *[lowest] after a 52-week low { DATE($date, form: "on") }
                    }
            }
    }
news-crossing = now { $average }
news-volume =
    { $date ->
        [none] with { $multiple } times its usual volume
       *[other] with { $multiple } times its usual volume { DATE($date, form: "on") }
    }
news-dividend = paying { $value } a share in dividends
news-split = after a { $ratio } split
news-graph = Since { $since }, between { $low } and { $high }:
news-untold = There is also news of { $names }.
news-stale =
    { $date ->
        [none] The prices of { $names } are out of date.
       *[other] The prices of { $names } stop { DATE($date, form: "on") }.
    }
news-unpriced = There is no price file for { $names }.
news-quiet-count =
    { $all ->
        [yes] any of the { $count }
       *[no] the other { $count }
    }
news-quiet =
    { $still ->
        [yes] Nothing stands out for { $who }, which did not move.
       *[no]
            { $size ->
                [none] Nothing stands out for { $who }.
               *[other]
                    { $count ->
                        [one] Nothing stands out for { $who }, which moved { $size }.
                       *[other] Nothing stands out for { $who }, which moved at most { $size }.
                    }
            }
    }

## Stepping through the points. Here is the value and its date. Words to type stay in English.

cursor-here = { $value }, { $date }
cursor-date = { DATE($date, form: "alone") }
cursor-opening-last =
    { $count ->
        [one]
            { $hint ->
                [yes] { $row }. Cursor on the only point. { cursor-hint }
               *[no] { $row }. Cursor on the only point.
            }
       *[other]
            { $hint ->
                [yes] { $row }. Cursor on the last of { points }. { cursor-hint }
               *[no] { $row }. Cursor on the last of { points }.
            }
    }
cursor-opening =
    { $number ->
        [1]
            { $hint ->
                [yes] { $row }. Cursor on the first of { points }: { $here }. { cursor-hint }
               *[no] { $row }. Cursor on the first of { points }: { $here }.
            }
       *[other]
            { $hint ->
                [yes] { $row }. Cursor on point { $number } of { points }: { $here }. { cursor-hint }
               *[no] { $row }. Cursor on point { $number } of { points }: { $here }.
            }
    }
cursor-hint = Type next, max, summary or help.
cursor-end =
    { $forward ->
        [yes]
            { $of ->
                [zoom] End of zoom. { $here }
                [row] End of row. { $here }
               *[all] End. { $here }
            }
       *[no]
            { $of ->
                [zoom] Start of zoom. { $here }
                [row] Start of row. { $here }
               *[all] Start. { $here }
            }
    }
cursor-no-rows = Only a grid has rows. Try next or previous.
cursor-column-end =
    { $down ->
        [yes] Bottom of column. { $here }
       *[no] Top of column. { $here }
    }
cursor-no-stop =
    { $forward ->
        [yes] No later { rotor }.
       *[no] No earlier { rotor }.
    }
cursor-no-moves = This kind of chart has no moves. Try min or max.
cursor-scope =
    { $zoomed ->
        [yes] { " " }in this zoom
       *[no] { "" }
    }
cursor-never =
    { $way ->
        [down] It never fell{ cursor-scope }.
       *[other] It never rose{ cursor-scope }.
    }
cursor-none-beyond =
    { $close ->
        [yes]
            { $above ->
                [yes] No later close{ cursor-scope } is above { $value }.
               *[no] No later close{ cursor-scope } is below { $value }.
            }
       *[no]
            { $above ->
                [yes] No later point{ cursor-scope } is above { $value }.
               *[no] No later point{ cursor-scope } is below { $value }.
            }
    }
cursor-rotor = { CAPITAL(rotor) } rotor.
cursor-no-rotor = No { rotor }s to step through here.
cursor-marked = Marked { $here }.
cursor-view = { $from } to { $to }, { points }
cursor-zoomed = Zoomed to { $view }.
cursor-zoomed-out = Zoomed out: { $view }.
cursor-empty-zoom = No points in that span. The view is still { $view }.
cursor-playing =
    { $from ->
        [none] Range { $low } to { $high }.
       *[other] Playing from { $from }. Range { $low } to { $high }.
    }
cursor-speed =
    { $terse ->
        [yes] { counted }
       *[no] { counted } for the whole graph.
    }
cursor-only-series = There is only one series.
cursor-only-measure = There is no other measure here.
cursor-no-measure = This { $lack }.
cursor-favorite =
    { $on ->
        [yes] { $name } added to favorites.
       *[no] { $name } removed from favorites.
    }
cursor-goodbye = Goodbye.
cursor-position =
    { $zoom ->
        [none]
            { $rotor ->
                [point] { $value }, { $date }. { $name }, point { $number } of { $count }.
               *[other] { $value }, { $date }. { $name }, point { $number } of { $count }. Stepping by { rotor }.
            }
       *[other]
            { $rotor ->
                [point] { $value }, { $date }. { $name }, point { $number } of { $count }. { $zoom }
               *[other] { $value }, { $date }. { $name }, point { $number } of { $count }. { $zoom } Stepping by { rotor }.
            }
    }
cursor-details =
    { $close ->
        [yes] Close{ " " }
       *[no] { "" }
    }{ $value }, { $date }{ $move ->
        [none] { "" }
       *[other] , { $move }
    }.{ $bar ->
        [0] { "" }
       *[other] { " " }{ CAPITAL(LIST($bar, form: "commas")) }.
    }{ $averages ->
        [0] { "" }
       *[other] { " " }{ CAPITAL(LIST($averages, form: "commas")) }.
    }
cursor-bar =
    { $field ->
        [open]
            { $usual ->
                [none] open { $value }
               *[other] open { $value }, { $usual }
            }
        [high]
            { $usual ->
                [none] high { $value }
               *[other] high { $value }, { $usual }
            }
        [low]
            { $usual ->
                [none] low { $value }
               *[other] low { $value }, { $usual }
            }
       *[volume]
            { $usual ->
                [none] volume { $value }
               *[other] volume { $value }, { $usual }
            }
    }
cursor-usual =
    { $multiple ->
        [none] about its usual
       *[other]
            { $percent ->
                [yes] which is { $multiple } percent of its usual
               *[no] which is { $multiple } times its usual
            }
    }
cursor-compared = { CAPITAL($move) }, from { $from } to { $to }.
cursor-before-split = That takes { $typed } as a price before the { $split }.
cursor-after-split = That takes { $from } as a price after the { $split }.
cursor-across-split =
    { $adjusted ->
        [yes] Adjusted for the { $split }.
       *[no] Not adjusted for the { $split }.
    }
help =
    { $topic ->
        [move] next and previous, with a count or without. first and last. goto and a date, such as 5 March or 1 week ago. In a grid, up and down.
        [find] max and min. best and worst, for the largest moves. above or below, and a price.
        [rotor] rotor and a name sets what next steps by: { $rotors }.
        [ask] summary, details, where, repeat and braille. mark, and later compare. compare and a price or a date.
        [view] zoom and two dates, or a length such as 6 months or ytd. zoom out. series or measure, and a name. favorite.
        [sound] play, from here to the end. faster and slower set its pace. help sounds teaches what they mean.
       *[none] Try next, max, summary or quit. For more, type help and then move, find, rotor, ask, view or sound.
    }

## The clauses that are said on landing at a point, with commas between them

landing-from = { $move } from { $from }
landing-adjusted = adjusted for a later split
landing-largest =
    { $way ->
        [down] largest fall
       *[other] largest rise
    }
landing-period =
    { $period ->
        [none]
            { $partial ->
                [yes] { $move } for the week so far
               *[no] { $move } for the week
            }
       *[other]
            { $partial ->
                [yes] { $move } for { $period } so far
               *[no] { $move } for { $period }
            }
    }
landing-since =
    { $move ->
        [none] no trend since { $from }
       *[other] { $move } since { $from }
    }
landing-turn =
    { $end ->
        [highest] peak
       *[lowest] trough
    }
landing-crossing = crossed { $average }
landing-volume = { $multiple } times the usual volume
landing-dividends = dividends of { $paid } in the { unit } to { $date }, ending at { $value }
landing-dividend = dividend of { $paid }, { $date }, at { $value }
landing-candle =
    { $rotor ->
        [engulfing]
            { $way ->
                [up] rising { rotor }
               *[down] falling { rotor }
            }
       *[other] { rotor }
    }
landing-no-data = after no data since { $date }
landing-missing =
    { $after ->
        [yes]
            { $count ->
                [one] after { $count } missing value
               *[other] after { $count } missing values
            }
       *[no]
            { $count ->
                [one] before { $count } missing value
               *[other] before { $count } missing values
            }
    }
landing-near =
    { $before ->
        [yes] the last point before that{ cursor-scope }
       *[no] nothing is earlier{ cursor-scope }
    }
landing-other-date =
    { $scale ->
        [date] not the same date
        [category] not the same category
       *[point] not the same point
    }
landing-gap =
    { $after ->
        [yes] after a gap
       *[no] before a gap
    }
landing-extreme =
    { $end ->
        [highest]
            { $close ->
                [yes]
                    { $zoomed ->
                        [yes] highest close in zoom
                       *[no] highest close
                    }
               *[no]
                    { $zoomed ->
                        [yes] highest in zoom
                       *[no] highest
                    }
            }
       *[lowest]
            { $close ->
                [yes]
                    { $zoomed ->
                        [yes] lowest close in zoom
                       *[no] lowest close
                    }
               *[no]
                    { $zoomed ->
                        [yes] lowest in zoom
                       *[no] lowest
                    }
            }
    }
landing-latest = latest
landing-tied = first of { $count } at that value
# A bare day, year or time would run into the value before it.
landing-day = on the { day-ordinal }
landing-date =
    { $precision ->
        [year] in { $date }
        [time] at { $date }
       *[other] { $date }
    }

## A command that cannot be followed. Typed is absent if nothing was.

mistake-not =
    { $typed ->
        [none] That needs { mistake-wanted }.
       *[other] { $typed } is not { mistake-wanted }.
    }
mistake-wanted =
    { $wanted ->
        [command] a command
        [rotor] a rotor
        [measure] a measure
        [series] a series here
        [count] a number of steps
        [price] a price
        [date] a date
        [price-or-date] a price or a date
        [span] a span
       *[point] a point here
    }
mistake =
    { mistake-not } { $nearest ->
        [none]
            { $wanted ->
                [command] Type help.
                [rotor] There are { $known }.
                [measure] There are { $known }.
                [series] The names are { $known }.
                [count] Try next 5.
                [price] Type one such as 187.25.
                [date] Type one such as 5 March 2024.
                [price-or-date] Type one such as 187.25, or 5 March 2024.
                [span] Try zoom March 2024 to June 2024.
               *[point] This series has no dates, so give a label or a number.
            }
       *[other] Did you mean { $nearest }?
    }
mistake-too-early = { $typed } is before the first point. Compare with a price.
mistake-ambiguous = { $typed } can be read two ways. Name the month, as in 5 March 2024.
mistake-no-value = { $name } shows no value for { $typed }.
mistake-unexpected = { $command } takes nothing after it. Leave out { $typed }.
mistake-no-mark = No mark is set on this series. Use mark first, or compare with a price or a date.
mistake-no-watchlist = There is no watchlist. Give several files or a folder to get one.
mistake-not-open = Open a stock first.

## Watchlists

watchlist-heading =
    { $favorites ->
        [yes] Favorites
       *[no] Others
    }
watchlist-opening =
    { $holdings ->
        [yes]
            { $hint ->
                [yes] { $row }. Holdings follow, largest first. Type next, open or help.
               *[no] { $row }. Holdings follow, largest first.
            }
       *[no]
            { $hint ->
                [yes] { $row }. Watchlist of { $count }. Type next, open or help.
               *[no] { $row }. Watchlist of { $count }.
            }
    }
watchlist-end =
    { $forward ->
        [yes] End of list. { $row }
       *[no] Top of list. { $row }
    }
watchlist-help = Commands: next, previous, first and last move through the list. open, with a name or without, opens a stock, and back returns here. summary, favorite, repeat, quit.

## Data that cannot make a series, or a kind of chart

series-unequal = The counts differ. Give one date or label for each value.
series-value =
    { $index ->
        [none] The value is too large or too small. Use NaN for a missing value.
       *[other] The value at index { $index } is too large or too small. Use NaN for a missing value.
    }
series-date =
    { $index ->
        [none] The date is not in the years 1 to 9999. Correct it or leave it out.
       *[other] The date at index { $index } is not in the years 1 to 9999. Correct it or leave it out.
    }
series-axes = The two series have different axes. Build both in the same way.
series-empty = There are no values. Give at least one that is not NaN.
plot-some-series = a chart needs at least one series.
plot-one-series =
    { $kind ->
        [shares] shares need one series of values, and there are { $count }: { $names }.
       *[other] a histogram needs one series of values, and there are { $count }: { $names }.
    }
plot-labels = shares need a label for each value. Add a column of names.
plot-negative = shares need values of zero or more, and that for { $label } is below zero. Use bars.
plot-total = shares need a total above zero, and every value is zero.
plot-two-series =
    { $count ->
        [one] a scatter plot needs two columns of numbers, or two stocks, and there is only one: { $names }.
       *[other] a scatter plot needs two columns of numbers, or two stocks, and there are { $count }: { $names }.
    }
plot-pairs = a scatter plot needs at least 3 rows or dates at which both series have a value.
plot-table = a grid needs a table with two or more columns of numbers, or one series with dates.
plot-one-scale = this kind of chart needs values in one unit, and { $first } and { $second } differ. Choose others with { OPTION("column") }.
plot-months = a grid of months needs a value in each of two months that follow one another.

## Sound

sound-duration = the duration must be from 0.01 to 14,400 seconds.
sound-pitches = the low pitch must be below the high one, and both from 20 to 10,000 hertz.
sound-values = the minimum and maximum leave no range. Make the minimum the lower, or give both.
sound-not-positive = a log scale needs every value above zero. Use the linear scale.
sound-no-bars = candles need an open, a high and a low, which the data lacks. Use another mode.
sound-sample-rate = the sample rate must be from 8,000 to 192,000, and well over twice the high pitch.
sound-no-series = there is no series to play. Give at least one.
sound-title =
    { $span ->
        [none] { $names }.
       *[other]
            { $rebased ->
                [yes] { $names }, as change from { $span }.
               *[no] { $names }, { $span }.
            }
    }
sound-always = Always { $value }.
# Pitch is whether the pitches span other values than the data's own.
sound-legend =
    { $end ->
        [highest]
            { $pitch ->
                [yes] Highest pitch, { $value }.
               *[no] Highest, { $value }.
            }
       *[lowest]
            { $pitch ->
                [yes] Lowest pitch, { $value }.
               *[no] Lowest, { $value }.
            }
    }
sound-voice =
    { $instrument ->
        [soft] { $name } as soft
        [sine] { $name } as sine
        [reed] { $name } as reed
        [organ] { $name } as organ
       *[strings] { $name } as strings
    }
sound-sides = From left to right, { $voices }.
sound-range =
    { $high ->
        [none] Lowest and highest { $low }.
       *[other]
            { $close ->
                [yes] Lowest close { $low }, highest { $high }.
               *[no] Lowest { $low }, highest { $high }.
            }
    }
sound-span =
    { $cut ->
        [yes] Pitch spans { $low } to { $high }, and values beyond sound at its ends.
       *[no] Pitch spans { $low } to { $high }.
    }
sound-reference = The steady tone is { $value }.
sound-merged = Bars are merged to fit the time.
sound-beyond = { $value } is beyond the pitch range.
sound-ended =
    { $count ->
        [0] Ended at { $value }. Lowest { $low }, highest { $high }.
        [one] Ended at { $value }. Lowest { $low }, highest { $high }. { $count } value missing.
       *[other] Ended at { $value }. Lowest { $low }, highest { $high }. { $count } values missing.
    }

## The web page

page-list = Series
page-overview = Comparison
page-controls = Controls
page-more = More
page-table = Data table
page-full = Full description
page-change = Change
page-start = start
page-point = Point
page-stop = Stop
page-go = Go
page-rotor = Step by
page-range = Range
page-length =
    { $unit ->
        [none] All
        [ytd] Year to date
       *[other] { counted }
    }
page-field =
    { $field ->
        [date] date
        [point] point
        [bin] bin of value
        [price] price
       *[value] value
    }
page-label = { CAPITAL(page-field) }
page-go-to = Go to { page-field }
page-compare = Compare with { page-field }
page-no-price = Type a number to compare with, such as 187.25 or 187,25, with no mark between thousands.
page-no-target = Give a whole date, or a point's name or number, in the field.
page-compared-thinned = This page is thinned, and starts from the last point that it has before the one you gave.
page-no-sound = No sound: the browser cannot open a sound device. The other controls still work.
page-no-sound-yet = No sound yet: the browser is waiting for a sound device. The other controls still work.
page-no-device = The browser finds no sound device, so nothing may be heard.
# The slider's value at its first or last point.
page-end =
    { $last ->
        [yes] { $value }, end
       *[no] { $value }, start
    }
page-nearest = { $here }, the last point before that on this thinned page
page-thinned = The chart and slider are thinned to { $kept } of { points }, keeping the highs and lows.
page-caption =
    { $whole ->
        [yes]
            { $change ->
                [yes] Every point. Each change is from the row above.
               *[no] Every point.
            }
       *[no]
            { $unit ->
                [none]
                    { $change ->
                        [yes] The ends, and the highs and lows between. Each change is from the row above.
                       *[no] The ends, and the highs and lows between.
                    }
               *[other]
                    { $change ->
                        [yes] The first point, and the last of each { unit }. Each change is from the row above.
                       *[no] The first point, and the last of each { unit }.
                    }
            }
    }
page-heading = { $heading }.{ " " }
page-no-answer = That could not be worked out. Open the files again.
page-pitch =
    { $high ->
        [none] One pitch, for { $low }.
       *[other]
            { $price ->
                [yes] Pitch rises with the price, from { $low } to { $high }.
               *[no] Pitch rises with the value, from { $low } to { $high }.
            }
    }
page-comparing = Compare with
page-alone = Nothing
page-since = Since { page-field }
page-going = Go to
page-scope =
    { $several ->
        [yes]
            { $ranges ->
                [yes] Range and series
               *[no] Other series
            }
       *[no] { page-range }
    }
page-in-turn = Plays each in turn. { $caption }
page-no-rival = They have no dates in common in this range.

## The picture. Its words are for the eye, and so shorter than those that are spoken.

picture-label =
    { $form ->
        [line] Line chart
        [dots] Scatter plot
        [histogram] Histogram
        [bars] Bar chart
        [stack] Stacked bar chart
        [boxes] Box plot
       *[cells] Shaded grid
    } of { $names }{ $extras ->
        [0] { "" }
       *[other] , with { $extras }
    }
picture-volume-key =
    { $split ->
        [yes] Volume, not adjusted for splits
       *[no] Volume
    }
picture-volume = volume
picture-candles = candles
picture-candle =
    { $way ->
        [up] Closed above open
       *[down] Closed below open
    }
picture-average = { $days }-day average
picture-no-trend = no trend
picture-doubt = May be wrong
picture-doubt-short = ?
picture-doubts = doubted values ringed
picture-first = The first { $shown } of { $count } series.
picture-pence = pence
picture-percent-axis = { $name }, %
picture-noted = { $figure } ({ $note })
picture-shade =
    { $end ->
        [highest] Highest { $figure }
       *[lowest] Lowest { $figure }
    }
picture-negative = −{ $size }
picture-positive = +{ $size }
# The power is of ten.
picture-large =
    { $power ->
        [3] { $number }K
        [6] { $number }M
        [9] { $number }B
        [12] { $number }T
       *[0] { $number }
    }
picture-day = { $month } { $day }
month-short =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
weekday-short =
    { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }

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
        [point] Numbers such as { $example } are ambiguous, and were read with a decimal point.
       *[comma] Numbers such as { $example } are ambiguous, and were read with a decimal comma.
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
bank-unsigned-remedy = Export them with a balance, or chart the amounts as they are with { $option }.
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
# A label that others share, as in Leeds in North.
import-label = { $part } in { $group }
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

## Options that cannot be followed

request-bad-value = { option-opening } cannot be { $text }.
request-bad-value-remedy = Give { $wanted }.
request-suggestion = Did you mean { $name }?
request-not-below =
    { $dates ->
        [yes] { option-opening } must be before { $other }.
       *[no] { option-opening } must be below { $other }.
    }
request-not-below-remedy = Change one of them.
request-conflict = { option-opening } cannot go with { $other }.
request-conflict-remedy = Leave one out.

# What an option takes. The words that are typed stay in English.
wanted-switch = on or off
wanted-choice = { LIST($choices, form: "or") }
wanted-range = a number from { $least } to { $most }
wanted-whole = a whole number from { $least } to { $most }
wanted-role = a heading, an equals sign and one of { LIST($roles, form: "or") }
wanted-number = a number
wanted-date = a date such as 2024-03-05
wanted-text = some text
wanted-length = a length such as 30d, 6m, 1y or ytd, or a number of points
wanted-currency = a code such as USD
wanted-delimiter = comma, semicolon, tab, bar, space or one punctuation mark
wanted-measure = price, total-return, return, drawdown, volume, average-50 or another length, rsi or macd
wanted-level = a fraction up to 1, or a percentage such as 50%
wanted-reference = a number, or first
wanted-command = a program and its arguments, with quotes closed

## What the data cannot give

request-already-told = Some files could not be read.
request-too-many-series =
    { SURFACE() ->
        [app] The limit for a page is { $most } series, and there are { $count }.
       *[other] The limit for { $command } is { $most } series, and there are { $count }.
    }
request-too-many-series-remedy = Choose some with { OPTION("series") }, or give fewer files.
request-no-points = there are no points in that span. { $name } runs from { $span }.
request-undated = { $name } has no dates.
request-undated-remedy = Give { $option } a number of points.
request-unknown-label = { $name } has no dates, and no point { $label }.
request-unknown-label-remedy = Give a label or a point's number.
request-unknown-series = There is no series { $name }.
request-several-series = { option-opening } needs one series.
request-several-series-remedy = Choose with { OPTION("series") } from { $names }.
request-role-alone = { OPTION("role") } is for a file of holdings. Name one with { OPTION("holdings") }.
request-symbol-count =
    { $names ->
        [0] Each price file is named for a holding already. Leave out { OPTION("symbol") }.
       *[other] Give { OPTION("symbol") } once for each price file that is named for no holding, in order: { $names }.
    }
request-not-holdings = there are no positions or trades here.
request-not-holdings-remedy = Give a file with columns such as Symbol and Quantity.
request-no-history = no holding has a price history.
request-no-history-remedy = Give price files too, each named for its symbol or ISIN. Short positions are never charted.
request-no-measure = { $name } { $lack }.
request-no-measure-remedy =
    { SURFACE() ->
        [app] Choose another with { OPTION("measure") }.
       *[other] Choose another { OPTION("measure") }.
    }
request-ungrouped = { $name } has no dates to regroup by.
request-ungrouped-remedy = Leave out { OPTION("every") }.
request-choose-one = Choose one with { OPTION("column") } or { OPTION("series") }.
request-choose-two = Choose two with { OPTION("x") } and { OPTION("column") }, or with { OPTION("series") }, or give two files.

## What was assumed or left out in making a chart

request-left-out = { $name } is left out, with no points in that span. It runs from { $span }.
request-no-news = { $name } is left out, with no dates.
request-portfolio-note = { $text }
request-kind =
    { $kind ->
        [line] a line chart
        [bars] a bar chart
        [shares] shares of a whole
        [histogram] a histogram
        [scatter] a scatter plot
        [box] a box plot
        [stack] a stacked chart
       *[grid] a grid
    }
request-taken = Taken as { $kind }.
request-taken-remedy =
    { $axis ->
        [yes] For { $kind }, { -add } { $option }, and name its axis with { OPTION("x") }.
       *[no] For { $kind }, { -add } { $option }.
    }
request-taken-by-row = Taken as lines by row.
request-taken-by-row-remedy = If { $name } is the horizontal axis, name it with { OPTION("x") }.
request-not-shown = Not shown: { $names }.
request-not-shown-remedy = Choose columns with { OPTION("x") } and { OPTION("column") }, or with { OPTION("series") }.

## Writing, speech engines and the sound system

io-unwritable = cannot be written: { $reason }.
io-unwritable-remedy =
    { $need ->
        [space] Free some space, or write it elsewhere.
        [name] Give the name of a file.
       *[folder] Check that the folder exists and can be written to.
    }
io-interrupted = interrupted, so nothing was written.
io-closed-pipe = The pipe was closed.
io-unknown-format = the name gives no audio format.
io-unknown-format-remedy = End it with one of { LIST($endings, form: "commas") }.
io-encoder = libsndfile cannot encode this, and says { $reason }.
io-encoder-remedy = Try another format or sample rate.
io-too-long = this is over WAV's limit of 4 gigabytes.
io-too-long-remedy = Use FLAC, or a lower duration or sample rate.
io-no-sound-device = No sound device.
io-no-sound-device-remedy = Start PipeWire or PulseAudio, or write a file with audiograph render.
io-sound-stopped = The sound system stopped or is suspended.
io-sound-stopped-remedy = Restart it, and try again.
io-no-espeak = Speech needs espeak-ng.
io-no-espeak-remedy = Install that package, or name another engine with { OPTION("speech-command") }.
io-no-program = The program { $name } cannot be run.
io-no-program-remedy = Check its name and permissions.
io-program-failed =
    { $said ->
        [none] The program { $name } failed.
       *[other] The program { $name } failed, saying { $said }.
    }
io-program-failed-remedy = Check its voice and options.
io-program-hung = The program { $name } did not finish in time, and was stopped.
io-program-hung-remedy = Check that it works by itself.
io-not-audio = The program { $name } gave no audio.
io-not-audio-remedy = It must write a WAV file to standard output.

## The command line

cli-no-command = Give a command: { LIST($commands, form: "or") }. For more, run audiograph --help.
cli-unknown-command = { $text } is not a command.
cli-unknown-command-remedy = Start with { LIST($commands, form: "or") }.
cli-unknown-option =
    { SURFACE() ->
        [python] { $option } is not an option of { $command }.
       *[other] { $text } is not an option of { $command }.
    }
cli-unknown-option-remedy = Run audiograph { $command } --help for its options.
cli-unknown-setting = { $text } is not a setting.
cli-needs-value = { $option } needs a value: { $wanted }.
cli-takes-no-value =
    { SURFACE() ->
        [python] { $option } takes no other value.
       *[other] { $option } takes no value.
    }
cli-takes-no-value-remedy =
    { SURFACE() ->
        [python] Give True or False.
       *[other] Give it alone.
    }
cli-needs-file = { $command } needs a file, as in: { $example }
cli-needs-output = { $command } needs -o and a file to write, as in: { $example }
cli-follow-file = { OPTION("follow") } reads standard input.
cli-follow-file-remedy = Leave out { $text }.
cli-extra-operand = { $text } is one too many.
cli-extra-operand-remedy = Usage: { $usage }
cli-extension-remedy = End it with { LIST($endings, form: "or") }.
cli-sample-rate = For { $format }, { OPTION("sample-rate") } must be { LIST($rates, form: "or") }.
cli-two-formats = { OPTION("format") } differs from the extension of the output.
cli-two-formats-remedy = Make them agree.
cli-needs-name-slot =
    { SURFACE() ->
        [python] { OPTION("each") } needs a percent sign in the output, to stand for each file's name, as in %.svg or %.mp3.
       *[other] { OPTION("each") } needs a percent sign in -o, to stand for each file's name, as in -o %.svg or -o %.mp3.
    }
cli-audio-to-terminal = Audio cannot go to a terminal.
cli-audio-to-terminal-remedy = Pipe it to a program, or give -o a file.
cli-rate-too-low = { OPTION("sample-rate") } must be well over twice { OPTION("high") }.
cli-rate-too-low-remedy = Raise it, or lower the pitch.
cli-output-is-input = this is also the input.
cli-output-is-data = this is a data file, and is left as it is.
cli-other-output = Give { -output } another name.
cli-same-output = both { $first } and { $second } would be written here.
cli-same-output-remedy = Rename one.
cli-empty-folder = the folder has no CSV, JSON, xlsx, ods or OFX files.
cli-empty-folder-remedy = Name the files themselves.
cli-no-home = There is nowhere to keep settings.
cli-no-home-remedy = Set HOME or XDG_CONFIG_HOME.
cli-no-values = no values came.
cli-no-values-remedy = Send one number a line.
cli-long-line = a line is longer than the limit of { $most } megabyte.
cli-long-line-remedy = Send shorter lines.
cli-bad-catalog = the catalog cannot be read: { $reason }.
cli-bad-catalog-remedy = Set AUDIOGRAPH_CATALOG to a .ftl file, or unset it.
# In the system's own words.
cli-unexpected = { $error }

cli-description =
    { $file ->
        [none] { $text }
       *[other] { $file }: { $text }
    }
cli-caveat = { $text }
cli-news-title = News
cli-wrote-audio =
    { $caption ->
        [none] { cli-wrote-seconds }
       *[other] { cli-wrote-seconds } { $caption }
    }
cli-wrote-seconds =
    { $seconds ->
        [one] Wrote { cli-target }, { $seconds } second.
       *[other] Wrote { cli-target }, { $seconds } seconds.
    }
cli-wrote-page =
    { $thinned ->
        [yes] Wrote { cli-target }. Dense data is thinned, keeping its extremes.
       *[no] Wrote { cli-target }.
    }
cli-target =
    { $file ->
        [none] to standard output
       *[other] { $file }
    }
cli-progress =
    { $work ->
        [reading]
            { $percent ->
                [none] Still reading.
               *[other] Reading, { $percent } percent.
            }
       *[writing]
            { $percent ->
                [none] Still writing.
               *[other] Writing, { $percent } percent.
            }
    }

## Settings. A name and a value are as they are typed.

settings-saved = { $name }: { $value }
settings-default =
    { $value ->
        [none] { $name }: none, the default
       *[other] { $name }: { $value }, the default
    }
settings-favorites =
    { $names ->
        [0] { $name }: none
       *[other] { $name }: { LIST($names, form: "commas") }
    }
settings-damaged = the settings file is damaged. It is left as it is, and not used.
settings-damaged-remedy = Mend it or remove it.
settings-newer = the settings file is from a newer audiograph. It is left as it is, and not used.
settings-newer-remedy = Upgrade, or move it away.
settings-unreadable = the settings file cannot be read: { $reason }.
settings-unreadable-remedy = Check its permissions.

## Exploring with keys

keys-hint =
    { $list ->
        [yes] Down arrow moves, Enter opens, h is help.
       *[no] Arrows move, Enter plays, h is help.
    }
keys-unknown = That key does nothing. Press h for help.
keys-cancelled = Cancelled.
keys-sound-is-off = Sound is off. Start without { OPTION("quiet") } to play.
keys-not-saved = Favorites were not changed. { $reason }
keys-ask-date = Date:
keys-ask-price = Price or date:
keys-ask-span = From and to, or a length:
keys-ask-command = Command:
keys-more = Press h again for { keys-group }.
keys-group =
    { $group ->
        [main] the main keys
        [moving] the moving keys
        [finding] the finding keys
        [asking] the asking keys
        [viewing] the viewing keys
       *[other] the other keys
    }
keys-binding = { $meaning }: { LIST($keys, form: "keys") }.
list-keys = { " " }or{ " " }
keys-capital = capital { $letter }
keys-name =
    { $key ->
        [left] Left
        [right] Right
        [up] Up
        [down] Down
        [home] Home
        [end] End
        [pageUp] Page Up
        [pageDown] Page Down
        [enter] Enter
        [backspace] Backspace
        [space] Space
        [leftBracket] left bracket
        [rightBracket] right bracket
        [leftBrace] left brace
        [rightBrace] right brace
        [period] period
        [comma] comma
        [colon] colon
       *[question] question mark
    }

# What each key does.
keys-next = Next
keys-previous = Previous
keys-play-from-here = Play from here
keys-description = Description
keys-quit = Quit
keys-first = First
keys-latest = Latest
keys-go-to = Go to a date
keys-next-rotor = Next step size, or in a grid, the row below
keys-previous-rotor = Previous step size, or in a grid, the row above
keys-highest = Highest
keys-lowest = Lowest
keys-best = Largest rise
keys-worst = Largest fall
keys-details = Details
keys-position = Position
keys-repeat = Repeat
keys-braille = Braille
keys-mark = Mark
keys-compare = Compare with the mark, or with a price or date if there is none
keys-compare-with = Compare with a price or date
keys-zoom = Zoom
keys-zoom-out = Zoom out
keys-next-series = Next series
keys-previous-series = Previous series
keys-next-measure = Next measure, such as volume or RSI
keys-previous-measure = Previous measure
keys-back = Back to the watchlist
keys-faster = Faster
keys-slower = Slower
keys-favorite = Favorite
keys-command = Type a command
keys-help = Help
keys-next-stock = Next stock
keys-previous-stock = Previous stock
keys-open = Open
keys-play = Play

## The chart document. Its keys, such as 'y', are never translated.

# The name of a series that has none.
document-series = Series { $number }
# The name of a series of which one list is charted.
document-figure =
    { $figure ->
        [open] { $name } open
        [high] { $name } high
        [low] { $name } low
       *[volume] { $name } volume
    }
document-bin = { $from } to { $to }

## Its faults. A cause follows the file's name. $series is a name in quotes, or a number.

document-empty = no series has a value
document-empty-remedy = Give at least one number.
document-version = this chart document is of version { $found }, which this audiograph cannot read
document-version-remedy = Update audiograph, or write a document of version { $known }.
document-shape = { $key } in this chart document is missing or of the wrong type
document-shape-remedy =
    { $shape ->
        [flag] Make it true or false.
        [list] Make it a list, in square brackets.
        [object] Make it an object, in braces.
       *[text] Make it text, in quotes.
    }
document-choice = { $key } in this chart document cannot be { $found }
document-choice-remedy = Use { LIST($known, form: "or") }.
document-lengths =
    series { $series } has { $values ->
        [one] 1 value
       *[other] { $values } values
    } in 'y', but { $found } in { $key }
document-lengths-remedy = Make its lists equally long, with null for a missing value.
document-bins = the 'edges' and 'y' of series { $series } do not make bins
document-bins-remedy = Give two counts or more, none of them missing or below zero, and one more edge than counts, in rising order.
document-number = { $found } in { $key } of series { $series } is not a number that can be charted
document-number-remedy =
    { $key ->
        [x] Give a number, make 'x.type' 'label', or { -add } { OPTION("skip-bad-rows") }.
       *[other]
            { SURFACE() ->
                [python] Make it a finite number or None, or { -add } { OPTION("skip-bad-rows") }.
               *[other] Make it null or a finite number with no quotes, or { -add } { OPTION("skip-bad-rows") }.
            }
    }
document-label = a point of series { $series } has no label
document-label-remedy = Give it one in 'x', or { -add } { OPTION("skip-bad-rows") }.
document-date = { $found } in series { $series } is not a date like the others
document-date-remedy = Write every date in ISO 8601, such as 2024-03-05, make 'x.type' 'label', or { -add } { OPTION("skip-bad-rows") }.
document-repeat = series { $series } has a second value for { $date }
document-repeat-remedy = Keep one value for each date, or add the times.

# What inspect says of it.
document-inspect =
    { $kind ->
        [none] A chart document, which states no kind.
       *[other] A chart document, of the kind { $kind }.
    }
document-inspect-title = Its title is { $title }.

## Python

python-no-format = describe takes no format. Its result has both text and findings.
python-cannot-chart = This { $type } cannot be charted. Give a path, a list of numbers, a pandas or Polars series or frame, or a matplotlib Axes.
python-row-numbers = The index was taken for row numbers. If it is data, name it with rename_axis.
# What a screen reader calls the player in a notebook.
python-player = Audio graph

# The title of what pandas or Polars has counted.
python-counts =
    { $choice ->
        [count] Count
        [proportion] Proportion
       *[other] Value
    }
python-counts-by =
    { $choice ->
        [count] Count by { $name }
        [proportion] Proportion by { $name }
       *[other] Value by { $name }
    }
python-by = { $values } by { $name }

## A matplotlib Axes: why it is refused, and what is left out.

-python-instead = Give the series or frame that it was drawn from.
python-nothing-drawn = The Axes has no lines, bars or scatter plot in view. { -python-instead }
python-not-numbers = The values are labels or dates, and not numbers. { -python-instead }
python-repeats = A series has several values at one place. { -python-instead }
python-stacked-lines = Stacked lines do not hold their own values. { -python-instead }
python-some-labels = The axis labels only some of the points. { -python-instead }
python-ticks-differ = The labels on the { $axis } axis do not match the numbers drawn. { -python-instead }
python-doubles-back = A line doubles back, so it has no one course from left to right. Sort its points, or draw them with scatter.
python-steps = A histogram drawn as steps is not read. Draw it with histtype="bar", or give its values with kind="histogram".
python-floating-bars = Bars that float, as in a waterfall, would lose their levels. Give the levels or the changes as a series.
python-bins-differ = The histograms have different bins. Draw them with the same bins.
python-maybe-cumulative = Told as bars, since bins that only rise or only fall may be cumulative. If they are not, add kind="histogram".
python-stacked-bars = The bars are stacked, but are told as groups, each by its own length, with no total.
python-second-scale = Left out: what is drawn against the second scale, which is an Axes of its own.
# $choice is as in python-marks, and $first is one of those.
python-left-out = Left out: the { python-marks }, drawn after the { $first }.
python-marks =
    { $choice ->
        [line] line
        [bars] bars
        [steps] steps
       *[scatter] scatter
    }

## What its title must add, lest the words be taken for the picture.

python-noted = { $title } ({ $note })
python-untitled = Chart
python-bins = Bins
python-pooled = all groups together
# $scale is matplotlib's name for it, such as log.
python-scale =
    { $choice ->
        [log] drawn on a { $scale } scale, told as log10
       *[linear] drawn on a { $scale } scale, told as linear
    }
python-inverted =
    { $choice ->
        [y] drawn with the lowest at the top
       *[x] drawn with the lowest on the right
    }
# $key is a list of python-tick.
python-key = marked so that { $key }
python-tick = { $place } is { $name }
# A note on the second axis. $name is its label.
python-axis-note =
    { $choice ->
        [counts] counts { $note }
        [log] x is { $name }, { $note }
       *[other] { $name } { $note }
    }
python-log = log10 of { $name }

## The browser app's first screen, and what its scripts say. Each is one line that chooses nothing.

app-intro = Hear a chart of your own data, read what it shows, and step through it. Your files never leave this device.
app-no-script = This needs JavaScript. Open the file in a web browser, and not in a preview.
app-open = Open prices, holdings or any table
app-formats = Choose or drop CSV, JSON, xlsx, ods, OFX or HTML files, up to { $megabytes } megabytes in all.
app-add = Add the next files to those that are open
app-sample = Try a sample
app-paste = Paste cells from a spreadsheet
app-cells = Cells, with their headings
app-cells-name = Their symbol or name, if you like
app-chart-cells = Chart these cells
app-save = Save
app-save-sound = Download sound
app-save-picture = Download picture
app-save-page = Download page
app-copy-alt = Copy alt text
app-licences = Licences
app-problem = Problem
app-too-large = That is over the limit of { $megabytes } megabytes for a browser. Export a shorter span, or use the audiograph command.
app-unreadable = The browser could not read that. Choose files and not a folder, and close them in other programs.
app-stopped = The data could not be read here, and may be too large for this browser. Export a shorter span, or use the audiograph command.
app-unsupported = This browser cannot run audiograph. Use one from 2023 or later, with WebAssembly turned on.
app-no-cells = There are no cells. Paste some first.
app-pasted = Pasted cells
app-generated = The sample is generated. ACME is not a real company.
app-working = Still working.
app-applied = Applied.
app-copied = Copied.
app-not-copied = The browser would not copy it. The text is under the Save buttons.
app-not-kept = Preferences and favorites are not being saved: this browser forbids it, or those it has are damaged or from a newer audiograph.

## The app's results

# The name of the browser's tab.
app-title = { $title }, audiograph
app-question = Question
app-notes = Notes
app-news = News
app-all-news = All the news
app-portfolio = Portfolio
app-whole-portfolio = Portfolio in full
app-doubted = Some data may be wrong, as the description says; { OPTION("skip-doubts") } leaves it out.
app-undated-summary = The dates confine the charts. The portfolio's summary is of its latest day.
# After a file's name: a control's label, and what was chosen for that file.
app-answer = { $label }, { $answer }.
# A button that leads to a control.
app-go-to = Go to { $label }
# The name of a row of buttons that set one control.
app-buttons =
    { $file ->
        [none] { $label }
       *[other] { $file }, { $label }
    }
app-saved =
    { $caption ->
        [none] Saved { $file }.
       *[other] Saved { $file }. { $caption }
    }
app-nothing-open = There is no chart to save. Open a file first.
app-too-long = The limit for a sound file here is { $minutes } minutes.
app-too-long-remedy = Choose fewer series with { OPTION("series") }, or lower { OPTION("duration") }.

## The app's form

app-options = Options
app-apply = Apply
app-favorites = Favorites
app-group-dates = Dates
app-group-chart = What to chart
app-group-reading = How to read the file
app-group-sound = Sound

# The label of each option's control.
field-last = Range
field-from = From
field-to = To
field-since = News since
field-series = Series
field-column = Column
field-x = Horizontal column
field-measure = Measure
field-every = Regroup by
field-kind = Kind of chart
field-holdings = Holdings file
field-currency = Currency
field-unit = Unit
field-skip-doubts = Skip doubts
field-raw = Do not adjust for splits
field-sheet = Sheet
field-date-order = Date order
field-decimal = Decimal mark
field-delimiter = Separator
field-encoding = Encoding
field-skip-bad-rows = Skip bad rows
field-duration = Seconds
field-low = Lowest pitch
field-high = Highest pitch
field-volume = Volume
field-instrument = Instrument
field-ticks = Ticks
field-pan = Stereo

# The first item of a list, which leaves its option unset, or a hint at what to type in a box.
app-unset =
    { $option ->
        [last] All
        [from] such as March 2024
        [to] such as 2024-06-28
        [since] a date, or a length such as 1w
        [measure] Price or value
        [every] Nothing
        [currency] such as USD
        [unit] such as percent
        [encoding] Unicode
        [duration] usually 5
        [low] usually 200 hertz
        [high] usually 1600 hertz
        [volume] such as 50%
        [instrument] Soft
        [pan] Left to right
       *[other] Automatic
    }
app-hinted = { $label }, { $hint }

# The other items of the lists.
app-no-holdings = None
app-centred = Centred
app-length =
    { $unit ->
        [w]
            { $count ->
                [one] { $count } week
               *[other] { $count } weeks
            }
        [m]
            { $count ->
                [one] { $count } month
               *[other] { $count } months
            }
        [y]
            { $count ->
                [one] { $count } year
               *[other] { $count } years
            }
       *[other] Year to date
    }
app-measure =
    { $value ->
        [total-return] Return with dividends
        [return] Change at each step
        [drawdown] Fall from the peak
        [volume] Volume
        [average-50] 50-point average
        [average-200] 200-point average
        [rsi] RSI
       *[macd] MACD
    }
app-period =
    { $value ->
        [none] None
        [minute] Minute
        [hour] Hour
        [day] Day
        [week] Week
        [month] Month
        [quarter] Quarter
        [decade] Decade
       *[year] Year
    }
app-kind =
    { $value ->
        [line] Line chart
        [bars] Bar chart
        [shares] Shares of a whole
        [histogram] Histogram
        [scatter] Scatter plot
        [box] Box plot
        [stack] Stacked chart
       *[grid] Grid
    }
app-date-order =
    { $value ->
        [mdy] Month first
        [dmy] Day first
       *[ymd] Year first
    }
app-decimal =
    { $value ->
        [point] Decimal point
       *[comma] Decimal comma
    }
app-delimiter =
    { $value ->
        [comma] Comma
        [semicolon] Semicolon
        [tab] Tab
        [bar] Bar
       *[space] Space
    }
app-encoding =
    { $value ->
        [windows-1252] Western European
        [windows-1250] Central European
        [windows-1251] Cyrillic
        [windows-1253] Greek
        [windows-1254] Turkish
        [windows-1255] Hebrew
        [windows-1256] Arabic
        [shift-jis] Japanese
        [gb18030] Simplified Chinese
        [big5] Traditional Chinese
        [euc-kr] Korean
       *[utf-16le] UTF-16
    }
app-instrument =
    { $value ->
        [reed] Reed
        [strings] Strings
        [organ] Organ
       *[sine] Sine
    }
app-no-worker = The engine could not start. Load the page again, or try another browser.
app-keep = Keep on this device
app-keep-help = The app then opens on your files and what is new. They are not encrypted: anyone who uses this browser can read them, and so may other pages on this host, or other files opened from this disk.
app-kept = Kept on this device.
app-apart = This is not kept.
app-return = Back to what is kept
app-data = Your data
app-files = Files
app-remove = Remove { $file }
app-removed = Removed.
app-backup = Save a backup
app-backup-file = audiograph backup.json
app-backed-up = Saved the backup. It holds your files, and is not encrypted.
app-no-backup = There is nothing to back up. Open a file first.
app-restore = Restore a backup
app-restored = The backup is restored, and kept on this device.
app-backup-damaged = That is not a whole backup from audiograph, so nothing was changed. Choose another.
app-backup-newer = That backup is from a newer audiograph, so nothing was changed. Open it in that one.
app-forget = Forget everything
app-forget-question = Forget the files, answers and preferences that are kept on this device? Only a backup can bring them back.
app-forget-yes = Yes, forget
app-forget-no = No, keep them
app-forgotten = Everything is forgotten.
app-not-forgotten = The browser did not forget it. Close the app's other windows and try again, or clear the site's data in the browser's settings.
app-store-full = This change was not kept, since the browser's storage is full. What was kept before is as it was. Remove some files, or save a backup.
app-store-damaged = What is kept on this device is damaged. It is left as it is, and nothing more is kept. Use Forget everything, and then restore a backup.
app-store-newer = What is kept on this device is from a newer audiograph. It is left as it is, and nothing more is kept. Open it in that one.
app-store-changed = This change was not kept, since another window has changed what is kept. Load the page again.
app-store-forbidden = This browser does not let the app keep anything here. Save a backup, or use a window that is not private.
app-shared = Open the shared files
app-type = Type or correct holdings
app-typed-file = Typed holdings
app-typed-new-list = Give each holding's symbol and quantity. Open its price file too, or give its price.
app-typed-copy =
    { $trades ->
        [yes] Saving puts this list in place of your file of trades, so the return becomes that of today's holdings. A quantity of 0 removes a holding.
       *[no] Saving puts this list in place of your file of holdings. A quantity of 0 removes a holding.
    }
app-typed-no-copy = Your holdings cannot be copied here without changing their worth. Correct their file, or type a new list.
app-typed-new = New holding
app-typed-cash = Cash
app-typed-cell =
    { $cell ->
        [name] Symbol
        [quantity]
            { $cash ->
                [yes] Amount
               *[no] Quantity
            }
        [cost] Total cost
        [price] Price, if no file has it
       *[currency] Currency
    }
app-typed-add = Add a holding
app-typed-save = Save holdings
app-typed-number = { $name }: { $text } is not a clear number. Type one such as 1234.5 or 1234,5, with no mark between thousands.
app-typed-currency = { $name }: { $text } is not a currency. Type one such as USD, or leave it empty.
app-typed-half =
    { $name ->
        [none] A holding has a quantity and no symbol. Give both.
       *[other] { $name } has no quantity. Give one, or 0 to remove it.
    }
app-typed-none = There are no holdings to save. Give a symbol and a quantity.
app-holdings-replaced = { $file } takes the place of { $old }.
app-holdings-uncounted = The portfolio is read from { $file }. The holdings in { $others } are not counted.
app-holdings-which = Which file has your holdings?
app-add-kept = Add the next files to those that are kept

## More of bars, shares, grids and lines over numbers

# The remainders, such as Other, that are as high as a leader.
apart-from =
    { $apart ->
        [0] { "" }
       *[other] , apart from { $apart }
    }
# Named is whether a remainder is lower still.
of-named =
    { $named ->
        [yes] { " " }named
       *[no] { "" }
    }
bars-whole =
    { $count ->
        [one] { $who } is at { $value }
       *[other] { $who } are at { $value }
    }
bars-remainders = That leaves { $all }.
bars-of-period = { $name } in { $period }
shares-wholes = The parts do not include { $all }.
grid-unit =
    { $unit ->
        [value] value
       *[other] { unit }
    }
picture-pooled = Each patch is the mean of up to { $count } values.
picture-some-labels = Not every label is shown.
grid-latest = The latest is { $value }.
curve-cross = They cross near { $all }.

## Tables of labels by labels: bars in groups, stacks and grids. A place is a column, with its preposition.

table-opening =
    { $kind ->
        [stack] Stacked chart
        [grid] Grid
       *[bars] Grouped bar chart
    } of { $name }: { $fact }
table-place =
    { $date ->
        [none] in total
       *[other] { DATE($date, form: "on") }
    }
table-figure = { $value } { $place }
table-since =
    { $way ->
        [up] up from { $figure }
        [down] down from { $figure }
       *[flat] the same as { $place }
    }
table-and-since =
    { $since ->
        [none] { "" }
       *[other] , { $since }
    }
# Rest is whether a whole has just been told.
table-highest =
    { $rest ->
        [yes] Of the rest,{ " " }
       *[no] { "" }
    }{ $count ->
        [one] { $who } is highest
       *[other] { $who } are joint highest
    } { LIST($all, form: "commas-and") }{ table-and-since }{ apart-from }.
table-led = { $place }, at { $value }
table-led-more = for { $count } more
table-lowest =
    { $count ->
        [one] The lowest{ of-named } { $place } is { $bar }.
       *[other] The joint lowest{ of-named } { $place } are { $bar }.
    }
table-values = { $name } is at { $all }{ table-and-since }.
# Partial is whether those that lack a value were not counted.
table-counted =
    { $partial ->
        [yes] { $count } that can be compared
       *[no] { $count }
    }
table-order =
    { $rival ->
        [none] { $name } is above the others
       *[other] { $name } is above { $rival }
    } { $all ->
        [yes]
            { $wins ->
                [2] for both.
               *[other] for all { $count }.
            }
       *[no]
            { $except ->
                [0] for { $wins } of the { $count }.
               *[other] for all { $count } except { $except }.
            }
    }
table-gap = The widest gap is for { $name }: { $high }, against { $low }.
table-way =
    { $way ->
        [up] up
        [down] down
       *[flat] unchanged
    }
# Against is how many went the other way.
table-moves =
    From { $from } to { $to }, { $all ->
        [yes] all { $count } are { table-way }.
       *[no]
            { $except ->
                [0]
                    { $wins } of the { $count } { $wins ->
                        [one] is
                       *[other] are
                    } { table-way }{ $against ->
                        [0] .
                       *[other]
                            { $way ->
                                [up] , and { $against } down.
                               *[down] , and { $against } up.
                            }
                    }
               *[other] all { $count } are { table-way } except { $except }.
            }
    }
table-mover =
    { $way ->
        [up] { $name } is up most, from { $from } to { $to }.
       *[down] { $name } is down most, from { $from } to { $to }.
    }
table-turn =
    { $end ->
        [highest] { $name } peaks at { $figure }.
       *[lowest] { $name } dips to { $figure }.
    }
table-share = Altogether, { $name } makes up { $share } of { $total }.
table-bar = { $column } in { $row }
table-absent =
    { $all ->
        [0]
            { $count ->
                [one] { $count } value is missing.
               *[other] { $count } values are missing.
            }
        [1] There is no bar for { $all }.
       *[other] There are no bars for { $all }.
    }
table-size =
    It has { $count } rows{ $names ->
        [0] .
       *[other]
            { $wholes ->
                [yes] , with values for { $names }, which add up to 100%.
               *[no] , with values for { $names }.
            }
    }
stack-total = Total

## Box plots

box-figure =
    { $figure ->
        [0] Minimum
        [1] Lower quartile
        [2] Median
        [3] Upper quartile
       *[4] Maximum
    }
box-some =
    { $count ->
        [one] { $count } box
       *[other] { $count } boxes
    }
box-value =
    { $name ->
        [none] { $value }
       *[other] { $value } for { $name }
    }
box-only = Box plot of { $name }: the median is { $median }, and the middle half lie from { $from } to { $to }.
box-medians =
    { $low ->
        [none] Box plot of { $name }: every median is { $value }.
       *[other] Box plot of { $name }: the highest median is { $high }, and the lowest { $low }.
    }
box-next =
    { $all ->
        [1] The next highest is { $all }.
       *[other] The next highest are { LIST($all, form: "commas-and") }.
    }
box-middle =
    { $end ->
        [highest] The middle half is widest for { $name }, from { $from } to { $to }.
       *[lowest] The middle half is narrowest for { $name }, from { $from } to { $to }.
    }
box-range = Values run from { $low } to { $high }.
box-outliers =
    { $count ->
        [one] There is one outlier, { $furthest }.
       *[other] There are { $count } outliers, the furthest { $furthest }.
    }
# Most is absent if only the five figures were given, and least if all have as many values.
box-count =
    { $count ->
        [one] There is { box-some }
       *[other] There are { box-some }
    }{ $most ->
        [none] .
        [one] , of { $most } value.
       *[other]
            { $least ->
                [none] , of { $most } values.
               *[other] , of { $least } to { $most } values.
            }
    }
box-disorder = The figures for { $names } are out of order, so may be wrong.
box-sound = Each box plays its five figures, from the least.

# $text is an option or a path, as Python writes it.
python-not-text = { $text } holds a NUL or another code that is not text. Remove it.

spec-unfollowed = this { $library } specification uses { $feature }, which is not followed here
spec-unfollowed-remedy = Give the values that it draws, as a table or a chart document.
spec-repeats = this { $library } specification draws several values at one place, or turns back along its axis
spec-repeats-remedy = Give one value for each place, in order, as a table or a chart document.

## Learning the sounds

lesson-title = Learn the sounds
lesson-sounds = The sounds
lesson-sound-name =
    { $sound ->
        [up] Hear a rise
        [down] Hear a fall
        [level] Hear no change
        [tick] Hear the ticks
        [boundary] Hear the knock
        [hole] Hear the hiss
        [highest] Hear the high taps
       *[lowest] Hear the low taps
    }
lesson-sound =
    { $sound ->
        [up]
            { $sweeps ->
                [yes] A higher pitch is a higher price or value. Time runs from your left ear to your right.
               *[no] A higher pitch is a higher price or value. The earliest point sounds first.
            }
        [down] A falling pitch is a fall. Small and large moves fill the same pitches, so listen for the lowest and highest value in the words.
        [level] A steady pitch is no change.
        [tick] A tick is a new month, or whichever period suits the range.
        [boundary] A knock is the start or the end.
        [hole] A hiss is a gap in the data.
        [highest] As you step, two high taps are the highest point.
       *[lowest] Two low taps are the lowest point.
    }
lesson-shapes = Guess the shape
lesson-guess = Play each shape, and then say what it was.
lesson-shape-group = Shape { $number }
lesson-play-shape = Play shape { $number }
lesson-shape-name =
    { $shape ->
        [rise] A climb
        [crash] A crash
       *[dip] A dip and recovery
    }
lesson-shape =
    { $shape ->
        [rise] That was a climb, with two small setbacks.
        [crash] That was a crash: it held high, dropped at once, and stayed low.
       *[dip] That was a dip and recovery: it fell, and came all the way back.
    }
lesson-verdict =
    { $right ->
        [yes] Right. { $answer }
       *[no] No. { $answer }
    }
lesson-terms = Terms
lesson-keys = Keys on the slider
lesson-keys-note = The arrows, Home, End, Page Up and Page Down move the slider. Enter plays from here. Escape stops the sound, or returns from a field.
lesson-how = After each line, press Space to hear it, or q to stop.
lesson-next-shape = Now guess shape { $number }.
lesson-which = { LIST($shapes, form: "or") }? Press Space for the answer.
lesson-end = End of the lesson.
lesson-typed-terms = In explore, help and a term explains it: { LIST($terms, form: "or") }.
# The term is as it is typed.
lesson-term =
    { $term ->
        [phase] A phase is one long rise, fall or level stretch, as the description tells them.
        [peak] A peak is a high that stands out from the points around it.
        [trough] A trough is a low that stands out from the points around it.
        [big-move] A big move is one of the largest changes from one point to the next.
        [heavy-volume] Heavy volume is at least two and a half times as many shares traded as usual.
        [dividend] A dividend is a payment to shareholders. Its date is the first on which a buyer misses it.
        [doji] A doji closed almost where it opened.
        [hammer] A hammer follows a fall. It traded far lower, and then closed near its high.
        [shooting-star] A shooting star follows a rise. It traded far higher, and then closed near its low.
        [engulfing] An engulfing bar goes against the one before, and from open to close covers all of that one's move.
        [crossing] An average crossing is where the price passes through the mean of its last 50 days.
        [crossing-200] A 200-day crossing is where the price passes through the mean of its last 200 days.
        [missing] A gap is a stretch with no data.
        [average] A 50-day average is the mean of the last 50 closes. It smooths the line, and lags it.
        [rsi] RSI, the relative strength index, weighs recent rises against recent falls, from 0 to 100.
        [macd] MACD is a 12-point average less a 26-point one. It is above zero when recent prices are the higher.
        [drawdown] Drawdown is the fall from the highest value so far.
        [split] A split changes the number of shares and not their worth, so earlier prices are scaled to match.
       *[time-weighted] A time-weighted return does not count money paid in or taken out as a gain or a loss.
    }
