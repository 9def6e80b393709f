import AudioGraphKit

/// What the user settles about a file. Whatever is left unset is worked out from the file.
public struct ImportOptions: Hashable, Sendable {
  /// The heading, or number from 1, of the column to chart in place of the close.
  public var column: String?
  /// More columns to read in the same way, each as series of its own.
  package var otherColumns: [String] = []
  /// The symbols or names to keep, of a file that holds several series. None means all.
  public var series: [String] = []
  /// The heading, or number from 1, of the horizontal column.
  public var x: String?
  /// How a date such as 03/04/24 is read.
  public var dateOrder: DateOrder?
  /// How a number such as 1,234 is read.
  public var decimal: DecimalMark?
  package var delimiter: Delimiter?
  /// The text's encoding, by any name that iconv knows, such as "windows-1252".
  public var encoding: String?
  /// The name, or number from 1, of a workbook's sheet.
  public var sheet: String?
  /// Whether prices before a split that the file shows are adjusted for it.
  public var adjustsSplits: Bool = true
  /// Whether a row that cannot be read is left out with a warning, and is not an error.
  public var skipsBadRows: Bool = false
  /// Whether points that the rest of the file contradicts are left out, and not kept with a doubt.
  public var skipsDoubts: Bool = false
  /// What some columns of holdings are.
  package var roles: [ColumnRole] = []
  /// The currency of holdings that state none, if it is a hundredth of another.
  package var minorUnit: String?
  /// The kind of chart that the series are for, if that is settled.
  package var kind: ChartKind?
  /// With several files, a name need only be in one of them.
  package var allowsAbsentSeries: Bool = false
  /// Whether some part of the rows will be chosen, so that a list must not be added up.
  package var keepsRows: Bool = false
  /// The language of the names that the file does not give. A file in any language is read.
  public var language: Language = .english

  /// Creates options that leave everything to be worked out.
  public init() {}
}

/// The order in which a date gives its month, day and year.
public enum DateOrder: String, CaseIterable, Sendable {
  case mdy, dmy, ymd
}

/// What stands between a whole number and its fraction.
public enum DecimalMark: String, CaseIterable, Sendable {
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
  package static let named: KeyValuePairs<String, Delimiter> = [
    "comma": .comma, "semicolon": .semicolon, "tab": .tab, "bar": .bar, "space": .spaces,
  ]

  /// As it is given to the option.
  package var name: String {
    if let known = Self.named.first(where: { $0.value == self }) { return known.key }
    guard case .byte(let byte) = self else { return "" }
    return String(Unicode.Scalar(byte)).printable
  }
}

/// Sizes past which a file is refused. All are far above real use.
package enum Limits {
  package static let rows: Int = 50_000_000
  package static let lineBytes: Int = 1 << 20
  package static let columns: Int = 16_384
  package static let jsonDepth: Int = 64
  /// JSON is held whole, and something is kept for each value of a list or member of an object.
  package static let jsonBytes: Int = 512 << 20
  package static let jsonValues: Int = 10_000_000
  package static let jsonMembers: Int = 1_000_000
  package static let jsonTextBytes: Int = 16 << 20
  package static let unpackedBytes: Int = (Int.bitWidth < 64 ? 1 : 4) << 30
  /// How many times its own size packed data may grow, once it is past `freelyUnpackedBytes`.
  package static let packing: Int = 100
  package static let freelyUnpackedBytes: Int = 32 << 20
  package static let series: Int = 100_000
}
