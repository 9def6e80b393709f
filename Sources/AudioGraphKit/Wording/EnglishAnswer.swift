/// Writes the cursor's answers in English.
struct EnglishAnswer {
  let situation: Situation
  let isTerse: Bool
  let writer: EnglishWriter

  init(_ situation: Situation, terse: Bool) {
    self.situation = situation
    isTerse = terse
    writer = EnglishWriter(situation.subject, situation.formatting)
  }

  var point: DataPoint { situation.point }
  var value: Phrase { writer.value(point) }
  /// The value and the whole date.
  var here: Phrase { "\(value), \(date(point))" }
  var scope: String { situation.isZoomed ? " in this zoom" : "" }

  func date(_ point: DataPoint) -> Phrase {
    "\(writer.isWeekly ? "week of " : "")\(writer.caption(.date(point.position)))"
  }

  func phrase(_ answer: Answer) -> Phrase {
    switch answer {
    case .opening(let row, let number, let hint):
      return "\(opening(row, number: number))\(hint ? " Type next, max, summary or help." : "")"
    case .landed(let landing): return self.landing(landing)
    case .atEnd(let isForward):
      return "\(isForward ? "End" : "Start")\(situation.isZoomed ? " of zoom" : ""). \(here)"
    case .atRowEnd(let isForward): return "\(isForward ? "End" : "Start") of row. \(here)"
    case .noRow(nil): return "Only a grid has rows. Try next or previous."
    case .noRow(let isDown): return "\(isDown == true ? "Bottom" : "Top") of column. \(here)"
    case .noStop(let isForward):
      return "No \(isForward ? "later" : "earlier") \(English.name(of: situation.rotor))."
    case .noMove(nil): return "This kind of chart has no moves. Try min or max."
    case .noMove(let direction):
      return "It never \(direction == .falling ? "fell" : "rose")\(scope)."
    case .noneBeyond(let price, let isAbove):
      let noun = writer.measure.isClose ? "close" : "point"
      return "No later \(noun)\(scope) is \(isAbove ? "above" : "below") \(writer.value(price))."
    case .rotorChosen:
      let name = Notice.rotorName(situation.rotor).phrase
      return isTerse ? name : "\(name) rotor."
    case .rotorUnavailable(let rotor): return "No \(English.name(of: rotor))s to step through here."
    case .details(let bar, let averages, let multiple):
      return details(bar, averages, volumeMultiple: multiple)
    case .position(let number): return position(number: number)
    case .marked: return "Marked \(here)."
    case .compared(let change, let start, let note): return comparison(change, from: start, note)
    case .zoomed: return "Zoomed to \(span)."
    case .zoomedOut: return "Zoomed out: \(span)."
    case .emptyZoom: return "No points in that span. The view is still \(span)."
    case .playing(let start, let values):
      let range: Phrase = "\(writer.value(values.lowerBound)) to \(writer.value(values.upperBound))"
      return isTerse ? "Range \(range)." : "Playing from \(date(start)). Range \(range)."
    case .speed(let seconds):
      let length = "\(English.number(Digits(seconds))) second\(seconds == 1 ? "" : "s")"
      return isTerse ? Phrase(length) : "\(length) for the whole graph."
    case .onlySeries: return "There is only one series."
    case .onlyMeasure: return "There is no other measure here."
    case .noMeasure(let indicator, let lack): return "This \(English.words(for: lack, indicator))."
    case .favorite(let isOn):
      return "\(writer.name) \(isOn ? "added to" : "removed from") favorites."
    case .help(let topic): return Phrase(English.help(on: topic))
    case .goodbye: return "Goodbye."
    case .mistake(let mistake): return Phrase(English.words(for: mistake))
    }
  }

  private var span: Phrase {
    var dates = EnglishDates(writer)
    let view = situation.view
    return
      "\(dates.date(view.first)) to \(dates.date(view.last)), \(English.count(view.count, "point"))"
  }

  private func opening(_ row: Fact, number: Int) -> Phrase {
    let (latest, count) = (writer.caption(.row(row, isFavorite: false)), situation.view.count)
    let size = English.count(count, "point")
    if number == count, situation.subject.scale != .categories {
      return "\(latest). Cursor on the \(count == 1 ? "only point" : "last of \(size)")."
    }
    return
      "\(latest). Cursor on \(number == 1 ? "the first" : "point \(number)") of \(size): \(here)."
  }

  private func position(number: Int) -> Phrase {
    let counts = [number, situation.view.count].map { English.number(Digits(Double($0))) }
    let zoom: Phrase = situation.isZoomed ? " \(phrase(.zoomed))" : ""
    let rotor =
      situation.rotor == .point ? "" : " Stepping by \(English.name(of: situation.rotor))."
    return
      "\(value), \(fullDate). \(writer.name), point \(counts[0]) of \(counts[1]).\(zoom)\(rotor)"
  }

  private func details(_ bar: [(BarField, Double)], _ averages: [Average], volumeMultiple: Double?)
    -> Phrase
  {
    var figures: [Phrase] = [writer.measure.isClose ? "Close \(value)" : value, fullDate]
    if let change = changeFromPrevious(withAmount: true) { figures.append(change) }
    let bar = bar.map { field, figure -> Phrase in
      let text =
        field == .volume
        ? Phrase(English.number(Digits(figure).rounded(places: 4))) : writer.value(figure)
      let usual = field == .volume ? volumeMultiple.map(Self.againstUsual) : nil
      return "\(field.rawValue) \(text)\(usual.map { ", " + $0 } ?? "")"
    }
    let sentences = [figures, bar, averages.map(writer.average)].enumerated().filter { !$1.isEmpty }
      .map {
        let sentence: Phrase = "\(Phrase(joining: $1, with: ", "))."
        return $0 == 0 ? sentence : sentence.capitalized
      }
    return Phrase(joining: sentences, with: " ")
  }

  private static func againstUsual(_ multiple: Double) -> String {
    if (0.9...1.1).contains(multiple) { return "about its usual" }
    let digits = Digits(multiple < 1 ? multiple * 100 : multiple).rounded(significant: 2)
    return "which is \(English.number(digits)) \(multiple < 1 ? "percent of" : "times") its usual"
  }

  private func comparison(_ change: Change, from start: DataPoint?, _ note: SplitNote?) -> Phrase {
    var dates = EnglishDates(writer)
    let from: Phrase =
      start.map { "\(writer.value($0)) \(dates.when($0))" } ?? writer.value(change.from)
    let result: Phrase =
      "\(writer.moveWithAmount(change).capitalized), from \(from) to \(value) \(dates.when(point))."
    dates = EnglishDates(writer)
    return switch note {
    case nil: result
    case .converted(let typed, let split):
      "\(result) That takes \(writer.value(typed)) as a price before the \(writer.split(split, dates: &dates))."
    case .after(let split):
      "\(result) That takes \(from) as a price after the \(writer.split(split, dates: &dates))."
    case .across(let split):
      "\(result) \(split.isAdjusted ? "Adjusted" : "Not adjusted") for the \(writer.split(split, dates: &dates))."
    }
  }
}
