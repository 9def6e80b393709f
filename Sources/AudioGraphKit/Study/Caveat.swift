/// What a listener must know about the data itself, whatever kind of chart is made of it.
package enum Caveat: Sendable {
  case splits([Split], Length)
  case holes(count: Int, longest: Move)
  case missing(count: Int, first: Position)
  /// Of several series.
  case splitsAmong([Subject], isAdjusted: Bool)
  case missingAmong([(subject: Subject, count: Int)])
  case holesAmong([Subject])
}

extension Study {
  /// What even the shortest description must say.
  func mainCaveats(_ length: Length) -> [Caveat] {
    series.splits.isEmpty ? [] : [.splits(series.splits, length)]
  }

  func caveats(_ length: Length) -> [Caveat] {
    func gap(_ index: Int) -> Seconds { domain.distance(from: index - 1, to: index) }
    var caveats = mainCaveats(length)
    let inner = innerHoles
    if let longest = inner.max(by: { gap($0) < gap($1) }) {
      caveats.append(.holes(count: inner.count, longest: move(from: longest - 1, to: longest)))
    }
    if let position = series.domain.firstMissing {
      caveats.append(.missing(count: series.domain.missingCount, first: position))
    }
    return caveats
  }

  fileprivate var innerHoles: [Int] { holes.filter { $0 > first } }
}

extension [Study] {
  /// What even the shortest description of them all must say, and the first series it is about.
  var mainCaveats: [(member: Int, caveat: Caveat)] {
    [true, false].compactMap { isAdjusted in
      let split = indices.filter { self[$0].series.splits.first?.isAdjusted == isAdjusted }
      return split.first.map { ($0, .splitsAmong(subjects(split), isAdjusted: isAdjusted)) }
    }
  }

  var caveats: [(member: Int, caveat: Caveat)] {
    var caveats = mainCaveats
    let counts = map { $0.series.domain.missingCount }
    let short = indices.filter { counts[$0] > 0 }
    if let first = short.first {
      caveats.append((first, .missingAmong(short.map { (self[$0].subject, counts[$0]) })))
    }
    let gappy = indices.filter { !self[$0].innerHoles.isEmpty }
    if let first = gappy.first { caveats.append((first, .holesAmong(subjects(gappy)))) }
    return caveats
  }

  private func subjects(_ members: [Int]) -> [Subject] { members.map { self[$0].subject } }
}
