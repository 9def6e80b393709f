import AudioGraphKit

/// One of each kind of figure, made from seeded data as the command line makes it.
package enum Specimen: CaseIterable, Sendable {
  case line, overlay, comparison, curve, bars, groupedBars, shares, histogram, countedHistogram
  case scatter, pairedScatter, grid, months, holdings, stack, box

  /// What to call things: six series or rows, and then nine labels.
  package static let latin: [String] =
    "Alder Birch Cedar Larch Rowan Hazel Lyon Metz Nice Oslo Pisa Riga Siena Turin Vigo"
    .split(separator: " ").map(String.init)

  /// Whether its cursor steps through dates.
  package var isDated: Bool { [.line, .overlay, .comparison, .months, .holdings].contains(self) }

  package var kind: ChartKind {
    switch self {
    case .line, .overlay, .comparison, .curve, .holdings: .line
    case .bars, .groupedBars: .bars
    case .shares: .shares
    case .histogram, .countedHistogram: .histogram
    case .scatter, .pairedScatter: .scatter
    case .grid, .months: .grid
    case .stack: .stack
    case .box: .box
    }
  }

  /// Returns the whole figure, or what `--last` makes of it.
  package func figure(seed: Int, names: [String] = latin, last length: Lookback? = nil) throws
    -> any Figure
  {
    var request = Figures.Request(kind: kind)
    var all = try series(seed: seed, names: names)
    request.isOneStock = self == .overlay
    if self == .holdings {
      let portfolio = Portfolio(Self.ledger(of: all), prices: all, currency: nil)
      all = portfolio.listedSeries
      request.holdings = (portfolio, Array(all.indices))
    }
    func part(_ study: Study) -> Study? {
      guard let length else { return study }
      return length.span(in: study.domain, cadence: study.cadence).flatMap(study.confined(to:))
    }
    if length != nil { request.window = .rows(part) }
    return try Figures.choose(all.map(Study.init(of:)).compactMap(part), request).figure
  }

  private func series(seed: Int, names: [String]) throws -> [Series] {
    var random = Seeded(seed)
    func walk(_ count: Int) -> [Double] { random.cents(count).map { Double($0) / 100 } }
    func counts() -> [Double] { (0..<9).map { _ in Double(random.int(1...60)) } }
    func prices(_ count: Int, kind: Series.Kind = .close) throws -> [Series] {
      try names.prefix(count).map { try daily(walk(160 + seed % 20), name: $0, kind: kind) }
    }
    func table(_ count: Int) throws -> [Series] {
      try names.prefix(count).map {
        try Series(name: $0, labels: Array(names.suffix(9)), values: counts())
      }
    }
    switch self {
    case .line, .histogram, .months: return try prices(1)
    case .overlay: return try prices(1).flatMap { [$0, try $0.measured(.average(20))] }
    case .comparison: return try prices(random.int(2...6), kind: seed % 2 == 0 ? .close : .quantity)
    case .pairedScatter: return try prices(2)
    case .holdings:
      return try prices(3).map {
        var series = $0
        series.symbol = series.name
        return series
      }
    case .curve, .scatter:
      let axis = try Series(name: names[5], values: ramp(1, 31, 30))
      return try names.prefix(self == .curve ? 1 + seed % 2 : 1).map {
        try Series(name: $0, values: walk(30)).along(axis)
      }
    case .bars, .shares: return try table(1)
    case .groupedBars, .grid, .stack, .box: return try table(3)
    case .countedHistogram:
      let labels = (0..<9).map { "\($0 * 10)-\($0 * 10 + 9)" }
      return [try Series(name: names[0], labels: labels, values: counts())]
    }
  }

  private static func ledger(of prices: [Series]) -> Ledger {
    var ledger = Ledger()
    ledger.securities = prices.map { Security(symbol: $0.name) }
    ledger.lots = prices.indices.map { Lot(security: $0, quantity: 10) }
    return ledger
  }
}
