/// One thing that is true of a series, before it is put into words. Numbers are point indices.
package enum Fact: Sendable {
  /// The latest value and the change from the first.
  case headline(Length)
  case constant
  /// The least and greatest values, without dates.
  case range
  /// The extremes that no other sentence gives.
  case extremes(low: Bool, high: Bool, Length)
  /// Phases told in one sentence. `continues` when an earlier sentence began the story.
  case story([Phase], continues: Bool, Length)
  case latestMove
  case largestMove(Int)
  case largestMoves(fall: Int?, rise: Int?)
  case returns([(Lookback, base: Int)])
  case belowHigh
  case drawdown(Drawdown)
  case meanMove(Double)
  case averages([(days: Int, value: Double)])
  case tradedExtremes(low: Int?, high: Int?)
  case volume(index: Int, multiple: Double, since: Int)
  case splits(Length)
  case holes(count: Int, longest: Int)
  case missing
  case count
  /// Categories from the top of the ranking, or from the bottom.
  case ranking([Int], isTop: Bool)

  package enum Length: Sendable {
    case short, long
  }
}

/// One thing that is true of several series. Numbers are positions among them.
package enum ComparisonFact: Sendable {
  case leader(Int, Fact.Length)
  case tie([Int])
  case followers([Int])
  case laggards([Int])
  case span
  case tally(up: Int, down: Int)
  case lead(member: Int, since: Seconds, changes: Int)
  /// Some series have dates outside the span compared.
  case trimmed
  case splits([Int])
  case incomplete([Int])
}

package enum Heading: Sendable {
  case overview, story, recent, swings, data, ranking
  case series(String)
}
