/// What a listener must know about the data itself, whatever kind of chart is made of it.
package enum Caveat: Sendable {
  /// The values were measured from a drawing.
  case approximate
  case doubts(Doubts, Length)
  /// `isRun` is whether all the points between are marked too.
  case marked(Remark.Meaning, first: DataPoint, last: DataPoint, count: Int, isRun: Bool)
  case splits([Split], Length)
  case holes(count: Int, longest: Move)
  case pace(PaceChange)
  case missing(count: Int, first: Position)
  /// Each point is the last of its period, so highs and lows between them are not seen.
  case regrouped(Period, isClose: Bool)
  /// How a portfolio's history was made.
  case basis(History.Basis, Length)
  /// The changes with dividends reinvested, where those in price alone would mislead.
  case dividends([(subject: Subject, total: Change)], unknown: [Subject], isOnly: Bool)
  /// Part of the file is not in the chart.
  case omitted(Message)
  /// The values have a unit that they are not said with.
  case unit(Message)
  /// Of several series.
  case doubtsAmong([(subject: Subject, doubts: Doubts)], Length)
  /// With no subjects, it is true of them all.
  case markedAmong([Subject], Remark.Meaning)
  case splitsAmong([Subject], isAdjusted: Bool)
  case missingAmong([(subject: Subject, count: Int)])
  case holesAmong([Subject])

  /// Whether it says that the data may be wrong.
  package var isDoubt: Bool {
    switch self {
    case .doubts, .doubtsAmong: true
    default: false
    }
  }
}

extension Study {
  /// What even the shortest description must say.
  func mainCaveats(_ length: Length) -> [Caveat] {
    (doubts.map { [.doubts($0, length)] } ?? []) + originCaveats(length) + sourceDoubts
      + [self].dividends + remarks(length)
      + (series.splits.isEmpty ? [] : [.splits(series.splits, length)])
  }

  func caveats(_ length: Length) -> [Caveat] {
    var caveats = mainCaveats(length)
    if !whole.isApproximate, let change = cadence.change, let (start, end) = subject.times,
      start < change.time, change.time < end
    {
      caveats.append(.pace(change))
    }
    if let holeCaveat { caveats.append(holeCaveat) }
    let count = series.domain.missingCount
    // Values that are all missing in one gap have just been told.
    let areTold = innerHoles.count == 1 && domain.missingRows(beside: innerHoles[0]).before == count
    if let position = series.domain.firstMissing, !areTold {
      caveats.append(.missing(count: count, first: position))
    }
    let makeup = isConfined ? nil : whole.makeup
    return caveats + ([makeup].compactMap { $0 } + whole.omissions).map(Caveat.omitted)
  }

  /// How many values are missing between the first point and the last.
  var innerMissingCount: Int {
    let own = series.domain
    return own.missingCount - own.missingRows(beside: 0).before
      - own.missingRows(beside: own.count - 1).after
  }

  fileprivate var holeCaveat: Caveat? {
    func gap(_ index: Int) -> Seconds { domain.distance(from: index - 1, to: index) }
    return innerHoles.max { gap($0) < gap($1) }.map {
      .holes(count: innerHoles.count, longest: move(from: $0 - 1, to: $0))
    }
  }

  /// Its gaps, if one takes over half of its time.
  var wideHoleCaveat: Caveat? {
    let span = domain.distance(from: first, to: last)
    return innerHoles.contains { domain.distance(from: $0 - 1, to: $0) * 2 > span }
      ? holeCaveat : nil
  }

  fileprivate var innerHoles: [Int] { holes.filter { $0 > first } }
}

extension [Study] {
  /// How many notes of units, and doubts of sources, are told before they would crowd out the story.
  private static let mostTold: (units: Int, sources: Int) = (2, 3)

  /// What comes before all else, if any of them was measured from a drawing.
  var approximation: [Statement] {
    state(firstIndex { $0.whole.isApproximate }.map { [($0, .approximate)] } ?? [])
  }

  /// What their figures mean nothing without. It gives way only where nothing else can.
  var unitNotes: [Statement] {
    var told: Set<Message> = []
    let notes = indices.compactMap { member in
      self[member].whole.unitNote.flatMap {
        told.insert($0).inserted ? (member: member, caveat: Caveat.unit($0)) : nil
      }
    }
    return state(Swift.Array(notes.prefix(Self.mostTold.units))).yielding(at: .max - 1)
  }

  /// What even the shortest description of them all must say, and the first series it is about.
  var mainCaveats: [(member: Int, caveat: Caveat)] { mainCaveats(.short) }

  private func mainCaveats(_ length: Length) -> [(member: Int, caveat: Caveat)] {
    var caveats: [(member: Int, caveat: Caveat)] = []
    let doubted = indices.compactMap { member in self[member].doubts.map { (member, $0) } }
    if let first = doubted.first?.0 {
      caveats.append((first, .doubtsAmong(doubted.map { (self[$0].subject, $1) }, length)))
    }
    // They were all made alike, and a portfolio comes first.
    if let first = firstIndex(where: { !$0.originCaveats(length).isEmpty }) {
      caveats += self[first].originCaveats(length).map { (first, $0) }
    }
    caveats += indices.flatMap { member in self[member].sourceDoubts.map { (member, $0) } }.prefix(
      Self.mostTold.sources)
    caveats += dividends.map { (0, $0) }
    let latest = map { study in study.whole.remarks.first { $0.index == study.last }?.meaning.family
    }
    if let first = latest.firstIndex(where: { $0 != nil }), let meaning = latest[first] {
      let marked = indices.filter { latest[$0] == meaning }
      caveats.append(
        (first, .markedAmong(count > 1 && marked.count == count ? [] : subjects(marked), meaning)))
    }
    return caveats
      + [true, false].compactMap { isAdjusted in
        let split = indices.filter { self[$0].series.splits.first?.isAdjusted == isAdjusted }
        return split.first.map { ($0, .splitsAmong(subjects(split), isAdjusted: isAdjusted)) }
      }
  }

  var caveats: [(member: Int, caveat: Caveat)] {
    var caveats = mainCaveats(.long)
    // With no labels, a column that stops early is only shorter.
    let counts = map { study -> Int in
      let own = study.series.domain
      let isBare = own.scale == .steps && !own.isLabelled
      return own.missingCount - (isBare ? own.missingRows(beside: own.count - 1).after : 0)
    }
    let short = indices.filter { counts[$0] > 0 }
    if let first = short.first {
      caveats.append((first, .missingAmong(short.map { (self[$0].subject, counts[$0]) })))
    }
    let gappy = indices.filter { counts[$0] == 0 && !self[$0].innerHoles.isEmpty }
    if let first = gappy.first {
      let areAlike =
        gappy.count == count && allSatisfy { $0.series.domain == self[0].series.domain }
      let shared = areAlike ? self[first].holeCaveat : nil
      caveats.append((first, shared ?? .holesAmong(subjects(gappy))))
    }
    return caveats + omissions
  }

  var omissions: [(member: Int, caveat: Caveat)] {
    var told: Set<Message> = []
    return indices.flatMap { member in
      self[member].whole.omissions.filter { told.insert($0).inserted }.map {
        (member: member, caveat: Caveat.omitted($0))
      }
    }
  }

  private func subjects(_ members: [Int]) -> [Subject] { members.map { self[$0].subject } }
}
