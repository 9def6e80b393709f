/// Something true of a table of labels by labels, however it is drawn.
package indirect enum TableFact: Sendable {
  /// A column, as a sentence places a value in it.
  package struct Place: Sendable {
    let name: String
    /// The kind of date that it is, which decides its preposition. Nil for the sum of the others.
    let kind: String?
  }

  package struct Entry: Sendable {
    let place: Place
    let value: Double
    /// Columns may differ in their units.
    let subject: Subject
  }

  /// How many rows something is true of.
  package struct Tally: Sendable {
    let wins: Int
    let count: Int
    /// The rows that it is not true of, if they are few.
    var exceptions: [String]
    /// Whether some rows lack a value, and so were not counted.
    let isPartial: Bool

    /// "Both" would not say which two of many rows.
    var isTelling: Bool { count > (isPartial ? 2 : 1) }
  }

  /// The rows that lead in some columns, and in `more` that are not named.
  package struct Lead: Sendable {
    let rank: Rank
    var entries: [Entry]
    var more: Int = 0
    /// The same row's value in the first period.
    var since: Entry?
    /// The remainders that are as high.
    var apart: [String] = []
    /// Whether a whole has just been told.
    var isOfRest: Bool = false
  }

  /// A row's values. They are listed in the order that the leader's were, or else told by their range.
  package typealias Reach = (name: String, values: [Double], isListed: Bool)

  /// The first sentence, which names the chart, and the measure that is told if it has several.
  case opening(ChartKind, measure: String?, isNamed: Bool, TableFact)
  /// Says first that the columns are the sums of the two sides of a scale.
  case sided(TableFact)
  case highest(Lead)
  /// `apart` are the remainders that come among them.
  case next([Rank], in: Place?, apart: [String] = [])
  /// With `isOfNamed`, a remainder is as low.
  case lowest(Rank, in: Place?, isOfNamed: Bool)
  case values(of: String, [Entry], since: Entry?)
  /// The row with the highest mean: each of its values or, with `isRange`, the least and greatest.
  case overall(String, [Entry], isRange: Bool)
  case overallNext([Reach])
  case overallLowest(Reach, isOfNamed: Bool)
  case means(highest: (name: String, value: Double), lowest: (name: String, value: Double))
  case bandMeans([(place: Place, value: Double)])
  /// The first and last value of a column that goes one way, or else its least and greatest, each
  /// placed by its row.
  case spread(String, from: Entry, to: Entry, Direction)
  /// The rows that are higher in one column tend to be higher or lower in another.
  case link(Place, Place, Direction)
  /// The bands of one column, or of two side by side.
  case inOrder([(bands: Bands, place: Place)])
  case middle(ClosedRange<Double>, in: Place?, Subject)
  /// One column is above the other, or all the others.
  case order(String, rival: String?, Tally)
  /// The same of two columns that are level in some rows. Its exceptions are only the true reversals.
  case orderWithTies(String, rival: String, Tally)
  /// A figure is on one side of its yardstick in so many rows.
  case side(String, Direction, mark: String, Tally)
  /// The rows that are furthest to one side of their yardstick. With `areAll`, no other is on that side.
  case beyond(Direction, [(row: String, own: Entry, mark: Double)], areAll: Bool)
  case negatives(Tally, in: Place)
  /// How many rows each of some columns is alone the highest in.
  case wins([(name: String, count: Int)], of: Int)
  /// How many rows have a 1 in each of some columns, from the most.
  case ticks([(name: String, count: Int)], of: Int)
  /// With `isContrary`, it is the widest of those that go the other way from the one before.
  case widestGap(row: String, high: Entry, low: Entry, isContrary: Bool)
  /// Most rows go one way, from the first period to the last.
  case moves(from: String, to: String, Direction, Tally, against: Int)
  case mover(String, from: Entry, to: Entry)
  /// A row is at its highest or lowest in a period between the ends.
  case turn(String, Extreme, Entry)
  /// The largest part of a stack, over all its rows.
  case share(String, percent: Double, total: Double)
  /// The first few bars that are lacking, and how many there are.
  case absent([(row: String, column: String)], count: Int)
  /// The columns are left out where other sentences name them.
  case size(Int, columns: [String], whole: Double?)

  var bandedColumns: Int { if case .inOrder(let columns) = self { columns.count } else { 0 } }

  /// Its count of the rows, if it has one.
  var tally: Tally? {
    switch self {
    case .order(_, _, let tally), .orderWithTies(_, _, let tally), .negatives(let tally, _),
      .moves(_, _, _, let tally, _):
      tally
    default: nil
    }
  }

  /// How many values it asks a listener to keep in mind.
  var figureCount: Int {
    switch self {
    case .opening(_, _, _, let fact), .sided(let fact): fact.figureCount
    case .highest(let lead): lead.entries.count + (lead.since == nil ? 0 : 1)
    case .next(let ranks, _, _): ranks.count
    // A band's two values are heard as one.
    case .inOrder(let columns): columns[0].bands.ranks.count
    case .overall(_, let entries, _): entries.count
    case .wins(let all, _), .ticks(let all, _): all.count
    case .bandMeans(let all): all.count
    case .overallNext(let rows): 2 * rows.count
    case .beyond(_, let rows, _): rows.count + 1
    case .values(_, let entries, let since): entries.count + (since == nil ? 0 : 1)
    case .widestGap, .means, .mover, .share, .overallLowest, .spread, .middle: 2
    case .link, .lowest, .negatives, .order, .orderWithTies, .side, .moves, .turn, .absent, .size: 1
    }
  }
}

extension [TableFact] {
  /// The facts, each without its column if the one before was about that column alone. A lowest
  /// keeps it if some other column goes lower, as far as `floor`.
  func withoutRepeatedPlaces(floor: Double) -> [TableFact] {
    var heard: String?
    func untold(_ place: TableFact.Place?) -> TableFact.Place? {
      defer { heard = place?.name }
      return place?.name == heard ? nil : place
    }
    return map { fact in
      switch fact {
      case .next(let ranks, let place, let apart):
        return .next(ranks, in: untold(place), apart: apart)
      case .lowest(let rank, let place, let isOfNamed):
        let own = untold(place)
        return .lowest(rank, in: rank.value > floor ? place : own, isOfNamed: isOfNamed)
      case .middle(let span, let place, let subject):
        return .middle(span, in: untold(place), subject)
      case .highest(let lead) where lead.entries.count + lead.more == 1 && lead.since == nil:
        heard = lead.entries[0].place.name
      default: heard = nil
      }
      return fact
    }
  }
}
