/// Puts typed facts into words. Another language is another conformance.
package protocol Wording: AnyObject, Sendable {
  func say(_ heading: Heading) -> String
  func say(_ notice: Notice) -> Phrase
  func say(_ fact: PortfolioFact) -> Phrase
  func say(row: PortfolioFact, of security: Security) -> Phrase
  func say(_ fact: NewsFact, _ formatting: Formatting) -> Phrase
  func say(_ fact: Fact, of subject: Subject, _ formatting: Formatting) -> Phrase
  func say(_ caption: Caption, of subject: Subject, _ formatting: Formatting) -> Phrase
  func say(_ answer: Answer, in situation: Situation, terse: Bool) -> Phrase
}

/// An app's own way of writing numbers and dates, in place of the built-in English one.
///
///     let formatting = Formatting(value: { $0.formatted(.currency(code: "EUR")) })
public struct Formatting: Sendable {
  let value: (@Sendable (Double) -> String)?
  let percent: (@Sendable (Double) -> String)?
  let date: (@Sendable (Timestamp) -> String)?
  package var language: Language = .english
  package var wording: any Wording = English.shared
  /// What to call several series together.
  package var title: String?
  /// Set when a long name would break a summary's word limit.
  var nameWordLimit: Int = .max

  /// Creates a formatting. Whatever is left nil keeps the built-in form.
  ///
  /// - Parameters:
  ///   - value: Writes a value, or the size of a change, with its currency or unit.
  ///   - percent: Writes the size of a percent change, given 25 for a quarter.
  ///   - date: Writes a date in full.
  public init(
    value: (@Sendable (Double) -> String)? = nil, percent: (@Sendable (Double) -> String)? = nil,
    date: (@Sendable (Timestamp) -> String)? = nil
  ) {
    self.value = value
    self.percent = percent
    self.date = date
  }
}

/// A short label that comes from one series.
package enum Caption: Sendable {
  case name
  /// The name and symbol, and whether it is a favorite.
  case rowLabel(isFavorite: Bool)
  /// The latest value, its change and its date.
  case rowValue(Fact)
  case row(Fact, isFavorite: Bool)
  case chartLabel
  case value(Double)
  case date(Position)
  case change(Change)
  case extreme(Extreme, Double)
  case xAxis, yAxis
  case element(ElementCaption)
}

/// Words that need no series.
package enum Notice: Sendable {
  case percentChange(Double)
  case chartHint, rowHint
  case chart, noData, noPrice, changeAxis
  case actionName(Cursor.Action)
  case rotorName(Rotor)
  case favoritesHeading, othersHeading
  case watchlist(count: Int)
  case holdingsList
  case watchlistHint, watchlistHelp
  case topOfList, endOfList
}

extension Subject {
  package func say(_ caption: Caption, _ formatting: Formatting = Formatting()) -> Phrase {
    formatting.wording.say(caption, of: self, formatting)
  }
}

extension Study {
  package func say(_ caption: Caption, _ formatting: Formatting = Formatting()) -> Phrase {
    subject.say(caption, formatting)
  }
}

extension Statement {
  package func phrase(_ formatting: Formatting = Formatting()) -> Phrase {
    formatting.wording.say(fact, of: subject, formatting)
  }
}

extension Notice {
  package var phrase: Phrase { Formatting().wording.say(self) }
}
