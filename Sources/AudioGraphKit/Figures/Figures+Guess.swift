// What kind of chart a table shows, when nobody has said.
extension Figures {
  /// So few periods make no line, when there are more labels than that.
  private static let mostPeriodsAsBars: Int = 3
  /// The fewest rows and columns of a table that is a grid, and of one that may be.
  private static let gridSide: (usual: Int, least: Int) = (5, 3)
  /// The fewest points that may be a scatter plot, that are one if sorted by x, that can look
  /// scattered along an axis, and that can show whether each of many columns follows on.
  private static let points: (least: Int, sorted: Int, scattered: Int, telling: Int) = (
    5, 8, 10, 30
  )
  /// Values whose steps are within this share of their spread trace a line.
  private static let traceLikeness: Double = 0.15
  /// So do months, end to end, whose steps are within this share.
  fileprivate static let seasonLikeness: Double = 0.6
  /// Years have a season in common if their steps have this correlation.
  private static let seasonShared: Double = 0.7
  /// Columns are separate samples if one stops within this share of the longest.
  private static let raggedness: Double = 0.8
  /// Labels that come so many times each sort records, and do not name bars.
  private static let recordsPerLabel: Int = 3
  private static let years: ClosedRange<Double> = 1800...2200

  package static let recentYears: ClosedRange<Int> = 1950...2040

  package static func isYear(_ number: Int) -> Bool { years.contains(Double(number)) }

  /// Returns bars by label, if a table has many labels and few periods.
  static func fewPeriods(_ studies: [Study], _ request: Request) -> BarChart? {
    let (first, name) = (studies[0], request.name(of: studies))
    guard studies.count > 1,
      studies.allSatisfy({ $0.series.count <= mostPeriodsAsBars && $0.isInTime }),
      !first.series.measure.isClose, seasons(among: studies) == nil,
      BoxPlot.ready(in: studies) == nil
    else { return nil }
    if areRanked(studies, request) {
      return BarChart(studies, name: name, title: request.title, isTurned: true)
    }
    let table = Crosstab(studies)
    let (periods, values) = (table.rows.count, studies.reduce(0) { $0 + $1.series.count })
    guard periods <= mostPeriodsAsBars, values * 2 > periods * studies.count,
      periods == 1 || studies.count > max(2, periods)
    else { return nil }
    let isGrouped = studies.allSatisfy { !$0.series.groupNames.isEmpty }
    if isGrouped, Set(studies.map { $0.series.column }).count > 1 { return nil }
    // The columns of one row may be unlike things, such as a temperature and a pressure.
    guard studies.unlikeUnits == nil, request.isTurned || isGrouped || periods > 1 else {
      return nil
    }
    return BarChart(studies, name: name, title: request.title, isTurned: true)
  }

  /// Whether there is one value for each of too many series to list: places in one measure, whatever
  /// their dates, or the measures of one place at one date.
  private static func areRanked(_ studies: [Study], _ request: Request) -> Bool {
    let first = studies[0].series
    guard studies.count > (studies.areOfOneDate ? Levels.few : 2),
      studies.allSatisfy({ $0.series.count == 1 }),
      studies.unlikeUnits == nil
    else { return false }
    return request.isTurned
      || studies.allSatisfy { !$0.series.groupNames.isEmpty && $0.series.column == first.column }
      || (studies.areOfOneDate && studies.allSatisfy { $0.series.owner == first.owner })
  }

