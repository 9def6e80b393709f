import AudioGraphKit

// What is asked or doubted about a file of holdings. A doubt is told before any figure.
extension Problem {
  /// Asks first for the names, and then for the quantities.
  static func unknownColumns(of table: LedgerTable) -> Problem {
    let (role, content): (String, LedgerColumn.Content) =
      table.isNamed ? ("quantity", .number) : ("name", .text)
    let filled = table.headings.indices.filter { !table.contents[$0].isEmpty }
    let fitting = filled.filter { table.contents[$0].contains(content) }
    let cause = Message(
      "ledger-unknown-columns",
      ["role": .choice(role), "columns": .sample(filled.map(table.mention), limit: 24)])
    let values = fitting.map { table.answer($0, role) }
    return Problem(
      cause,
      remedy: Message(
        "ledger-unknown-columns-remedy", ["role": .choice(role)]),
      options: ["role"], values: values
    ).asQuestion
  }

  static func longLedger(limit: Int) -> Problem {
    Problem(Message("ledger-long", ["most": .count(limit)]), remedy: Message("ledger-long-remedy"))
  }

  static func noLedger(after warnings: [Problem]) -> Problem {
    Problem(Message("ledger-none"), remedy: .sentences(warnings.map { $0.message }))
  }

  static func assumedCurrency(column: Int, of table: LedgerTable, home: String?) -> Problem {
    let cause = Message(
      "ledger-currency", ["column": table.mention(column), "currency": home.map { .text($0) }])
    guard home == nil, let own = table.columns[.currency]?.first else { return .note(cause) }
    return question(cause, [table.answer(own, "currency"), table.answer(own, "ignore")])
  }

  static func assumedQuantity(column: Int, of table: LedgerTable) -> Problem {
    let cause = Message("ledger-assumed-quantity", ["number": .plain(column + 1)])
    return question(cause, [String(column + 1) + "=value", String(column + 1) + "=quantity"])
  }

  static func takenAsPurchases(column: Int, of table: LedgerTable) -> Problem {
    Problem.note(Message("ledger-purchases", ["column": table.mention(column)]))
  }

  static func takenAsSnapshots(column: Int, of table: LedgerTable) -> Problem {
    let cause = Message("ledger-snapshots", ["column": table.mention(column)])
    return question(cause, [table.answer(column, "amount")])
  }

  static func takenAsPaid(column: Int, date: Int, of table: LedgerTable) -> Problem {
    let cause = Message("ledger-paid", ["column": table.mention(column)])
    return question(cause, [table.answer(column, "amount"), table.answer(date, "ignore")])
  }

  static func addedAcross(column: Int, of table: LedgerTable) -> Problem {
    let role = table.contents[column].contains(.date) ? "date" : "action"
    let cause = Message("ledger-added-across", ["column": table.mention(column)])
    return question(cause, [role, "ignore"].map { table.answer(column, $0) })
  }

  static func unknownFigure(column: Int, of table: LedgerTable) -> Problem {
    let cause = Message("ledger-unknown-figure", ["column": table.mention(column)])
    return question(cause, ["price", "value", "cost", "ignore"].map { table.answer(column, $0) })
  }

  static func markedSold(_ row: StoredRow, column: Int, of table: LedgerTable, isLeftOut: Bool)
    -> Problem
  {
    let cause = Message(
      "ledger-marked-sold",
      [
        "line": .plain(row.place.number), "word": .quoted(row[column].text),
        "out": .flag(isLeftOut),
      ])
    return isLeftOut ? .note(cause) : question(cause, [table.answer(column, "ignore")])
  }

  static func takenAsTotal(line: Int) -> Problem {
    .note(Message("ledger-total", ["line": .plain(line)]))
  }

  static func uncounted(_ security: Security, line: Int) -> Problem {
    .note(Message("ledger-uncounted", ["line": .plain(line), "name": security.message]))
  }

  static func assumedTerms(of security: Security, line: Int) -> Problem {
    .note(Message("ledger-terms", ["line": .plain(line), "unit": .choice(security.unit.rawValue)]))
  }

  static func takenAsWritten(_ security: Security, line: Int) -> Problem {
    .note(Message("ledger-written", ["line": .plain(line), "name": security.message]))
  }

  private static func question(_ cause: Message, _ answers: [String]) -> Problem {
    let remedy = Message(
      "ledger-remedy", ["answers": .list(answers.prefix(2).map { .option("role", value: $0) })])
    return Problem(cause, as: .note, remedy: remedy, options: ["role"], values: answers).asQuestion
  }
}

extension LedgerTable {
  fileprivate func mention(_ column: Int) -> Message {
    let heading = headings[column].isEmpty ? nil : Message.quoted(headings[column])
    return Message("ledger-column", ["number": .plain(column + 1), "heading": heading])
  }

  /// A heading that a shell would need quotes for goes by its number.
  fileprivate func answer(_ column: Int, _ role: String) -> String {
    let heading = headings[column]
    let isPlain =
      !heading.isEmpty && heading.allSatisfy { $0.isLetter }
      && headings.count { $0 == heading } == 1
    return (isPlain ? heading : String(column + 1)) + "=" + role
  }
}
