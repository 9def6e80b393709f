extension Resolver {
  /// No ear can count this many zeros in a row.
  private static let manyZeros: Int = 5

  /// Writes the size of a number in groups, or as a power of ten if it is too long to hear.
  func write(_ digits: Digits, places: Int, to parts: inout [Phrase.Part]) {
    guard (-12...Digits.longest).contains(digits.point) else {
      let power = digits.point - 1
      let number = Message(
        "number-power",
        [
          "lead": .number(digits.mantissa), "power": .plain(abs(power)),
          "negative": .flag(power < 0),
        ])
      return write(number, to: &parts)
    }
    let (plain, fraction) = digits.parts(minimumPlaces: places)
    var (written, spoken) = ("", "")
    func add(_ mark: Message) {
      let phrase = phraseOf(mark)
      (written, spoken) = (written + phrase.written, spoken + phrase.spoken)
    }
    for (place, digit) in plain.enumerated() {
      if place > 0, (plain.utf8.count - place) % 3 == 0 { add(Message("number-group")) }
      written.append(digit)
      spoken.append(digit)
    }
    guard !fraction.isEmpty else { return parts.append(.words(written: written, spoken: spoken)) }
    let counted = fraction.utf8.count < Self.manyZeros ? nil : countingZeros(spoken, fraction)
    add(Message("number-point"))
    parts.append(.words(written: written + fraction, spoken: counted ?? spoken + fraction))
  }

  /// Returns so many millions, or the like, in a unit that the language counts in: 125 万 for 1.25
  /// million. No digit is lost. A number that is left open keeps its unit.
  func regrouped(_ number: Message, power: Int) -> Message {
    var (number, power) = (number, power)
    let units = language.powers
    if case .number(let digits, _) = number, !units.contains(power) {
      let own = units.last { $0 < digits.point + power } ?? 0
      (number, power) = (.number(digits.shifted(by: power - own)), own)
    }
    return power == 0 ? number : Message("multiple", ["number": number, "power": .plain(power)])
  }

  /// Says 0.00000012 as "0 point, 6 zeros, 1 2", or returns nil if the zeros are few.
  private func countingZeros(_ whole: String, _ fraction: String) -> String? {
    var (rest, places): (Substring, [Message]) = (fraction[...], [])
    while let digit = rest.first {
      let zeros = rest.prefix { $0 == "0" }.count
      rest = rest.dropFirst(zeros >= Self.manyZeros ? zeros : 1)
      places.append(
        zeros >= Self.manyZeros
          ? Message("number-zeros", ["count": .count(zeros), "last": .flag(rest.isEmpty)])
          : Message("number-digit", ["digit": .text(String(digit))]))
    }
    guard places.count < fraction.utf8.count else { return nil }
    return phraseOf(Message("number-spelled", ["whole": .text(whole), "places": .list(places)]))
      .spoken
  }
}

extension Language {
  /// The powers of ten that large numbers are counted in.
  package var powers: [Int] { text(Message("number-powers")).words.compactMap { Int($0) } }
}
