extension EnglishWriter {
  /// The most words in a gist. What does not fit is left for the story.
  private static let gistWords: Int = 22

  func gist(_ gist: Gist, _ length: Length) -> Phrase {
    let core = gist.cycle.map { seasonal(gist, $0) } ?? shape(gist)
    let manner = gist.manner.map { self.manner($0, isUp: gist.change.direction == .rising) } ?? ""
    let ending = gist.ending.map { self.ending($0, of: gist) } ?? ""
    let tails = length == .long ? [manner + ending, ending, manner] : []
    let tail = tails.first { (core.written + $0).words.count <= Self.gistWords } ?? ""
    return "\(core)\(tail)."
  }

  func cycle(_ cycle: Cycle) -> Phrase { "It also rises and falls \(rhythm(cycle))." }

  private func shape(_ gist: Gist) -> Phrase {
    let length = gist.length.map(Self.words)
    let (within, over) = (length.map { " in " + $0 } ?? "", length.map { " over " + $0 } ?? "")
    let net: Phrase = "ending \(relative(gist.change))\(length.map { " after " + $0 } ?? "")"
    switch gist.shape {
    case .rise, .fall: return "It \(did(gist.change))\(within)"
    case .dip, .peak:
      let back =
        switch gist.recovery {
        case .flat: gist.shape == .dip ? "came back" : "fell back"
        case .rising: gist.shape == .dip ? "more than recovered" : "lost all of that and more"
        case .falling: gist.shape == .dip ? "partly recovered" : "gave back much of that"
        }
      // The size would be a third number beside a length in digits.
      let sized = gist.feature.flatMap {
        $0.percent != nil && (gist.length?.count ?? 0) <= 12 ? did($0) : nil
      }
      return
        "It \(sized ?? (gist.shape == .dip ? "dipped" : "rose to a peak")), then \(back), \(net)"
    case .stepUp, .stepDown:
      let size =
        gist.feature.map {
          "\(gist.isSudden ? "" : " about") \(roughSize($0, digits: gist.isSudden ? nil : 2))"
        } ?? Phrase("")
      let time =
        gist.isSudden
        ? stepName.map { " in " + ($0.contains(" ") ? "one step" : "one " + $0) } : nil
      return
        "It was level, \(gist.shape == .stepUp ? "jumped" : "dropped")\(size)\(time ?? ""), then was level again"
    case .spikeUp: return "It had one spike far above the rest, \(net)"
    case .spikeDown: return "It had one plunge far below the rest, \(net)"
    case .levelRise: return "It was level at first, then rose, \(net)"
    case .levelFall: return "It was level at first, then fell, \(net)"
    case .riseLevel: return "It rose, then leveled off, \(net)"
    case .fallLevel: return "It fell, then leveled off, \(net)"
    case .level:
      return
        "It \(gist.isQuiet ? "stayed level" : "went up and down")\(over), with no lasting trend"
    default: return "It swung up and down, \(net)"
    }
  }

  /// Returns "5% higher". "Ending up 33" would be heard as the value that it ended at.
  private func relative(_ change: Change) -> Phrase {
    if let multiple = multiple(change) { return "\(multiple) times as high" }
    guard change.direction != .flat else { return "where it began" }
    return "\(roughSize(change)) \(change.direction == .rising ? "higher" : "lower")"
  }

  func seasonal(_ gist: Gist, _ cycle: Cycle, of name: Phrase? = nil) -> Phrase {
    guard gist.shape != .cycle else {
      return
        "\(name ?? "It") rises and falls \(rhythm(cycle))\(gist.length.map { ", over " + Self.words($0) } ?? "")"
    }
    let change = cycle.change
    let size =
      change.percent == nil ? Phrase(change.direction == .rising ? "rose" : "fell") : did(change)
    let within = cycle.period == nil ? nil : gist.length.map { " in " + Self.words($0) }
    return
      "\(name.map { "\($0)'s" } ?? Phrase("Its")) average \(size)\(within ?? ""), while it rose and fell \(rhythm(cycle))"
  }

  /// Returns "every year, peaking in July".
  private func rhythm(_ cycle: Cycle) -> Phrase {
    guard let period = cycle.period, let peak = cycle.peak else {
      let unit = cadence.period.flatMap {
        $0 != .day || cadence.includesWeekends ? $0.rawValue : nil
      }
      return "about every \(English.count(cycle.points, unit ?? "point"))"
    }
    let when: Phrase =
      switch period {
      case .year where cadence.period == .quarter:
        "in the \(["first", "second", "third", "fourth"][(peak.month - 1) / 3]) quarter"
      case .year: "in \(English.months[peak.month - 1])"
      case .week: "on \(English.weekdays[peak.weekday])s"
      default:
        Phrase(["at night", "in the morning", "in the afternoon", "in the evening"][peak.hour / 6])
      }
    return "every \(period.rawValue), peaking \(when)"
  }

  private func manner(_ manner: Gist.Manner, isUp: Bool) -> String {
    switch manner {
    case .steady: ", at a steady pace"
    case .speeding: ", faster as it went"
    case .slowing: ", slowing as it went"
    case .setbacks(1): ", with one \(isUp ? "dip" : "rebound") on the way"
    case .setbacks: ", with some \(isUp ? "dips" : "rebounds") on the way"
    case .peaks(let count): ", with \(count == 2 ? "two" : "three") peaks on the way"
    case .spike(let extreme):
      extreme == .highest ? ", with one brief spike" : ", with one brief plunge"
    case .reversals(1): ", with one \(isUp ? "deep fall" : "strong rebound") on the way"
    case .reversals(let count):
      ", with \(count == 2 ? "two" : "several") \(isUp ? "deep falls" : "strong rebounds") on the way"
    }
  }

  private func ending(_ ending: Gist.Ending, of gist: Gist) -> String {
    switch ending {
    case .record(let extreme):
      return ", and is now at its \(extreme == .highest ? "highest" : "lowest")"
    case .off(let extreme):
      return extreme == .highest ? ", but is well below its peak" : ", but is well above its low"
    case .lately(let direction, let isSharp, let length):
      let verbs =
        direction == .rising ? ("risen sharply", "picked up") : ("fallen sharply", "slipped")
      let way =
        gist.shape == .dip ? .rising : gist.shape == .peak ? .falling : gist.change.direction
      // A length in digits would be one number too many.
      let span = length.flatMap {
        $0.count == 1 ? $0.unit.rawValue : $0.count <= 12 ? Self.words($0) : nil
      }
      return
        ", \(direction == way ? "and" : "but") has \(isSharp ? verbs.0 : verbs.1) \(span.map { "in the last " + $0 } ?? "lately")"
    }
  }

  private static func words(_ length: Extent) -> String {
    let numbers = "two three four five six seven eight nine ten eleven twelve".words
    let unit = length.unit.rawValue
    if length.count == 1 { return (length.unit == .hour ? "an " : "a ") + unit }
    return length.count <= 12
      ? "\(numbers[length.count - 2])\(length.hasHalf ? " and a half" : "") \(unit)s"
      : English.count(length.count, unit)
  }
}