  /// Returns one line through every month or quarter of some years, if each follows on from the last,
  /// or there are too few for a season to come round.
  static func timeline(_ studies: [Study], _ request: Request) -> Line? {
    guard let parts = seasons(among: studies), parts.unlikeUnits == nil,
      parts.allSatisfy({
        $0.domain.isDated && $0.cadence.spokenPrecision == .year && $0.whole.remarks.isEmpty
          && $0.series.kind != .return
      })
    else { return nil }
    let months = parts.compactMap { HeadingSense.placeInYear($0.series.name) }
    let isMonthly = months.count == 12
    // Seasons in another order are of a year that starts elsewhere.
    let calendar = Array(stride(from: 1, through: 12, by: isMonthly ? 1 : 3))
    guard months.count == parts.count, months == calendar || months == calendar.reversed() else {
      return nil
    }
    let points = zip(parts, months).flatMap { part, month in
      part.series.compactMap { point in
        point.time.flatMap { Timestamp(year: $0.year, month: month) }.map {
          (key: $0.seconds, value: point.value)
        }
      }
    }.sorted { $0.key < $1.key }
    let domain = Domain(.instants(isMonthly ? .month : .quarter), keys: points.map { $0.key })
    var series = parts[0].series.holding(points.map { $0.value }, in: domain)
    // Totals for the year so far start again each year, and that is no fall.
    let falls = zip(points, points.dropFirst()).filter { $1.value < $0.value }
    let areRunning =
      isMonthly && !falls.isEmpty
      && falls.allSatisfy { Timestamp(seconds: $1.key).month == 1 && $1.value * 2 < $0.value }
    guard !areRunning, points.count > months.count,
      Set(points.map { $0.key }).count == points.count,
      points.count < 2 * months.count || series.values.followsOn(within: seasonLikeness)
    else { return nil }
    (series.name, series.symbol, series.column) = (request.name(of: studies) ?? "", nil, nil)
    series.isOfUnknownKind = parts.allSatisfy { $0.whole.isOfUnknownKind }
    let totals = studies.map { $0.series.name }.filter { name in
      !parts.contains { $0.series.name == name }
    }
    series.omissions =
      parts[0].whole.omissions + (totals.isEmpty ? [] : [.omitted(columns: totals)])
    return Line(Study(of: series), title: request.title)
  }

  /// Returns a line for each of a few years, through its months or weeks, unless they make one line with
  /// no season in common.
  static func yearOnYear(_ studies: [Study], _ request: Request) -> (any Figure)? {
    let areWeeks = WordList.weekMark.has(anyOf: Lexicon.keys(in: request.labelHeading ?? ""))
    guard request.isTurned, let parts = areWeeks ? studies : seasons(among: studies),
      parts.count > BarChart.fewPeriods, parts.unlikeUnits == nil,
      parts.allSatisfy({
        $0.series.count <= (areWeeks ? Yardsticks.mostColumns : mostPeriodsAsBars) && $0.isInTime
          && $0.whole.remarks.isEmpty
      }),
      case let table = Crosstab(parts), table.rows.count > 1
    else { return nil }
    let steps = table.values.map { year in
      zip(year, year.dropFirst()).map { from, to in
        // Zeros may stand for months to come.
        to == 0 ? nil : from.flatMap { from in to.map { $0 - from } }
      }
    }
    let pairs = zip(steps.joined(), steps.dropFirst().joined()).compactMap { x, y in
      x.flatMap { x in y.map { (x: x, y: $0) } }
    }
    let isShared = pairs.count >= points.least && Moments(pairs).r ?? 0 >= seasonShared
    guard isShared || timeline(studies, request) == nil else { return nil }
    let years = table.turned.series(like: parts[0].series, along: .steps).map { year -> Study in
      var series = year
      series.omissions = parts[0].whole.omissions
      series.nameSteps(table.columns, under: request.labelHeading ?? "")
      return Study(of: series)
    }
    return Comparison(years.map { Line($0) }, title: request.title ?? request.name(of: studies))
  }

