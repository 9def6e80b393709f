import AudioGraphImport
import AudioGraphKit

extension Request {
  /// Reads a file that must be of holdings or trades.
  package func books(at path: String) throws(Failure) -> Ledger.Reading {
    let reading: Ledger.Reading?
    do {
      reading = try ledger(at: path, options: importOptions)
    } catch {
      throw error.problem
    }
    guard let reading else { throw .notHoldings(path) }
    return reading
  }

  /// Returns what the importer finds one of some files to be, or nil if it cannot read it.
  package func kind(of path: String, among paths: [String]) -> FileKind? {
    var options = importOptions
    options.allowsAbsentSeries = paths.count > 1
    return FileKind(try? read([path], options: options)[0].get()) {
      try? ledger(at: path, options: options)
    } prices: {
      read(paths.filter { $0 != path }, options: options).flatMap { (try? $0.get())?.series ?? [] }
    }
  }
}
