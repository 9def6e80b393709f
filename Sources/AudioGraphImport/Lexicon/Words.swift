import AudioGraphKit

/// A heading or a cell, as the lexicon reads it. Words only propose a reading.
///
///     Words("Einstandskurs").has(.purchase)  // true
struct Words {
  /// In small letters with no accents. Currencies and fillers are left out.
  private(set) var all: [String] = []

  /// Words that belong together, as "spin off" does, are no more than this many.
  private static let longestPhrase: Int = 3
  /// Shorter parts of a compound would be found by chance.
  private static let shortestPart: Int = 3

  init(_ text: String) {
    var rest = Self.split(text.prefix(200))[...]
    while let first = rest.first {
      let length =
        (2...Self.longestPhrase).last {
          $0 <= rest.count && Self.lexicon[rest.prefix($0).joined()] != nil
        } ?? 1
      all += length > 1 ? [rest.prefix(length).joined()] : Self.parts(of: first[...]) ?? [first]
      rest = rest.dropFirst(length)
    }
    all.removeAll { Self.lexicon[$0] == [.filler] }
  }

  private init(all: [String]) { self.all = all }

  var count: Int { all.count }
  /// The meanings of each word.
  var concepts: [[Concept]] { all.map { Self.lexicon[$0] ?? [] } }

  func prefix(_ count: Int) -> Words { Words(all: Array(all.prefix(count))) }
  func suffix(_ count: Int) -> Words { Words(all: Array(all.suffix(count))) }

  func has(_ wanted: Concept...) -> Bool { has(any: wanted) }
  func has(any wanted: [Concept]) -> Bool {
    all.contains { Self.lexicon[$0]?.contains(where: wanted.contains) == true }
  }

  /// Whether there are words, and each has one of some meanings.
  func isOnly(_ wanted: Concept...) -> Bool { isOnly(any: wanted) }
  func isOnly(any wanted: [Concept]) -> Bool {
    !all.isEmpty && concepts.allSatisfy { $0.contains(where: wanted.contains) }
  }

  private static func split(_ text: Substring) -> [String] {
    let spelled = text.flatMap { "%％".contains($0) ? " percent " : String($0) }
    return spelled.wordsAtCapitals.filter { !CurrencyCode.isKnown($0) }.map(Lexicon.key)
  }

  /// Returns the known words that make up a compound, or those within a script that has no spaces.
  private static func parts(of word: Substring) -> [String]? {
    guard let first = word.first else { return [] }
    guard lexicon[String(word)] == nil else { return [String(word)] }
    let isUnspaced = word.unicodeScalars.contains { $0.value >= 0x2E80 }
    guard word.count <= 32, isUnspaced || word.count >= 2 * shortestPart else { return nil }
    for length in (1..<word.count).reversed() where isUnspaced || length >= shortestPart {
      let (head, tail) = (String(word.prefix(length)), word.dropFirst(length))
      guard lexicon[head] != nil else { continue }
      if isUnspaced { return [head] + (parts(of: tail) ?? [String(tail)]) }
      // Germanic compounds may be joined by an S.
      let rests: [Substring] = [tail, tail.first == "s" ? tail.dropFirst() : ""]
      for rest in rests where rest.count >= shortestPart {
        if let found = parts(of: rest) { return [head] + found }
      }
    }
    return isUnspaced ? [String(first)] + (parts(of: word.dropFirst()) ?? []) : nil
  }

  static let lexicon: [String: [Concept]] = {
    var lexicon: [String: [Concept]] = [:]
    for concept in Concept.allCases {
      for word in Set(Lexicon.words(in: concept.rawValue)) {
        lexicon[word, default: []].append(concept)
      }
    }
    return lexicon
  }()
}

extension Sequence<Character> {
  /// Its words, which end at punctuation and where a capital follows a small letter.
  var wordsAtCapitals: [String] {
    var (words, previous): ([String], Character) = ([""], " ")
    for character in self {
      let isPart = character.isLetter || character.isNumber
      if !isPart || (character.isUppercase && previous.isLowercase) { words.append("") }
      if isPart { words[words.count - 1].append(character) }
      previous = character
    }
    return words.filter { !$0.isEmpty }
  }
}
