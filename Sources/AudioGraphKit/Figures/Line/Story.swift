/// Tells a line's phases in order, with dates as coarse as its span allows unless they must be exact.
struct Story {
  /// A stretch that takes this share of the range, and is so many percent, is too wide to be called level.
  private static let wide: (height: Double, percent: Double) = (0.2, 10)
  /// Dates may be years in a span of over so many days, months in one of over so many, and days
  /// from so many on.
  private static let spanDays: (year: Seconds, month: Seconds, day: Seconds) = (25 * 365, 270, 4)
  /// A sentence tells so many phases, or fewer where dates are exact or one would be left over.
  private static let perSentence: (usual: Int, fewer: Int) = (3, 2)

  let study: Study
  let isExact: Bool
  /// What to say of one phase, where there is room.
  var surge: (phase: Leg, from: Int, to: Int)?

  private var legs: [Leg] { isExact ? study.course.legs : study.mainLegs }

  /// Where the gist is the whole shape, phases would only trace the scatter or the seasons.
  private var isPlain: Bool {
    legs.count == 1
      || (!isExact && (study.mainCycle != nil || isLoneSpike))
  }

  private var isLoneSpike: Bool {
    [.spikeUp, .spikeDown].contains(study.shape)
      && Silhouette(study, toward: study.shape == .spikeUp ? .highest : .lowest).hasLoneTop
  }

  /// The phases, in order.
  var phases: [Statement] {
    guard !isPlain, let ending = legs.last else { return [] }
    let earlier = legs.dropLast()
    let (usual, fewer) = Self.perSentence
    let size = isExact || earlier.count == usual + 1 ? fewer : usual
    // The opening has told the last step, though not that it was from the high.
    let isTold =
      !isExact && ending.direction != .flat && ending.from != study.high
      && ending.from == study.latestMove?.from.index
    return stride(from: 0, to: earlier.count, by: size).map {
      told(Array(earlier[$0...].prefix(size)))
    } + (isTold ? [] : [told([ending])])
  }

  /// The one thing that its phases most hide. Of a lone phase, the gist counts the swings.
  var interruption: [Statement] {
    if let turn = study.loneStepBack {
      return [
        study.state(.line(.broken(study.change.direction, at: landmark(turn))), about: [turn])
      ]
    }
    guard study.series.count >= Study.manyPoints, study.cycle == nil, !isLoneSpike else {
      return []
    }
    if !isPlain, let (turn, phase) = study.hiddenSwing {
      let place = landmark(turn, apartFrom: legs.map { $0.to })
      return [study.state(.line(.broken(phase, at: place)), about: [turn])]
    }
    return study.hiddenPause.map {
      [study.state(.line(.pause(chapter($0))), about: [$0.from, $0.to])]
    } ?? []
  }

  /// One statement for each phase.
  var chapters: [Statement] { legs.count > 1 ? legs.map { told([$0]) } : [] }

  /// The first value and the extremes, less those that the phases give.
  var untold: Set<Int> {
    let told = isPlain ? [] : [study.first] + legs.filter { $0.direction != .flat }.map { $0.to }
    guard !isExact else { return Set([study.low, study.high]).subtracting(told) }
    // An extreme that is hardly beyond the first value adds nothing to it.
    let extremes = [study.low, study.high].filter {
      isShort || study.shape == .level
        || (study.values[$0] - study.values[study.first]).magnitude > PhaseSearch.leastMove
          * study.range
    }
    return Set([study.first] + extremes).subtracting(told + [study.last])
  }

  private var isShort: Bool { study.series.count < Study.manyPoints }

  /// A short chart has room to date an extreme at its start. An exact headline has that date.
  private var datesStart: Bool { isShort && !isExact }

  func landmarks(_ points: Set<Int>) -> [Statement] {
    points.isEmpty
      ? []
      : [study.state(.line(.landmarks(points.sorted().map { landmark($0) })), about: Array(points))]
  }

  /// Returns a point with a date that tells it apart from the last point, and from some others.
  func landmark(_ index: Int, apartFrom others: [Int] = []) -> LineFact.Landmark {
    LineFact.Landmark(
      point: study.whole[index],
      precision: precision(
        of: index, apartFrom: (others + [study.last]).filter { $0 != index }),
      extreme: study.extreme(at: index), isFirst: index == study.first, isLast: index == study.last,
      datesStart: datesStart)
  }

  func chapter(_ leg: Leg) -> LineFact.Chapter {
    let ends = study.values.extremes(
      in: leg.from..<(leg.direction == .flat ? leg.to : leg.from) + 1)
    let spread = study.change(from: ends.low, to: ends.high)
    let most =
      spread.amount > Self.wide.height * study.range ? Self.wide.percent : Gist.slight.percent
    let isNarrow = spread.percent.map { $0 < most } ?? false
    // The story opens with the first value.
    let isKnown =
      ends.low == ends.high ? leg.from == study.first && study.change.from > 0 : isNarrow
    let hasBand = leg.direction == .flat && (isExact || !isKnown)
    return LineFact.Chapter(
      start: landmark(leg.from),
      end: landmark(
        leg.to, apartFrom: [leg.from] + legs.filter { $0.from == leg.to }.map { $0.to }),
      change: study.change(from: leg.from, to: leg.to), direction: leg.direction,
      band: hasBand ? study.values[ends.low]...study.values[ends.high] : nil,
      jump: study.jump(in: leg).map { study.move(from: $0 - 1, to: $0) },
      surge: surge.flatMap { phase, from, to in
        phase == leg ? (landmark(from, apartFrom: [to]), landmark(to, apartFrom: [from])) : nil
      }, isExact: isExact)
  }

  private func told(_ legs: [Leg]) -> Statement {
    let (start, isFirst) = (legs[0].from, legs[0].from == study.first)
    let before = self.legs.first { $0.to == start && $0.direction != .flat }
    let fact: LineFact =
      legs[0].to == study.last
      ? .ending(chapter(legs[0]), followsHigh: before?.to == study.high)
      : .story(
        legs.map(chapter), from: isFirst ? landmark(start) : nil,
        place: self.legs.firstIndex(of: legs[0]) ?? 0)
    return study.state(.line(fact), about: legs.flatMap { [$0.from, $0.to] })
  }

  private func precision(of index: Int, apartFrom others: [Int]) -> Precision? {
    guard !isExact, let time = study.domain.time(at: index) else { return nil }
    let days = study.domain.distance(from: study.first, to: study.last) / Timestamp.secondsPerDay
    let (year, month, day) = Self.spanDays
    let coarsest: Precision =
      days > year ? .year : days > month ? .month : days >= day ? .day : .second
    return [Precision.year, .month, .day].first { precision in
      guard precision <= coarsest, precision > study.cadence.spokenPrecision,
        let period = precision.period
      else { return false }
      return !others.contains {
        study.domain.time(at: $0).map(period.times(around: time).contains) == true
      }
    }
  }
}
