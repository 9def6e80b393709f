/// Why a request cannot be met: the cause and its remedy. Each is made in a `Wording` folder.
package struct Failure: Error, Equatable, CustomStringConvertible {
  package let description: String
  /// Whether the options are at fault, and not the data or the output.
  package let isUsage: Bool

  package init(_ description: String) { (self.description, isUsage) = (description, false) }
  package init(usage description: String) { (self.description, isUsage) = (description, true) }
}
