import AudioGraphKit

// An estimate and its bounds are one measure, and no rivals.
extension [Series] {
  /// Bounds that are set evenly about an estimate match to this share of their width.
  private static let evenness: Double = 0.05
  /// What cancels does so to this share of its size.
  private static let rounding: Double = 0.001
  /// Beside a line that goes above this, 0 and 1 are no small counts of the same thing.
  private static let switchScale: Double = 100
  /// Among more lines than this they may be, as some are bound to be small.
  private static let mostShaded: Int = 3
  /// Among more columns than this, bounds are not looked for.
  private static let mostSearched: Int = 12

  /// The series without those that only bound, place, shade or restate others, which are named as left out.
  var withoutBounds: [Series] {
    guard (2...Self.mostSearched).contains(count),
      allSatisfy({ $0.owner == nil && !$0.measure.isPrice })
    else { return self }
    var bounds = offsets + switches + restatements + asides + runningTotals + copies + growths
    for middle in indices {
      let others = indices.filter { $0 != middle && !bounds.contains($0) }
      let pair = others.flatMap { low in others.map { [low, $0] } }.first { pair in
        // The names come first, as they cost nothing however long the table is.
        guard pair[0] != pair[1], areNamedAsBounds(pair, of: middle, isEven: true) else {
          return false
        }
        let rows = self[middle].distances(to: self[pair[0]], and: self[pair[1]])
        let isEven = rows.allSatisfy { ($0 - $1).magnitude <= Self.evenness * ($0 + $1) }
        return rows.count > 2 && rows.allSatisfy { $0 >= 0 && $1 >= 0 }
          && rows.contains { $0 + $1 > 0 } && areNamedAsBounds(pair, of: middle, isEven: isEven)
      }
      bounds += pair ?? []
    }
    // Five figures are a box, and more are a fan.
    guard (1..<count).contains(Set(bounds).count),
      !contains(where: { HeadingSense.isQuartile($0.name) })
    else {
      return self
    }
    return leavingOut(bounds)
  }

  /// The series without those that rank their rows, and so are no part of any total.
  var amounts: [Series] {
    let found = indices.filter { place in
      let (words, own) = (Lexicon.keys(in: self[place].column ?? ""), self[place])
      return WordList.rank.has(anyOf: words)
        && (words.count == 1 || own.values.allSatisfy { (1...Double(own.count)).contains($0) })
    }
    return found.isEmpty || found.count == count ? self : leavingOut(found)
  }

  private func leavingOut(_ places: [Int]) -> [Series] {
    let note = Message.omitted(
      columns: Set(places).sorted().map { self[$0].column ?? self[$0].name })
    return indices.filter { !places.contains($0) }.map {
      var kept = self[$0]
      kept.omissions.append(note)
      return kept
    }
  }

  /// The lines that say how many were asked or give a rank, beside two or more that do neither.
  private var asides: [Int] {
    let found = indices.filter {
      self[$0].domain.isOrdered && HeadingSense.isSampleOrRank(self[$0].column ?? "")
    }
    return count - found.count > 1 ? found : []
  }

  /// The columns that only add up another, as it is or as a share. Along a line that is a picture of
  /// its own, unless it starts again, as pay for the year so far does, or would tower over other lines too.
  private var runningTotals: [Int] {
    indices.filter { sum in
      indices.contains { $0 != sum && self[sum].addsUp(self[$0], mustRestart: count == 2) }
    }
  }

  /// The columns that give another again: its percentages as fractions, or its departure from some level.
  private var copies: [Int] {
    indices.filter { own in
      let values = self[own].values
      return values.count > 2 && values.contains { $0 != 0 }
        && contains { other in
          let (pairs, level) = (zip(other.values, values), other.values[0] - values[0])
          return other.domain == self[own].domain
            && (pairs.allSatisfy { $0 == ($1 * 100).tidied }
              || (values.count > Self.mostSearched && values.contains { $0 < 0 }
                && other.values.allSatisfy { $0 > 0 }
                && pairs.allSatisfy { ($0 - $1 - level).magnitude <= Self.rounding * level }))
        }
    }
  }

  /// The lines that only give another's change from the row before, in percent. One with a name of its
  /// own, such as Inflation, is wanted.
  private var growths: [Int] {
    indices.filter { own in
      let words = Lexicon.keys(in: self[own].column ?? "")
      return self[own].measure.isPercentage && self[own].domain.isOrdered
        && (words.isEmpty || WordList.derived.has(anyOf: words))
        && contains { !$0.measure.isPercentage && self[own].isGrowth(of: $0) }
    }
  }

