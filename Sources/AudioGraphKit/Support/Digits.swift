/// A finite number as decimal digits, so that rounding is done as a person would do it.
package struct Digits: Hashable, Sendable {
  package private(set) var isNegative: Bool
  /// The significant digits, with no zero at either end. Zero has none.
  package private(set) var digits: [UInt8] = []
  /// How many digits stand before the decimal point; negative below a tenth.
  package private(set) var point: Int = 0

  /// With more digits before its point, a number is said as a power of ten.
  static let longest: Int = 18

  package init(_ value: Double) {
    isNegative = value < 0
    guard value.isFinite else { return }
    let parts = value.magnitude.description.utf8.split(separator: UInt8(ascii: "e"))
    let mantissa = parts[0]
    point = mantissa.prefix { $0 != UInt8(ascii: ".") }.count
    if parts.count > 1 { point += Int(String(decoding: parts[1], as: UTF8.self)) ?? 0 }
    let all = mantissa.filter { $0 != UInt8(ascii: ".") }.map { $0 - UInt8(ascii: "0") }
    digits = Array(all.drop { $0 == 0 })
    point -= all.count - digits.count
    dropTrailingZeros()
  }

  package var isZero: Bool { digits.isEmpty }
  /// How many digits follow the decimal point.
  package var places: Int { max(0, digits.count - point) }
  package var value: Double {
    Double("\(isNegative ? "-" : "")0.\(Self.text(digits))0e\(point)") ?? 0
  }

  /// The same digits with one before the point.
  var mantissa: Digits {
    var lead = self
    lead.point = 1
    return lead
  }

  /// Returns it times a power of ten.
  func shifted(by power: Int) -> Digits {
    var moved = self
    if !isZero { moved.point += power }
    return moved
  }

  /// Rounds half away from zero.
  package func rounded(places: Int) -> Digits {
    let kept = point + places
    guard kept < digits.count else { return self }
    var result = self
    result.digits = Array(digits.prefix(max(kept, 0)))
    if kept >= 0, digits[kept] >= 5 {
      while result.digits.last == 9 { result.digits.removeLast() }
      if let last = result.digits.popLast() {
        result.digits.append(last + 1)
      } else {
        (result.digits, result.point) = ([1], point + 1)
      }
    }
    result.dropTrailingZeros()
    return result
  }

  package func rounded(significant count: Int) -> Digits { rounded(places: count - point) }

  /// Returns the digits before and after the point, without sign or grouping.
  package func parts(minimumPlaces: Int = 0) -> (whole: String, fraction: String) {
    func run(_ range: Range<Int>) -> String {
      Self.text(range.map { digits.indices.contains($0) ? digits[$0] : 0 })
    }
    return (point > 0 ? run(0..<point) : "0", run(point..<point + max(places, minimumPlaces)))
  }

  private mutating func dropTrailingZeros() {
    while digits.last == 0 { digits.removeLast() }
    if digits.isEmpty { (point, isNegative) = (0, false) }
  }

  private static func text(_ digits: [UInt8]) -> String {
    String(decoding: digits.map { $0 + UInt8(ascii: "0") }, as: UTF8.self)
  }
}
