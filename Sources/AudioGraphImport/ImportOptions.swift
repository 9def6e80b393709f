import AudioGraphKit

/// What the user settles about a file, where it would otherwise be worked out.
package struct ImportOptions: Sendable {
  package var column: String?
  package var series: [String] = []
  package var x: String?
  package var dateOrder: DateOrder?
  package var decimal: DecimalMark?
  package var delimiter: Delimiter?
  package var encoding: String?
  package var sheet: String?
  package var adjustsSplits: Bool = true
  package var skipsBadRows: Bool = false
  /// With several files, a name need only be in one of them.
  package var allowsAbsentSeries: Bool = false

  package init() {}
}

package enum DateOrder: String, CaseIterable, Sendable {
  case mdy, dmy, ymd
}

package enum DecimalMark: String, CaseIterable, Sendable {
  case point, comma
}

package enum Delimiter: Hashable, Sendable {
  case byte(UInt8)
  /// Any run of spaces and tabs.
  case spaces

  package static let comma: Delimiter = .byte(0x2C)
  package static let semicolon: Delimiter = .byte(0x3B)
  package static let tab: Delimiter = .byte(0x09)
  package static let bar: Delimiter = .byte(0x7C)
}

/// Sizes past which a file is refused. All are far above real use.
package enum Limits {
  package static let rows: Int = 50_000_000
  package static let lineBytes: Int = 1 << 20
  package static let columns: Int = 16_384
  package static let jsonDepth: Int = 64
  package static let unpackedBytes: Int = 4 << 30
  /// How many times its own size packed data may grow, once it is past `freelyUnpackedBytes`.
  package static let packing: Int = 100
  package static let freelyUnpackedBytes: Int = 32 << 20
  package static let series: Int = 100_000
}
