extension Levels {
  /// A date has a median if this share of the lines have a value then. A few early ones are no
  /// sample of the rest.
  private static let quorum: Double = 2 / 3
  /// So must this share of those that are drawn across it, or who is absent would make a turn.
  private static let reporting: Double = 0.9

  /// So many lines are enough for a median.
  private static let panel: Int = 12

  /// The median at each date, as a line of its own. Where most lines are short, it is that of the
  /// longest, with their number, if that moves by some size.
  func median(seenOver size: Double) -> (line: Study, panel: Int?)? {
    func start(_ study: Study) -> Double { study.place(of: study.first) }
    let all = median(of: parts)
    let starts = parts.map { start(studies[$0]) }.sorted()
    guard let early = starts.dropFirst(Self.panel - 1).first else { return nil }
    if let all, start(all) - early <= all.place(of: all.last) - start(all) { return (all, nil) }
    let longest = parts.filter { start(studies[$0]) <= early }
    guard let own = median(of: longest), own.range >= size else {
      return all.map { ($0, nil) }
    }
    return (own, longest.count)
  }

  private func median(of chosen: [Int]) -> Study? {
    let lines = chosen.map { studies[$0].series }
    let join = Join(keepingAll: lines)
    let spans = lines.indices.compactMap { line -> ClosedRange<Int>? in
      let rows = (0..<join.count).filter { join.point(of: line, in: $0) != nil }
      return rows.first.map { $0...rows[rows.count - 1] }
    }
    let rows = (0..<join.count).compactMap { row -> (point: Int, value: Double)? in
      let all = lines.indices.compactMap { line in
        join.point(of: line, in: row).map { lines[line].values[$0] }
      }.sorted()
      let drawn = spans.count { $0.contains(row) }
      guard Double(all.count) >= Self.quorum * Double(lines.count),
        Double(all.count) >= Self.reporting * Double(drawn),
        let point = join.point(of: join.ruler, in: row)
      else { return nil }
      return (point, all.middle)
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
