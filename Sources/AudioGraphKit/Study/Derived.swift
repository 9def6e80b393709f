extension Study {
  /// Returns another measure of the same source, through the same window.
  func measured(_ indicator: Indicator) throws(Indicator.Lack) -> Study {
    let study = Study(of: try whole.measured(indicator))
    guard isConfined else { return study }
    let span = Span(
      from: first == 0 ? nil : domain.span(from: first).from, to: domain.span(from: last).from)
    guard let part = study.confined(to: span) else { throw .points(needed: indicator.span) }
    return part
  }

  /// What must be said of how a series was made.
  func originCaveats(_ length: Length) -> [Caveat] {
    var caveats: [Caveat] = []
    let source = whole.source
    // Volumes are summed and returns compounded, so no point of theirs is lost.
    if let period = source.grouping, source.kind != .return, whole.indicator != .volume {
      caveats.append(.regrouped(period, isClose: source.measure.isClose))
    }
    if case .portfolio(var basis) = source.origin {
      if whole.indicator == .totalReturn { basis.hasDividends = true }
      caveats.append(.basis(basis, length))
    }
    return caveats
  }

  /// Any doubt of the series that this one measures.
  var sourceDoubts: [Caveat] {
    guard whole.indicator != .price, let source = try? measured(.price), let doubts = source.doubts
    else { return [] }
    return [.doubtsAmong([(subject: source.subject, doubts: doubts)], .short)]
  }

  /// The change in view with dividends reinvested, if the file shows them.
  fileprivate var totalChange: Change? {
    guard whole.indicator == .price, whole.adjustsSplits, let grown = series.totalReturns else {
      return nil
    }
    return Change(from: grown[0], to: grown[grown.count - 1], allowsPercent: true)
  }
}

extension [Study] {
  /// Dividends matter if they grow a holding by this factor. A lead of no more percentage points is
  /// a tie.
  private static let telling: (growth: Double, lead: Double) = (1.02, 0.01)

  /// The total returns, if dividends added 2% to any, or would put another in the lead.
  var dividends: [Caveat] {
    let totals = map { $0.totalChange }
    let known = indices.compactMap { member in
      totals[member].map { (study: self[member], total: $0) }
    }.sorted { $0.total.size > $1.total.size }
    let isMuch = known.contains {
      100 + $0.total.size >= Self.telling.growth * (100 + $0.study.change.size)
    }
    let isUpset = known.contains {
      $0.study.change.size > known[0].study.change.size + Self.telling.lead
    }
    guard isMuch || isUpset else { return [] }
    let unknown = indices.filter { totals[$0] == nil }.map { self[$0].subject }
    let told = known.map { (subject: $0.study.subject, total: $0.total) }
    return [.dividends(told, unknown: unknown, isOnly: count == 1)]
  }
}
