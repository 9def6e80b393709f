/// An app's own way of writing numbers and dates, in place of the built-in English one.
///
///     let formatting = Formatting(value: { $0.formatted(.currency(code: "EUR")) })
public struct Formatting: Sendable {
  let value: (@Sendable (Double) -> String)?
  let percent: (@Sendable (Double) -> String)?
  let date: (@Sendable (Timestamp) -> String)?
  package var language: Language = .english
  /// The figure's given title, while its summary is being worded.
  var title: String?
  /// Whether long numbers are cut to what a listener can keep in mind.
  var isRough: Bool = false
  /// Set when a long name would break a summary's word limit.
  var nameWordLimit: Int = .max

  package init(language: Language) {
    self.init()
    self.language = language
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
