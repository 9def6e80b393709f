/// The language of the words, and perhaps an app's own way of writing numbers and dates.
///
///     let spanish = Formatting(language: .spanish)
///     let formatting = Formatting(value: { $0.formatted(.currency(code: "EUR")) })
public struct Formatting: Sendable {
  let value: (@Sendable (Double) -> String)?
  let percent: (@Sendable (Double) -> String)?
  let date: (@Sendable (Timestamp) -> String)?
  private var chosen: Language?
  /// The figure's given title, while its summary is being worded.
  var title: String?
  /// Whether long numbers are cut to what a listener can keep in mind.
  var isRough: Bool = false

  package static var rough: Formatting {
    var formatting = Formatting()
    formatting.isRough = true
    return formatting
  }
  /// Set when a long name would break a summary's word limit.
  var nameWordLimit: Int = .max

  /// The language of the words. Unless one is set, it is English, or in SwiftUI the app's.
  public var language: Language {
    get { chosen ?? .english }
    set { chosen = newValue }
  }

  /// Creates a formatting with a language's own numbers and dates.
  public init(language: Language) {
    self.init()
    chosen = language
  }

  /// Returns it in the language of a locale, unless one was set.
  package func following(locale identifier: String) -> Formatting {
    var formatting = self
    formatting.chosen = chosen ?? Language(tag: identifier)
    return formatting
  }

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
