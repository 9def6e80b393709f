import AudioGraphKit

/// The answers that cannot be listed, since there is one for each pair of points or each typed date.
///
/// Each is the cursor's own answer about one point and a made-up change, with those taken out.
struct Patterns {
  private let panel: Panel
  private let point: PointWords

  init(_ panel: Panel) { (self.panel, point) = (panel, PointWords(at: panel.cursor)) }

  private var cursor: Cursor { panel.cursor }
  private var study: Study { panel.study }

  var json: JSON {
    func said(_ answer: Answer) -> JSON { point.pattern(cursor.words(answer)).json }
    let slots = Pattern.Slot.value.text + ", " + Pattern.Slot.date.text
    let changes = [study.allowsPercent, false].flatMap { allowsPercent in
      [1112, 2000, 2888].map { Change(from: 2000, to: $0, allowsPercent: allowsPercent) }
    }
    let (amount, percent) = English.sizes(
      of: Change(from: 100, to: 988, allowsPercent: true), in: study.subject)
    let padding = amount.includes("888.00") ? ".00" : ""
    let ends = [false, true].map { PageWords.atEnd("", isLast: $0) }
    let series = [false, true].map { cursor.words(.landed(.series(isSameDate: $0))) }
    return .object([
      "marked": said(.marked), "tooEarly": said(.landed(.near(isBefore: false))),
      "before": panel.isThinned
        ? .string(PageWords.nearestKept(slots)) : said(.landed(.near(isBefore: true))),
      "ends": .strings(ends), "otherDate": Pattern.ending(of: series[0], after: series[1]).json,
      "unknown": refusal(Mistake.unknownLabel), "beforeFirst": refusal(Mistake.tooEarly),
      "noMark": .string(cursor.words(.mistake(.noMark))),
      "thinned": .string(panel.isThinned ? " " + PageWords.comparedWithKept : ""),
      "compared": .array(changes.map(compared)),
      "since": cursor.figure.stops(of: .worst) == nil ? .null : .array(changes.map(since)),
      "amount": Pattern(amount).without("888" + padding, as: .number).json,
      "amountOfOne": .string(English.sizes(of: change(by: 1), in: study.subject).amount),
      "leastPlaces": .integer(padding.isEmpty ? 0 : 2),
      "percent": Pattern(percent).without("888", as: .number).json,
      "percentPlaces": .array(
        [100.0, 10, 1, 0].map { .array([.number($0), .integer(places(ofPercentFrom: $0))]) }),
      "values": .array(
        [888, -888].map { Pattern(value($0)).without("888" + padding, as: .number).json }),
      "valuePlaces": .integer(study.style.leastTrimmedPlaces),
      "isDerived": .bool(study.style.isDerived),
      "splits": .array(study.whole.splits.map { .array([.integer($0.index), note(.across($0))]) }),
      "eras": .array(eras),
    ])
  }

  private func value(_ value: Double) -> String { study.say(.value(value)).written }

  private func refusal(_ mistake: (String) -> Mistake) -> JSON {
    Pattern(cursor.words(.mistake(mistake("888")))).without("888", as: .typed).json
  }

  /// How a typed price is to be taken, if it fits the time between two splits.
  private var eras: [JSON] {
    guard let latest = study.whole.splits.last else { return [] }
    return study.eras.map { low, high, ending in
      .object([
        "ratio": .number(ending?.ratio ?? 1), "low": .number(low), "high": .number(high),
        "note": note(ending.map { .converted(typed: 888, $0) } ?? .after(latest)),
      ])
    }
  }

  private func change(by amount: Double) -> Change {
    Change(from: 2000, to: 2000 + amount, allowsPercent: study.allowsPercent)
  }

  private func withoutSizes(_ pattern: Pattern, of change: Change) -> JSON {
    guard change.direction != .flat else { return pattern.json }
    let sizes = English.sizes(of: change, in: study.subject)
    return pattern.without(sizes.amount, as: .amount).without(sizes.percent, as: .percent).json
  }

  private func compared(_ change: Change) -> JSON {
    let mentions = English.mentions(of: cursor.point, in: study.subject)
    let words = Pattern(cursor.words(.compared(change, from: cursor.point, nil)))
    return withoutSizes(
      words.without(mentions[2], as: .to, isLast: true).without(
        mentions[0], as: .from, isLast: true), of: change)
  }

  private func since(_ change: Change) -> JSON {
    let words = cursor.words(.landed(.since(cursor.move(with: change))))
    return withoutSizes(
      point.pattern(words).without(point.date, as: .from, isLast: true), of: change)
  }

  private func note(_ note: SplitNote) -> JSON {
    let words = [note, nil].map { cursor.words(.compared(change(by: 0), from: nil, $0)) }
    let ending = Pattern.ending(of: words[0], after: words[1])
    return switch note {
    case .converted(let typed, _): ending.without(value(typed), as: .typed).json
    case .after: ending.without(value(change(by: 0).from), as: .from).json
    case .across: ending.json
    }
  }

  /// Returns how many places the engine gives a percentage just above some size.
  private func places(ofPercentFrom size: Double) -> Int {
    let change = Change(from: 100, to: 100 + size + 0.11111, allowsPercent: true)
    return English.sizes(of: change, in: study.subject).percent.drop { $0 != "." }.count {
      $0.isNumber
    }
  }
}
