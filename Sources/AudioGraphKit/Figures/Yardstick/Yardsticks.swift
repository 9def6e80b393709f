/// One figure and what it is measured against, such as a budget, a benchmark or last year. Indices
/// count among the columns of their table.
struct Yardsticks: Sendable {
  /// More columns than this are about more than one figure.
  static let mostColumns: Int = 7
  /// More rows than this are not searched for a balance.
  private static let mostSearched: Int = 5000
  /// A figure comes within this factor of its yardstick, or crosses it.
  private static let reach: Double = 2
  /// A column that is worked out from rounded figures is right to this share of its greatest value.
  private static let rounding: Double = 0.02
  /// However few its digits, it is right to one part in so many of that value, or any column would match.
  private static let coarsest: Double = 4

  let figure: Int
  /// The main one comes first.
  let marks: [Int]
  /// The columns that are only worked out from those, as a variance is.
  let derived: [Int]
  /// Whether the headings made the pair, and not only a balance of two columns beside them.
  let isNamed: Bool

  /// Returns nil unless every column has one of the three parts. `values` gives each column, row by
  /// row. With `isOfSeasons`, the rows come round each year. Those `given` are yardsticks whatever they are called.
  init?(_ names: [String], isOfSeasons: Bool, given: [Int], rows: Int, values: () -> [[Double?]]) {
    let pairs = Self.proposals(names, isOfSeasons: isOfSeasons, given: given)
    let mayBalance = names.count == 3 && rows <= Self.mostSearched
    guard !pairs.isEmpty || mayBalance else { return nil }
    let columns = values()
    for (figure, named) in pairs {
      let marks = named.filter { Self.canMeasure(columns[figure], by: columns[$0]) }
      guard marks.first == named.first else { continue }
      let derived = names.indices.filter { column in
        column != figure && column != marks[0]
          && marks.contains {
            $0 != column && Self.isDerived(columns[column], from: columns[figure], columns[$0])
          }
      }
      let kept = marks.filter { !derived.contains($0) }
      guard 1 + kept.count + derived.count == names.count else { continue }
      (self.figure, self.marks, self.derived, isNamed) = (figure, kept, derived, true)
      return
    }
    guard mayBalance, Self.canMeasure(columns[0], by: columns[1]),
      Self.isDerived(columns[2], from: columns[0], columns[1], asBalance: true)
    else { return nil }
    (figure, marks, derived, isNamed) = (0, [1], [2], false)
  }

  /// Returns each column that the headings allow to be the figure, with what may be its yardsticks.
  static func proposals(_ names: [String], isOfSeasons: Bool, given: [Int]) -> [(
    figure: Int, marks: [Int]
  )] {
    guard (2...mostColumns).contains(names.count) else { return [] }
    let words = names.map { Lexicon.keys(in: $0.prefix { $0 != "(" }) }
    let years = names.map { isOfSeasons ? HeadingSense.yearNumber(in: $0) : nil }
    let isActual = words.map(WordList.outturn.has(anyOf:))
    return names.indices.compactMap { figure in
      let others = names.indices.filter { $0 != figure }
      // "Budget deficit" is no budget, and "Paid plan" no plan.
      func isPlan(_ column: Int) -> Bool {
        let rest = words[column].filter { !WordList.plan.has($0) }
        return HeadingSense.isEarlier(names[column])
          || (rest.count < words[column].count && rest.allSatisfy(words[figure].contains))
      }
      let earlier = others.filter { years[$0] ?? .max < years[figure] ?? .min }
        .sorted { years[$0] ?? 0 > years[$1] ?? 0 }
      let usual = others.filter {
        WordList.usual.has(anyOf: words[$0]) || WordList.extreme.has(anyOf: words[$0])
      }
      let isNamed = isActual[figure] && !others.contains { isActual[$0] }
      let main =
        others.filter(isPlan) + earlier + others.filter(given.contains)
        + (years[figure] == nil ? [] : usual) + (isNamed ? others : [])
      var seen: Set<Int> = []
      return main.isEmpty || isPlan(figure) || given.contains(figure)
        ? nil : (figure, (main + usual).filter { seen.insert($0).inserted })
    }
  }

