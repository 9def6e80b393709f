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

    package init(_ action: Cursor.Action, _ formatting: Formatting) {
      name = formatting.language.say(Notice.actionName(action)).written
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

  /// Describes a chart as one adjustable element, whose value is the cursor's point.
  public init(chart cursor: Cursor) {
    let formatting = cursor.formatting
    label = cursor.study.say(.chartLabel, formatting)
    value = cursor.positionWords
    hint = formatting.language.say(Notice.chartHint)
    traits = .adjustable
    let ordered: [Cursor.Action] = [.worst, .best, .nextRotor]
    let actions: [Cursor.Action] =
      [.summary, .last, .first, .maximum, .minimum]
      + (cursor.figure.stops(of: .worst) != nil ? ordered : [])
      + (cursor.hasRows ? [.down, .up] : []) + [.details]
    customActions = actions.map { CustomAction($0, formatting) }
    sortPriority = 0
  }

  /// Describes a row of a stock list as one combined element.
  ///
  /// The label has the name, the spelled symbol and whether it is a favorite. The value has the
  /// price and its change.
  public init(row series: Series, isFavorite: Bool = false, formatting: Formatting = .init()) {
    let study = Study(of: series)
    label = study.say(.rowLabel(isFavorite: isFavorite), formatting)
    value = study.say(.rowValue(Figures.of(study).row), formatting)
    hint = formatting.language.say(Notice.rowHint)
    traits = .button
    customActions = [CustomAction(.favorite, formatting)]
    sortPriority = 1
  }
}
