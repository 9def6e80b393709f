extension Study {
  private static let mostWordsInPeriod: Int = 3

  /// Whether its points are periods. A heading such as Month does not make them so: most labels
  /// must have a number or name a season, and none be a band of ages.
  var isInTime: Bool {
    guard domain.scale == .steps, domain.isLabelled else { return domain.isDated }
    let labels = series.prefix(HeadingSense.mostLabelsRead).map { $0.x }
    // Events that are named with their years, in no order, are not a run of periods.
    let years = labels.compactMap(HeadingSense.firstYear)
    let runOneWay = years == years.sorted() || years == years.sorted(by: >)
    return labels.count(where: HeadingSense.mayBePeriod) * 2 > labels.count
      && (runOneWay || HeadingSense.vocabulary(of: labels) <= Self.mostWordsInPeriod)
      && (years.count(where: Figures.isYear) == labels.count
        || !labels.contains(where: HeadingSense.isBand))
  }

  /// Whether its labels are only names, whatever order they were given.
  package var isOfNames: Bool { !domain.isOrdered || (domain.isLabelled && !isInTime) }

  /// The kind of date that its periods are. Any that is named takes the preposition of a year.
  var periodKind: String {
    domain.isDated ? cadence.spokenPrecision.period?.rawValue ?? "time" : "year"
  }

  /// How many points in view are marked as not yet fact.
  var forecastCount: Int {
    whole.remarks.count { remark in
      switch remark.meaning {
      case .provisional, .sign: false
      default: window.contains(remark.index)
      }
    }
  }
}
