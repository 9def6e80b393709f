/// What one accessibility element should tell assistive technology, on any platform.
public struct ElementDescription: Hashable, Sendable {
  /// How an element behaves. More may be added.
  public struct Traits: OptionSet, Hashable, Sendable {
    /// The bits of the set.
    public let rawValue: Int

    /// Creates a set from its bits.
    public init(rawValue: Int) { self.rawValue = rawValue }

    /// It can be stepped up and down.
    public static let adjustable: Traits = Traits(rawValue: 1)
    /// It can be activated.
    public static let button: Traits = Traits(rawValue: 2)
  }

  /// An entry in an element's list of actions.
  public struct CustomAction: Hashable, Sendable {
    /// What the action is called.
    public let name: String
    /// What to give to ``Cursor/perform(_:)``.
    public let action: Cursor.Action

    init(_ action: Cursor.Action, of study: Study, _ formatting: Formatting) {
      name = study.say(.element(.action(action.kind)), formatting).written
      self.action = action
    }
  }

  /// What the element is.
  public let label: Phrase
  /// What it shows now.
  public let value: Phrase
  /// How to use it.
  public let hint: Phrase
  /// How it behaves.
  public let traits: Traits
  /// Its actions, the most wanted first.
  public let customActions: [CustomAction]
  /// Its place in the reading order. Higher is read first: a stock's row, then its chart.
  public let sortPriority: Double
  /// What someone may call it by voice, the name to show first.
  public let inputLabels: [String]
}

extension ElementDescription {
  /// The actions that a chart has unless others are chosen, where they apply to it.
  public static let chartActions: [Cursor.Action] = [
    .summary, .nextSeries, .last, .first, .maximum, .minimum, .worst, .best, .nextRotor, .down, .up,
    .details,
  ]

  /// Describes a chart as one adjustable element, whose value is the cursor's point.
  public init(chart cursor: Cursor) { self.init(chart: cursor, actions: Self.chartActions) }

  /// Describes a chart with those of some actions that apply to it. With no cursor, it says that
  /// there is no data.
  public init(chart cursor: Cursor?, actions: [Cursor.Action]) {
    let chart = Notice.chart.phrase
    guard let cursor else {
      self.init(
        label: chart, value: Notice.noData.phrase, hint: "", traits: [], customActions: [],
        sortPriority: 0, inputLabels: [chart.written])
      return
    }
    let (study, formatting, count) = (cursor.study, cursor.formatting, cursor.homes.count)
    let label: Caption =
      count > 1 ? .element(.chart(series: cursor.seriesIndex + 1, of: count)) : .chartLabel
    self.init(
      label: study.say(label, formatting), value: cursor.positionWords,
      hint: formatting.wording.say(Notice.chartHint), traits: .adjustable,
      customActions: actions.filter(cursor.hasUse).map { CustomAction($0, of: study, formatting) },
      sortPriority: 0, inputLabels: [chart.written, study.say(.chartLabel, formatting).written])
  }

  /// Describes a row of a stock list as one combined element.
  ///
  /// The label has the name, the spelled symbol and whether it is a favorite. The value has the
  /// price and its change.
  public init(row series: Series, isFavorite: Bool = false, formatting: Formatting = .init()) {
    let study = Study(of: series)
    self.init(
      label: study.say(.rowLabel(isFavorite: isFavorite), formatting),
      value: study.say(.rowValue(Figures.of(study).row), formatting),
      hint: formatting.wording.say(Notice.rowHint), traits: .button,
      customActions: [CustomAction(.favorite, of: study, formatting)], sortPriority: 1,
      inputLabels: Self.inputLabels(of: series))
  }

  /// Describes a row from a quote. Only the app knows what the row does, so it has no traits or
  /// actions, and the hint is the app's.
  public init(
    row quote: Quote, isFavorite: Bool = false, hint: String = "", formatting: Formatting = .init()
  ) {
    let (study, prices) = (quote.study, quote.prices)
    let change = prices.count > 1 ? study.change : nil
    let value = prices.last.map { study.say(.element(.quote(price: $0, change)), formatting) }
    self.init(
      label: study.say(.rowLabel(isFavorite: isFavorite), formatting),
      value: value ?? formatting.wording.say(Notice.noPrice), hint: Phrase(hint), traits: [],
      customActions: [], sortPriority: 1, inputLabels: Self.inputLabels(of: study.series))
  }

  /// The name, the symbol, and the symbol's letters apart, since people say it both ways.
  private static func inputLabels(of series: Series) -> [String] {
    let symbol = series.symbol?.printable ?? ""
    let letters = symbol.filter { $0.isLetter || $0.isNumber }.map { String($0) }
    var seen: Set<String> = [""]
    return [series.name.printable, symbol, letters.joined(separator: " ")].filter {
      seen.insert($0).inserted
    }
  }
}

extension Cursor {
  /// Whether an action could ever do anything in this chart.
  fileprivate func hasUse(for action: Action) -> Bool {
    switch action.kind {
    case .worst, .best, .turnRotor: figure.stops(of: .worst) != nil
    case .rotor(let rotor): offers(rotor)
    case .row: hasRows
    case .turnSeries: homes.count > 1
    default: true
    }
  }
}
