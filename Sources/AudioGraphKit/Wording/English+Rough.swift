// Changes in the few digits, or the plain word, that a listener can keep in mind.
extension EnglishWriter {
  /// Returns "42%", "40 times over" or an amount, which `digits` cuts short.
  func roughSize(_ change: Change, digits: Int? = nil) -> Phrase {
    if let multiple = multiple(change) { return "\(multiple) times over" }
    guard let digits, change.percent == nil else { return size(change, isRough: true) }
    let size = change.amount.magnitude
    return amount(size, digits: Digits(size).rounded(significant: digits))
  }

  /// Returns the multiple to say in place of a huge percentage.
  func multiple(_ change: Change) -> String? {
    guard let multiple = change.multiple, multiple >= 4, formatting.percent == nil else {
      return nil
    }
    return English.number(Digits(multiple).rounded(significant: 2))
  }

  /// Returns "up 42.3%", but "up 40 times over".
  func plainMove(_ change: Change) -> Phrase {
    multiple(change).map { "up \($0) times over" } ?? move(change)
  }

  /// Returns "doubled", "rose 42%" or "fell by 3", with the verbs given for up and down.
  func did(_ change: Change, up: String = "rose", down: String = "fell") -> Phrase {
    let named = [(2.0, "doubled"), (3, "tripled")].first { factor, _ in
      change.multiple.map { ($0 / factor - 1).magnitude <= 0.025 } == true
    }
    if let named, formatting.percent == nil { return Phrase(named.1) }
    return
      "\(change.direction == .rising ? up : down) \(change.percent == nil ? "by " : "")\(roughSize(change))"
  }
}
