extension EnglishWriter {
  func comparison(_ fact: ComparisonFact) -> Phrase {
    var dates = EnglishDates(self)
    switch fact {
    case .gist(let likeness, let up, let down, let count, let isRace):
      return gist(likeness, up: up, down: down, count: count, isRace: isRace)
    case .leader(let leader):
      return
        "\(name) \(leader.change.direction == .falling ? "fell least" : "led"), \(move(leader))."
    case .course(let standing, let rank):
      let way = standing.change.direction
      guard way != .flat, rank != nil || !standing.isExact else {
        return "\(name) \(way == .flat ? "ended" : "was") \(move(standing))."
      }
      guard let rank else { return "\(name) \(did(standing.change))\(ending(standing))." }
      let degree = (rank == .highest) == (way == .rising) ? "most" : "least"
      return "\(name) \(way == .rising ? "rose" : "fell") \(degree), \(move(standing))."
    case .season(let gist, let cycle): return "\(seasonal(gist, cycle, of: name))."
    case .turns(let turns):
      let clauses = turns.map { turn -> Phrase in
        "\(turn.extreme == .highest ? "peaked at" : "fell as low as") \(value(turn.point)) \(dates.when(turn))"
      }
      return "\(name) \(Phrase(joining: clauses, with: ", and "))."
    case .top(let top, let reign, let rival):
      let (name, place) = (about(top).name, rival == nil ? "highest" : "higher")
      return switch reign {
      case .throughout:
        "\(name) was \(rival.map { "above \(about($0).name)" } ?? Phrase(place)) throughout."
      case .mostly: "\(name) was \(place) most of the time."
      case .atEnd: "\(name) is \(place) at the end, but not throughout."
      case .since(let start, nil): "\(name) has been \(place) since \(dates.date(start))."
      case .since(let start, let earlier?):
        "\(about(earlier.subject).name) was \(place)\(earlier.isAlways ? "" : " most of the time") before \(dates.date(start)), and \(name) from then on."
      }
    case .tie(let leaders, let isRace):
      let names = names(leaders.map { $0.subject }, limit: 2)
      return "\(names) \(isRace ? "tied for the lead," : "were each") \(change(leaders[0]))."
    case .followers(let followers):
      return "Next came \(English.list(followers.map(standing), separator: "; "))."
    case .laggards(let laggards, isOnlyOther: true):
      return "\(name) lagged, \(move(laggards[0]))."
    case .laggards(let laggards, _):
      return "Last was \(Phrase(joining: laggards.map(standing), with: ", behind "))."
    case .span(let from, let to, let starters, let enders, let period):
      let start: Phrase =
        "\(dates.date(from))\(cause(starters, "start"))\(starters.isEmpty ? "" : ",")"
      let spacing = period.map { ", compared by \($0.rawValue)" } ?? ""
      return "That is from \(start) to \(dates.date(to))\(cause(enders, "end"))\(spacing)."
    case .later(let moves, let more, let length):
      let items = moves.map { subject, move -> Phrase in
        let writer = about(subject)
        var dates = EnglishDates(writer)
        let change = move.change.direction == .flat ? "stayed" : writer.did(move.change)
        guard length == .long else { return "\(writer.name) \(change)" }
        return
          "\(writer.name) \(change)\(move.change.direction == .flat ? " at" : ", to") \(writer.value(move.to)) \(dates.when(move.to))"
      }
      let others =
        more > 0 && length == .long ? ", and \(English.count(more, "other")) moved less" : ""
      return
        "Since \(length == .long ? "then" : "their last shared date"), \(English.list(items))\(others)."
    case .tally(let up, let down, let total):
      return "Of \(String(total)) series, \(String(up)) rose and \(String(down)) fell."
    case .lead(let leader, let since, let changes):
      guard changes > 0 else { return "The lead never changed." }
      let often = English.often(changes) + (changes == 1 ? "," : ", last")
      return "The lead changed \(often) \(dates.when(since)), to \(about(leader).name)."
    case .unshared:
      return "\(subject.times == nil ? "Points" : "Dates") that not all share are left out."
    case .aside(let series, let reason, let length): return aside(series, reason, length)
    case .notCompared(let count, let untold, let sharesDates):
      let rest: Phrase =
        untold.isEmpty
        ? "" : ", and \(names(untold, limit: 3)) \(untold.count == 1 ? "is" : "are") not told here"
      let reason = sharesDates ? "cannot be ranked by percent" : "share no span of dates to compare"
      return "The \(String(count)) series \(reason)\(rest)."
    }
  }

