extension Writer {
  func value(_ point: DataPoint) -> Message { value(point.value) }

  package func value(_ value: Double) -> Message {
    self.value(value, digits: subject.style.digits(value))
  }

  package func value(_ value: Double, digits: Digits) -> Message {
    if let custom = formatting.value { return .text(custom(value)) }
    if subject.style.areYears, ValueStyle.years.contains(value) {
      return .plain(Int(value.rounded()))
    }
    var (unit, places) = (ScaledUnit(nil, currency: nil), subject.style.minimumPlaces)
    if case .number(let currency, let name) = measure.notation {
      unit = ScaledUnit(name, currency: currency)
    }
    let (said, power) =
      formatting.isRough
      ? subject.style.rough(value, said: digits, in: unit) : (digits, unit.power)
    // "100.000" would be heard as a hundred thousand.
    let isPadded = formatting.isRough && !measure.isMoney && places > 2 && said.places == 0
    // Nor may 101.91, once rounded, be heard as 102.00.
    let isCut = Digits(value).rounded(places: max(places, digits.places)) != digits
    if power > 0 || said != digits || isPadded || isCut { places = 0 }
    var size =
      measure.isPercentage
      ? Message("percent", ["number": .number(said.shifted(by: power), places: places)])
      : .size(said, places: places, power: power, in: unit.currency)
    if let word = unit.word { size = Message("with-unit", ["value": size, "unit": label(word)]) }
    return size.negated(if: digits.isNegative)
  }

  /// Returns a value, or a return as "up 1.2%".
  func level(_ value: Double) -> Message {
    guard measure.kind == .return, value != 0 else { return self.value(value) }
    return .move(Direction(of: value), by: percent(value), isPrice: true)
  }

  /// Returns the size of a difference: an amount, or percentage points for a rate.
  package func amount(_ change: Change) -> Message {
    let size = change.amount.magnitude
    let digits = subject.style.digits(size, like: [change.from, change.to])
    guard formatting.isRough else { return amount(size, digits: digits) }
    // It has no more places than the values beside it.
    var plain = ScaledUnit(nil, currency: nil)
    if case .number(let currency, nil) = measure.notation {
      plain = ScaledUnit(nil, currency: currency)
    }
    let ends = [change.from, change.to].map {
      subject.style.rough($0, said: subject.style.digits($0), in: plain)
    }
    let short = Digits(size.tidied).rounded(
      places: min(digits.places, ends.map { $0.digits.places }.max() ?? 0))
    return amount(size, digits: short.isZero || ends.contains { $0.power > 0 } ? digits : short)
  }

  func amount(_ size: Double, digits: Digits) -> Message {
    measure.isPercentage
      ? Message("percentage-points", ["number": .number(digits)]) : value(size, digits: digits)
  }

  func percent(_ percent: Double, isRough: Bool = false) -> Message {
    formatting.percent.map { .text($0(percent.magnitude)) } ?? .percent(percent, isRough: isRough)
  }

  /// Returns a percentage of a whole, which is 100 only if it is all.
  func portion(_ share: Double) -> Message { percent(share >= 100 ? 100 : -share, isRough: true) }

  /// Returns the size of a change: a percentage where one is safe, else the amount.
  func size(_ change: Change, isRough: Bool = false) -> Message {
    change.percent.map { percent($0, isRough: isRough) } ?? amount(change)
  }

  /// Returns "up 2.5%", "down 3" or "unchanged".
  package func move(_ change: Change) -> Message {
    measure.kind == .return && change.direction != .flat
      ? Message("move-of-return", ["way": .way(change.direction), "size": amount(change)])
      : .move(change.direction, by: size(change), isPrice: measure.isPrice)
  }

  /// Returns "up $1.20, 2.5%".
  func moveWithAmount(_ change: Change) -> Message {
    guard let size = change.percent, change.direction != .flat else { return move(change) }
    return Message(
      "move-with-amount",
      [
        "way": .way(change.direction), "amount": amount(change), "percent": percent(size),
        "price": .flag(measure.isPrice),
      ])
  }

  // MARK: Changes in the few digits, or the plain word, that a listener can keep in mind

  func multiple(_ change: Change) -> Message? {
    formatting.percent == nil ? change.hugeMultiple.map { .number($0) } : nil
  }

  /// Returns "42%", "40 times over" or an amount, which `digits` cuts short.
  func roughSize(_ change: Change, digits: Int? = nil) -> Message {
    if let multiple = multiple(change) { return Message("times-over", ["multiple": multiple]) }
    guard let digits, change.percent == nil else { return size(change, isRough: true) }
    let size = change.amount.magnitude
    return amount(size, digits: Digits(size).rounded(significant: digits))
  }

  /// Returns "up 42.3%", but "up 40 times over".
  func plainMove(_ change: Change) -> Message {
    multiple(change) == nil
      ? move(change) : .move(.rising, by: roughSize(change), isPrice: measure.isPrice)
  }

  /// Returns "doubled", "rose 42%" or "fell by 3".
  func did(_ change: Change, verb: String = "plain", isExact: Bool = false) -> Message {
    let whole = isExact || formatting.percent != nil ? nil : change.wholeMultiple
    return Message(
      "did",
      [
        "way": whole.map(Message.choice) ?? .way(change.direction), "verb": .choice(verb),
        "price": .flag(measure.isPrice),
        "amount": .flag(change.percent == nil), "size": isExact ? size(change) : roughSize(change),
      ])
  }
}
