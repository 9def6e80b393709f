import AudioGraphKit

/// What a file says about its data, outside the rows.
struct Metadata {
  var symbol: String?
  var name: String?
  var currency: String?
  /// Seconds that the exchange's clock is ahead of UTC.
  var offset: Int?

  mutating func note(key: String, value: String) {
    let value = value.printable
    guard !value.isEmpty, value.count <= 80 else { return }
    switch Headings.role(of: key) {
    // "Code" is as often the status of a reply.
    case .symbol where key.lowercased() != "code": symbol = symbol ?? value
    case .name where value.contains(where: \.isLetter): name = name ?? value
    case .currency: currency = currency ?? Currency.code(stated: value)
    default:
      guard ["gmtoffset", "utcoffset"].contains(key.lowercased().filter(\.isLetter)),
        let seconds = Int(value), seconds.magnitude <= 14 * 3600, seconds % 900 == 0
      else { return }
      offset = offset ?? seconds
    }
  }

  /// Notes a row such as "Symbol: ACME" or "Currency,USD" from above the header.
  mutating func note(_ row: StoredRow) {
    let parts = row.fields.prefix(4).flatMap { $0.text.split(separator: ":") }.map(\.trimmed)
      .filter { !$0.isEmpty }
    if parts.count == 2 { note(key: parts[0], value: parts[1]) }
  }
}
