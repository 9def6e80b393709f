extension Phrase {
  /// A stretch of the written form.
  public struct Run: Hashable, Sendable {
    /// The text, as it is shown and brailled.
    public fileprivate(set) var text: String
    /// Whether speech should say it letter by letter.
    public let isSpelled: Bool
  }

  /// The written form in stretches, for a toolkit that can mark which of them to spell out.
  ///
  /// A screen reader then says "A, A, P, L" while its braille display shows "AAPL".
  public var runs: [Run] {
    var runs: [Run] = []
    for part in parts {
      switch part {
      case .letters(let letters): runs.append(Run(text: letters, isSpelled: true))
      case .words(let text, _) where runs.last?.isSpelled == false:
        runs[runs.count - 1].text += text
      case .words(let text, _): runs.append(Run(text: text, isSpelled: false))
      }
    }
    return runs.filter { !$0.text.isEmpty }
  }
}
