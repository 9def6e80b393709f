import AudioGraphKit

// Headings that are numbers, and so look like a first row of data.
extension Sample {
  /// Fewer values may run 1, 2, 3 by chance.
  private static let leastCounted: Int = 5

  /// Whether the first row of numbers heads the others, as "Day, 8, 9, 10" does.
  var startsWithHeadings: Bool {
    let (top, below) = (rows[start], data.dropFirst().map { $0[0].text })
    let numbers = Column(top.fields.dropFirst().compactMap { Double($0.text) })
    let areYears = top.fields.dropFirst().allSatisfy { PeriodLabel($0.text)?.span == .year }
    // Years may come round again under each of some wider headings.
    if areYears, start > 0, kind(of: 0) == .text, numbers.count > 1,
      top[0].text.isEmpty
        || (rows[start - 1][0].text.isEmpty && Set(numbers).count * 2 <= numbers.count)
    {
      return true
    }
    // The first full row may have one year among its headings, as "Item, Unit, 2023" has.
    func headsLabels(_ column: Int) -> Bool {
      HeadingSense.isOfLabels(top[column].text)
        && !data.dropFirst().contains { $0[column].text == top[column].text }
    }
    if !below.isEmpty, top.fields.indices.contains(where: headsLabels),
      top.fields.allSatisfy({
        [.text, .empty].contains(CellKind($0)) || PeriodLabel($0.text)?.span == .year
      }),
      rows[..<start].last?.isBlank == true
        || rows[..<start].allSatisfy({ $0.fields.count { !$0.text.isEmpty } < 2 })
    {
      return true
    }
    // Beside headings of names or of years, 1, 2, 3 and so on are headings too.
    let counted = top.fields.filter { CellKind($0) == .number }
    if start == 0, counted.count >= Self.leastCounted, Horizontal.isCounter(counted),
      CellKind(top[0]) == .text, kinds.contains(.text) || Headings.role(of: top[0].text) == .year
    {
      return true
    }
    // So are whole numbers that ascend over rows of fractions, as terms in years do over rates.
    if start == 0, kind(of: 0) == .text, below.count > 2, counted.count > 2,
      counted.count == top.fields.count - 1,
      numbers.ascends, counted.allSatisfy({ UInt($0.text) != nil }),
      data.dropFirst().allSatisfy({ row in
        row.fields.dropFirst().count { $0.whole == nil } * 2 > counted.count
      })
    {
      return true
    }
    guard kind(of: 0) == .text, below.count > 1, numbers.count == top.fields.count - 1,
      numbers.count >= 3 ? numbers.ascends && numbers.isEvenlySpaced : areYears && start == 0,
      rows[..<start].allSatisfy({ $0.fields.count { !$0.text.isEmpty } < numbers.count })
    else { return false }
    let corner = top[0].text
    return !below.contains(corner)
      && (corner.isEmpty || HeadingSense.isOfLabels(corner)
        || (!HeadingSense.isSeason(corner) && below.allSatisfy(HeadingSense.isSeason)))
  }
}
