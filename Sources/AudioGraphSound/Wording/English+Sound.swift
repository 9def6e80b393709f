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
    let notation = members[0].series.measure.notation
    if members.allSatisfy({ $0.series.measure.notation == notation }) {
      return members[0].say(.value(value))
    }
    return "\(value < 0 ? "minus " : "")\(English.number(members[0].style.digits(value)))"
  }

  var title: Phrase {
    let names = members.prefix(6).map { $0.say(.name) }
    let more = members.count > 6 ? [Phrase("\(members.count - 6) more" as String)] : []
    let (first, list) = (members[0], English.list(names + more))
    guard first.domain.isDated, members.count == 1 ? first.series.count > 1 : isRebased else {
      return "\(list)."
    }
    let span: Phrase = English.span(of: first)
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

  var range: Phrase {
    let isClose =
      options.mode != .candles && !isRebased && members.allSatisfy { $0.series.measure.isClose }
    return extent.lowerBound == extent.upperBound
      ? "Lowest and highest \(words(extent.lowerBound))."
      : "Lowest\(isClose ? " close" : "") \(words(extent.lowerBound)), highest \(words(extent.upperBound))."
  }

  var caption: Phrase {
    var sentences: [Phrase] = [title, range]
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
        $0.series.count > 1 && options.duration / Double($0.series.count) < Candles.seconds
      })
    {
      sentences.append("Bars are merged to fit the time.")
    }
    return Phrase(
      joining: sentences + (sides.map { [$0] } ?? []) + tracks.notes.map { $0.phrase() }, with: " ")
  }
}

extension English {
  static func pitchSpan(_ range: ClosedRange<Double>, of subject: Subject) -> Phrase {
    "Pitch spans \(subject.say(.value(range.lowerBound))) to \(subject.say(.value(range.upperBound)))."
  }

  static func beyondPitch(_ value: Double, of subject: Subject) -> Phrase {
    "\(subject.say(.value(value))) is beyond the pitch range."
  }
}

extension LiveScore {
  /// What to say when no more values will come, or nil if none came.
  package var closingWords: Phrase? {
    guard let extent, let latest, let subject else { return nil }
    let missing = missingCount == 0 ? "" : " \(English.count(missingCount, "value")) missing."
    let values = [latest, extent.lowerBound, extent.upperBound].map { subject.say(.value($0)) }
    return "Ended at \(values[0]). Lowest \(values[1]), highest \(values[2]).\(missing)"
  }
}
