extension EnglishWriter {
  func gauge(_ fact: GaugeFact) -> Phrase {
    var dates = EnglishDates(self)
    func was(_ point: DataPoint) -> Phrase { "\(name) was \(value(point)) \(dates.when(point))" }
    func side(_ side: Direction) -> String {
      side == .flat ? "at" : side == .rising ? "above" : "below"
    }
    func zone(_ side: Direction) -> String {
      side == .flat ? "between 30 and 70" : side == .rising ? "above 70" : "below 30"
    }
    switch fact {
    case .strength(let point, let side): return "\(was(point)), \(zone(side))."
    case .zones(let zones, let count):
      let noun = cadence.period?.rawValue ?? "point"
      let items = zones.map {
        "\(zone($0.side)) for \(English.count($0.count, noun)), last \(dates.when($0.last))"
          as Phrase
      }
      return "Of \(English.count(count, noun)), it was \(English.list(items, separator: "; "))."
    case .momentum(let point, let since):
      let (lead, sign) = (was(point), Direction(of: point.value))
      return
        "\(lead), \(side(sign)) zero \(since.map { "since \(dates.date($0))" } ?? "throughout")."
    case .signal(let level, let way): return "It is \(side(way)) its signal line, \(value(level))."
    case .depth(let point, let peak, let source):
      let source = about(source)
      let top = source.extremeName(.highest)
      guard point.value < 0 else {
        return "\(source.name) was at its \(top) so far \(dates.when(point))."
      }
      let lead: Phrase =
        "\(source.name) was \(percent(point.value)) below its \(top) so far \(dates.when(point))"
      return "\(lead).\(peak.map { " That high was \(dates.when($0))." } ?? "")"
    case .deepest(let point, let start):
      return
        "Since \(dates.date(start)), its deepest drawdown was \(percent(point.value)), \(dates.when(point))."
    case .volume(let point, let multiple):
      return "\(was(point))\(multiple.map { ", \(English.times($0)) the usual" } ?? "")."
    case .heaviest(let point, let median, let start):
      let middle = value(median, digits: Digits(median).rounded(significant: 3))
      return
        "Since \(dates.date(start)), its median was \(middle), and its heaviest \(value(point)) \(dates.when(point))."
    case .against(let other, let gap, let since):
      let (other, way) = (about(other), side(gap.direction))
      let (own, full) = (subject.name + " ", other.subject.name)
      let called: Phrase =
        full.hasPrefix(own) ? "its \(String(full.dropFirst(own.count)).printable)" : other.name
      let lead: Phrase = "\(called), \(other.value(gap.from))"
      guard gap.direction != .flat else { return "It is level with \(lead)." }
      let start: Phrase = since.map { "since \(dates.date($0))" } ?? "throughout"
      return "It is \(size(gap)) \(way) \(lead), and has been \(way) it \(start)."
    case .range(let low, let high, let start):
      let since = dates.date(start)
      return
        "Since \(since), it ranged from \(value(low)) \(dates.when(low)) to \(value(high)) \(dates.when(high))."
    }
  }
}

extension English {
  /// Returns "50-day average", for a series with a point each `period`.
  static func name(of indicator: Indicator, period: Period?) -> String {
    switch indicator {
    case .totalReturn: "with dividends"
    case .stepReturn: (period.map { $0 == .day ? "daily " : $0.rawValue + "ly " } ?? "") + "return"
    case .average(let length): "\(length)-\(period?.rawValue ?? "point") average"
    case .rsi, .macd: indicator.name.uppercased()
    default: indicator.name
    }
  }

  /// Returns what follows a series' name to say why it has no such measure.
  package static func words(for lack: Indicator.Lack, _ indicator: Indicator) -> String {
    switch lack {
    case .order: "has no order in time, so it has no \(indicator.name)"
    case .dividends: "has no adjusted close and no dividends, so its total return is not known"
    case .volume: "has no volumes"
    case .trueZero: "has no \(indicator.name), since a percentage of its values would mislead"
    case .points(let needed):
      "is too short for \(indicator.name), which needs \(count(needed, "point"))"
    }
  }

  /// Returns "3.1 times".
  static func times(_ multiple: Double) -> String {
    "\(number(multiple < 10 ? Digits(multiple).rounded(significant: 2) : Digits(multiple).rounded(places: 0))) times"
  }
}
