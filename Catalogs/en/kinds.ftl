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
# The bars count the rows of a list. The value is more than one.
bars-commonest =
    Bar chart of { $name }: { $count ->
        [one] the commonest is { $who }, in { $value } rows.
       *[other] the commonest are { $who }, in { $value } rows each.
    }
bars-only = Bar chart of { $name }: its only bar is { $bar }.
# Bars in different units, as their table has them.
bars-listed = Bar chart of { $name }: { LIST($all, form: "semicolons") }.
bars-level = Bar chart of { $name }: all { bars-some } are level at { $value }.
# There are two or more bars. Bar is one or several names, with their value.
bars-deepest = Bar chart of { $name }: all { bars-some } are below zero, the longest being { $bar }.
bars-shallowest = Nearest to zero: { $bar }.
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
    }{ apart-from }.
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
# Bands such as ages. The heading says what they are, or else a place says which column is told.
bars-in-order =
    { $heading ->
        [none]
            { $place ->
                [none] In order: { LIST($all, form: "semicolons") }.
               *[other] In order, { $place }: { LIST($all, form: "semicolons") }.
            }
       *[other] In order of { $heading }: { LIST($all, form: "semicolons") }.
    }
# A turn among many bands, of which only the ends and turns are told.
bars-step =
    { $way ->
        [up] rising to { $figure }
       *[down] falling to { $figure }
    }
bars-middle =
    { $place ->
        [none] The middle half lie from { $low } to { $high }.
       *[other] The middle half { $place } lie from { $low } to { $high }.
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
# The answers on each side of a scale, such as agree and disagree, are added up.
shares-sides = Adding up each side gives { $all }.
table-sided = adding up each side, { $fact }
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
# From is a value with its place, and to is only a place.
curve-stay =
    { $from ->
        [none] stays there as far as { $to }
       *[other] is { $from } and stays there as far as { $to }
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
curve-bare = { $chart }.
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
bars-remainders = Not ranked: { $all }.
bars-of-period = { $name } in { $period }
bars-period = The figures are for { $period }.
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
    }{ $name ->
        [none] { "" }
       *[other] { " " }of { $name }
    }: { $fact }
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
table-zeros =
    { $count ->
        [one] One value is 0, far below all the rest; it may be missing, and is not ranked.
       *[other] { $count } values are 0, far below all the rest; they may be missing, and are not ranked.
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
# Two columns that are level in some rows. Except lists the rows where the rival is above.
table-order-ties =
    { $except ->
        [0] { $name } is above { $rival } for { $wins } of the { $count }, and never below it.
       *[other] { $name } is above { $rival } for { $wins } of the { $count }, and below it only for { $except }.
    }
# A row's values: each of a few, or else only its least and greatest.
table-overall =
    { $all ->
        [0] { $name } is highest on average, ranging from { $low } to { $high }.
       *[other] { $name } is highest on average, at { $all }.
    }
table-between =
    { $high ->
        [none] { $name }, at { $low }
       *[other] { $name }, between { $low } and { $high }
    }
table-overall-next =
    { $all ->
        [1] Next comes { $all }.
       *[other] Next come { LIST($all, form: "semicolons-and") }.
    }
# The average of each column, in order.
table-band-means = The averages are { $all }.
table-overall-lowest = The lowest{ of-named } is { $row }.
# A way is that of rows that have an order. With none, the figures are the least and the greatest.
table-spread =
    { $name } { $way ->
        [up] rises
        [down] falls
       *[flat] ranges
    } from { $from } to { $to }.
table-link =
    Where { $name } is higher, { $other } tends to be { $way ->
        [up] higher
       *[down] lower
    }.
table-negative =
    { CAPITAL($place) }, { $all ->
        [yes] all { $count }
       *[no] { $below } of the { $count }
    } are below zero.
table-wins =
    { $others ->
        [0] { $name } is above the others for { $wins } of the { $count }.
       *[other] { $name } is above the others for { $wins } of the { $count }, against { $others }.
    }
table-wins-too = { $wins } for { $name }
# Every value is 0 or 1. The list is of columns, each with its count of rows.
table-ticks = the columns that are 1 most often, of { $count } rows, are { $all }.
table-gap = The widest gap is for { $name }: { $high }, against { $low }.
# It follows table-gap, and the other column is the higher.
table-gap-contrary = The other way, it is for { $name }: { $high }, against { $low }.
table-way =
    { $way ->
        [up] up
        [down] down
       *[flat] unchanged
    }
# Against is how many went the other way.
table-moves =
    From { $from } to { $to }, { $all ->
        [yes]
            { $wins ->
                [2] both are { table-way }.
               *[other] all { $count } are { table-way }.
            }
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
table-deeper = { $name } has the largest move further below zero, from { $from } to { $to }.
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
            { $whole ->
                [none] , with values for { $names }.
               *[other] , with values for { $names }, which add up to { $whole }.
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
