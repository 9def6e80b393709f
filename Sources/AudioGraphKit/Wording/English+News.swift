extension English {
  package func say(_ fact: NewsFact, _ formatting: Formatting) -> Phrase {
    func names(_ subjects: [Subject]) -> Phrase {
      EnglishWriter(subjects[0], formatting).names(subjects, limit: 3)
    }
    switch fact {
    case .span(let from, let to, let precision, let sums, let isEmpty):
      guard !isEmpty else {
        return "Nothing is new: the prices end on \(Self.date(to, precision))."
      }
      let span: Phrase =
        "From \(Self.date(from, precision, after: to)) to \(Self.date(to, precision))"
      return sums.isEmpty
        ? "\(span):" : "\(span), what you hold is \(Self.list(sums.map(Self.move)))."
    case .stock(let subject, let move, let money, let events, let startsApart):
      return EnglishWriter(subject, formatting).news(move, money, events, startsApart: startsApart)
    case .untold(let subjects): return "There is also news of \(names(subjects))."
    case .stale(let stale):
      guard stale.allSatisfy({ $0.1.time == stale[0].1.time }) else {
        return "The prices of \(names(stale.map { $0.0 })) are out of date."
      }
      var dates = EnglishDates(EnglishWriter(stale[0].0, formatting))
      return "The prices of \(names(stale.map { $0.0 })) stop \(dates.when(stale[0].1))."
    case .unpriced(let securities):
      return "There is no price file for \(Self.names(securities))."
    case .quiet(let subjects, let within, let isAll):
      let count = String(subjects.count)
      let who: Phrase =
        subjects.count <= 2 ? names(subjects) : "\(isAll ? "any of the" : "the other") \(count)"
      let size: Phrase? = within.map {
        $0 == 0
          ? "did not move" : "moved \(subjects.count > 1 ? "at most " : "")\(Self.percent($0))"
      }
      return "Nothing stands out for \(who)\(size.map { ", which \($0)" } ?? "")."
    }
  }
}

extension EnglishWriter {
  fileprivate func news(_ whole: Move, _ money: Money?, _ events: [NewsEvent], startsApart: Bool)
    -> Phrase
  {
    var dates = EnglishDates(self)
    _ = dates.date(whole.to)
    func when(_ point: DataPoint) -> Phrase {
      point.index == whole.to.index ? "" : " \(dates.when(point))"
    }
    let start: Phrase = startsApart ? " since \(dates.date(whole.from))" : ""
    let flat = whole.change.direction == .flat
    let made: Phrase? = money.flatMap {
      $0.amount.magnitude < 0.005
        ? nil
        : "a \($0.amount < 0 ? "loss" : "gain") of \(English.money(Money($0.amount.magnitude, $0.currency)))"
    }
    var caution: Phrase = ""
    let told = events.compactMap { event -> Phrase? in
      switch event {
      case .extreme(let extreme, let point):
        return
          "\(point.index == whole.to.index ? "" : "after ")a 52-week \(measure.isClose ? "closing " : "")\(extreme == .highest ? "high" : "low")\(when(point))"
      case .crossing(let average):
        return
          "now \(average.side == .rising ? "above" : "below") its \(String(average.days))-day average"
      case .volume(let multiple, let point):
        return "with \(English.times(multiple)) its usual volume\(when(point))"
      case .dividend(let paid): return "paying \(value(paid)) a share in dividends"
      case .split(let split): return "after a \(English.ratio(split.ratio)) split"
      case .doubt(let found):
        caution = " \(doubts(found, .short))"
        return nil
      }
    }
    let lead: Phrase =
      "\(name) is \(move(whole.change))\(start) \(flat ? "at" : "to") \(value(whole.to))"
    return "\(Phrase(joining: [lead] + [made].compactMap { $0 } + told, with: ", ")).\(caution)"
  }
}
