import AudioGraphKit

// What can be wrong with a chart document. A row counts from 0, and is told as a record from 1.
extension ImportError {
  typealias Entry = ChartDocument.Entry

  static var documentEmpty: ImportError {
    fault(Message("document-empty"), Message("document-empty-remedy"))
  }

  static func documentVersion(_ found: String) -> ImportError {
    fault(
      Message("document-version", ["found": .quoted(found)]),
      Message("document-version-remedy", ["known": .plain(ChartDocument.version)]))
  }

  static func documentShape(_ key: String, _ shape: String) -> ImportError {
    fault(
      Message("document-shape", ["key": .quoted(key)]),
      Message("document-shape-remedy", ["shape": .choice(shape)]))
  }

  static func documentChoice(_ key: String, _ found: String, known: [String]) -> ImportError {
    fault(
      Message("document-choice", ["key": .quoted(key), "found": .quoted(found)]),
      Message("document-choice-remedy", ["known": .sample(known)]))
  }

  static func documentLengths(_ key: String, _ found: Int, values: Int, of entry: Entry)
    -> ImportError
  {
    fault(
      Message(
        "document-lengths",
        [
          "series": entry.mention, "key": .quoted(key), "found": .count(found),
          "values": .count(values),
        ]), Message("document-lengths-remedy"))
  }

  static func documentBins(of entry: Entry) -> ImportError {
    fault(Message("document-bins", ["series": entry.mention]), Message("document-bins-remedy"))
  }

  static func documentNumber(_ value: JSONValue, _ key: String, of entry: Entry, row: Int)
    -> ImportError
  {
    fault(
      Message(
        "document-number", ["found": shown(value), "key": .quoted(key), "series": entry.mention]),
      Message("document-number-remedy", ["key": .choice(key)]), row: row,
      isSkippable: true)
  }

  static func documentLabel(of entry: Entry, row: Int) -> ImportError {
    fault(
      Message("document-label", ["series": entry.mention]), Message("document-label-remedy"),
      row: row, isSkippable: true)
  }

  static func documentDate(_ value: JSONValue, of entry: Entry, row: Int) -> ImportError {
    fault(
      Message("document-date", ["found": shown(value), "series": entry.mention]),
      Message("document-date-remedy"), row: row, isSkippable: true)
  }

  static func documentRepeat(_ date: String, of entry: Entry, row: Int) -> ImportError {
    fault(
      Message("document-repeat", ["date": .text(date), "series": entry.mention]),
      Message("document-repeat-remedy"), row: row)
  }

  private static func shown(_ value: JSONValue) -> Message {
    .quoted(value.isNull ? "null" : value.isArray ? "[…]" : value.isObject ? "{…}" : value.text)
  }

  private static func fault(
    _ cause: Message, _ remedy: Message, row: Int? = nil, isSkippable: Bool = false
  ) -> ImportError {
    ImportError(
      Problem(cause, remedy: remedy, options: isSkippable ? ["skip-bad-rows"] : []),
      at: row.map { Place(unit: .record, number: $0 + 1) })
  }
}
