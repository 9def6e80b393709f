extension Study {
  /// A figure drops to its zeros by more than this many of its widest steps.
  private static let leastDrop: Double = 1.5

  /// The first of the zeros that a sheet for a whole year shows for the periods to come. They are two or
  /// more, the only ones, and the figure was not on its way down to them. A day may well have nothing.
  /// It must be in view, after two points or more.
  var firstUnfilled: Int? {
    let all = whole.values
    guard !domain.isDated || cadence.spokenPrecision > .day, Lexicon.weekday(whole[0].x) == nil,
      let start = all.firstIndex(of: 0), start > first + 1, start <= last, all.count - start > 1,
      all[start...].allSatisfy({ $0 == 0 })
    else { return nil }
    let widest = (1..<start).map { (all[$0] - all[$0 - 1]).magnitude }.max() ?? 0
    return all[start - 1].magnitude > Self.leastDrop * widest ? start : nil
  }
}

extension [Study] {
  /// The lines up to the zeros that three or more all end in, and a sentence on those. A closed season looks
  /// the same as months to come, so it takes them for neither.
  var partedAtZeros: (filled: [Study], zeros: Statement)? {
    let lead = self[0]
    guard count >= TableOutline.few, let start = lead.firstUnfilled,
      allSatisfy({
        $0.series.domain == lead.series.domain
          && $0.series.values[(start - lead.first)...].allSatisfy { $0 == 0 }
      })
    else { return nil }
    let zeros = LevelsFact.zeros(from: lead.whole[start], to: lead.whole[lead.last])
    return (
      map { $0.confined(toPoints: 0...start - 1 - lead.first) },
      lead.state(.comparison(.levels(zeros)))
    )
  }
}
