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
request-not-holdings = there are no positions or trades here.
request-not-holdings-remedy = Give a file with columns such as Symbol and Quantity.
request-no-history = no holding has a price history.
request-no-history-remedy = Give price files too, each named for its symbol or ISIN. Short positions are never charted.
# $measure is as it was typed.
request-no-measure =
    { $lack ->
        [order] { $name } has no order in time, so it has no { $measure }.
        [dividends] { $name } has no adjusted close and no dividends, so its total return is not known.
        [volume] { $name } has no volumes.
        [zero] { $name } has no { $measure }, since a percentage of its values would mislead.
       *[points] { $name } is too short for { $measure }, which needs { $needed } points.
    }
request-no-measure-remedy =
    { SURFACE() ->
        [app] Choose another with { OPTION("measure") }.
       *[other] Choose another { OPTION("measure") }.
    }
request-ungrouped = { $name } has no dates to regroup by.
request-ungrouped-remedy = Leave out { OPTION("every") }.
request-refusal = { $reason }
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
cli-empty-folder = the folder has no CSV, JSON, xlsx or ods files.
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
