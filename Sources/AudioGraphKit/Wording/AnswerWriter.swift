/// Turns the cursor's answers into messages.
struct AnswerWriter {
  let situation: Situation
  let isTerse: Bool
  let writer: Writer

  init(_ situation: Situation, terse: Bool) {
    self.situation = situation
    isTerse = terse
    writer = situation.subject.writer(situation.formatting)
  }

  var point: DataPoint { situation.point }
  var value: Message { writer.value(point) }
  /// The value and the whole date.
  var here: Message { Message("cursor-here", ["value": value, "date": date(point)]) }
  var zoomed: Message { .flag(situation.isZoomed) }
  private var rotor: Message { .choice(situation.rotor.name) }

  func date(_ point: DataPoint) -> Message { writer.standingDate(point) }

  func message(_ answer: Answer) -> Message {
    func end(_ isForward: Bool, of part: String) -> Message {
      Message("cursor-end", ["forward": .flag(isForward), "of": .choice(part), "here": here])
    }
    return switch answer {
    case .opening(let row, let number, let hint): opening(row, number: number, hint: .flag(hint))
    case .landed(let landing): .clauses(clauses(of: landing))
    case .atEnd(let isForward): end(isForward, of: situation.isZoomed ? "zoom" : "all")
    case .atRowEnd(let isForward): end(isForward, of: "row")
    case .noRow(nil): Message("cursor-no-rows")
    case .noRow(let isDown?): Message("cursor-column-end", ["down": .flag(isDown), "here": here])
    case .noStop(let isForward):
      Message("cursor-no-stop", ["forward": .flag(isForward), "rotor": rotor])
    case .noMove(nil): Message("cursor-no-moves")
    case .noMove(let way?): Message("cursor-never", ["way": .way(way), "zoomed": zoomed])
    case .noneBeyond(let price, let isAbove):
      Message(
        "cursor-none-beyond",
        [
          "close": .flag(writer.measure.isClose), "zoomed": zoomed, "above": .flag(isAbove),
          "value": writer.value(price),
        ])
    case .rotorChosen:
      isTerse ? .name(of: situation.rotor) : Message("cursor-rotor", ["rotor": rotor])
    case .rotorUnavailable(let rotor): Message("cursor-no-rotor", ["rotor": .choice(rotor.name)])
    case .details(let bar, let averages, let multiple):
      Message(
        "cursor-details",
        [
          "close": .flag(writer.measure.isClose), "value": value, "date": fullDate,
          "move": changeFromPrevious(withAmount: true),
          "bar": .list(bar.map { figure($1, of: $0, multiple: multiple) }),
          "averages": .list(averages.map { writer.average($0) }),
        ])
    case .position(let number):
      Message(
        "cursor-position",
        [
          "value": value, "date": fullDate, "name": writer.name, "number": .count(number),
          "count": .count(situation.view.count), "rotor": rotor,
          "zoom": situation.isZoomed ? message(.zoomed) : nil,
        ])
    case .marked: Message("cursor-marked", ["here": here])
    case .compared(let change, let start, let note): comparison(change, from: start, note)
    case .zoomed: Message("cursor-zoomed", ["view": view])
    case .zoomedOut: Message("cursor-zoomed-out", ["view": view])
    case .emptyZoom: Message("cursor-empty-zoom", ["view": view])
    case .playing(let start, let values):
      Message(
        "cursor-playing",
        [
          "from": isTerse ? nil : date(start), "low": writer.value(values.lowerBound),
          "high": writer.value(values.upperBound),
        ])
    case .speed(let seconds):
      Message(
        "cursor-speed",
        ["count": .number(Digits(seconds)), "unit": .choice("second"), "terse": .flag(isTerse)])
    case .onlySeries: Message("cursor-only-series")
    case .onlyMeasure: Message("cursor-only-measure")
    case .noMeasure(let indicator, let lack):
      Message("cursor-no-measure", ["lack": .lack(lack, of: indicator)])
    case .favorite(let isOn): Message("cursor-favorite", ["name": writer.name, "on": .flag(isOn)])
    case .help(let topic):
      Message("help", ["topic": topic.map { .choice($0.rawValue) }, "rotors": Rotor.typedNames])
    case .goodbye: Message("cursor-goodbye")
    case .mistake(let mistake): mistake.message
    }
  }

  private var view: Message {
    var dates = Dates(writer)
    let (first, last, count) = situation.view
    return Message(
      "cursor-view", ["from": dates(first), "to": dates(last), "count": .count(count)])
  }

  private func opening(_ fact: Fact, number: Int, hint: Message) -> Message {
    let (row, count) = (writer.row(fact), situation.view.count)
    guard number < count || situation.subject.scale == .categories else {
      return Message("cursor-opening-last", ["row": row, "count": .count(count), "hint": hint])
    }
    return Message(
      "cursor-opening",
      ["row": row, "number": .plain(number), "count": .count(count), "here": here, "hint": hint])
  }

  private func figure(_ figure: Double, of field: BarField, multiple: Double?) -> Message {
    let usual = multiple.map { multiple -> Message in
      let digits = Digits(multiple < 1 ? multiple * 100 : multiple).rounded(significant: 2)
      return Message(
        "cursor-usual",
        [
          "multiple": Judgement.isUsual(multiple: multiple) ? nil : .number(digits),
          "percent": .flag(multiple < 1),
        ])
    }
    return Message(
      "cursor-bar",
      [
        "field": .choice(field.rawValue), "usual": field == .volume ? usual : nil,
        "value": field == .volume
          ? .number(Digits(figure).rounded(places: 4)) : writer.value(figure),
      ])
  }

  private func comparison(_ change: Change, from start: DataPoint?, _ note: SplitNote?) -> Message {
    var dates = Dates(writer)
    let from = start.map { writer.mention($0, &dates) } ?? writer.value(change.from)
    let result = Message(
      "cursor-compared",
      ["move": writer.moveWithAmount(change), "from": from, "to": writer.mention(point, &dates)])
    return .sentences([result, note.map { writer.message($0, from: from) }])
  }
}

extension Writer {
  /// Returns a point's date as it is said on landing there, without the weekday.
  package func standingDate(_ point: DataPoint) -> Message {
    Message("cursor-date", ["date": date(point)])
  }

  /// Returns a point's value and date as a comparison says them.
  package func mention(_ point: DataPoint, _ dates: inout Dates) -> Message {
    Message("value-on-date", ["value": value(point), "date": dates(point)])
  }

  /// Returns how a split bears on a comparison that starts `from` some price.
  package func message(_ note: SplitNote, from: Message) -> Message {
    var dates = Dates(self)
    return switch note {
    case .converted(let typed, let one):
      Message("cursor-before-split", ["typed": value(typed), "split": split(one, &dates)])
    case .after(let one):
      Message("cursor-after-split", ["from": from, "split": split(one, &dates)])
    case .across(let one):
      Message(
        "cursor-across-split", ["adjusted": .flag(one.isAdjusted), "split": split(one, &dates)])
    }
  }
}
