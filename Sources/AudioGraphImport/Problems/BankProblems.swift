import AudioGraphKit

// What a bank statement leaves open, and what its reader must know.
extension Problem {
  static let noBalance: Problem = note(Message("bank-no-balance"))

  static func unprovedBalance(column: Int, in header: Header) -> Problem {
    let (name, number) = (quoted(column, in: header), Message.plain(column + 1))
    let value = header.heading(column)
    return Problem(
      Message("bank-unproved", ["number": number, "name": name]),
      remedy: Message("bank-unproved-remedy", ["option": .option("column", value: value)]),
      options: ["column"], values: [value]
    ).asQuestion
  }

  static func unsignedPayments(column: Int, in header: Header, sortedBy kind: Int? = nil) -> Problem
  {
    let (name, number) = (quoted(column, in: header), Message.plain(column + 1))
    let value = header.heading(column)
    return Problem(
      Message("bank-unsigned", ["number": number, "name": name]),
      remedy: Message(
        "bank-unsigned-remedy",
        [
          "option": .option("column", value: value),
          "sums": kind.map { .option("x", value: header.heading($0)) },
        ]),
      options: kind == nil ? ["column"] : ["column", "x"], values: [value]
    ).asQuestion
  }

  static func unheadedPayments(columns: [Int]) -> Problem {
    let numbers = columns.map { String($0 + 1) }
    let answers = Message.list(numbers.map { .option("column", value: $0) })
    return Problem(
      Message("bank-unheaded"), remedy: Message("bank-unheaded-remedy", ["answers": answers]),
      options: ["column"], values: numbers
    ).asQuestion
  }

  /// What was wrong with a file that is read all the same.
  static func overruled(_ error: ImportError) -> Problem {
    var problem = note(error.problem.cause)
    problem.isClause = true
    return problem
  }

  static func payments(column: Int, in header: Header) -> Problem {
    note(
      Message("bank-payments", ["number": .plain(column + 1), "name": quoted(column, in: header)]))
  }

  static func splitPayments(by column: Int, in header: Header) -> Problem {
    note(Message("bank-split", ["number": .plain(column + 1), "name": quoted(column, in: header)]))
  }

  static func accounts(startingAt places: [Place]) -> Problem {
    let all = Message.sample(places.map { $0.message })
    return note(Message("bank-accounts", ["count": .count(places.count), "places": all]))
  }

  static func lateRows(count: Int, first: Place) -> Problem {
    note(Message("bank-late-rows", ["count": .count(count), "place": first.message]))
  }

  private static func quoted(_ column: Int, in header: Header) -> Message? {
    header.names[column].isEmpty ? nil : .quoted(header.names[column])
  }
}
