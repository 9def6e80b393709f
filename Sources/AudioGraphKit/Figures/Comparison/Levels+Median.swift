extension Levels {
  /// A date has a median if this share of the lines have a value then. A few early ones are no
  /// sample of the rest.
  private static let quorum: Double = 2 / 3

  /// The median of the lines at each date, as a line of its own.
  var median: Study? {
    let lines = (parts + stale).map { studies[$0].series }
    let join = Join(keepingAll: lines)
    let rows = (0..<join.count).compactMap { row -> (point: Int, value: Double)? in
      let all = lines.indices.compactMap { line in
        join.point(of: line, in: row).map { lines[line].values[$0] }
      }.sorted()
      guard Double(all.count) >= Self.quorum * Double(parts.count),
        let point = join.point(of: join.ruler, in: row)
      else { return nil }
      return (point, ((all[(all.count - 1) / 2] + all[all.count / 2]) / 2).tidied)
    }
    guard rows.count > 1 else { return nil }
    let model = lines[join.ruler]
    var series = model.holding(
      rows.map { $0.value }, in: model.domain.picking(rows.map { $0.point }))
    (series.symbol, series.isOfUnknownKind) = (nil, true)
    series.call(Message("levels-median"))
    return Study(of: series).described
  }
}
