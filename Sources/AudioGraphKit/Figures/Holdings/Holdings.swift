/// A portfolio as a list: the whole, each holding from the largest, and then what it is compared with.
final class Holdings: Figure {
  let members: [any Figure]
  private let portfolio: Portfolio
  /// What is drawn: a bar for each holding in the main currency.
  private let bars: (any Figure)?

  /// `studies` are of the portfolio's `listedSeries`, which `places` gives their positions among.
  convenience init(_ portfolio: Portfolio, studies: [Study], places: [Int]) {
    let rows = [portfolio.row] + portfolio.listed.map { $0.row }
    self.init(
      portfolio,
      members: zip(studies, places).map {
        Line($0, row: $1 < rows.count ? .portfolio(rows[$1]) : nil)
      })
  }

  private init(_ portfolio: Portfolio, members: [any Figure]) {
    (self.portfolio, self.members) = (portfolio, members)
    bars = portfolio.values.map { Figures.of(Study(of: $0)) }
  }

  /// Only the lines have a window. What is held, and its worth, are always those of now.
  func confined(to window: Window) -> (any Figure)? {
    window.parts(of: members).map { Holdings(portfolio, members: $0) }
  }

  var study: Study { members[0].study }
  var row: Fact { members[0].row }
  var givenTitle: String? { nil }
  var names: Message { members[0].names }
  var isRanked: Bool { true }
  /// A picture may be passed on, and shows no gain, cost or quantity.
  var drawn: any Figure { bars ?? members[0] }

  func sections(_ detail: Summary.Detail) -> [Section] {
    [Section(statements: portfolio.facts(detail).map { study.state(.portfolio($0)) })]
  }

  func marks(pointLimit: Int) -> [Mark] {
    guard var mark = bars?.marks(pointLimit: pointLimit).first else { return [] }
    let held = portfolio.totals[0].holdings.filter { $0.value != nil }
    for (place, holding) in held.enumerated() where held.count == mark.boxes.count {
      mark.boxes[place].share = holding.share.map(Message.share)
    }
    return [mark]
  }

  var axes: (across: Axis, up: Axis) {
    var axes = (bars ?? members[0]).axes
    axes.up.title = Message("axis-holdings", ["partial": .flag(portfolio.totals.count > 1)])
    return axes
  }
}

extension Portfolio {
  fileprivate var listed: [Holding] { holdings.filter { $0.value != nil } }

  fileprivate var values: Series? {
    let held = totals.first?.holdings ?? []
    let names = held.map { $0.security.ticker ?? $0.security.name ?? $0.security.identifier }
    var series = try? Series(
      name: "", labels: names, values: held.map { $0.value?.rounded() ?? .nan })
    series?.call(.portfolio)
    series?.currency = totals.first?.currency
    return series
  }

  /// The series of its list. What has no price file is one point, and with no value there is no list.
  package var listedSeries: [Series] {
    guard let total = totals.first, let value = total.value else { return [] }
    func point(_ money: Money, on day: Timestamp?) -> Series {
      let domain =
        day.map { Domain(.instants(.day), keys: [$0.seconds]) } ?? Domain(.steps, keys: [1])
      var series = Series(name: "", kind: .price, domain: domain, values: [money.amount.tidied])
      series.currency = money.currency
      return series
    }
    let each = listed.map { holding -> Series in
      let security = holding.security
      let money = holding.price ?? Money(holding.value ?? 0, holding.currency)
      var series = holding.study?.whole ?? point(money, on: holding.day)
      (series.name, series.symbol) = (
        security.ticker ?? security.name ?? security.identifier, security.ticker
      )
      series.groupNames.append(security.identifier)
      return series
    }
    var now = point(Money(value, total.currency), on: day)
    now.call(.portfolio)
    return [history?.series ?? now] + each + others
  }
}
