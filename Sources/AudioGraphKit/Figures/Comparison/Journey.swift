/// What one line did between its ends.
package struct Journey: Sendable {
  /// A swing of less than this share of a line's whole move is only a stumble on the way.
  static let stumble: Double = 1 / 3
  /// Turns stand out if no other is this share of the least of them.
  static let rival: Double = 0.7

  /// A move is a last surge if it takes no more than this share of the time.
  private static let surge: Double = 0.2

  /// In order. One that is not the line's extreme is only a great swing.
  var turns: [(landmark: LineFact.Landmark, end: Extreme)]
  var bulk: Bulk?
  /// How far the greatest turn lies from where the line otherwise goes.
  let depth: Double

  var isEmpty: Bool { turns.isEmpty && bulk == nil }

  /// Takes the turns of some size that stand out or, among scatter, the extremes beyond the ends.
  init(_ study: Study, over size: Double, isTimed: Bool) {
    let bulk = isTimed ? Bulk(study) : nil
    // To say when a line made its move is to suggest that it stayed there.
    let least = bulk == nil ? size : min(size, Self.stumble * study.change.amount.magnitude)
    let beyond = study.turnsBeyondEnds(by: least)
    let main = Self.outstanding(in: study, over: size).first { turns in
      turns.count <= 2
        && beyond.allSatisfy { extreme in turns.contains { $0.index == extreme.index } }
    }
    var found =
      main?.map { (index: $0.index, end: $0.end) }
      ?? beyond.map { (index: $0.index, end: $0.end) }
    // Of two great peaks, the lower and the dip between them are as much the picture.
    if study.cycle == nil, found.map({ $0.index }) == [study.high],
      case let twins = study.twins(at: .highest), twins.count == 1
    {
      let (first, second) = (min(study.high, twins[0]), max(study.high, twins[0]))
      let dip = study.values.extremes(in: first..<second).low
      if study.values[twins[0]] - study.values[dip] > size {
        found = [(first, .highest), (dip, .lowest), (second, .highest)]
      }
    }
    // A line of two values is only on or off.
    if !found.isEmpty, study.series.count >= Levels.few, Set(study.series.values).count <= 2,
      study.series.values.count(where: { $0 == study.highest.value }) > 1
    {
      found = []
    }
    turns = study.dated(found)
    depth = main?.map { $0.prominence }.max() ?? beyond.map { $0.distance }.max() ?? 0
    // A move that set off the other way did not start from its first value, unless it is a last surge.
    let end = study.place(of: study.last)
    let isSurge = bulk.map { $0.isLate && end - $0.place <= study.time(Self.surge) } == true
    // Nor was most of a move made early, if the line went much further later.
    let isOnward =
      (bulk?.until == nil || bulk?.isOneStep == true)
      && found.allSatisfy { ($0.end == .highest) == (study.change.direction == .rising) }
    let most = (isSurge || isOnward ? 1 : Self.stumble) * study.change.amount.magnitude
    self.bulk = found.count < 2 && depth <= most ? bulk : nil
  }

  /// Returns each set of a few of a line's greatest turns that no other rivals, in order of time. The
  /// fullest comes first.
  static func outstanding(in study: Study, over size: Double) -> [[Turns.Turn]] {
    let (all, size) = (study.turns.ranked, max(size, stumble * study.change.amount.magnitude))
    return all.indices.dropLast().prefix(TableOutline.few).reversed().filter {
      all[$0].prominence > size && all[$0 + 1].prominence < rival * all[$0].prominence
    }.map { all[...$0].sorted { $0.index < $1.index } }
  }
}

