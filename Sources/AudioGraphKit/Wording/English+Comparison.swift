extension English {
  package func say(
    _ fact: ComparisonFact, of comparison: Comparison, _ formatting: Formatting
  ) -> Phrase {
    func writer(_ member: Int) -> EnglishWriter {
      EnglishWriter(comparison.members[member], formatting)
    }
    func move(_ member: Int) -> Phrase { writer(member).move(comparison.change(of: member)) }
    func standing(_ member: Int) -> Phrase { "\(writer(member).name), \(move(member))" }
    func names(_ members: [Int]) -> Phrase {
      members.count > 3
        ? "\(String(members.count)) series" : Self.list(members.map { writer($0).name })
    }
    var dates = EnglishDates(writer(0))
    switch fact {
    case .leader(let member, let length):
      let change = comparison.change(of: member)
      let joint = change.direction == .flat ? "at" : "to"
      let latest: Phrase = length == .long ? " \(joint) \(writer(member).value(change.to))" : ""
      return "\(writer(member).name) led, \(move(member))\(latest)."
    case .tie(let members): return "\(names(members)) tied for the lead, \(move(members[0]))."
    case .followers(let members):
      return "Next came \(Self.list(members.map(standing), separator: "; "))."
    case .laggards(let members) where comparison.members.count == 2:
      return "\(writer(members[0]).name) lagged, \(move(members[0]))."
    case .laggards(let members):
      let above = members.dropFirst().map { member -> Phrase in ", behind \(standing(member))" }
      return "Last was \(standing(members[0]))\(Phrase(joining: above, with: ""))."
    case .span:
      return "That is from \(dates.date(0)) to \(dates.date(comparison.members[0].last))."
    case .tally(let up, let down):
      let total = comparison.members.count
      if up == total || down == total { return "All \(String(total)) \(up > 0 ? "rose" : "fell")." }
      return "Of \(String(total)) series, \(String(up)) rose and \(String(down)) fell."
    case .lead(let member, let since, let changes):
      guard changes > 0 else { return "The lead never changed." }
      let often = changes == 1 ? "once," : "\(Self.count(changes, "time")), last"
      return "The lead changed \(often) \(dates.when(key: since)), to \(writer(member).name)."
    case .trimmed: return "Dates that not all share are left out."
    case .splits(let members):
      let isAdjusted = comparison.members[members[0]].series.splits.allSatisfy(\.isAdjusted)
      return "\(isAdjusted ? "Adjusted" : "Not adjusted") for splits in \(names(members))."
    case .incomplete(let members): return "Some values are missing from \(names(members))."
    }
  }
}
