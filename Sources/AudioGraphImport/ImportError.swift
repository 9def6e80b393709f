import AudioGraphKit

/// Where in a file something is.
package struct Place: Equatable, Sendable {
  package enum Unit: String, Sendable {
    case line, row, record, column
  }

  package let unit: Unit
  package let number: Int

  static func line(_ number: Int) -> Place { Place(unit: .line, number: number) }
}

/// A file that could not be read. Its description says where, why, and how to mend it.
public struct ImportError: Error, Equatable, Sendable {
  package enum Cause: Equatable, Sendable {
    case system(code: Int32)
    case empty, binary, webPage, pdf, oldWorkbook
    /// A zip archive with a password, or a method other than deflate.
    case locked, unknownPacking
    case notAWorkbook(holding: [String])
    /// Text from a server, saved in place of the data.
    case message(String)
    case statement(AccountStatement)
    case noData
    case noNumbers
    case noValues(column: String)
    case damagedArchive, damagedWorkbook
    case invalidJSON, truncatedJSON
    case unevenJSON(String)
    case unknownEncoding(String)
    case invalidText(encoding: String)
    /// Bytes that show the text is not UTF-8, from which its encoding can be found.
    case notUTF8([UInt8])
    case openQuote, strayQuote
    case tooFewFields(found: Int, expected: Int)
    case tooManyFields(found: Int, expected: Int)
    case notANumber(String, column: String)
    case outOfRange(String)
    /// A line of a feed has several numbers, and nothing says which to take.
    case unclearValue
    case notADate(String, column: String)
    case mixedCurrencies(String, String)
    case unknownName(NameKind, String, known: [String])
    case limit(Limit)
  }

  package enum NameKind: String, Sendable {
    case column, series, sheet
  }

  package enum Limit: Sendable {
    case rows, lineBytes, columns, unpackedBytes, packing, series, memory
    case jsonDepth, jsonBytes, jsonValues, jsonMembers, jsonTextBytes
  }

  /// The path as it was given, or nothing for bytes.
  public package(set) var file: String = ""
  /// The line, the row of a sheet or the record of JSON, counting from 1, if the fault is in one.
  public var line: Int? { place.flatMap { $0.number > 0 && $0.unit != .column ? $0.number : nil } }
  package var place: Place?
  package let cause: Cause

  package init(_ cause: Cause, at place: Place? = nil, file: String = "") {
    self.cause = cause
    self.place = place
    self.file = file
  }
}
