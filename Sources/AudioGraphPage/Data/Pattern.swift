import AudioGraphKit

/// Words of the engine's own with some parts taken out, for the script to pour others into.
struct Pattern {
  /// Each is written as a control character, which no text from a file keeps.
  enum Slot: UInt8 {
    /// Of the point that the cursor is on.
    case value = 1
    case date
    /// Where a change starts and ends, and its size.
    case from, to, amount, percent
    case number
    /// What the reader typed.
    case typed

    var text: String { String(Unicode.Scalar(rawValue)) }
  }

  private var bytes: [UInt8]

  init(_ text: String) { bytes = Array(text.utf8) }

  var text: String { String(decoding: bytes, as: UTF8.self) }
  var json: JSON { .string(text) }

  /// Takes out the first place where some text occurs, or the last.
  func without(_ part: String, as slot: Slot, isLast: Bool = false) -> Pattern {
    let wanted = Array(part.utf8)
    func matches(_ start: Int) -> Bool {
      bytes[start] == wanted.first && bytes[start...].starts(with: wanted)
    }
    guard
      let start = isLast ? bytes.indices.last(where: matches) : bytes.indices.first(where: matches)
    else { return self }
    var pattern = self
    pattern.bytes.replaceSubrange(start..<start + wanted.count, with: [slot.rawValue])
    return pattern
  }

  /// Returns what a longer sentence adds to a shorter that it starts with.
  static func ending(of longer: String, after shorter: String) -> Pattern {
    Pattern(String(decoding: longer.utf8.dropFirst(shorter.utf8.count), as: UTF8.self))
  }
}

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
