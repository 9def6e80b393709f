import AudioGraphKit

/// What a word in a date means.
enum DateWord: Equatable {
  case month(Int)
  case morning, afternoon, quarter
  /// A word that adds nothing, such as a weekday or "of".
  case filler
  /// A mark that follows the year, so that the year is known to come first.
  case yearMark

  init?(_ text: String) {
    let key = Lexicon.key(text)
    guard
      let word = Lexicon.month(key).map(Self.month) ?? Self.others[key]
        ?? Lexicon.weekday(key).map({ _ in .filler })
    else { return nil }
    self = word
  }

  private static let others: [String: DateWord] = {
    let lists: [WordList: DateWord] = [
      .inDate: .filler, .morning: .morning, .afternoon: .afternoon, .afterYear: .yearMark,
    ]
    return lists.reduce(into: ["q": .quarter]) { all, list in
      for word in list.key.words { all[word] = list.value }
    }
  }()
}
