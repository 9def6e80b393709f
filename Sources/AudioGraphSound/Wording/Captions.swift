import AudioGraphKit

extension SoundError: CustomStringConvertible {
  /// What was wrong, and how to mend it.
  public var description: String { message.capital.english }

  /// It has no capital, so that it can follow a file's name.
  package var message: Message {
    switch cause {
    case .duration: Message("sound-duration")
    case .pitchRange: Message("sound-pitches")
    case .valueRange: Message("sound-values")
    case .notPositive: Message("sound-not-positive")
    case .noBars: Message("sound-no-bars")
    case .sampleRate: Message("sound-sample-rate")
    default: Message("sound-no-series")
    }
  }
}

extension Ensemble {
  private func words(_ value: Double) -> Message {
    if isRebased { return .percentChange(value) }
    let notation = members[0].series.measure.notation
    return members.allSatisfy { $0.series.measure.notation == notation }
      ? members[0].writer().value(value)
      : Message.number(members[0].style.digits(value)).negated(if: value < 0)
  }

  private var title: Message {
    let first = members[0]
    let isDated = first.domain.isDated && (members.count == 1 ? first.series.count > 1 : isRebased)
    return Message(
      "sound-title",
      [
        "names": .sample(members.map { $0.writer().name }, limit: 6), "rebased": .flag(isRebased),
        "span": isDated ? .span(of: first) : nil,
      ])
  }

  /// What to say with each of the pitches that frame the graph.
  var pitchLegend: [(fraction: Double, words: Message)] {
    guard pitched.lowerBound < pitched.upperBound else {
      return [(0.5, Message("sound-always", ["value": words(pitched.lowerBound)]))]
    }
    return [(0, Extreme.lowest, pitched.lowerBound), (1, .highest, pitched.upperBound)].map {
      let pitch = Message.flag(pitched != extent)
      return ($0, Message("sound-legend", ["end": .end($1), "pitch": pitch, "value": words($2)]))
    }
  }

  var sides: Message? {
    guard options.playsTogether, members.count > 1 else { return nil }
    let voices = members.enumerated().map {
      Message(
        "sound-voice",
        ["name": $1.writer().name, "instrument": .choice(options.instrument.advanced(by: $0).name)])
    }
    return Message("sound-sides", ["voices": .list(voices)])
  }

  var range: Message {
    let isClose =
      options.mode != .candles && !isRebased && members.allSatisfy { $0.series.measure.isClose }
    let (low, high) = (extent.lowerBound, extent.upperBound)
    return Message(
      "sound-range",
      ["close": .flag(isClose), "low": words(low), "high": low == high ? nil : words(high)])
  }

  var caption: Message {
    let isCut = pitched.lowerBound > extent.lowerBound || pitched.upperBound < extent.upperBound
    let span = Message(
      "sound-span",
      ["low": words(pitched.lowerBound), "high": words(pitched.upperBound), "cut": .flag(isCut)])
    let isMerged =
      options.mode == .candles
      && members.contains {
        $0.series.count > 1 && options.duration / Double($0.series.count) < Candles.seconds
      }
    let own: [Message?] = [
      title, range, pitched == extent ? nil : span,
      reference.map { Message("sound-reference", ["value": words($0.clamped(to: pitched))]) },
      isMerged ? Message("sound-merged") : nil, sides,
    ]
    return .sentences(own + tracks.notes.map { $0.message() })
  }
}

extension LiveScore {
  /// What to say when no more values will come, or nil if none came.
  package var closingWords: Message? {
    guard let extent, let latest, let writer = subject?.writer() else { return nil }
    return Message(
      "sound-ended",
      [
        "value": writer.value(latest), "low": writer.value(extent.lowerBound),
        "high": writer.value(extent.upperBound), "count": .count(missingCount),
      ])
  }
}
