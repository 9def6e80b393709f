extension English {
  /// Writes the size of a number with commas, or as a power of ten if it is too long to hear.
  package static func number(_ digits: Digits, minimumPlaces: Int = 0) -> String {
    guard (-12...18).contains(digits.point) else {
      let lead = digits.digits.map(String.init)
      let mantissa = lead[0] + (lead.count > 1 ? "." + lead.dropFirst().joined() : "")
      let power = digits.point - 1
      return "\(mantissa) times 10 to the power \(power < 0 ? "minus " : "")\(power.magnitude)"
    }
    let (whole, fraction) = digits.parts(minimumPlaces: minimumPlaces)
    var text = ""
    let count = whole.utf8.count
    for (place, digit) in whole.enumerated() {
      if place > 0, (count - place) % 3 == 0 { text += "," }
      text.append(digit)
    }
    return fraction.isEmpty ? text : text + "." + fraction
  }

  /// Says 0.00000012 as "0 point, 6 zeros, 1 2", since no ear can count so many in a row.
  static func countingZeros(in speech: String) -> String {
    let many = "00000"
    guard speech.includes(many) else { return speech }
    let pieces = speech.split(separator: ".", omittingEmptySubsequences: false)
    return zip(pieces, pieces.dropFirst()).reduce(String(pieces[0])) { said, pair in
      var places = pair.1.prefix { $0.isNumber }
      guard pair.0.last?.isNumber == true, places.includes(many) else { return said + "." + pair.1 }
      let after = pair.1[places.endIndex...]
      var words = " point"
      while let digit = places.first {
        let zeros = places.prefix { $0 == "0" }.count
        let isCounted = zeros >= many.count
        places = places.dropFirst(isCounted ? zeros : 1)
        words += isCounted ? ", \(zeros) zeros\(places.isEmpty ? "" : ",")" : " \(digit)"
      }
      return said + words + after
    }
  }

  /// Writes the size of a percentage. It never rounds to nothing, nor up to a total loss.
  static func percent(_ percent: Double, isRough: Bool = false) -> Phrase {
    let size = percent.magnitude
    // Twelve digits shed the dust of division, so that an exact half rounds up.
    let exact = Digits(size).rounded(significant: 12)
    var places = size >= 100 || (isRough && size >= 10) ? 0 : size >= 1 ? 1 : 2
    while percent < 0, size < 100, places < 12, exact.rounded(places: places).value >= 100 {
      places += 1
    }
    let rounded = exact.rounded(places: places)
    let text = number(rounded.isZero ? exact.rounded(significant: 1) : rounded)
    return Phrase(written: text + "%", spoken: text + " percent")
  }

  static func spelled(_ symbol: String) -> Phrase { Phrase(spelling: symbol) }

  static func word(for direction: Direction) -> String {
    switch direction {
    case .rising: "up"
    case .falling: "down"
    case .flat: "unchanged"
    }
  }
}

extension EnglishWriter {
  func value(_ point: DataPoint) -> Phrase { value(point.value) }

  func value(_ value: Double) -> Phrase { self.value(value, digits: subject.style.digits(value)) }

  /// Writes the size of a difference: an amount, or percentage points for a rate.
  func amount(_ change: Change) -> Phrase {
    let size = change.amount.magnitude
    return amount(size, digits: subject.style.digits(size, like: [change.from, change.to]))
  }

  func amount(_ size: Double, digits: Digits) -> Phrase {
    guard measure.isPercentage else { return value(size, digits: digits) }
    let text = English.number(digits)
    return "\(text) percentage point\(text == "1" ? "" : "s")"
  }

  func percent(_ percent: Double, isRough: Bool = false) -> Phrase {
    formatting.percent.map { Phrase($0(percent.magnitude)) }
      ?? English.percent(percent, isRough: isRough)
  }

  /// Writes the size of a change: a percentage where one is safe, else the amount.
  func size(_ change: Change, isRough: Bool = false) -> Phrase {
    change.percent.map { percent($0, isRough: isRough) } ?? amount(change)
  }

  /// Returns "up 2.5%", "down 3" or "unchanged".
  func move(_ change: Change) -> Phrase {
    // A return that is less than the one before is no fall.
    if measure.kind == .return, change.direction != .flat {
      return "\(amount(change)) \(change.direction == .rising ? "higher" : "lower")"
    }
    let word = English.word(for: change.direction)
    return change.direction == .flat ? Phrase(word) : "\(word) \(size(change))"
  }

  /// Returns "up $1.20, 2.5%".
  func moveWithAmount(_ change: Change) -> Phrase {
    guard let percent = change.percent, change.direction != .flat else { return move(change) }
    return "\(English.word(for: change.direction)) \(amount(change)), \(self.percent(percent))"
  }

  func value(_ value: Double, digits: Digits) -> Phrase {
    if let custom = formatting.value { return Phrase(custom(value)) }
    let text = English.number(digits, minimumPlaces: subject.style.minimumPlaces)
    let size: Phrase
    switch measure.notation {
    case .percentage: size = Phrase(written: text + "%", spoken: text + " percent")
    case .number(let currency, let unit):
      let money = currency.map { EnglishCurrency(code: $0.printable).phrase(text) }
      size = "\(money ?? Phrase(text))\(unit.map { " " + clipped($0) } ?? "")"
    }
    return digits.isNegative ? "minus \(size)" : size
  }
}
