import AudioGraphKit

extension JSON {
  /// Numbers as whole steps from one to the next, so many to the unit, which pack small.
  static func steps(_ numbers: [Double], per unit: Double = 1) -> JSON {
    let whole = numbers.map { Int(($0 * unit).rounded()) }
    return .object([
      "per": .integer(Int(unit)),
      "steps": .array(zip(whole, [0] + whole).map { .integer($0 - $1) }),
    ])
  }
}
