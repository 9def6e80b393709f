/// Where the points of a series lie. Only this type sees a raw key.
package struct Domain: Equatable, Sendable {
  package enum Scale: Equatable, Sendable {
    case instants(Precision)
    /// In order, with no dates.
    case steps
    /// In no order, so with no trend.
    case categories
    case numbers(Ruler)
  }

  /// The scale as it was given, whatever is said of it.
  private var given: Scale
  /// Whether times are kept but not said, as there is one point a day.
  private var isDaily: Bool = false
  /// Seconds for instants, bits for numbers, else row numbers from 1. They ascend, except where
  /// clocks go back.
  private var keys: Column<Seconds>
  /// The keys of rows with no value, ascending.
  private var absent: [Seconds]
  /// One label for each row number, missing rows included.
  private var labels: [String]?

  /// The caller vouches that the keys are in order.
  package init(_ scale: Scale, keys: [Seconds], missing: [Seconds] = [], labels: [String]? = nil) {
    (given, self.keys, absent, self.labels) = (scale, Column(keys), missing, labels)
    isDaily = scale == .instants(.second) && hasOnePointADay(from: 0)
  }

  /// The caller vouches that the numbers are in order.
  init(numbers: [Double], _ ruler: Ruler) {
    self.init(.numbers(ruler), keys: numbers.map(Self.key(ofNumber:)))
  }

  /// Places some rows, counted from 1, by the ascending values of a series.
  package init(along axis: Series, rows: [Seconds], missing: [Seconds], isOpen: Bool = false) {
    func key(_ row: Seconds) -> Seconds { Self.key(ofNumber: axis.values[Int(row) - 1]) }
    self.init(.numbers(Ruler(axis, isOpen: isOpen)), keys: rows.map(key), missing: missing.map(key))
  }

  package var scale: Scale { isDaily ? .instants(.day) : given }
  package var count: Int { keys.count }
  package var isDated: Bool { precision != nil }
  package var isOrdered: Bool { given != .categories }
  package var isLabelled: Bool { labels != nil }

  package var ruler: Ruler? { if case .numbers(let ruler) = given { ruler } else { nil } }
  /// Where each point lies, on a numeric axis.
  var numbers: [Double] { keys.scan { $0.map(Self.number(ofKey:)) } }

  package var precision: Precision? {
    if case .instants(let precision) = scale { precision } else { nil }
  }

  package var missingCount: Int { absent.count }
  package var firstMissing: Position? { absent.first.map(position(ofKey:)) }

  package func position(at index: Int) -> Position { position(ofKey: keys[index]) }

  package func time(at index: Int) -> Timestamp? {
    isDated ? Timestamp(seconds: key(at: index)) : nil
  }

  /// Returns the date in ISO 8601 form, else the label, else the row's number.
  package func text(of position: Position) -> String {
    switch position {
    case .time(let time): time.iso(precision ?? .day)
    case .step(let number): String(number)
    case .label(let label): label
    case .number(let number):
      number.magnitude < 1e15 && number == number.rounded() ? String(Int64(number)) : String(number)
    }
  }

  /// Returns the seconds, or else the rows, from one point to another.
  package func distance(from start: Int, to end: Int) -> Seconds {
    ruler == nil ? key(at: end) - key(at: start) : Seconds(end - start)
  }

  /// Returns the times of evenly spaced points from the second on, and the step up to each.
  func sample(every stride: Int) -> (times: [Timestamp], steps: [Seconds]) {
    keys.scan { keys in
      let points = (0..<(keys.count + stride - 2) / stride).lazy.map { 1 + $0 * stride }
      return (
        points.map { Timestamp(seconds: said(keys[$0])) },
        points.map { said(keys[$0]) - said(keys[$0 - 1]) }
      )
    }
  }

  /// Returns the span from a point to the end.
  package func span(from index: Int) -> Span {
    Span(from: isDated || ruler != nil ? position(at: index) : .step(Int(keys[index])))
  }

  // MARK: Finding points

  /// Returns the row that a label, or a number from 1, names in a domain without dates.
  package func step(named text: String) -> Int? {
    guard let labels else { return Int(text.words.last ?? "").flatMap { $0 > 0 ? $0 : nil } }
    let wanted = text.folded
    return (labels.firstIndex(of: text) ?? labels.firstIndex { $0.folded == wanted }).map { $0 + 1 }
  }

  /// Returns the number or the row that some text names, in a domain without dates.
  package func position(named text: String) -> Position? {
    guard ruler != nil else { return step(named: text).map(Position.step) }
    return Double(text.words.last ?? "").flatMap { $0.isFinite ? .number($0) : nil }
  }

  package func index(atOrBefore position: Position) -> Int? {
    let after = indices(in: Span(to: position)).upperBound
    return after > 0 ? after - 1 : nil
  }

  /// Returns the points in a span. If there are none, the empty range says where they would be.
  package func indices(in span: Span) -> Range<Int> {
    guard let (from, to) = limits(of: span) else { return 0..<0 }
    let start = keys.partitionIndex { said($0) >= from }
    return start..<max(start, keys.partitionIndex { said($0) > to })
  }

  package func bookmark(at index: Int) -> Bookmark {
    let position = position(at: index)
    return Bookmark(
      position: position, repeats: indices(at: position).count { $0 < index }, precision: precision)
  }

  /// Returns a bookmark's own point, or else the last that is not after it.
  package func index(of bookmark: Bookmark) -> Int? {
    let same = bookmark.precision == precision ? indices(at: bookmark.position) : []
    if !same.isEmpty { return same[min(bookmark.repeats, same.count - 1)] }
    guard let time = bookmark.position.time, let period = bookmark.precision?.period else {
      return index(atOrBefore: bookmark.position)
    }
    // A whole day's or month's value is its last.
    return index(atOrBefore: .time(period.times(around: time).upperBound))
  }

  /// Returns how many rows with no value lie just before a point, or after the last.
  func missingRows(beside index: Int) -> (before: Int, after: Int) {
    let start = index > 0 ? absent.partitionIndex { $0 > keys[index - 1] } : 0
    let end = max(start, absent.partitionIndex { $0 > keys[index] })
    return (end - start, index == count - 1 ? absent.count - end : 0)
  }

  /// The point after each row with no value, or else the last.
  var pointsAfterMissing: [Int] {
    absent.map { key in min(keys.partitionIndex { $0 >= key }, count - 1) }
  }

  /// Returns each point that is further than `limit` from the one before.
  func points(afterGapOver limit: Seconds) -> [Int] {
    keys.scan { keys in
      keys.indices.dropFirst().filter { said(keys[$0]) - said(keys[$0 - 1]) > limit }
    }
  }

  /// Returns the last point of each period that has one.
  package func periodEnds(_ period: Period) -> [Int] {
    guard isDated else { return [] }
    return keys.scan { keys in
      var (ends, index): ([Int], Int) = ([], 0)
      while index < keys.count {
        let end = period.span(around: keys[index]).upperBound
        repeat { index += 1 } while index < keys.count && keys[index] < end
        ends.append(index - 1)
      }
      return ends
    }
  }

  /// Returns the last point in each of some ascending slots, or -1 where there is none.
  /// With `carrying`, an empty slot takes the last point before it.
  func lastPoints(in slots: [ClosedRange<Timestamp>], carrying: Bool) -> [Int32] {
    keys.scan { keys in
      var next = 0
      return slots.map { slot in
        while next < keys.count, said(keys[next]) <= slot.upperBound.seconds { next += 1 }
        let isInside = next > 0 && said(keys[next - 1]) >= slot.lowerBound.seconds
        return Int32(isInside || carrying ? next - 1 : -1)
      }
    }
  }

  /// Returns the point with the label or row number of each of another domain's, or -1.
  func points(matching other: Domain) -> [Int32] {
    guard let labels, let otherLabels = other.labels, labels != otherLabels else {
      let slots = other.keys.map { Timestamp(seconds: $0)...Timestamp(seconds: $0) }
      return lastPoints(in: slots, carrying: false)
    }
    var unused: [String: [Int32]] = [:]
    for index in keys.indices.reversed() {
      unused[labels[Int(keys[index]) - 1].folded, default: []].append(Int32(index))
    }
    return other.keys.map { unused[otherLabels[Int($0) - 1].folded]?.popLast() ?? -1 }
  }

  // MARK: Cutting and growing

  /// Returns some points, with the missing rows that lie in a span.
  func part(_ range: Range<Int>, missingIn span: Span) -> Domain {
    var part = self
    let (from, to) = limits(of: span) ?? (0, -1)
    part.keys = keys.part(range)
    part.absent = absent.filter { from <= said($0) && said($0) <= to }
    return part
  }

  /// Returns some ascending points, with no missing rows.
  func picking(_ points: [Int]) -> Domain {
    var picked = self
    (picked.keys, picked.absent) = (Column(points.map { keys[$0] }), [])
    picked.isDaily = given == .instants(.second) && picked.hasOnePointADay(from: 0)
    return picked
  }

  func canTake(_ other: Domain) -> Bool {
    (isDated && other.isDated) || (given == other.given && isLabelled == other.isLabelled)
  }

  /// Adds the rows of another domain. An instant that is already here is replaced.
  ///
  /// The first `kept` points stay as they are. For each later one, `sources` gives its old index,
  /// or the old count plus its index in `other`.
  mutating func append(_ other: Domain) -> (kept: Int, sources: [Int]) {
    let rows = max(keys.last ?? 0, absent.last ?? 0, Seconds(labels?.count ?? 0))
    let shift = isDated || ruler != nil ? 0 : rows
    let added = other.keys.map { $0 + shift }
    let (replaced, earliest, old) = (Set(added), added.min() ?? .max, count)
    let kept = keys.partitionIndex { $0 >= earliest }
    func key(_ source: Int) -> Seconds { source < old ? keys[source] : added[source - old] }
    var sources = (kept..<old).filter { !replaced.contains(keys[$0]) } + (old..<old + added.count)
    if kept < old { sources.sort { (key($0), $0) < (key($1), $1) } }
    let tail = sources.map(key)
    keys.replace(from: kept, with: tail)
    absent = (absent.filter { !replaced.contains($0) } + other.absent.map { $0 + shift }).sorted()
    labels? += other.labels ?? []
    if case .instants(let mine) = given, case .instants(let theirs) = other.given {
      given = .instants(min(mine, theirs))
      isDaily =
        given == .instants(.second) && (isDaily || mine > .second) && hasOnePointADay(from: kept)
    }
    return (kept, sources)
  }

  // MARK: Keys

  @inline(__always) private func said(_ key: Seconds) -> Seconds {
    isDaily ? Timestamp(seconds: key).midnight.seconds : key
  }

  private func key(at index: Int) -> Seconds { said(keys[index]) }

  /// The bits of a number's size ascend as it does.
  private static func key(ofNumber number: Double) -> Seconds {
    Seconds(number.magnitude.bitPattern) * (number < 0 ? -1 : 1)
  }

  private static func number(ofKey key: Seconds) -> Double {
    Double(bitPattern: key.magnitude) * (key < 0 ? -1 : 1)
  }

  private func position(ofKey key: Seconds) -> Position {
    if ruler != nil { return .number(Self.number(ofKey: key)) }
    if isDated { return .time(Timestamp(seconds: said(key))) }
    return labels.map { .label($0[Int(key) - 1]) } ?? .step(Int(key))
  }

  /// Returns nil for a position that this domain cannot have.
  private func key(of position: Position) -> Seconds? {
    switch position {
    case .time(let time): isDated ? time.seconds : nil
    case .step(let number): isDated || ruler != nil ? nil : Seconds(number)
    case .number(let number): ruler == nil ? nil : Self.key(ofNumber: number)
    case .label(let label): isLabelled ? step(named: label).map(Seconds.init) : nil
    }
  }

  private func limits(of span: Span) -> (from: Seconds, to: Seconds)? {
    guard let from = span.from == nil ? .min : span.from.flatMap(key(of:)),
      let to = span.to == nil ? .max : span.to.flatMap(key(of:))
    else { return nil }
    return (from, to)
  }

  private func indices(at position: Position) -> [Int] {
    if case .label(let label) = position, let labels {
      return keys.indices.filter { labels[Int(keys[$0]) - 1] == label }
    }
    guard let wanted = key(of: position) else { return [] }
    // Where clocks go back, the repeats of a time lie an hour apart.
    let reach: Seconds = precision == .second ? 3600 : 0
    let start = keys.partitionIndex { said($0) >= wanted - reach }
    let end = max(start, keys.partitionIndex { said($0) > wanted + reach })
    return (start..<end).filter { key(at: $0) == wanted }
  }

  private func hasOnePointADay(from start: Int) -> Bool {
    keys.indices.dropFirst(max(1, start)).allSatisfy {
      Timestamp(seconds: keys[$0 - 1]).midnight < Timestamp(seconds: keys[$0]).midnight
    }
  }
}
