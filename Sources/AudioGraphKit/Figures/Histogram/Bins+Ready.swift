// Bins that a table has already counted.
extension Bins {
  /// More rows than this are data, and not bins.
  private static let mostReady: Int = 1000

  /// Reads counts that are labelled with ranges, or that lie along a numeric axis. A series before
  /// the counts may give each bin's upper edge.
  init?(ready studies: [Study]) {
    if studies.count == 1, let series = studies.first?.series, let edges = series.edges,
      let start = edges.firstIndex(of: series.domain.numbers[0])
    {
      let own = Array(edges[start...start + series.count])
      self.init(edges: own, counts: series.values.array, tops: Array(own.dropFirst()))
      return
    }
    guard let study = studies.last, studies.count <= 2, study.series.count > 1,
      study.values[study.low] >= 0, study.values[study.high] > 0,
      study.series.count <= Self.mostReady
    else { return nil }
    let counts = study.series.values.array
    guard let ruler = study.domain.ruler else {
      guard studies.count == 1, study.domain.isLabelled else { return nil }
      self.init(labels: study.series.map { $0.x }, counts: counts)
      return
    }
    var edges = study.series.domain.numbers
    let steps = zip(edges, edges.dropFirst()).map { ($1 - $0).tidied }
    guard HeadingSense.isCount(study.heading), let step = steps.min(), step > 0 else { return nil }
    if studies.count == 2 {
      let tops = studies[0].series.values
      guard tops.count == edges.count, let all = Self.edges(joining: Array(zip(edges, tops))) else {
        return nil
      }
      self.init(edges: all, counts: counts, tops: tops.array)
    } else if let side = HeadingSense.binSide(ruler.subject.name) {
      if side == .upper {
        edges.insert(edges[0] - steps[0], at: 0)
      } else {
        edges.append(edges[edges.count - 1] + steps[steps.count - 1])
      }
      self.init(edges: edges.map { ($0 - (side == .middle ? step / 2 : 0)).tidied }, counts: counts)
    } else {
      // Each row counts one exact value, and those between occur no times.
      let places = edges.map { (($0 - edges[0]) / step).rounded(within: 1) }
      guard places.allSatisfy({ $0 == $0.rounded() && $0 < Double(Self.mostReady) }) else {
        return nil
      }
      var filled = [Double](repeating: 0, count: Int(places[places.count - 1]) + 1)
      for (place, count) in zip(places, counts) { filled[Int(place)] = count }
      self.init(
        edges: (0...filled.count).map { (edges[0] + Double($0) * step).tidied }, counts: filled,
        step: step)
    }
  }

  /// Reads labels such as "0-9", "10 to 19", "[20, 30)" and, at the ends, "under 5" and "80+".
  private init?(labels: [String], counts: [Double]) {
    var ranges = labels.map(Self.numbers)
    let isOpen = (below: ranges[0].count == 1, above: ranges[ranges.count - 1].count == 1)
    let inner = ranges.dropFirst(isOpen.below ? 1 : 0).dropLast(isOpen.above ? 1 : 0)
    guard inner.count > 1, inner.allSatisfy({ $0.count == 2 }),
      var edges = Self.edges(joining: inner.map { ($0[0], $0[1]) })
    else { return nil }
    ranges = [ranges[0], ranges[ranges.count - 1]]
    let (low, high) = (edges[0], edges[edges.count - 1])
    guard !isOpen.below || (ranges[0][0] - low).magnitude <= 1,
      !isOpen.above || (ranges[1][0] - high).magnitude <= 1
    else { return nil }
    if isOpen.above { edges.append(2 * high - edges[edges.count - 2]) }
    if isOpen.below {
      edges.insert(low > 0 ? max(0, 2 * low - edges[1]) : 2 * low - edges[1], at: 0)
    }
    self.init(edges: edges, counts: counts, isOpen: isOpen, labels: labels)
  }

  /// Returns the edges of ranges that follow one another, as 0 to 9 and 10 to 19 also do.
  private static func edges(joining ranges: [(Double, Double)]) -> [Double]? {
    let gaps = zip(ranges, ranges.dropFirst()).map { $1.0 - $0.1 }
    guard ranges.allSatisfy({ $0.0 < $0.1 }), gaps.allSatisfy((0...1).contains) else { return nil }
    return ranges.map { $0.0 } + [(ranges[ranges.count - 1].1 + (gaps.last ?? 0)).tidied]
  }

  private static func numbers(in label: String) -> [Double] {
    var (texts, isParted): ([String], Bool) = ([""], true)
    let characters = Array(label)
    let isBracketed = label.first == "[" || label.first == "("
    for (place, character) in characters.enumerated() {
      let isInside = texts[texts.count - 1].last?.isNumber == true
      let digitsAfter = characters[(place + 1)...].prefix { $0.isNumber }.count
      if character.isNumber || (character == "." && digitsAfter > 0) {
        texts[texts.count - 1].append(character)
        isParted = false
      } else if character == ",", isInside, digitsAfter == 3, !isBracketed {
        continue
      } else if "-−".contains(character), isParted, digitsAfter > 0 {
        texts.append("-")
      } else {
        texts.append("")
        // The first dash after a number parts it from the next, and is no minus sign.
        if "-–—,;".contains(character)
          || (character.isWhitespace && place > 0 && characters[place - 1].isLetter)
        {
          isParted = true
        }
      }
    }
    return texts.compactMap { Double($0) }.filter(Series.supports)
  }
}
