// A sheet that is laid out for the whole year shows 0 for the periods that are still to come.
extension [Series] {
  /// No year has more weeks.
  private static let mostPeriods: Int = 53
  /// So many series do not all come to nothing at once by chance.
  private static let leastTogether: Int = 3

  /// The series without a last run of zeros that they drop straight to, beside a plan or all together.
  /// The description says so.
  package var withoutUnfilled: [Series] {
    guard count > 1, allSatisfy({ $0.domain.isOrdered && $0.domain.ruler == nil }),
      allSatisfy({ $0.count <= Self.mostPeriods && !$0.measure.isPrice })
    else { return self }
    let starts = map { $0.firstUnfilled }
    guard let lead = starts.firstIndex(where: { $0 != nil }), let start = starts[lead] else {
      return self
    }
    let (from, to) = (self[lead][start], self[lead][self[lead].count - 1])
    let cut = indices.map { member -> Series in
      guard let own = starts[member], self[member][own].x == from.x else { return self[member] }
      var kept = self[member].part(
        0..<own, missingIn: Span(from: nil, to: self[member][own - 1].position))
      (kept.doubts, kept.remarks) = (nil, self[member].remarks.filter { $0.index < own })
      return kept
    }
    let areAll = count >= Self.leastTogether && zip(cut, self).allSatisfy { $0.count < $1.count }
    guard areAll || Yardsticks(cut).map({ cut[$0.figure].count < self[$0.figure].count }) == true
    else { return self }
    let writer = Study(of: self[lead]).writer()
    let note = Message("omitted-unfilled", ["from": writer.date(from), "to": writer.date(to)])
    return cut.map { series in
      var noted = series
      noted.omissions.append(note)
      return noted
    }
  }
}

extension Series {
  /// The first of two or more zeros that end it, if it has no other and was not on its way down to them.
  fileprivate var firstUnfilled: Int? {
    guard let start = values.firstIndex(of: 0), (2..<Swift.max(2, count - 1)).contains(start),
      values[start...].allSatisfy({ $0 == 0 }),
      values[start - 1].magnitude * 4 > values.map({ $0.magnitude }).max() ?? 0
    else { return nil }
    return start
  }
}
