/// Looks words up in the vocabulary of tables, whatever their language.
package enum Lexicon {
  /// The words of each list, line by line.
  package static let lists: [String: [[String]]] = {
    var lists: [String: [[String]]] = [:]
    func words(_ bytes: Substring.UTF8View) -> [String] {
      bytes.split(separator: UInt8(ascii: " ")).map { String(Substring($0)) }
    }
    for entry in vocabulary.utf8.split(whereSeparator: { $0 == 0x0A || $0 == UInt8(ascii: ";") }) {
      let sides = entry.split(separator: UInt8(ascii: ":")).map(words)
      guard sides.count == 2 else { continue }
      for name in sides[0] { lists[name, default: []].append(sides[1]) }
    }
    return lists
  }()

  package static func words(in list: String) -> [String] {
    Array(lists[list, default: []].joined())
  }

  /// Returns a word as the vocabulary spells it.
  package static func key(_ word: some StringProtocol) -> String {
    let lower = word.lowercased()
    guard lower.utf8.contains(where: { $0 >= 0x80 }) else { return lower }
    return String(lower.map { plainLetters[$0] ?? $0 })
  }

  /// Returns the key of each word. A capital starts one in "lowerLimit", but not in "kWh" or "McKay".
  package static func keys(in text: some StringProtocol) -> [String] {
    var all: [String] = []
    for run in text.split(whereSeparator: { !$0.isLetter }) {
      // By bytes, since every label of a long table comes this way.
      var (start, small) = (run.startIndex, 0)
      for place in run.utf8.indices {
        let byte = run.utf8[place]
        if small > 2, (0x41...0x5A).contains(byte) {
          all.append(key(run[start..<place]))
          start = place
        }
        small = (0x61...0x7A).contains(byte) ? small + 1 : 0
      }
      all.append(key(run[start...]))
    }
    return all
  }

  /// Returns the month, from 1, that a word names in full or by its first three or four letters.
  package static func month(_ word: String) -> Int? { months[key(word)].map { $0 + 1 } }

  /// Returns the day that a word names, from 0 for Monday.
  package static func weekday(_ word: String) -> Int? { weekdays[key(word)] }

  /// Returns the season that a word names, from 0 for spring.
  package static func season(_ word: String) -> Int? { seasons[key(word)] }

  private static let months: [String: Int] = places(in: "months", shortenedTo: [3, 4])
  private static let weekdays: [String: Int] = places(in: "weekdays")
  private static let seasons: [String: Int] = places(in: "seasons")

  /// The first language to have a word keeps it.
  private static func places(in list: String, shortenedTo lengths: [Int] = []) -> [String: Int] {
    var all: [String: Int] = [:]
    for line in lists[list, default: []] {
      var own: [String: Set<Int>] = [:]
      for (place, forms) in line.enumerated() {
        for form in forms.split(separator: "/") {
          for length in lengths + [.max] {
            own[String(form.prefix(length)), default: []].insert(place)
          }
        }
      }
      // French June and July start alike.
      for (word, places) in own where places.count == 1 { all[word] = all[word] ?? places.first }
    }
    return all
  }

  private static let plainLetters: [Character: Character] = zip(
    "áàâãäåąçćčéèêëęěğíìîïıłñńóòôõöøřşśšúùûüýźżži̇",
    "aaaaaaaccceeeeeegiiiiilnnoooooorsssuuuuyzzzi"
  ).reduce(into: [:]) { $0[$1.0] = $0[$1.0] ?? $1.1 }
}
