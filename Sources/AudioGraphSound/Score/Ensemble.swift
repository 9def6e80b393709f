import AudioGraphKit

/// Series on one scale of pitch.
struct Ensemble {
  let tracks: Tracks
  let options: SoundOptions
  /// The least and greatest value in the data.
  let extent: ClosedRange<Double>
  /// The values at the lowest and highest pitch.
  let pitched: ClosedRange<Double>
  let reference: Double?
  private let scale: ValueScale

  var members: [Study] { tracks.members }
  var isRebased: Bool { tracks.isRebased }

  init(_ given: Tracks, options: SoundOptions) throws(SoundError) {
    try options.validate()
    let isBounded = options.minimum != nil || options.maximum != nil || options.reference != nil
    let tracks = isBounded ? given.bounded : given
    let (members, isRebased) = (tracks.members, tracks.isRebased)
    var ends: [Double] = []
    for member in members {
      var values = [member.values[member.low], member.values[member.high]]
      for field in [BarField.open, .high, .low] where options.mode == .candles {
        guard let column = member.series.bars[field] else { throw SoundError(.noBars) }
        let found = column.extremes(in: column.indices)
        values += [column[found.low], column[found.high]].filter { !$0.isNaN }
      }
      ends += values.map { tracks.level(of: $0, in: member) }
    }
    (self.tracks, self.options) = (tracks, options)
    extent = (ends.min() ?? 0)...(ends.max() ?? 0)
    reference = options.reference.map { $0.value ?? (isRebased ? 0 : members[0].series.values[0]) }
    let low = options.minimum ?? min(extent.lowerBound, reference ?? .infinity)
    let high = options.maximum ?? max(extent.upperBound, reference ?? -.infinity)
    guard low < high || (low == high && options.minimum == nil && options.maximum == nil) else {
      throw SoundError(.valueRange)
    }
    pitched = low...high
    // Rebased values are scaled as an index from 100, so that a logarithm applies to them too.
    let shift: Double = isRebased ? 100 : 0
    let range = low + shift...high + shift
    if options.isLogarithmic {
      guard extent.lowerBound + shift > 0, let scale = ValueScale(logarithmic: range) else {
        throw SoundError(.notPositive)
      }
      self.scale = scale
    } else {
      scale = ValueScale(range)
    }
  }

  private func fractions(_ values: Column<Double>, of member: Study) -> [Float] {
    let (factor, scale) = (isRebased ? 100 / member.series.values[0] : 1, scale)
    return values.scan { $0.map { $0.isNaN ? .nan : Float(scale.fraction(of: $0 * factor)) } }
  }

  /// One passage for each member, or one for all if they play together.
  var passages: [Passage] {
    guard options.playsTogether, members.count > 1 else {
      return members.enumerated().map {
        self.passage(
          of: $1, points: $1.series.indices, duration: options.duration, times: tracks.times?[$0])
      }
    }
    // Members may lack one another's dates, so each is placed among the dates of all.
    let (axis, places) = tracks.sharedAxis()
    let shared = Timeline(
      axis, points: 0..<axis.count, duration: options.duration, byTime: options.spacesByTime)
    var passage = Passage(duration: options.duration)
    for (place, member) in members.enumerated() {
      let times =
        tracks.times?[place].map { $0 * options.duration } ?? places[place].map { shared[$0] }
      let timeline = Timeline(times: times, duration: options.duration)
      var voice = self.voice(
        of: member, points: member.series.indices, timeline, options.instrument.advanced(by: place))
      voice.side = Double(place) / Double(members.count - 1)
      voice.level = 1 / Double(members.count).squareRoot()
      passage.voices.append(voice)
      if place == 0 {
        passage.cues = Marks.cues(
          of: member, points: member.series.indices, timeline, options.ticks)
      }
    }
    passage.voices += referenceVoice(duration: options.duration)
    return [passage]
  }

  /// Returns some points of the first member, at the pace, pitch and side they have in the whole.
  func excerpt(_ points: Range<Int>, atLeast seconds: Double = 0.16) -> Passage {
    let share = Double(points.count) / Double(members[0].series.count)
    return passage(of: members[0], points: points, duration: max(seconds, options.duration * share))
  }

  private func passage(
    of member: Study, points: Range<Int>, duration: Double, times: [Double]? = nil
  ) -> Passage {
    let timeline =
      times.map { Timeline(times: $0.map { $0 * duration }, duration: duration) }
      ?? Timeline(
        member.series.domain, points: points, duration: duration, byTime: options.spacesByTime)
    var passage = Passage(duration: duration)
    passage.voices =
      [voice(of: member, points: points, timeline, options.instrument)]
      + referenceVoice(duration: duration)
    passage.cues = Marks.cues(
      of: member, points: points, timeline, options.ticks, breaks: tracks.breaks)
    let count = Double(member.series.count)
    if options.sweeps {
      passage.sweep = (Double(points.lowerBound) / count, Double(points.upperBound) / count)
    }
    return passage
  }

  private func voice(
    of member: Study, points: Range<Int>, _ timeline: Timeline, _ instrument: Instrument
  ) -> Voice {
    func part(_ column: Column<Double>?) -> [Float] {
      column.map { fractions($0.part(points), of: member) } ?? []
    }
    let (closes, bars) = (part(member.series.values), member.series.bars)
    let line: Voice.Line
    if options.mode == .candles {
      line = .candles(
        Candles(
          open: part(bars[.open]), high: part(bars[.high]), low: part(bars[.low]), close: closes,
          timeline: timeline))
    } else {
      let glides =
        options.mode == .continuous
        || (options.mode == .auto && tracks.isJoined && timeline.slot < 0.05 - 1e-9)
      line = .contour(Contour(fractions: closes, timeline: timeline, glides: glides))
    }
    return Voice(line: line, instrument: instrument, duration: timeline.duration)
  }

  private func referenceVoice(duration: Double) -> [Voice] {
    guard let reference else { return [] }
    let fraction = scale.fraction(of: reference + (isRebased ? 100 : 0))
    return [
      Voice(line: .steady(fraction), instrument: .sine, duration: duration, level: 0.2, side: 0.5)
    ]
  }
}
