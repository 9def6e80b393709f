import AudioGraphIO
import AudioGraphImport
import AudioGraphKit
import AudioGraphSound

/// Every option, declared once.
extension Option {
  static let help: Option = Option("help", letter: "h", help: "Show this help.")
  static let output: Option = Option(
    "output", "OUT", .file, letter: "o", help: "The file to write, or - for standard output.")
  static let each: Option = Option(
    "each", help: "Make one output for each file. A percent sign in -o stands for the file's name.")
  static let format: Option = Option(
    "format", "FORMAT", .choice(["text", "json"]), help: "How to print. The default is text.")

  // Which data, and what to call it.
  static let from: Option = Option(
    "from", "DATE", .text, help: "Start at this date, such as 2024-03-05 or 'March 2024'.")
  static let to: Option = Option("to", "DATE", .text, help: "End at this date.")
  static let last: Option = Option(
    "last", "LENGTH",
    .checked("a length such as 30d, 6m, 1y or ytd, or a number of points") {
      Lookback($0) != nil
    },
    help: "Only the end: 90min, 4h, 30d, 2w, 6m, 1y, ytd, or a number of points.")
  static let series: Option = Option(
    "series", "NAME", .text,
    help: "One symbol or series of a file that has several. May be repeated.")
  static let column: Option = Option(
    "column", "NAME", .text,
    help: "The column of values, by heading or number. The default is the close. May be repeated.")
  static let x: Option = Option(
    "x", "NAME", .text, help: "The column of dates or labels, by heading or number.")
  static let title: Option = Option("title", "TEXT", .text, help: "What to call the chart.")
  static let symbol: Option = Option(
    "symbol", "SYMBOL", .text, help: "The ticker symbol, which speech spells out.")
  static let currency: Option = Option(
    "currency", "CODE", .checked("a code such as USD") { Currency.code(stated: $0) != nil },
    help: "The currency, such as USD. It is never guessed.")
  static let unit: Option = Option(
    "unit", "WORD", .text, help: "A word to follow each value. Give percent for a rate.")
  static let raw: Option = Option("raw", help: "Do not adjust for splits.")
  static let dateOrder: Option = Option(
    "date-order", "ORDER", .choice(DateOrder.allCases.map(\.rawValue)),
    help: "The order of month, day and year.")
  static let decimal: Option = Option(
    "decimal", "MARK", .choice(DecimalMark.allCases.map(\.rawValue)), help: "The decimal mark.")
  static let delimiter: Option = Option(
    "delimiter", "NAME",
    .checked("comma, semicolon, tab, bar, space or one punctuation mark") {
      Arguments.delimiter($0) != nil
    },
    help: "What parts the fields: comma, semicolon, tab, bar, space or the mark itself.")
  static let encoding: Option = Option(
    "encoding", "NAME", .text, help: "The text encoding, such as windows-1252.")
  static let sheet: Option = Option(
    "sheet", "NAME", .text, help: "The sheet of a workbook, by name or number.")
  static let skipBadRows: Option = Option(
    "skip-bad-rows", help: "Leave out rows that cannot be read, and say how many.")
  static let skipDoubts: Option = Option(
    "skip-doubts", help: "Leave out points that may be wrong, and say how many.")

  // Investing.
  static let holdings: Option = Option(
    "holdings", "FILE", .file,
    help: "A file of positions or trades. The other files price it, or are compared with it.")
  static let measure: Option = Option(
    "measure", "NAME",
    .checked(
      "price, total-return, return, drawdown, volume, average-50 or another length, rsi or macd"
    ) {
      Indicator(name: $0) != nil
    },
    help:
      """
      What to chart: price, the default, total-return, return, drawdown, volume, average-N, rsi or \
      macd. May be repeated.
      """
  )
  static let every: Option = Option(
    "every", "PERIOD", .choice(["week", "month", "quarter", "year"]), help: "Regroup the bars.")
  static let sort: Option = Option(
    "sort", "KEY", .choice(["change", "name", "value"]),
    help: "The order, in place of favorites first. Changes and values run from the highest.")
  static let since: Option = Option(
    "since", "DATE", .text,
    help:
      "Count from this day's close, or from a length such as 1w. The default is the point before the last."
  )
  static let briefing: Option = Option(
    "output", "OUT", .file, letter: "o",
    help: "Write a spoken briefing, with each mover's graph, to this audio file.")
  static let portfolioDetail: Option = Option(
    "detail", "DETAIL", detail.value, help: "How much to say. Full adds a line for each holding.")
  static let newsDetail: Option = Option(
    "detail", "DETAIL", detail.value,
    help: "How much to say. Standard, the default, is about 60 words, and full tells all the news.")

