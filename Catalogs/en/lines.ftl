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
# When is levels-when or story-jump, and starts with a word such as mostly.
line-bulk =
    The { $way ->
        [up] rise
       *[down] fall
    } came { $when }.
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
gist-across-zero =
    { $length ->
        [none] It swung above and below zero
       *[other] It swung above and below zero over { $length }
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
# Agrees is no after a rise, which this qualifies. The count is at least 2.
gist-below-zero =
    { $agrees ->
        [yes] and
       *[no] but
    } { $count ->
        [none] is now below zero
       *[other] has been below zero for the last { counted }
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
# A great swing inside a phase that has just been told. The way is that of the phase.
story-broken =
    { $way ->
        [up] On the way up, it fell back to { $value } { DATE($date, form: "on") }.
       *[down] On the way down, it rebounded to { $value } { DATE($date, form: "on") }.
    }
# $level is a story-level.
story-pause = On the way, it { $level } from { $from } to { $to }.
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
                [highest] rose to { $value } { DATE($date, form: "on") }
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
       *[other] { compare-all } fell between { $from } and { $to }, each by between { $least } and { $most }.
    }
compare-detour =
    { $way ->
        [up] At its high, { DATE($date, form: "on") }, { $name } was up { $size }.
       *[down] At its low, { DATE($date, form: "on") }, { $name } was down { $size }.
    }
compare-setback = { $name } { $did } between { $from } and { $to }.
compare-comeback = { $name } was behind for most of the time, and has led since { $date }.
compare-followers =
    { $apart ->
        [0] Next
       *[other] Apart from { $apart }, next
    } came { LIST($all, form: "semicolons-and") }.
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
        [highest]
            { $date ->
                [none] { levels-all } rose to a peak, then fell back
               *[other] { levels-all } rose to a peak around { $date }, then fell back
            }
       *[lowest]
            { $date ->
                [none] { levels-all } fell to a low, then rose again
               *[other] { levels-all } fell to a low around { $date }, then rose again
            }
    }
# There are two or more lines. The end is that of the last turn. Slight is whether they have gone only a little way since their one turn.
levels-course =
    { levels-all } { LIST($legs, form: "commas") }, then { $end ->
        [highest] fell
       *[lowest] rose
    } { $slight ->
        [yes] a little
       *[no] again
    }
levels-leg =
    { $end ->
        [highest] rose
       *[lowest] fell
    } until about { $date }
levels-season = { levels-all } rose and fell every { unit }
levels-season-of = { $name } rose and fell { $rhythm }
levels-scattered = the values were widely scattered
# There are two or more lines. All is whether it is true of every one, and not only of most.
levels-swings =
    { $all ->
        [yes] { levels-all }
       *[no] most of the { $count }
    } went up and down
# There are two or more lines. The turns are one or two of levels-extreme.
levels-together =
    { $all ->
        [yes] { levels-all }
       *[no] most of the { $count }
    } were { $turns }
levels-extreme =
    { $end ->
        [highest] highest
       *[lowest] lowest
    } around { $date }
# There are two or more lines.
levels-fork = { levels-all } were the same until { $date }, then parted
levels-bursts = the highest rose to peaks, then fell back
levels-opposite = { $risen } rose and { $fallen } fell
levels-furthest = { $risen } rose most and { $fallen } fell most
# Other is the second line, if there are only two.
levels-lone =
    { $name } { $way ->
        [up] rose
       *[down] fell
    }, while { $other ->
        [none] the others
       *[other] { $other }
    } changed little
levels-reign =
    { $always ->
        [yes] { $name } was { compare-highest } throughout
       *[no] { $name } was { compare-highest } most of the time
    }
