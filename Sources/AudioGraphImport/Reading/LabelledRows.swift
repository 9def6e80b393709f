import AudioGraphKit

/// The labels of a table with no dates. A row's key is the number of its label, from 1.
struct LabelledRows {
  private(set) var labels: [String] = []
  /// What the labels stand for, on a numeric axis.
  private(set) var axis: Series?
  /// The totals that were left out, with their values in the first few series.
  private(set) var totals: [(label: String, values: [Double])] = []
  /// A sentence on the rows whose label, such as "<1", has no place on a numeric axis.
  private(set) var unplaced: [Message] = []
  private var places: [Place] = []
  /// In a long table, the key of each label, which every series then shares.
  private var keys: [String: Seconds] = [:]

  mutating func key(for label: String, at place: Place, isShared: Bool) -> Seconds {
    if isShared, let key = keys[label.squeezed] { return key }
    labels.append(label)
    places.append(place)
    if isShared { keys[label.squeezed] = Seconds(labels.count) }
    return Seconds(labels.count)
  }

  /// Leaves out totals and longer periods, and makes time run forward.
  mutating func tidy(
    _ drafts: [Draft], _ layout: Layout, statedTotal: [Double]?, _ strays: inout StrayRows,
    _ report: inout Report
  ) {
    guard case .labels(let column, let isOrdered) = layout.horizontal, !labels.isEmpty else {
      return
    }
    if layout.axis != nil, sortByNumber(drafts, layout.heading(column), &strays, &report) { return }
    let role = layout.header.role(column)
    let isTime = isOrdered && (Horizontal.timeRoles.contains(role) || Double(labels[0]) == nil)
    let periods = labels.map { isTime ? PeriodLabel($0) : nil }
    let arePeriods = periods.count { $0 != nil } * 2 > labels.count
    let columns = drafts.prefix(20).map { draft in
      var column = labels.map { _ in Double.nan }
      for (key, value) in zip(draft.keys, draft.values) { column[Int(key) - 1] = value }
      return column
    }
    let odd = Set(
      labels.indices.filter { row in
        isOrdered && periods[row] == nil
          // Among lengths of time, such as "3 years", the year so far is one more.
          && (arePeriods
            ? Double(labels[row]) == nil
            : !labels[row].contains { $0.isNumber }
              && Flag(text: labels[row]).meaning?.isPartYear != true)
      })
    let totals = Set(
      Totals.rows(labels: labels, columns: columns, stated: statedTotal) {
        odd.count <= max(2, labels.count / 3) && odd.contains($0)
      })
    for row in totals.sorted() {
      guard let value = columns.first?[row], !value.isNaN else { continue }
      self.totals.append((label: labels[row], values: columns.map { $0[row] }))
    }
    var counts: [PeriodLength: Int] = [:]
    for case let period? in periods { counts[period.span, default: 0] += 1 }
    // "May" between "Apr 15" and "Jun 15" is loose writing, not a longer period.
    let span = PeriodLength.finest(of: counts).flatMap { $0 == .day ? nil : $0 }
    var kept: [Int] = []
    for row in labels.indices {
      if totals.contains(row) {
        strays.tell(.total, at: places[row], &report)
      } else if let span,
        periods[row].map({ $0.span != span })
          ?? (arePeriods && PeriodLabel.runsOverYears(labels[row]))
      {
        strays.tell(.otherPeriod(than: span), at: places[row], &report)
      } else {
        kept.append(row)
      }
    }
    let order = isTime ? LabelOrder.indices(of: kept.map { labels[$0] }) : nil
    if Horizontal.timeRoles.contains(role), kept.count > 1,
      order == nil || (role == .date && !arePeriods && order == Array(kept.indices))
    {
      report.warnings.append(.undated(column: layout.heading(column)))
    }
    if let order, order != Array(kept.indices) {
      report.order = order == kept.indices.reversed() ? .descending : .unordered
      kept = order.map { kept[$0] }
    }
    keep(kept, in: drafts)
  }

  /// Leaves out the rows whose label is no number, unless that is all of them.
  private mutating func sortByNumber(
    _ drafts: [Draft], _ heading: String, _ strays: inout StrayRows, _ report: inout Report
  ) -> Bool {
    let texts = labels.lazy.map { Field(text: $0).withCell(NumberText.init) }
    let numbers = Array(texts.map { [decimal = report.decimal] in $0?.value(decimal) ?? .nan })
    let kept = numbers.indices.filter { Series.supports(numbers[$0]) }.sorted {
      numbers[$0] < numbers[$1]
    }
    guard let first = kept.first,
      var axis = try? Series(name: heading, values: kept.map { numbers[$0] })
    else { return false }
    let lost = numbers.indices.filter { !Series.supports(numbers[$0]) }
    for row in lost { strays.tell(.text, at: places[row], &report) }
    unplaced = lost.prefix(1).map {
      Message.omitted(rows: lost.count, from: places[$0])
    }
    (axis.kind, axis.currency) = (
      texts[first]?.isPercent == true ? .rate : .quantity, texts[first]?.currency
    )
    self.axis = axis
    keep(kept, in: drafts)
    return true
  }

  private mutating func keep(_ kept: [Int], in drafts: [Draft]) {
    guard kept != Array(labels.indices) || !keys.isEmpty else { return }
    var newKeys = [Seconds?](repeating: nil, count: labels.count)
    for (index, row) in kept.enumerated() { newKeys[row] = Seconds(index + 1) }
    for draft in drafts { draft.rekey { newKeys[Int($0) - 1] } }
    (labels, places) = (kept.map { labels[$0] }, kept.map { places[$0] })
  }
}
