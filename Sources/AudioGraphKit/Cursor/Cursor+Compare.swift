// The change to the cursor from a mark, a date or a price.
extension Cursor {
  func compareWithMark() -> Announcement {
    guard let start = mark.flatMap(study.domain.index(of:)) else { return tell(.mistake(.noMark)) }
    return compare(from: start)
  }

  func compare(withTyped text: String) -> Announcement {
    if let price = CommandParser.price(text), !isYear(price) { return compare(withPrice: price) }
    do {
      let found = try place(typed: text, in: study.domain)
      guard found.isInside || found.hasEarlier else { return tell(.mistake(.tooEarly(text))) }
      return compare(from: found.index)
    } catch {
      return tell(.mistake(error == .ambiguousDate(text) ? error : .notAPriceOrDate(text)))
    }
  }

  func compare(withPrice typed: Double) -> Announcement {
    guard Series.supports(typed) else { return tell(.mistake(.notAPrice(String(typed)))) }
    let (start, note) = study.reading(ofPrice: typed, at: index)
    // A typed price that equals the value as it is said is no change.
    let value = study.values[index]
    let end = study.style.digits(value).value == start ? start : value
    let change = Change(from: start, to: end, allowsPercent: study.allowsPercent)
    return tell(.compared(change, from: nil, note))
  }

  /// Whether a number is one of the series' years, and far from any of its values.
  private func isYear(_ number: Double) -> Bool {
    guard let start = series[0].time?.year, let end = series[series.count - 1].time?.year else {
      return false
    }
    let ends = series.values.extremes(in: series.indices)
    return Double(start) <= number && number <= Double(end)
      && series.splits.allSatisfy { $0.ratio < 5 }
      && (number > 5 * series.values[ends.high] || number * 5 < series.values[ends.low])
  }

  private func compare(from start: Int) -> Announcement {
    let split = series.splits.last { min(start, index) < $0.index && $0.index <= max(start, index) }
    return tell(
      .compared(
        study.change(from: start, to: index), from: series[start], split.map(SplitNote.across)))
  }
}

extension Study {
  /// Returns a typed price in the shares that a point is priced in, and how splits bear on it.
  fileprivate func reading(ofPrice typed: Double, at index: Int) -> (Double, SplitNote?) {
    let splits = whole.splits
    guard let latest = splits.last else { return (typed, nil) }
    guard latest.isAdjusted else {
      return (typed, .across(splits.last { $0.index <= index } ?? splits[0]))
    }
    func fits(_ price: Double, _ points: Range<Int>) -> Bool {
      let ends = values.extremes(in: points)
      // A trade may lie a little beyond the closes.
      return values[ends.low] * 0.9 <= price && price <= values[ends.high] * 1.1
    }
    var price = typed
    for (place, split) in splits.enumerated().reversed()
    where !fits(typed, latest.index..<whole.count) {
      price /= split.ratio
      guard fits(price, (place > 0 ? splits[place - 1].index : 0)..<split.index) else { continue }
      return (price, .converted(typed: typed, split))
    }
    return (typed, .after(latest))
  }
}