levels-ragged =
    { $tally ->
        [none] the { $count } cover different dates, so each is told by its latest value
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
# A first value that is below 1, and tiny beside the latest.
levels-nothing = almost 0
# What a line did between its ends follows them. When is levels-when or story-jump.
levels-journey =
    { $level }{ $when ->
        [none] { "" }
       *[other] , { $when }
    }{ $turns ->
        [0] { "" }
       *[other] , with { $turns }
    }
levels-turn =
    { $extreme ->
        [yes]
            { $end ->
                [highest] a peak of
               *[lowest] a low of
            }
       *[no]
            { $end ->
                [highest] a rise to
               *[lowest] a dip to
            }
    } { $value } { DATE($date, form: "on") }
# Late is whether the move came after the date. Still is whether the rest of the time was flat.
levels-when =
    { $still ->
        [yes]
            { $late ->
                [yes] after little change until { $date }
               *[no] leveling off by { $date }
            }
       *[no]
            { $late ->
                [yes] mostly after { $date }
               *[no] mostly by { $date }
            }
    }
# The count is of the parts of a whole.
levels-level =
    { $rank ->
        [highest] { $name } ended highest, at { $level }.
        [lowest] { $name } ended lowest, at { $level }.
        [same] It ended at { $level }.
        [named] Apart from { $apart }, { $name } ended highest, at { $level }.
        [part] Of the other { $count }, { $name } ended highest, at { $level }.
        [earlier] Of those that end earlier, { $name } was higher still, at { $level }.
        [mover]
            { $way ->
                [up] { $name } rose most, to { $level }.
               *[down] { $name } fell most, to { $level }.
            }
       *[none] { $name } ended at { $level }.
    }
levels-tied = { $count } ended joint highest, at { $value }, among them { $names }.
levels-ceiling = None ended above { $value }.
levels-peaks = { $name } peaked at { $value } { DATE($date, form: "on") }, as did { $others }.
levels-soared = { $name } rose steeply, to { $level }.
levels-follower = { $name } at { $level }
levels-usual = The medians were { LIST($all, form: "commas-and") }.
levels-ruled = Constant: { LIST($all, form: "commas-and") }.
levels-zeros = All are 0 from { $from } to { $to }.
# A figure beside what it is measured against, which is the mark. The sentences after this one are about the figure.
yardstick-latest = { $name } was { $value } { DATE($date, form: "on") }: { LIST($gaps, form: "commas-and") }.
yardstick-gap =
    { $way ->
        [up] { $size } above { $mark }, at { $value }
        [flat] level with { $mark }
       *[down] { $size } below { $mark }, at { $value }
    }
yardstick-tally =
    It was { $way ->
        [up] above
       *[down] below
    } { $mark } { $form ->
        [all] throughout
        [parted] ever since the start
        [share] { $share } of the time
       *[count] in { $wins } of { $count } periods
    }.
yardstick-crossed =
    { $way ->
        [up] It was below { $mark } before { $date }, and above it from then on.
       *[down] It was above { $mark } before { $date }, and below it from then on.
    }
yardstick-widest =
    It was furthest { $way ->
        [up] above
       *[down] below
    } { DATE($date, form: "on") }, at { $pair }.
yardstick-pair = { $value } against { $mark }
yardstick-began = It began at { $level }.
yardstick-side =
    { $name } is { $way ->
        [up] above
       *[down] below
    } { $mark } for { $all ->
        [yes] all { $count }
       *[no] { $wins } of the { $count }
    }.
# Bars on one side of their mark. Every is whether these are all that are on that side.
yardstick-beyond =
    { $every ->
        [yes]
            { $way ->
                [up] Above
               *[down] Below
            }
       *[no]
            { $way ->
                [up] Furthest above
               *[down] Furthest below
            }
    }: { LIST($all, form: "commas-and") }.
# Places in an order, where the lowest number is the best.
rank-entry =
    { $part ->
        [joint] { $name } ranks joint best, at { $level }.
        [best] { $name } ranks best, at { $level }.
        [worst] { $name } ranks worst, at { $level }.
        [gained] { $name } gained most places, to { $level }.
        [lost] { $name } lost most places, to { $level }.
       *[plain] { $name } is at { $level }.
    }
rank-from = { $latest }, from { $first }
rank-turn =
    Its { $end ->
        [highest] best
       *[lowest] worst
    } rank was { $level }.
rank-none = With no latest rank: { $names }.
# With no name, it is true of every line. In levels-bulk the name may be a list. Late is whether the move came after the date.
levels-bulk =
    Most of the { $way ->
        [up] rise
       *[down] fall
    } in { $name ->
        [none] each
       *[other] { $name }
    } came { $late ->
        [yes] after
       *[no] by
    } { $date }.
levels-bulk-between =
    Most of the { $way ->
        [up] rise
       *[down] fall
    } in { $name } came between { $from } and { $to }.
levels-still =
    { $name ->
        [none] Each
       *[other] { $name }
    } changed little { $late ->
        [yes] until
       *[no] after
    } { $date }.
levels-crash = { compare-all } fell between { $from } and { $to }, { $name } from { $high } to { $low }.
levels-earliest = { $name } goes back furthest, to { $date }.
# The count is more than one.
levels-ended-early = { $count } that end early are left out.
# The name of a line through the middle value of many, at each date.
levels-median = the median
levels-median-of = the median of the { $count } longest lines
levels-other-units = Left out, as they are in another unit: { $names }.
