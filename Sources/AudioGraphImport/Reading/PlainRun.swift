import AudioGraphKit

/// Gathers a run of rows that hold nothing but plain numbers, which is nearly all of a large file.
///
/// It only saves time: a row that it declines is read in full by `RowReader`.
struct PlainRun: ~Copyable {
  private let capacity: Int
  /// For each plan, the value's column and then those of the extras.
  private let columns: UnsafeMutableBufferPointer<(index: Int, isSplit: Bool)>
  private let keys: UnsafeMutablePointer<Seconds>
  /// One stretch of `capacity` numbers for each column.
  private let numbers: UnsafeMutablePointer<Double>
  private let point: UInt8
  private var count: Int = 0
  private var firstLine: Int = 0
  private var dollars: Int = 0

  init(_ plans: [Layout.Plan], point: UInt8) {
    let all = plans.flatMap {
      [($0.column, false)] + $0.extras.map { ($0.column, $0.role == .split) }
    }
    columns = .allocate(capacity: all.count)
    _ = columns.initialize(from: all.lazy.map { (index: $0.0, isSplit: $0.1) })
    capacity = (32_768 / all.count).clamped(to: 16...512)
    keys = .allocate(capacity: capacity)
    numbers = .allocate(capacity: all.count * capacity)
    self.point = point
  }

  deinit {
    columns.deallocate()
    keys.deallocate()
    numbers.deallocate()
  }

  var isFull: Bool { count == capacity }

  /// Returns whether the row was plain, and so taken. A dollar sign is plain once it is known.
  @inline(__always) mutating func take(_ row: Row, key: Seconds, isInDollars: Bool) -> Bool {
    if count == 0 { firstLine = row.place.number }
    guard row.place.number == firstLine &+ count else { return false }
    for place in 0..<columns.count {
      let cell = row[columns[place].index]
      guard let number = (isInDollars ? cell.withoutDollar : cell).plainNumber(point: point),
        !columns[place].isSplit || number == 0 || number == 1
      else { return false }
      numbers[place &* capacity &+ count] = number
    }
    if isInDollars, row[columns[0].index].bytes.first == "$" { dollars &+= 1 }
    keys[count] = key
    count &+= 1
    return true
  }

  mutating func move(to drafts: [Draft]) {
    guard count > 0 else { return }
    var place = 0
    for draft in drafts {
      draft.keys.append(count, from: keys)
      draft.values.append(count, from: numbers + place * capacity)
      for extra in draft.extras.indices where !columns[place + 1 + extra].isSplit {
        draft.extras[extra].append(count, from: numbers + (place + 1 + extra) * capacity)
      }
      draft.lines.append(firstLine, count: count)
      place += 1 + draft.extras.count
    }
    if dollars > 0 { drafts[0].tally(.currency("$"), line: firstLine, count: dollars) }
    (count, dollars) = (0, 0)
  }
}

extension Array where Element: BitwiseCopyable {
  fileprivate mutating func append(_ count: Int, from start: UnsafePointer<Element>) {
    #if hasFeature(Embedded)
      // Its own copying calls a function for each element.
      for index in 0..<count { append(start[index]) }
    #else
      self += UnsafeBufferPointer(start: start, count: count)
    #endif
  }
}
