/// A portfolio as a list: the whole, each holding from the largest, and then what it is compared with.
package final class Holdings: Figure {
  package let members: [any Figure]
  private let portfolio: Portfolio
  /// What is drawn: a bar for each holding in the main currency.
  private let bars: (any Figure)?

  /// `studies` are of the portfolio's `listedSeries`, which `places` gives their positions among.
  package init(_ portfolio: Portfolio, studies: [Study], places: [Int]) {
    self.portfolio = portfolio
    bars = portfolio.values.map { Figures.of(Study(of: $0)) }
    let rows = [portfolio.row] + portfolio.listed.map { $0.row }
    members = zip(studies, places).map {
      Line($0, row: $1 < rows.count ? .portfolio(rows[$1]) : nil)
    }
  }

  package var study: Study { members[0].study }
  package var row: Fact { members[0].row }
  package var title: String { members[0].title }
  package var isRanked: Bool { true }

  package func sections(_ detail: Summary.Detail) -> [Section] {
    [Section(drafts: [portfolio.facts(detail).map { study.state(.portfolio($0)) }])]
  }

  package func marks(pointLimit: Int) -> [Mark] {
    guard var mark = bars?.marks(pointLimit: pointLimit).first else { return [] }
    let held = portfolio.totals[0].holdings.filter { $0.value != nil }
    for (place, holding) in held.enumerated() where held.count == mark.boxes.count {
      mark.boxes[place].share = holding.share.map { English.share($0).written }
    }
    return [mark]
  }

  package var axes: (across: Axis, up: Axis) {
    var axes = (bars ?? members[0]).axes
    axes.up.title = English.holdingsAxis(isPartial: portfolio.totals.count > 1)
    return axes
  }
}

extension Portfolio {
  fileprivate var listed: [Holding] { holdings.filter { $0.value != nil } }

  fileprivate var values: Series? {
    let held = totals.first?.holdings ?? []
    let names = held.map { $0.security.symbol ?? $0.security.name ?? $0.security.identifier }
    var series = try? Series(
      name: English.portfolio, labels: names, values: held.map { $0.value?.rounded() ?? .nan })
    series?.currency = totals.first?.currency
    return series
  }

  /// The series of its list. What has no price file is one point, and with no value there is no list.
  package var listedSeries: [Series] {
    guard let total = totals.first, let value = total.value else { return [] }
    func point(_ name: String, _ money: Money, on day: Timestamp?) -> Series {
      let domain =
        day.map { Domain(.instants(.day), keys: [$0.seconds]) } ?? Domain(.steps, keys: [1])
      var series = Series(name: name, kind: .price, domain: domain, values: [money.amount.tidied])
      series.currency = money.currency
      return series
    }
    let each = listed.map { holding -> Series in
      let security = holding.security
      let money = holding.price ?? Money(holding.value ?? 0, holding.currency)
      var series = holding.study?.whole ?? point("", money, on: holding.day)
      (series.name, series.symbol) = (
        security.symbol ?? security.name ?? security.identifier, security.symbol
      )
      return series
    }
    return [history?.series ?? point(English.portfolio, Money(value, total.currency), on: day)]
      + each + others
  }
}