extension [Study] {
  /// Returns some turns of one line, dated, if every line makes them at about the same time, and goes at
  /// least `share` of its own range from each to the next.
  func sharing(_ turns: [(index: Int, end: Extreme)], of model: Study, by share: Double)
    -> [(landmark: LineFact.Landmark, end: Extreme)]?
  {
    let places = [-.infinity] + turns.map { model.place(of: $0.index) } + [.infinity]
    // One turn is dated, and several only mark off a course.
    let reach = turns.count == 1 ? model.sameTime : model.time(Study.nearness.upperBound)
    let areShared = allSatisfy { study in
      let own = turns.indices.compactMap { turn -> Int? in
        let points = study.first..<study.last + 1
        let from = points.partitionIndex { study.place(of: $0) >= places[turn] }
        let end = points.partitionIndex { study.place(of: $0) > places[turn + 2] }
        guard from < end else { return nil }
        let (low, high) = study.values.extremes(in: from..<end)
        let index = turns[turn].end == .highest ? high : low
        return (study.place(of: index) - places[turn + 1]).magnitude <= reach ? index : nil
      }
      let path = [study.first] + own + [study.last]
      return own.count == turns.count && (turns.count > 1 || study.twins(at: turns[0].end).isEmpty)
        && turns.indices.allSatisfy { turn in
          [turn, turn + 2].allSatisfy {
            let rise = study.values[path[turn + 1]] - study.values[path[$0]]
            return (turns[turn].end == .highest ? rise : -rise) > share * study.range
          }
        } && path == path.sorted()
        // Its own turns may be far enough off that it went nowhere between the dates that are said.
        && turns.indices.dropFirst().allSatisfy { turn in
          let rise = study.value(at: places[turn + 1]) - study.value(at: places[turn])
          return (turns[turn].end == .highest ? rise : -rise) > share * study.range
        }
        // A line that first went further the other way did not simply rise or fall.
        && zip(path, path.dropFirst()).allSatisfy { from, to in
          let (low, high) = study.values.extremes(in: from..<to + 1)
          return (turns.count == 1 || study.goesAlong(from: from, to: to))
            && study.values[high] - study.values[low] < 2
              * (study.values[to] - study.values[from]).magnitude
        }
    }
    return areShared ? model.dated(turns) : nil
  }

  /// Returns the most lines that have one of their extremes at about one time, beyond both their ends by
  /// `share` of their range, and the line that is in the middle of them.
  func coinciding(at end: Extreme, by share: Double) -> (count: Int, middle: Study)? {
    let turned = filter { $0.turnsBeyondEnds(by: share * $0.range).contains { $0.end == end } }
      .map { (study: $0, place: $0.place(of: $0.index(of: end))) }.sorted { $0.place < $1.place }
    let runs = turned.indices.map { start -> Range<Int> in
      let limit = turned[start].place + turned[start].study.sameTime
      return start..<turned.partitionIndex { $0.place > limit }
    }
    return runs.max { $0.count < $1.count }.map {
      ($0.count, turned[$0.lowerBound + $0.count / 2].study)
    }
  }
}

extension Study {
  /// A move that is, on average, less than this share of the way from either end is the side of a spike.
  private static let spikeSide: Double = 0.2

  /// Turns are at one time if they are a step apart, within these shares of the span.
  fileprivate static let nearness: ClosedRange<Double> = 0.06...0.12

  /// Months and years are not all of one length, so a step may be this many of the usual.
  private static let longStep: Double = 1.1

  fileprivate var sameTime: Double {
    time((Self.longStep / Double(max(1, series.count - 1))).clamped(to: Self.nearness))
  }

  /// Returns its last value by some place, or else its first.
  func value(at place: Double) -> Double {
    values[max(first, (first..<last + 1).partitionIndex { self.place(of: $0) > place } - 1)]
  }

  fileprivate func time(_ share: Double) -> Double { share * (place(of: last) - place(of: first)) }

  /// Returns some turns with dates that tell them apart.
  func dated(_ turns: [(index: Int, end: Extreme)]) -> [(
    landmark: LineFact.Landmark, end: Extreme
  )] {
    zip(landmarks(turns.map { $0.index }), turns).map { (landmark: $0, end: $1.end) }
  }

  /// Returns some points with dates that tell them apart.
  func landmarks(_ points: [Int]) -> [LineFact.Landmark] {
    let story = Story(study: self, isExact: false)
    return points.map { story.landmark($0, apartFrom: points) }
  }

  /// Whether the line takes its time from one point to another.
  fileprivate func goesAlong(from: Int, to: Int) -> Bool {
    let mean = (from...to).reduce(0) { $0 + values[$1] } / Double(to - from + 1)
    let share = (mean - values[from]) / (values[to] - values[from])
    return min(share, 1 - share) >= Self.spikeSide
  }
}
