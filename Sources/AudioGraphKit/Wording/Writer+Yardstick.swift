extension Writer {
  /// More points than this are told as a share of the time.
  private static let mostCounted: Int = 24

  func yardstick(_ fact: YardstickFact) -> Message {
    var dates = Dates(following: self)
    switch fact {
    case .latest(let point, let marks, let topics):
      // Rounded alike, they would seem to have no gap.
      if formatting.isRough,
        marks.contains(where: {
          $0.value != point.value && value($0.value).english == value(point).english
        })
      {
        var exact = formatting
        exact.isRough = false
        return subject.writer(exact).yardstick(fact)
      }
      let gaps = marks.map { mark, height in
        let gap = Change(from: height, to: point.value, allowsPercent: false)
        return Message(
          "yardstick-gap",
          [
            "way": .way(gap.direction), "size": amount(gap), "mark": about(mark).name,
            "value": value(height),
          ])
      }
      let opening = Message(
        "yardstick-latest",
        ["name": name, "value": value(point), "date": date(point), "gaps": .list(gaps)])
      return titled(opening, about: topics)
    case .tally(let mark, let side, let wins, let count, let parted):
      let form =
        wins == count ? "all" : parted ? "parted" : count > Self.mostCounted ? "share" : "count"
      return Message(
        "yardstick-tally",
        [
          "way": .way(side), "mark": about(mark).name, "form": .choice(form), "wins": .count(wins),
          "count": .count(count), "share": portion(Double(wins) / Double(count) * 100),
        ])
    case .crossed(let mark, let side, let start):
      return Message(
        "yardstick-crossed", ["way": .way(side), "mark": about(mark).name, "date": dates(start)])
    case .widest(let point, let height):
      return Message(
        "yardstick-widest",
        [
          "way": .way(Direction(of: point.value - height)), "date": dates(point),
          "pair": pair(point.value, against: height),
        ])
    case .unfilled(let from, let to):
      return Message("omitted-unfilled", ["from": dates(from), "to": dates(to)])
    case .began(let point, let journey):
      let first = Message("levels-value", ["value": value(point), "date": date(point)])
      return Message("yardstick-began", ["level": level(first, with: journey)])
    }
  }

  func pair(_ own: Double, against mark: Double) -> Message {
    Message("yardstick-pair", ["value": value(own), "mark": value(mark)])
  }
}
