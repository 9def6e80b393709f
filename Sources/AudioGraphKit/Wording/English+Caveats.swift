extension EnglishWriter {
  func caveat(_ caveat: Caveat) -> Phrase {
    var dates = EnglishDates(self)
    switch caveat {
    case .doubts(let found, let length): return doubts(found, length)
    case .doubtsAmong(let all, let length): return doubts(among: all, length)
    case .marked(let meaning, let first, let last, let count, let isRun):
      return marked(meaning, first: first, last: last, count: count, isRun: isRun)
    case .markedAmong(let subjects, let meaning):
      let isOne = subjects.count == 1
      return
        "The latest \(isOne ? "value" : "values") of \(names(subjects, limit: 2)) \(isOne ? "is" : "are") marked \(Self.words(for: meaning, isOne: isOne))."
    case .splits(let splits, let length):
      let isAdjusted = splits[0].isAdjusted
      let some = splits.count == 1 ? "a split" : English.count(splits.count, "split")
      if length == .short { return "\(isAdjusted ? "Adjusted" : "Not adjusted") for \(some)." }
      let named =
        splits.count <= 2
        ? English.list(splits.map { "a \(split($0, dates: &dates))" }) : Phrase(some)
      return "\(isAdjusted ? "Earlier prices are" : "Prices are not") adjusted for \(named)."
    case .regrouped(let period, let isClose):
      return "Only each \(period.rawValue)'s last \(isClose ? "close" : "value") counts."
    case .basis(let basis, let length): return English.basis(basis, length)
    case .dividends(let all, let unknown, let isOnly):
      return dividends(all, unknown: unknown, isOnly: isOnly)
    case .holes(let count, let longest):
      dates = EnglishDates(following: self)
      let span: Phrase = "between \(dates.date(longest.from)) and \(dates.date(longest.to))"
      return count == 1
        ? "There is no data \(span)."
        : "The data has \(English.count(count, "gap")), the longest \(span)."
    case .pace(let change):
      return
        "There is one point per \(change.before.rawValue) until \(dates.date(.time(change.time))), then one per \(change.after.rawValue)."
    case .missing(let count, let first):
      return count == 1
        ? "The value for \(dates.date(first)) is missing."
        : "\(English.count(count, "value")) are missing."
    case .splitsAmong(let subjects, let isAdjusted):
      return
        "\(isAdjusted ? "Adjusted" : "Not adjusted") for splits in \(names(subjects, limit: 3))."
    case .missingAmong(let counts):
      guard counts.count <= 3 else {
        return "Values are missing from \(names(counts.map { $0.subject }, limit: 3))."
      }
      return "Missing values: \(English.list(counts.map { "\(String($1)) in \(about($0).name)" }))."
    case .holesAmong(let subjects): return "There are gaps in \(names(subjects, limit: 3))."
    }
  }

  /// Returns "4-for-1 split on June 10, 2024".
  func split(_ split: Split, dates: inout EnglishDates) -> Phrase {
    "\(English.ratio(split.ratio)) split \(dates.when(split.position))"
  }
}

extension English {
  /// Returns "3-for-2" for one and a half new shares to each old one.
  package static func ratio(_ ratio: Double) -> String {
    let old = (1...1000).first {
      let new = ratio * Double($0)
      return (new - new.rounded()).magnitude < new * 1e-4
    }
    let new = Digits(ratio * Double(old ?? 1))
    let text = number(old == nil ? new.rounded(significant: 5) : new.rounded(places: 0))
    return "\(text)-for-\(old ?? 1)"
  }
}