  /// Returns the kind, or nil for the one that any series can make, and the next most likely.
  static func guess(_ studies: [Study], _ request: Request) -> (ChartKind?, ChartKind?) {
    let (first, last) = (studies[0], studies[studies.count - 1])
    guard studies.count == 1 || request.isOneTable else { return (nil, nil) }
    if BoxPlot.ready(in: studies) != nil { return (.box, nil) }
    // Under "School year", 17-18 is no range of values.
    let isOfTime =
      Lexicon.keys(in: request.labelHeading ?? "").last.map(HeadingSense.isTime) == true
    if !(isOfTime && first.isInTime && first.series[0].x.count == 5),
      let bins = Bins(ready: studies)
    {
      // A few percentages in open or uneven bands say more than any median of them, and may be
      // rates that add up to 100 by chance.
      if last.series.measure.isPercentage, last.bands?.isCourse == false,
        !bins.isEven || bins.isOpen.below || bins.isOpen.above
      {
        return (.bars, .histogram)
      }
      // Ages in bands may as well have incomes beside them as counts.
      // Percentages that make no whole are each of their own band.
      let areCounts =
        last.series.measure.isPercentage
        ? ShareChart.isWhole(last) : HeadingSense.isCount(last.heading)
      let areYears = bins.edges.allSatisfy(years.contains)
      return areCounts && bins.step == 0 && !areYears ? (.histogram, nil) : (nil, .histogram)
    }
    if seasons(among: studies) != nil, first.series.count > 1 {
      return (.grid, first.domain.isOrdered ? .line : .bars)
    }
    if let ruler = first.domain.ruler {
      let x = Column(first.series.domain.numbers)
      let isTraced =
        (x.count >= points.scattered && first.series.values.isSmooth)
        || x.ascends
          && (x.count < points.scattered || x.isEvenlySpaced
            || first.series.values.followsOn(within: traceLikeness))
      return isTraced
        ? (nil, HeadingSense.isAxis(ruler.subject.name) ? nil : .scatter) : (.scatter, .line)
    }
    if studies.count == 1, first.isOfNames, !first.whole.hasRowUnits,
      let labels = first.repeatedLabels, labels > 1,
      labels * points.least <= first.series.count
    {
      return (.box, .bars)
    }
    guard studies.count > 1 else { return first.goesRound ? (.bars, .line) : (nil, nil) }
    let count = first.series.count
    let side = min(studies.count, count)
    if first.isOfNames {
      if let labels = first.repeatedLabels, labels * recordsPerLabel <= count {
        return (.scatter, .bars)
      }
      guard studies.shareAScale, side >= gridSide.least else {
        return (nil, count >= points.scattered ? .scatter : nil)
      }
      return side >= gridSide.usual ? (.grid, .bars) : (nil, .grid)
    }
    let areNumbered = studies.allSatisfy { Double($0.series.name) != nil }
    if first.domain.isLabelled, areNumbered, side >= gridSide.least { return (.grid, .line) }
    // The index of a data frame starts at 0, or has gaps where rows were dropped.
    let isIndexed =
      request.labelHeading ?? "" == "" && Int(first.series[0].x) != nil
      && (first.series[0].x == "0"
        || !Column(first.series.compactMap { Double($0.x) }).isEvenlySpaced)
    guard first.domain.scale == .steps, !first.domain.isLabelled || isIndexed, count >= points.least
    else {
      return (nil, request.isTurned && count <= BarChart.fewPeriods ? .bars : nil)
    }
    let (x, y) = (first.series.values, studies[1].series.values)
    let isSorted =
      count >= points.sorted && zip(x, x.dropFirst()).allSatisfy { $0 <= $1 } && !y.ascends
      && first.range > 0
    let areLines =
      studies.count == 2 || count >= points.telling
      ? x.followsOn() && y.followsOn() && !isSorted : x.followsOn() || y.followsOn()
    // Many like columns are each a sample, and no two of them are the picture.
    let starts = Set(studies.map { Lexicon.keys(in: $0.series.name).first })
    // So are those that stop at different rows, as nothing then pairs them.
    let (counts, areAlike) = (
      studies.map { $0.series.count }, studies.count >= gridSide.usual && starts.count == 1
    )
    let areRagged =
      Double(counts.min() ?? 0) < raggedness * Double(counts.max() ?? 0)
      && studies.allSatisfy { $0.place(of: $0.last) == Double($0.series.count) }
    if !areLines, areAlike || areRagged, studies.shareAScale {
      return (.box, .scatter)
    }
    // Records that were kept in order of time follow on too.
    return areLines ? (nil, first.series.measure.isPrice ? nil : .scatter) : (.scatter, .line)
  }

  /// Returns the series that are months, weekdays or quarters, if all but their totals are. Whatever
  /// follows a whole year of months sums them up.
  static func seasons(among studies: [Study]) -> [Study]? {
    let year = Array(studies.prefix(12))
    if Set(year.compactMap { HeadingSense.placeInYear($0.series.name) }).count == 12 { return year }
    let parts = studies.filter { !HeadingSense.isTotal($0.series.name) }
    return parts.count >= gridSide.least
      && parts.allSatisfy { HeadingSense.isSeason($0.series.name) }
      ? parts : nil
  }
}

extension Study {
  /// Whether its labels are the days of a whole week or the bands of a day, whose last is no latest value.
  /// A level that follows on through them is still a line.
  fileprivate var goesRound: Bool {
    guard domain.isLabelled, domain.isOrdered, !series.measure.isClose,
      series.count <= Bands.most.single, !series.values.followsOn(within: Figures.seasonLikeness)
    else { return false }
    let days = Set(series.compactMap { Lexicon.weekday($0.x) })
    return (days.count == 7 && series.count == 7)
      || series.allSatisfy { $0.x.count { $0 == ":" } == 2 && $0.x.contains(where: "-–".contains) }
  }
}
