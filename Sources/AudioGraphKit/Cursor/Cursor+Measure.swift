// Changing what is measured, while keeping the date.
extension Cursor {
  mutating func changeMeasure(to indicator: Indicator) -> Announcement {
    do {
      homes[seriesIndex] = Figures.of(try homes[seriesIndex].study.measured(indicator))
      return changeSeries(to: seriesIndex)
    } catch {
      return refuse(.noMeasure(indicator, error))
    }
  }

  /// Changes to the next measure that has a value on this date.
  mutating func turnMeasure(by turn: Int) -> Announcement {
    let (all, home) = (Indicator.usual, homes[seriesIndex].study)
    let (start, here) = (
      all.firstIndex(of: series.indicator) ?? 0, study.domain.bookmark(at: index)
    )
    let others = (1..<all.count).map { all[(start + $0 * (all.count + turn)) % all.count] }
    let next = others.first { (try? home.measured($0))?.domain.index(of: here) != nil }
    return next.map { changeMeasure(to: $0) } ?? refuse(.onlyMeasure)
  }
}
