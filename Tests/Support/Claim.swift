import Foundation

/// A form of sentence, and a test by brute force of what stands in its blanks.
package struct Claim {
  private let pattern: NSRegularExpression?
  private let holds: ([Said]) -> Bool

  /// The form is a regular expression in which `#` is a number and `@` is some names.
  package init(_ form: String, holds: @escaping ([Said]) -> Bool) {
    let expanded =
      form
      .replacingOccurrences(of: "#", with: #"((?:minus |up |down )?\d(?:[\d,]*\d)?(?:\.\d+)?)%?"#)
      .replacingOccurrences(of: "@", with: "(.+?)")
    (pattern, self.holds) = (try? NSRegularExpression(pattern: "^\(expanded)\\.$"), holds)
  }

  package func accepts(_ sentence: String) -> Bool {
    guard
      let match = pattern?.firstMatch(
        in: sentence, range: NSRange(sentence.startIndex..., in: sentence))
    else { return false }
    return holds(
      (1..<match.numberOfRanges).map {
        Said(text: Range(match.range(at: $0), in: sentence).map { String(sentence[$0]) } ?? "")
      })
  }
}

/// What stood in one blank of a sentence.
package struct Said {
  package let text: String

  package init(text: String) { self.text = text }

  package var isEmpty: Bool { text.isEmpty }
  package var names: [String] { items(", ") }
  package var number: Double {
    let sign: Double = text.hasPrefix("minus") || text.hasPrefix("down") ? -1 : 1
    return text == "One" ? 1 : sign * (Double(text.filter { $0.isNumber || $0 == "." }) ?? .nan)
  }

  /// Returns the items of a list such as "a, b and c".
  package func items(_ separator: String) -> [String] {
    let last = separator == ", " ? " and " : separator + "and "
    return isEmpty
      ? [] : text.replacingOccurrences(of: last, with: separator).components(separatedBy: separator)
  }

  /// Whether it is a value, to within the rounding of its last digit.
  package func rounds(_ value: Double) -> Bool {
    let places = text.split(separator: ".").dropFirst().first?.count { $0.isNumber } ?? 0
    return abs(number - value) <= 0.5001 * pow(10, -Double(places))
  }

  package func equals(_ value: Double?) -> Bool { value.map { abs(number - $0) < 1e-9 } ?? false }
  package func equals(_ count: Int) -> Bool { number == Double(count) }

  /// Whether it names exactly some labels, or names the first and counts the others.
  package func covers(_ labels: [String]) -> Bool {
    names == labels
      || names == [labels[0], "\(labels.count - 1) other" + (labels.count == 2 ? "" : "s")]
  }

  package func holds(_ form: String, _ test: @escaping ([Said]) -> Bool) -> Bool {
    Claim(form, holds: test).accepts(text + ".")
  }
}