  private func gist(_ likeness: Likeness, up: Int, down: Int, count: Int, isRace: Bool) -> Phrase {
    var dates = EnglishDates(self)
    let all = count == 2 ? "Both" : "All \(English.number(Digits(Double(count))))"
    let they = count == 2 ? "The two" : "The \(English.number(Digits(Double(count))))"
    let way = up == count ? "rose" : down == count ? "fell" : nil
    let counts = [(up, "rose"), (down, "fell")].filter { $0.0 > 0 }.map {
      "\(String($0)) \($1)" as Phrase
    }
    let (over, under) = isRace ? ("ahead of", "behind") : ("above", "below")
    let text: Phrase =
      switch likeness {
      case .together: way.map { "\(all) \($0), moving together" } ?? "\(they) moved together"
      case .parted(let point): "They kept close until \(dates.date(point)), then parted"
      case .met(let point): "They were far apart \(dates.when(point)), but ended close together"
      case .apart(let one, let end):
        "\(way.map { "\(all) \($0), and " } ?? "")\(about(one).name) ended far \(end == .highest ? over : under) the rest"
      case .opposed: "When one is high, the other is low"
      case .inStep where !isRace: "\(they) went up and down at the same times"
      case _ where count == 2 && up == 1 && down == 1: "One rose and the other fell"
      case .inStep: "\(they) went up and down at the same times, by different amounts"
      case .unlike where !isRace:
        way.map { "\(all) \($0)" }
          ?? (counts.isEmpty
            ? "\(they) ended where they began"
            : "Of \(they.withoutCapital), \(English.list(counts))")
      case .unlike: way.map { "\(all) \($0), each in its own way" } ?? "\(they) went their own ways"
      }
    return titled("\(text).")
  }

  private func change(_ standing: ComparisonFact.Standing) -> Phrase {
    standing.isExact ? move(standing.change) : plainMove(standing.change)
  }

  /// Returns "up 20% to 60".
  private func move(_ standing: ComparisonFact.Standing) -> Phrase {
    "\(change(standing))\(ending(standing))"
  }

  private func ending(_ standing: ComparisonFact.Standing) -> Phrase {
    standing.latest.map { " \(standing.change.direction == .flat ? "at" : "to") \(value($0))" }
      ?? ""
  }

  private func standing(_ standing: ComparisonFact.Standing) -> Phrase {
    let writer = about(standing.subject)
    return "\(writer.name), \(writer.move(standing))"
  }

  /// Returns ", when ACME starts", or nothing for no series.
  private func cause(_ subjects: [Subject], _ verb: String) -> Phrase {
    guard !subjects.isEmpty else { return "" }
    return
      ", \(subject.times == nil ? "where" : "when") \(names(subjects, limit: 2)) \(verb)\(subjects.count == 1 ? "s" : "")"
  }

  private func aside(
    _ series: [(subject: Subject, end: DataPoint)], _ reason: Exclusion, _ length: Length
  ) -> Phrase {
    var dates = EnglishDates(self)
    let isOne = series.count == 1
    let opening: Phrase =
      "\(names(series.map { $0.subject }, limit: length == .short ? 1 : 8)) \(isOne ? "is" : "are") left out"
    guard length == .long else { return "\(opening)." }
    return switch reason {
    case .endsEarly where isOne:
      "\(opening), as it ends \(dates.when(series[0].end)), at \(value(series[0].end))."
    case .endsEarly: "\(opening), as they end early."
    case .startsLate where isOne: "\(opening), as it starts only \(dates.when(series[0].end))."
    case .startsLate: "\(opening), as they start far later."
    case .onePoint: "\(opening), with only one point\(isOne ? "" : " each")."
    case .otherAxis: "\(opening), with another kind of horizontal axis."
    }
  }
}
