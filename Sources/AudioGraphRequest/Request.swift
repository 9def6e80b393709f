import AudioGraphImport
import AudioGraphKit

/// What someone asks of their files, by command line or in a browser, and how to reach both.
package protocol Request {
  var language: Language { get }
  /// The year that it is now, if a clock is at hand.
  var presentYear: Int? { get }
  /// The option's last value, or else its saved one.
  subscript(option: Option) -> String? { get }
  /// The values that were given, which are not those that were saved.
  func all(_ option: Option) -> [String]
  func read(_ paths: [String], options: ImportOptions) -> [Result<Import, ImportError>]
  func ledger(at path: String, options: ImportOptions) throws(ImportError) -> Ledger.Reading?
  /// Tells of something that was guessed or left out.
  func note(_ problem: Problem)
}

extension Request {
  package var presentYear: Int? { nil }
  package func isGiven(_ option: Option) -> Bool { !all(option).isEmpty }
  package func isOn(_ option: Option) -> Bool { self[option] == "on" }
  package func number(_ option: Option) -> Double? { self[option].flatMap { Double($0) } }

  package func forbid(_ first: Option, with second: Option) throws(Failure) {
    if isGiven(first), isGiven(second) { throw .conflict(first, second) }
  }
}
