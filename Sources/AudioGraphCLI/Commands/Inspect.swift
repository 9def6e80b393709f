import AudioGraphImport
import AudioGraphKit
import AudioGraphRequest

/// `inspect`: says how a file was read.
struct Inspect {
  let arguments: Arguments

  func run() throws {
    guard let path = arguments.operands.first else { throw Failure.needsFile(.inspect) }
    if arguments.operands.count > 1 {
      throw Failure.extraOperand(arguments.operands[1], .inspect)
    }
    let selection = try Selection(arguments)
    let options = arguments.importOptions
    // Standard input can be read only once, so the roles settle how.
    if arguments.isGiven(.role) { return try tell(arguments.books(at: path)) }
    let result = arguments.read([path], options: options)[0]
    // A table that can be charted is told as one.
    if case .failure = result, path != "-", !arguments.isGiven(.column),
      let reading = try? arguments.ledger(at: path, options: options),
      FileKind(nil, books: { reading }) != nil
    {
      return try tell(reading)
    }
    var found = try result.get()
    found.series = try selection.windows(
      of: arguments.named(found.series), from: found.series.map { _ in path }
    ).map(\.study.series)
    guard !arguments.wantsJSON else { return try Console.print(json(found).text) }
    let lines = found.explanation(arguments.formatting).map(arguments.language.text)
    try Console.print(lines.joined(separator: "\n"))
  }

  private func tell(_ reading: Ledger.Reading) throws {
    let (ledger, language) = (reading.ledger, arguments.language)
    let kind =
      !ledger.trades.isEmpty ? "trades" : ledger.snapshotCount > 1 ? "snapshots" : "positions"
    let warnings =
      reading.warnings.map(\.message)
      + Portfolio(ledger, prices: []).notes().filter(\.isDoubt).map(\.message)
    guard !arguments.wantsJSON else {
      let columns = reading.columns.map {
        JSON.object([
          "number": .integer($0.number), "name": .string($0.heading),
          "role": .optional($0.role?.rawValue),
        ])
      }
      let json = JSON.object([
        "schema": .integer(1), "kind": .string(kind), "columns": .array(columns),
        "warnings": .strings(warnings.map(language.text)),
      ])
      return try Console.print(json.text)
    }
    let opening = Message(
      "inspect-holdings", ["kind": .choice(kind), "count": .count(ledger.securities.count)])
    let columns = reading.columns.map {
      Message(
        "inspect-holdings-column",
        [
          "number": .plain($0.number), "heading": .quoted($0.heading),
          "role": $0.role.map { .choice($0.rawValue) },
        ])
    }
    try Console.print(([opening] + warnings + columns).map(language.text).joined(separator: "\n"))
  }

  private func json(_ found: Import) -> JSON {
    let (report, language) = (found.report, arguments.language)
    let columns = report.columns.map {
      JSON.object([
        "number": .integer($0.number), "name": .string($0.name),
        "role": .optional($0.role?.rawValue),
        "reason": .string(language.text($0.reason.message)),
      ])
    }
    let skips = report.skips.map {
      JSON.object([
        "from": .integer($0.first.number), "to": .integer($0.last),
        "reason": .string(language.text($0.reason.message)),
      ])
    }
    let series = found.series.map {
      JSON.members($0.jsonMembers + $0.jsonEnds)
    }
    return .object([
      "schema": .integer(1), "kind": .optional(FileKind(found, books: { nil })?.rawValue),
      "format": .string(report.format.rawValue),
      "compressed": .bool(report.isCompressed), "encoding": .optional(report.encoding),
      "delimiter": .optional(report.delimiter?.name), "sheet": .optional(report.sheet),
      "headerLine": report.header.flatMap { $0.number > 0 ? .integer($0.number) : nil } ?? .null,
      "datesAcross": .bool(report.isTransposed), "columns": .array(columns),
      "dateOrder": .optional(report.dateOrder?.rawValue),
      "decimal": .string(report.decimal.rawValue),
      "rowOrder": .string(report.order.rawValue), "skippedRows": .integer(report.skippedCount),
      "skipped": .array(skips),
      "warnings": .strings(report.warnings.map { language.text($0.message) }),
      "series": .array(series),
    ])
  }
}
