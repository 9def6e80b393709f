import AudioGraphKit

/// What a column holds.
package enum Role: String, CaseIterable, Sendable {
  case date, time, year, quarter, month, week, day, hour, minute
  case open, high, low, close, last, price, adjustedClose, value, volume
  case symbol, name, currency, unit, split, dividend, label
  case balance, amount, account
  /// A figure about the prices, such as a change or a count of trades, that is not charted.
  case other

  var isPartOfDate: Bool { [.year, .quarter, .month, .week, .day, .hour, .minute].contains(self) }
  var isPrice: Bool { [.open, .high, .low, .close, .last, .price, .adjustedClose].contains(self) }
}

/// Reads column headings.
enum Headings {
  struct Reading {
    let role: Role
    /// What else the heading names, as "AAPL" in "AAPL.Close".
    var qualifier: String?
  }

  private static let roles: [String: Role] = Role.allCases.reduce(into: [:]) { all, role in
    for word in Lexicon.words(in: "@" + role.rawValue) { all[word] = role }
  }

  static func role(of heading: String) -> Role? {
    read(heading).flatMap { $0.qualifier == nil ? $0.role : nil }
  }

  static func read(_ heading: String) -> Reading? {
    guard heading.utf8.count < 200, Int(heading) == nil else { return nil }
    let all = words(of: heading)
    // A leading number, as in "4. close", and a currency say nothing of the role.
    var words = all.drop { $0.utf8.first?.isDigit == true && $0.count <= 2 && all.count > 1 }
      .filter { Currency.code(for: $0) == nil || all.count == 1 }
    let keys = words.map(Lexicon.key)
    if roles[keys.joined()] == .dividend, !heading.includes("%") {
      return Reading(role: .dividend)
    }
    // "Last year" is no quote, and "Previous year" no detail of one.
    if HeadingSense.isEarlier(heading), !keys.contains(where: { roles[$0] == .close }) {
      return nil
    }
    func isDetail(_ key: String) -> Bool {
      WordList.derived.has(key) || WordList.besideQuote.has(key)
    }
    if keys.contains(where: isDetail) {
      // With a subject of its own, as "Change in forest area" has, it is no detail of another column.
      let subject = words.filter {
        !isDetail(Lexicon.key($0)) && roles[Lexicon.key($0)] == nil
          && Words($0).concepts.contains([])
      }
      let isOwn = subject.count > 1 || (subject.count == 1 && words.count > 3)
      return Reading(role: .other, qualifier: isOwn ? subject.joined(separator: " ") : nil)
    }
    if let role = roles[keys.filter { !WordList.besidePeriod.has($0) }.joined()], role.isPartOfDate
    {
      // After a number it is a length of time, as in "0-14 years".
      return all.first?.utf8.first?.isDigit == true && !heading.includes(". ")
        ? nil : Reading(role: role)
    }
    if let role = roles[keys.joined()] {
      // "Current %" and "High %" are no prices.
      return heading.includes("%") && role.isPrice && role != .price ? nil : Reading(role: role)
    }
    if words.count > 1, let spare = keys.firstIndex(where: WordList.besidePrice.has) {
      var rest = keys
      rest.remove(at: spare)
      if let role = roles[rest.joined()], role.isPrice { return Reading(role: role) }
    }
    for length in [3, 2, 1] where length < words.count {
      for range in [words.count - length..<words.count, 0..<length] {
        let key = keys[range].filter { length == 1 || $0 != "price" }.joined()
        guard let role = roles[key],
          length == 1 || role != .price, role.isPrice || role == .volume || role == .date,
          // "Paid to date" is a sum.
          role != .date || range.lowerBound == 0 || keys[range.lowerBound - 1] != "to"
        else { continue }
        words.removeSubrange(range)
        return Reading(role: role, qualifier: words.joined(separator: " "))
      }
    }
    return nil
  }

  /// Returns the words that are outside any brackets after its start.
  static func words(of heading: String) -> [String] {
    var (kept, depth): ([Character], Int) = ([], 0)
    for character in heading.printable {
      if "([（".contains(character), !kept.isEmpty { depth += 1 }
      if depth == 0 { kept.append(character) } else if ")]）".contains(character) { depth -= 1 }
    }
    return kept.wordsAtCapitals
  }
}
