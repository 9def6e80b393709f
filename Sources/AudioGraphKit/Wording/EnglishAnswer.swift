/// Writes the cursor's answers in English.
struct EnglishAnswer {
  let situation: Situation
  let isTerse: Bool
  let writer: EnglishWriter

  init(_ situation: Situation, terse: Bool) {
    self.situation = situation
    isTerse = terse
    writer = EnglishWriter(situation.view.whole, situation.formatting)
  }

  var view: View { situation.view }
  var index: Int { situation.index }
  var value: Phrase { writer.value(at: index) }
  /// The value and the whole date.
  var here: Phrase { "\(value), \(date(index))" }

  func date(_ index: Int) -> Phrase {
    "\(writer.isWeekly ? "week of " : "")\(writer.caption(.date(index)))"
  }

  func phrase(_ answer: Answer) -> Phrase {
    switch answer {
    case .opening(let hint): return "\(opening())\(hint ? " Type next, max, summary or help." : "")"
    case .landed(let landing): return self.landing(landing)
    case .atEnd(let isForward):
      return "\(isForward ? "End" : "Start")\(view.isZoomed ? " of zoom" : ""). \(here)"
    case .noStop(let isForward):
      return "No \(isForward ? "later" : "earlier") \(English.name(of: situation.rotor))."
    case .noMove(let isFall):
      return view.whole.isOrdered
        ? "It never \(isFall ? "fell" : "rose")\(view.isZoomed ? " in this zoom" : "")."
        : "Categories have no moves. Try min or max."
    case .noneBeyond(let price, let isAbove):
      let noun = view.series.kind == .close ? "close" : "point"
      let scope = view.isZoomed ? " in this zoom" : ""
      return "No later \(noun)\(scope) is \(isAbove ? "above" : "below") \(writer.value(price))."
    case .rotorChosen:
      let name = Notice.rotorName(situation.rotor).phrase
      return isTerse ? name : "\(name) rotor."
    case .rotorUnavailable(let rotor): return "No \(English.name(of: rotor))s to step through here."
    case .details: return details()
    case .position: return position()
    case .marked: return "Marked \(here)."
    case .compared(let start, let mark): return comparison(from: start, mark: mark)
    case .zoomed: return "Zoomed to \(span)."
    case .zoomedOut: return "Zoomed out: \(span)."
    case .emptyZoom: return "No points in that span. The view is still \(span)."
    case .playing(let start):
      let range: Phrase = "\(writer.value(at: view.low)) to \(writer.value(at: view.high))"
      return isTerse ? "Range \(range)." : "Playing from \(date(start)). Range \(range)."
    case .speed(let seconds):
      let length = "\(English.number(Digits(seconds))) second\(seconds == 1 ? "" : "s")"
      return isTerse ? Phrase(length) : "\(length) for the whole graph."
    case .onlySeries: return "There is only one series."
    case .favorite(let isOn):
      return "\(writer.name) \(isOn ? "added to" : "removed from") favorites."
    case .help:
      return """
        Move: next, previous, first, last, max, min, best, worst, goto and a date, above or below \
        and a price. Step size: rotor and point, week, month, quarter, year, phase, peak, trough, \
        big-move, crossing or missing. Ask: details, where, repeat, summary, braille, mark, \
        compare, compare and a price. Also: zoom and two dates, zoom out, play, faster, slower, \
        series and a name, favorite, quit.
        """
    case .goodbye: return "Goodbye."
    case .mistake(let mistake): return Phrase(English.words(for: mistake))
    }
  }

  private var span: Phrase {
    var dates = EnglishDates(writer)
    let (start, end) = (view.bounds.lowerBound, view.bounds.upperBound)
    return
      "\(dates.date(start)) to \(dates.date(end)), \(English.count(view.bounds.count, "point"))"
  }

  private func opening() -> Phrase {
    let latest = writer.caption(.row(isFavorite: false))
    let size = English.count(view.bounds.count, "point")
    if index == view.whole.last, view.whole.isOrdered {
      return "\(latest). Cursor on the \(index == 0 ? "only point" : "last of \(size)")."
    }
    let place = index == view.bounds.lowerBound ? "the first" : "point \(index + 1)"
    return "\(latest). Cursor on \(place) of \(size): \(here)."
  }

  private func position() -> Phrase {
    let number = English.number(Digits(Double(index - view.bounds.lowerBound + 1)))
    let total = English.number(Digits(Double(view.bounds.count)))
    let zoom: Phrase = view.isZoomed ? " \(phrase(.zoomed))" : ""
    let rotor =
      situation.rotor == .point ? "" : " Stepping by \(English.name(of: situation.rotor))."
    return "\(value), \(fullDate). \(writer.name), point \(number) of \(total).\(zoom)\(rotor)"
  }

  private func details() -> Phrase {
    let series = view.series
    var figures: [Phrase] = [series.kind == .close ? "Close \(value)" : value, fullDate]
    if let change = changeFromPrevious(withAmount: true) { figures.append(change) }
    let bar = BarField.allCases.compactMap { field in
      series.bar(field, at: index).map { figure -> Phrase in
        let text =
          field == .volume
          ? Phrase(English.number(Digits(figure).rounded(places: 4))) : writer.value(figure)
        return "\(field.rawValue) \(text)"
      }
    }
    let averages = [50, 200].compactMap { days in
      view.whole.average(days: days, at: index).map { writer.average((days, $0), at: index) }
    }
    let sentences = [figures, bar, averages].enumerated().filter { !$1.isEmpty }.map {
      let sentence: Phrase = "\(Phrase(joining: $1, with: ", "))."
      return $0 == 0 ? sentence : sentence.capitalized
    }
    return Phrase(joining: sentences, with: " ")
  }

  private func comparison(from start: Double, mark: Int?) -> Phrase {
    var dates = EnglishDates(writer)
    let heard = view.whole.style.digits(view.whole.values[index]).value
    // A typed price that equals the value as it is said is no change.
    let end = mark == nil && heard == start ? start : view.whole.values[index]
    let change = writer.moveWithAmount(view.whole.change(fromValue: start, toValue: end))
    let from: Phrase =
      mark.map { "\(writer.value(start)) \(dates.when($0))" } ?? writer.value(start)
    return "\(change.capitalized), from \(from) to \(value) \(dates.when(index))."
  }
}