  /// The long lines that are only on or off, as those that shade a recession are, if another is more.
  private var switches: [Int] {
    let found = indices.filter {
      self[$0].domain.isOrdered && self[$0].count > Self.mostSearched
        && self[$0].values.allSatisfy { $0 == 0 || $0 == 1 }
        && self[$0].values.contains(1)
    }
    // One figure among many of them is the only picture.
    if found.count == count - 1, found.count > Self.mostShaded { return found }
    return count <= Self.mostShaded && contains { $0.values.contains { $0 > Self.switchScale } }
      ? found : []
  }

  /// The last series, if it only cancels the first few, and so says where a chart starts their bars.
  private var offsets: [Int] {
    guard let last, last.count > 1, last.values.allSatisfy({ $0 < 0 }) else { return [] }
    var sums: [String: Double] = [:]
    for (place, part) in dropLast().enumerated() {
      for point in part { sums[point.x, default: 0] += point.value }
      let cancels = last.allSatisfy {
        ($0.value + sums[$0.x, default: 0]).magnitude <= Self.rounding * $0.value.magnitude
      }
      if cancels, place < count - 2 { return [count - 1] }
    }
    return []
  }

  /// "Lower quartile" and "Upper class" are things of their own, as a day's least and greatest are.
  private func areNamedAsBounds(_ pair: [Int], of middle: Int, isEven: Bool) -> Bool {
    let own = Lexicon.keys(in: self[middle].column ?? self[middle].name)
    return pair.allSatisfy { side in
      let heading = self[side].column ?? self[side].name
      let words = Lexicon.keys(in: heading)
      let rest = words.filter { !own.contains($0) }
      if rest.count == 1, WordList.extreme.has(rest[0]) { return !self[side].domain.isOrdered }
      // Beside Middle, Lower and Upper are classes or reaches of a river.
      return rest.count(where: WordList.bound.has) > 1
        || (rest.allSatisfy(WordList.bound.has) && isEven && !(own + rest).isEmpty
          && !WordList.binMiddle.has(anyOf: own))
    }
  }
}

extension Series {
  /// A running total is right to this share of its greatest value, since its parts are rounded.
  private static let drift: Double = 0.005
  private static let mostAdded: Int = 1000
  /// A rounded change is right to so many points, which proves something only of one that is well over that.
  private static let growth: (slack: Double, least: Double) = (0.55, 2)

  fileprivate func addsUp(_ part: Series, mustRestart: Bool) -> Bool {
    guard (4...Self.mostAdded).contains(count), domain == part.domain, let most = values.max(),
      most > 0
    else { return false }
    let slack = Self.drift * most
    // Beside one giant row, any other is within the drift.
    guard part.values.count(where: { $0.magnitude > slack }) > 2 else { return false }
    func isNear(_ left: Double, _ right: Double) -> Bool { (left - right).magnitude <= slack }
    let scale = domain.isOrdered ? 1 : values[count - 1] / part.values.reduce(0, +)
    let odd = (1..<count).filter { !isNear(values[$0] - values[$0 - 1], scale * part.values[$0]) }
    guard domain.isOrdered else { return odd.isEmpty && isNear(values[0], scale * part.values[0]) }
    if odd.isEmpty { return !mustRestart && isNear(values[0], part.values[0]) }
    return (1...count / 4).contains(odd.count) && part.values.allSatisfy { $0 > slack }
      && odd.allSatisfy { isNear(values[$0], part.values[$0]) }
  }

  fileprivate func isGrowth(of level: Series) -> Bool {
    guard (4...Self.mostAdded).contains(level.count), (0...1).contains(level.count - count)
    else { return false }
    let steps = zip(level.values, level.values.dropFirst()).map { ($1 / $0 - 1) * 100 }
    return zip(steps, values.suffix(steps.count)).allSatisfy {
      ($0 - $1).magnitude <= Self.growth.slack
    }
      && steps.contains { $0.magnitude > Self.growth.least }
  }

  /// Returns how far it is above one series and below another, wherever all three have a value.
  fileprivate func distances(to low: Series, and high: Series) -> [(Double, Double)] {
    var (lows, highs): ([String: Double], [String: Double]) = ([:], [:])
    for point in low { lows[point.x] = point.value }
    for point in high { highs[point.x] = point.value }
    return compactMap { point in
      lows[point.x].flatMap { low in highs[point.x].map { (point.value - low, $0 - point.value) } }
    }
  }
}
