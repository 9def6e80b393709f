import AudioGraphKit

extension SoundError: CustomStringConvertible {
  /// What was wrong, and how to mend it.
  public var description: String {
    switch cause {
    case .duration: "The duration must be from 0.01 to 14,400 seconds."
    case .pitchRange: "The low pitch must be below the high one, and both from 20 to 10,000 hertz."
    case .valueRange:
      "The minimum and maximum leave no range. Make the minimum the lower, or give both."
    case .notPositive: "A log scale needs every value above zero. Use the linear scale."
    case .noBars: "Candles need an open, a high and a low, which the data lacks. Use another mode."
    case .sampleRate:
      "The sample rate must be from 8,000 to 192,000, and well over twice the high pitch."
    default: "There is no series to play. Give at least one."
    }
  }
}

extension Ensemble {
  private func words(_ value: Double) -> Phrase {
    if isRebased { return Notice.percentChange(value).phrase }
    let first = members[0].series
    guard
      members.contains(where: {
        ($0.series.currency, $0.series.unit, $0.series.kind == .rate) != (
          first.currency, first.unit, first.kind == .rate
        )
      })
    else { return members[0].say(.value(value)) }
    return Phrase(English.plain(value))
  }

  var title: Phrase {
    let names = members.prefix(6).map { $0.say(.name) }
    let more = members.count > 6 ? [Phrase("\(members.count - 6) more" as String)] : []
    let (first, list) = (members[0], English.list(names + more))
    guard first.series.precision != nil, members.count == 1 ? first.last > 0 : isRebased else {
      return "\(list)."
    }
    let span: Phrase = "\(first.say(.date(0))) to \(first.say(.date(first.last)))"
    return "\(list), \(isRebased ? "as change from " : "")\(span)."
  }

  /// What to say with each of the pitches that frame the graph.
  var pitchLegend: [(fraction: Double, words: Phrase)] {
    guard pitched.lowerBound < pitched.upperBound else {
      return [(0.5, "Always \(words(pitched.lowerBound)).")]
    }
    let pitch = pitched == extent ? "" : " pitch"
    return [
      (0, "Lowest\(pitch), \(words(pitched.lowerBound))."),
      (1, "Highest\(pitch), \(words(pitched.upperBound))."),
    ]
  }

  var sides: Phrase? {
    guard options.playsTogether, members.count > 1 else { return nil }
    let voices = members.enumerated().map { place, member -> Phrase in
      "\(member.say(.name)) as \(options.instrument.advanced(by: place).name)"
    }
    return "From left to right, \(English.list(voices))."
  }

  var caption: Phrase {
    let close =
      options.mode != .candles && !isRebased && members.allSatisfy { $0.series.kind == .close }
      ? " close" : ""
    var sentences: [Phrase] = [
      title,
      extent.lowerBound == extent.upperBound
        ? "Lowest and highest \(words(extent.lowerBound))."
        : "Lowest\(close) \(words(extent.lowerBound)), highest \(words(extent.upperBound)).",
    ]
    if pitched != extent {
      let isCut = pitched.lowerBound > extent.lowerBound || pitched.upperBound < extent.upperBound
      let cut = isCut ? ", and values beyond sound at its ends" : ""
      sentences.append(
        "Pitch spans \(words(pitched.lowerBound)) to \(words(pitched.upperBound))\(cut).")
    }
    if let reference {
      sentences.append("The steady tone is \(words(reference.clamped(to: pitched))).")
    }
    if options.mode == .candles,
      members.contains(where: {
        $0.last > 0 && options.duration / Double($0.series.count) < Candles.seconds
      })
    {
      sentences.append("Bars are merged to fit the time.")
    }
    return Phrase(joining: sentences + (sides.map { [$0] } ?? []), with: " ")
  }
}

extension English {
  static func plain(_ value: Double) -> String {
    (value < 0 ? "minus " : "") + number(Digits(value))
  }

  static func pitchSpan(_ range: ClosedRange<Double>) -> Phrase {
    "Pitch spans \(plain(range.lowerBound)) to \(plain(range.upperBound))."
  }

  static func beyondPitch(_ value: Double) -> Phrase {
    "\(plain(value)) is beyond the pitch range."
  }
}

extension LiveScore {
  /// What to say when no more values will come, or nil if none came.
  package var closingWords: Phrase? {
    guard let extent, let latest else { return nil }
    let missing = missingCount == 0 ? "" : " \(English.count(missingCount, "value")) missing."
    let range =
      "Lowest \(English.plain(extent.lowerBound)), highest \(English.plain(extent.upperBound))."
    return "Ended at \(English.plain(latest)). \(range)\(missing)"
  }
}
