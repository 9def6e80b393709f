import AudioGraphImport
import AudioGraphKit
import AudioGraphRequest

/// What the form asks of the open files, and what was noted on the way.
final class FormRequest: Request {
  /// No file can have this name.
  static let noHoldings: String = "/"

  let shelf: Shelf
  private let pairs: [(name: String, value: String)]
  private var given: [Option: [String]] = [:]
  private(set) var notes: [String] = []

  /// Takes each control's name, and then its value. An empty value is none.
  init(_ words: [String], shelf: Shelf) {
    self.shelf = shelf
    pairs = stride(from: 1, to: words.count, by: 2).map { (words[$0 - 1], words[$0]) }
      .filter { !$0.1.trimmed.isEmpty }
  }

  /// Returns what a control holds, whether or not its option can take that.
  func typed(_ name: String) -> [String] { pairs.filter { $0.name == name }.map { $0.value } }

  /// Checks every value, as the command line does.
  func check() throws(Failure) {
    for option in Field.all.map({ $0.option }) {
      given[option] = try typed(option.name).map { text throws(Failure) in try option.checked(text)
      }
    }
  }

  func files() throws(Failure) -> DataFiles {
    var options = importOptions
    options.allowsAbsentSeries = shelf.names.count > 1
    let chosen = self[.holdings] ?? shelf.likelyHoldings(options: options)
    let holdings = shelf.names.first { $0 == chosen }
    return try DataFiles(
      self, prices: shelf.names.filter { $0 != holdings }, holdings: holdings, tolerant: true)
  }

  subscript(option: Option) -> String? { given[option]?.last }
  func all(_ option: Option) -> [String] { given[option] ?? [] }
  func note(_ text: String) { if !notes.contains(text) { notes.append(text) } }

  func read(_ paths: [String], options: ImportOptions) -> [Result<Import, ImportError>] {
    paths.map { shelf.read($0, options: options) }
  }

  func ledger(at path: String, options: ImportOptions) throws(ImportError) -> Ledger.Reading? {
    try shelf.ledger(in: path, options: options)
  }
}
