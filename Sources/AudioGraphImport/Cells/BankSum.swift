import AudioGraphKit

/// A sum as a bank writes it, perhaps with a mark such as "DR" for its sign.
struct BankSum {
  private let number: NumberText
  private var sign: Double?

  init?(_ field: Field) {
    let mark = String(field.text.reversed().prefix { $0.isLetter || $0 == "." }.reversed())
    // "5 K" is thousands.
    sign = mark.lowercased() == "k" ? nil : BankWords.sign(of: mark)
    let core = sign == nil ? field : Field(text: field.text.dropLast(mark.count).trimmed)
    guard let number = core.withCell(NumberText.init), !number.isPercent, !number.isWorded else {
      return nil
    }
    self.number = number
  }

  var currency: String? { number.currency }

  func value(_ mark: DecimalMark) -> Double? {
    guard let value = number.value(mark), Series.supports(value) else { return nil }
    return value == 0 ? 0 : sign.map { $0 * value.magnitude } ?? value
  }
}