  // Tones.
  static let duration: Option = Option(
    "duration", "SECONDS", .number(SoundOptions.durations),
    help: "The length of the graph. The default is 5.")
  static let low: Option = Option(
    "low", "HERTZ", .number(SoundOptions.pitches),
    help: "The pitch of the lowest value. The default is 200.")
  static let high: Option = Option(
    "high", "HERTZ", .number(SoundOptions.pitches),
    help: "The pitch of the highest value. The default is 1600.")
  static let instrument: Option = Option(
    "instrument", "NAME", .choice(Instrument.allCases.map(\.name)),
    help: "The timbre. The default is soft.")
  static let ticks: Option = Option(
    "ticks", "PERIOD", .choice(SoundOptions.Ticks.allCases.map(\.name)),
    help:
      """
      Where ticks mark the calendar. The default, auto, gives a handful, and none silences every \
      cue.
      """
  )
  static let pan: Option = Option(
    "pan", "MODE", .choice(["sweep", "none"]),
    help: "By default, time sweeps from the left ear to the right.")
  static let volume: Option = Option(
    "volume", "LEVEL",
    .checked("a fraction up to 1, or a percentage such as 50%") { Arguments.volume($0) != nil },
    help: "How loud, such as 0.5 or 50%. The default is full.")
  static let mono: Option = Option("mono", help: "Use one channel.")
  static let stereo: Option = Option("stereo", help: "Use two channels, even if mono is saved.")

  // The graph.
  static let mode: Option = Option(
    "mode", "MODE", .choice(SoundOptions.Mode.allCases.map(\.name)),
    help:
      """
      A glide, a note for each point, or four for each bar. The default, auto, plays notes when \
      each gets 50 milliseconds.
      """
  )
  static let minimum: Option = Option(
    "min", "VALUE", anyValue, help: "The value at the lowest pitch, so that charts can be compared."
  )
  static let maximum: Option = Option(
    "max", "VALUE", anyValue, help: "The value at the highest pitch.")
  static let scale: Option = Option(
    "scale", "SCALE", .choice(["linear", "log"]),
    help: "How values spread over the pitches. The default is linear.")
  static let reference: Option = Option(
    "reference", "VALUE",
    .checked("a number, or first") { $0 == "first" || Double($0).map(Series.supports) == true },
    help: "Add a quiet steady tone at this value, or give first for the first value.")
  static let spacing: Option = Option(
    "spacing", "SPACING", .choice(["even", "time"]),
    help: "Space the points evenly, which is the default, or by elapsed time.")
  static let together: Option = Option(
    "together", help: "Play several series at once, each with its own timbre and side.")
  static let narrate: Option = Option(
    "narrate", help: "Say the latest value, the gist and the range, and then play the graph.")
  static let narration: Option = Option(
    "detail", "DETAIL", .choice(Summary.Detail.allCases.map(\.name)),
    help:
      "How much --narrate says. Brief leaves out the range, and full adds each phase with its sound."
  )
  static let follow: Option = Option(
    "follow", help: "Take no file, and sound values as they arrive on standard input.")
  static let audioFormat: Option = Option(
    "format", "FORMAT", .choice(AudioFormat.all.map(\.name)),
    help: "The kind of audio, where no extension gives it.")
  static let sampleRate: Option = Option(
    "sample-rate", "HERTZ", .integer(Synthesizer.sampleRates),
    help: "Samples a second. The default is 44100, or 48000 for Opus and for playing.")

  // Words.
  static let detail: Option = Option(
    "detail", "DETAIL", .choice(Summary.Detail.allCases.map(\.name)),
    help: "How much to say. Brief is at most 30 words, and standard, the default, at most 120.")
  static let descriptionFormat: Option = Option(
    "format", "FORMAT", .choice(["text", "json", "ssml"]),
    help: "How to print. The default is text.")
  static let speak: Option = Option(
    "speak", help: "Also say it aloud, for use without a screen reader.")
  static let voice: Option = Option(
    "voice", "NAME", .text, help: "The espeak-ng voice. The default is en-us.")
  static let rate: Option = Option(
    "rate", "WORDS", .integer(Speaker.rates),
    help: "Words a minute for espeak-ng. The default is 175.")
  static let speechCommand: Option = Option(
    "speech-command", "COMMAND",
    .checked("a program and its arguments, with quotes closed") {
      Arguments.commandWords($0) != nil
    },
    help: "Another engine, which reads text on standard input and writes WAV to standard output.")

  // Exploring.
  static let start: Option = Option(
    "start", "END", .choice(["first", "last"]),
    help: "Where the cursor starts. The default is first.")
  static let wrap: Option = Option("wrap", help: "Go round at the ends.")
  static let verbosity: Option = Option(
    "verbosity", "LEVEL", .choice(["terse", "full"]),
    help: "How much each answer says. The default is terse.")
  static let hints: Option = Option(
    "hints", "STATE", .choice(["on", "off"]), help: "Whether the opening line ends with a hint.")
  static let quiet: Option = Option("quiet", help: "Use words only, with no sound.")
  static let lines: Option = Option("lines", help: "Type whole commands, even on a terminal.")

  private static let anyValue: Value = .checked("a number") {
    Double($0).map(Series.supports) == true
  }
}
