/// A portfolio as a list: the whole, each holding from the largest, and then what it is compared with.
package final class Holdings: Figure {
  package let members: [any Figure]
  private let portfolio: Portfolio

  /// `studies` are of the portfolio's `listedSeries`, which `places` gives their positions among.
  package init(_ portfolio: Portfolio, studies: [Study], places: [Int]) {
    self.portfolio = portfolio
    let rows = [portfolio.row] + portfolio.listed.map { $0.row }
    members = zip(studies, places).map {
      Line($0, row: $1 < rows.count ? .portfolio(rows[$1]) : nil)
    }
  }

  package var study: Study { members[0].study }
  package var row: Fact { members[0].row }
  package var isRanked: Bool { true }

  package func sections(_ detail: Summary.Detail) -> [Section] {
    [Section(drafts: [portfolio.facts(detail).map { study.state(.portfolio($0)) }])]
  }

  /// The whole has its own picture.
  package func marks(pointLimit: Int) -> [Mark] { [] }
}

extension Portfolio {
  fileprivate var listed: [Holding] { holdings.filter { $0.value != nil } }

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