  /// Whether a column stands beside most of a figure, at about its size, and does not only repeat it.
  private static func canMeasure(_ figure: [Double?], by mark: [Double?]) -> Bool {
    let pairs = zip(figure, mark).compactMap { own, other in
      own.flatMap { own in other.flatMap { own == $0 ? nil : (own, $0) } }
    }
    return pairs.count > 1 && pairs.contains { $1 != 0 }
      && pairs.count * 2 >= figure.count { $0 != nil }
      && (Set(pairs.map { $0 > $1 }).count > 1
        || pairs.contains {
          max($0.magnitude, $1.magnitude) <= reach * min($0.magnitude, $1.magnitude)
        })
  }

  /// Whether a column is a gap or a ratio of two others, or the steps or running total of the first or of
  /// their gap. Signs are passed over, since accounts sign a variance by whether it is good.
  private static func isDerived(
    _ column: [Double?], from figure: [Double?], _ mark: [Double?], asBalance: Bool = false
  ) -> Bool {
    let rows = column.indices.compactMap { row -> (given: Double, own: Double, mark: Double)? in
      guard let given = column[row], let own = figure[row], let mark = mark[row] else { return nil }
      return (given.magnitude, own, mark)
    }
    let places = rows.prefix(HeadingSense.mostLabelsRead).map { Digits($0.given).places }.max() ?? 0
    let most = rows.map { $0.given }.max() ?? 0
    let slack = min(most / coarsest, 10.0.raised(to: -Double(places)) / 2 + rounding * most)
    let (own, gaps) = (rows.map { $0.own }, rows.map { $0.own - $0.mark })
    let changes = [rows.map { $0.own / $0.mark - 1 }, rows.map { $0.mark / $0.own - 1 }]
    let ratios = changes + (asBalance ? [] : [rows.map { $0.own / $0.mark }])
    func running(_ all: [Double]) -> [Double] {
      all.reduce(into: []) { $0.append(($0.last ?? 0) + $1) }
    }
    // A gap that keeps its sign may be one more part of a whole, unless it is written below zero.
    let isGap =
      (gaps.contains { $0 > 0 } && gaps.contains { $0 < 0 }) || column.contains { $0 ?? 0 < 0 }
    let sums =
      asBalance
      ? (isGap ? [gaps] : [])
      : [gaps, running(gaps), running(own), zip(own, [0] + own).map { $0 - $1 }]
    let all = sums + ratios + ratios.map { $0.map { $0 * 100 } }
    return rows.count > 2
      && all.contains { found in
        found.count { $0.isFinite } * 2 > rows.count
          && zip(found, rows).allSatisfy {
            !$0.isFinite || ($0.magnitude - $1.given).magnitude <= slack
          }
      }
  }
}

extension Yardsticks {
  init?(_ table: Crosstab) {
    guard table.columns.count <= Self.mostColumns else { return nil }
    let columns = table.turned.values
    self.init(
      table.columns, isOfSeasons: false,
      given: columns.indices.filter { columns[$0].compactMap { $0 }.isRuled },
      rows: table.rows.count
    ) { columns }
  }

  /// Prices are a race, whatever they are called.
  init?(_ all: [Series]) {
    guard all.allSatisfy({ !$0.measure.isPrice && $0.domain.ruler == nil }),
      Set(all.map { $0.domain.isDated }).count == 1
    else {
      return nil
    }
    // Returns have no course of their own to compare, so the first is set against the rest.
    let areReturns =
      all[0].kind == .return && all.allSatisfy { $0.origin == nil } && all.count <= TableOutline.few
    let marks = areReturns ? Array(all.indices.dropFirst()) : all.constants
    self.init(all.map { $0.name }, isOfSeasons: all.areOfSeasons, given: marks, rows: all[0].count)
    {
      let join = Join(keepingAll: all)
      return all.indices.map { member in
        (0..<join.count).map { join.point(of: member, in: $0).map { all[member].values[$0] } }
      }
    }
    let units = ([figure] + self.marks).map { all[$0].measure.notation }
    guard Set(units).count == 1 else { return nil }
  }
}

extension [Series] {
  fileprivate var areOfSeasons: Bool {
    first.map { $0.domain.scale == .steps && HeadingSense.firstYear(in: $0[0].x) == nil } == true
  }

  var constants: [Int] { indices.filter { self[$0].values.isRuled } }

  /// The places of the series that only restate how a figure stands to its yardstick.
  package var restatements: [Int] {
    Yardsticks(self).flatMap { $0.isNamed ? $0.derived : nil } ?? []
  }
}

extension Collection<Double> {
  /// Whether it is one value, too many times for chance.
  fileprivate var isRuled: Bool { count > Levels.few && allSatisfy { $0 == first } }
}
