/// What to say of some boxes.
struct BoxOutline {
  let boxes: [BoxPlot.Box]
  /// The five figures of each, as they are said.
  let said: [[Double]]
  let detail: Summary.Detail

  private var ranks: [Rank] {
    Rank.all(of: zip(boxes, said).map { (position: Position.label($0.label), value: $1[2]) })
  }

  var openings: [BoxFact] {
    guard boxes.count > 1 else {
      return [.only(median: said[0][2], from: said[0][1], to: said[0][3])]
    }
    let ranks = ranks
    return [TableOutline.few, 1].map { limit in
      .medians(
        highest: ranks[0].naming(atMost: limit),
        lowest: ranks.dropFirst().last?.naming(atMost: limit))
    }
  }

  var facts: [BoxFact] {
    let followers = ranks.dropFirst().dropLast().prefix(detail.reach.ranks).map {
      $0.naming(atMost: TableOutline.few)
    }
    let next: [BoxFact] = followers.isEmpty || detail == .brief ? [] : [.next(followers)]
    let middles = [Extreme.highest, .lowest].compactMap { end in
      sole(end) { $0.width }.map {
        BoxFact.middle(end, boxes[$0].label, from: said[$0][1], to: said[$0][3])
      }
    }
    let (low, high) = (boxes.map { $0.minimum }.min() ?? 0, boxes.map { $0.maximum }.max() ?? 0)
    let range = BoxFact.range(
      low: low, lowest: sole(.lowest) { $0.minimum }.map { boxes[$0].label }, high: high,
      highest: sole(.highest) { $0.maximum }.map { boxes[$0].label })
    return next + middles + (low < high ? [range] : []) + outliers
  }

  var doubts: [BoxFact] {
    let labels = boxes.filter { !$0.isInOrder }.map { $0.label }
    return labels.isEmpty ? [] : [.disorder(labels)]
  }

  var data: [BoxFact] {
    let counts = boxes.compactMap { $0.count }
    return [.count(boxes: boxes.count, least: counts.min(), most: counts.max())]
  }

  /// Returns the one box among several that is at an end.
  private func sole(_ end: Extreme, by score: (BoxPlot.Box) -> Double) -> Int? {
    let scores = boxes.map(score)
    let found = scores.indices.filter { [best = end == .highest ? scores.max() : scores.min()] in
      scores[$0] == best
    }
    return boxes.count > 1 && found.count == 1 ? found[0] : nil
  }

  private var outliers: [BoxFact] {
    let all = boxes.flatMap { box in
      box.outliers.map { (label: box.label, value: $0, distance: ($0 - box.median).magnitude) }
    }
    guard let furthest = all.max(by: { $0.distance < $1.distance }) else { return [] }
    return [
      .outliers(
        count: all.count, furthest: furthest.value, label: boxes.count > 1 ? furthest.label : nil)
    ]
  }
}
