import AudioGraphKit

/// The words of a bank statement. They only propose a reading, which its arithmetic then proves.
enum BankWords {
  enum Meaning { case balance, moneyOut, moneyIn, amount, account, payee }

  /// As many digits as make a number someone's account, and no name.
  private static let accountDigits: Int = 5

  static func meaning(of heading: String) -> Meaning? {
    let words = Lexicon.keys(in: heading)
    let key = words.joined()
    // Short stems are parts of many other words.
    func has(_ stem: String) -> Bool {
      stem.utf8.count < 5 ? words.contains(stem) || key == stem : key.includes(stem)
    }
    // An account that is named after other words is mostly the other party's.
    let found = stems.filter { list in
      list.stems.contains { list.meaning == .account ? key.hasPrefix($0) : has($0) }
    }.map { $0.meaning }
    // "Debit/Credit" heads amounts that go both ways, or their marks.
    return found.contains(.moneyOut) && found.contains(.moneyIn) ? .amount : found.first
  }

  /// Returns -1 for a mark of money out or owed, such as "DR", and 1 for its opposite.
  static func sign(of mark: String) -> Double? {
    guard mark.utf8.count <= 8 else { return nil }
    let key = Lexicon.key(mark.filter { $0 != "." }.trimmed)
    return WordList.debitMark.has(key) ? -1 : WordList.creditMark.has(key) ? 1 : nil
  }

  static func isAccountNumber(_ text: String) -> Bool {
    text.utf8.count { $0.isDigit } >= accountDigits
  }

  private static let concepts: KeyValuePairs<Concept, Meaning> = [
    .balance: .balance, .debit: .moneyOut, .credit: .moneyIn, .amount: .amount, .account: .account,
    .description: .payee,
  ]

  private static let stems: [(meaning: Meaning, stems: [String])] = concepts.map {
    concept, meaning in
    (meaning: meaning, stems: Lexicon.words(in: concept.rawValue))
  }
}
