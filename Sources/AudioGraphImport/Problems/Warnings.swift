import AudioGraphKit

// What could make the result differ from what its user expects.
extension Problem {
  static let localMidnights: Problem = note(Message("import-local-midnights"))
  static let liveRow: Problem = note(Message("import-live-row"))

  static func ambiguousDates(example: String, _ order: DateOrder, other: DateOrder) -> Problem {
    guess(
      Message("import-ambiguous-dates", ["example": .quoted(example), "order": order.message]),
      "date-order", taken: order.rawValue, other: other.rawValue)
  }

  static func ambiguousDecimal(example: String, _ mark: DecimalMark) -> Problem {
    guess(
      Message(
        "import-ambiguous-decimal", ["example": .quoted(example), "mark": .choice(mark.rawValue)]),
      "decimal", taken: mark.rawValue, other: (mark == .point ? DecimalMark.comma : .point).rawValue
    )
  }

  static func guessedEncoding(_ name: String) -> Problem {
    Problem(
      Message("import-guessed-encoding", ["encoding": .text(name)]), as: .note,
      remedy: Message("import-guessed-encoding-remedy"), options: ["encoding"])
  }

  static func guessedPrices(closeColumn: Int) -> Problem {
    note(Message("import-guessed-prices", ["column": .plain(closeColumn)]))
  }

  static func onlyAdjustedClose(_ column: String) -> Problem {
    note(Message("import-only-adjusted", ["column": .quoted(column)]))
  }

  static func repeatedDates(count: Int, first: String, differ: Bool) -> Problem {
    note(
      Message(
        "import-repeated-dates",
        ["rows": rows(count), "first": .text(first), "differ": .flag(differ)]))
  }

  static func repeatedTimes(count: Int, first: String) -> Problem {
    note(Message("import-repeated-times", ["rows": rows(count), "first": .text(first)]))
  }

  static func badRows(count: Int, first: ImportError) -> Problem {
    note(
      Message(
        "import-bad-rows",
        ["count": .count(count), "place": first.place?.message, "cause": first.problem.cause]))
  }

  static func skippedRows(count: Int, first: Place, _ reason: Report.SkipReason) -> Problem {
    note(
      Message(
        "import-skipped-rows",
        ["count": .count(count), "place": first.message, "reason": reason.message]))
  }

  static func unreadableExtras(count: Int, first: Place, column: String) -> Problem {
    note(
      Message(
        "import-unreadable-extras",
        ["count": .count(count), "place": first.message, "column": .quoted(column)]))
  }

  static func possiblyCutOff(_ place: Place, text: String) -> Problem {
    note(Message("import-possibly-cut-off", ["text": .quoted(text), "place": place.message]))
  }

  static func undated(column: String) -> Problem {
    note(Message("import-undated", ["column": .quoted(column)]))
  }

  static func otherSheets(read: String, others: [String]) -> Problem {
    offer(Message("import-other-sheets", ["sheet": .quoted(read)]), "sheet", [read], others)
  }

  static func otherColumns(read: [String], others: [String]) -> Problem {
    let names = read.count == 1 ? .quoted(read[0]) : Message.sample(read, limit: 5)
    let cause = Message("import-other-columns", ["count": .count(read.count), "columns": names])
    return offer(cause, "column", read, others)
  }

  static func emptySeries(_ names: [String]) -> Problem {
    note(Message("import-empty-series", ["names": .sample(names, limit: 5)]))
  }

  static func zeroPrices(count: Int, first: Place) -> Problem {
    note(Message("import-zero-prices", ["rows": rows(count), "place": first.message]))
  }

  static func skippedColumns(_ names: [String]) -> Problem {
    note(Message("import-skipped-columns", ["names": .sample(names, limit: 5)]))
  }

  private static func rows(_ count: Int) -> Message {
    Message("import-rows", ["count": .count(count)])
  }

  /// The file reads either way.
  private static func guess(_ cause: Message, _ option: String, taken: String, other: String)
    -> Problem
  {
    let remedy = Message(
      "import-guess-remedy", ["about": .choice(option), "option": .option(option, value: other)])
    return Problem(cause, as: .note, remedy: remedy, options: [option], values: [other, taken])
      .asQuestion
  }

  /// The file has more than was read.
  private static func offer(_ cause: Message, _ option: String, _ read: [String], _ rest: [String])
    -> Problem
  {
    let remedy = Message(
      "import-others-remedy", ["others": .sample(rest, limit: 5), "option": .option(option)])
    return Problem(cause, as: .note, remedy: remedy, options: [option], values: read + rest)
  }
}

extension DateOrder {
  var message: Message { Message("import-date-order", ["order": .choice(rawValue)]) }
}

extension Message {
  static func omitted(rows: Int, from first: Place) -> Message {
    Message("omitted-rows", ["count": .count(rows), "place": first.message])
  }
}
