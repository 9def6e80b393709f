import AudioGraphKit
import AudioGraphRequest

extension Field {
  /// The form. A group that is kept is remembered between visits.
  static let groups: [(name: String, isKept: Bool, fields: [Field])] = [
    ("Dates", false, dates), ("What to chart", false, chart),
    ("How to read the file", false, reading), ("Sound", true, sound),
  ]

  private static let automatic: String = "Automatic"

  private static let dates: [Field] = [
    Field(
      option: .last, label: "Latest", unset: "All",
      choices: [
        ("1w", "1 week"), ("1m", "1 month"), ("3m", "3 months"), ("6m", "6 months"),
        ("ytd", "Year to date"), ("1y", "1 year"), ("3y", "3 years"), ("5y", "5 years"),
        ("10y", "10 years"),
      ]),
    Field(option: .from, label: "From", unset: "such as March 2024"),
    Field(option: .to, label: "To", unset: "such as 2024-06-28"),
    Field(option: .since, label: "News since", unset: "a date, or a length such as 1w"),
  ]

  private static let chart: [Field] = [
    Field(option: .series, label: "Series"),
    Field(option: .column, label: "Column", unset: automatic),
    Field(option: .x, label: "Horizontal column", unset: automatic),
    Field(
      option: .measure, label: "Measure", unset: "Price or value",
      choices: [
        ("total-return", "Return with dividends"), ("return", "Change at each step"),
        ("drawdown", "Fall from the peak"), ("volume", "Volume"),
        ("average-50", "50-point average"), ("average-200", "200-point average"), ("rsi", "RSI"),
        ("macd", "MACD"),
      ]),
    Field(option: .every, label: "Regroup by", unset: "Nothing", choices: named(.every)),
    Field(
      option: .kind, label: "Kind of chart", unset: automatic,
      choices: [
        ("line", "Line chart"), ("bars", "Bar chart"), ("shares", "Shares of a whole"),
        ("histogram", "Histogram"), ("scatter", "Scatter plot"), ("grid", "Grid"),
      ]),
    Field(
      option: .holdings, label: "Holdings file", unset: automatic,
      choices: [(FormRequest.noHoldings, "None")]),
    Field(option: .currency, label: "Currency", unset: "such as USD"),
    Field(option: .unit, label: "Unit", unset: "such as percent"),
    Field(option: .skipDoubts, label: "Skip doubts"),
    Field(option: .raw, label: "Do not adjust for splits"),
  ]

  static let reading: [Field] = [
    Field(option: .sheet, label: "Sheet", unset: automatic),
    Field(
      option: .dateOrder, label: "Date order", unset: automatic,
      choices: [("mdy", "Month first"), ("dmy", "Day first"), ("ymd", "Year first")],
      question: "Which order are the dates in?"),
    Field(
      option: .decimal, label: "Decimal mark", unset: automatic,
      choices: [("point", "Decimal point"), ("comma", "Decimal comma")],
      question: "Which is the decimal mark?"),
    Field(
      option: .delimiter, label: "Separator", unset: automatic,
      choices: ["comma", "semicolon", "tab", "bar", "space"].map(choice)),
    Field(
      option: .encoding, label: "Encoding", unset: "Unicode",
      choices: [
        ("windows-1252", "Western European"), ("windows-1250", "Central European"),
        ("windows-1251", "Cyrillic"), ("windows-1253", "Greek"), ("windows-1254", "Turkish"),
        ("windows-1255", "Hebrew"), ("windows-1256", "Arabic"), ("shift_jis", "Japanese"),
        ("gb18030", "Simplified Chinese"), ("big5", "Traditional Chinese"), ("euc-kr", "Korean"),
        ("utf-16le", "UTF-16"),
      ], question: "Which kind of writing is the file in?"),
    Field(option: .skipBadRows, label: "Skip bad rows"),
  ]

  private static let sound: [Field] = [
    Field(option: .duration, label: "Seconds", unset: "usually 5"),
    Field(option: .low, label: "Lowest pitch", unset: "usually 200 hertz"),
    Field(option: .high, label: "Highest pitch", unset: "usually 1600 hertz"),
    Field(option: .volume, label: "Volume", unset: "such as 50%"),
    Field(
      option: .instrument, label: "Instrument", unset: "Soft",
      choices: named(.instrument, but: "soft")),
    Field(option: .ticks, label: "Ticks", unset: automatic, choices: named(.ticks, but: "auto")),
    Field(option: .pan, label: "Stereo", unset: "Left to right", choices: [("none", "Centred")]),
  ]

  private static func named(_ option: Option, but usual: String = "") -> [Choice] {
    option.choices.filter { $0 != usual }.map(choice)
  }

  private static func choice(_ value: String) -> Choice {
    (value, value.withCapital)
  }
}
