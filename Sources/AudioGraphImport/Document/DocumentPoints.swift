import AudioGraphKit

/// One series of a chart document, checked and put in order.
struct DocumentPoints {
  /// A key is a time, or else the number from 1 of a row of `labels` or `numbers`.
  let draft: Draft
  private(set) var labels: [String] = []
  /// The x of every row, or the edges of the bins.
  private(set) var numbers: [Double] = []
  private(set) var precision: Precision?
  /// The rows that could not be read, and were left out.
  private(set) var faults: [ImportError] = []

  private struct Point {
    let row: Int
    var moment: Moment?
    var number: Double = 0

    /// What it is sorted by. A clock may go back, so times go by their instants.
    var rank: Double { moment.map { Double($0.seconds - Seconds($0.offset)) } ?? number }
  }

  /// `figure` is the list to chart in place of `y`.
  init(
    _ entry: ChartDocument.Entry, figure: Role?, along axis: DocumentAxis, keepsOrder: Bool,
    skipsBadRows: Bool
  ) throws(ImportError) {
    let lists =
      [(key: "y", list: entry.y)] + entry.bars.map { (key: $0.role.rawValue, list: $0.list) }
    let count = try Self.length(of: entry, lists, along: axis)
    var faults: [Int: ImportError] = [:]
    func fail(_ row: Int, _ error: @autoclosure () -> ImportError) throws(ImportError) {
      guard skipsBadRows else { throw error() }
      faults[row] = faults[row] ?? error()
    }
    var columns: [String: [Double]] = [:]
    for (key, list) in lists + (entry.edges.map { [(key: "edges", list: $0)] } ?? []) {
      for (row, value) in list.elements.enumerated() {
        let number = value.isNull ? .nan : value.isString ? nil : Self.number(value)
        // A bin cannot be left out.
        if number == nil, entry.edges != nil { throw .documentBins(of: entry) }
        if number == nil { try fail(row, .documentNumber(value, key, of: entry, row: row)) }
        columns[key, default: []].append(number ?? .nan)
      }
    }
    var points = (0..<count).map { Point(row: $0) }
    let places: [JSONValue] = entry.x.map { Array($0.elements) } ?? []
    for (row, value) in places.enumerated() {
      switch axis {
      case .rows: break
      case .labels:
        if value.isNull || !value.isScalar { try fail(row, .documentLabel(of: entry, row: row)) }
        labels.append(value.text.printable)
      case .numbers:
        points[row].number = Self.number(value) ?? .nan
        if points[row].number.isNaN {
          try fail(row, .documentNumber(value, "x", of: entry, row: row))
        }
      case .dates(let form):
        // A year among days would be told as January 1.
        guard let moment = form.moment(value.field),
          Timestamp.supportedSeconds.contains(moment.seconds),
          max(moment.precision, .day) == max(precision ?? moment.precision, .day)
        else {
          try fail(row, .documentDate(value, of: entry, row: row))
          continue
        }
        (points[row].moment, precision) = (moment, min(moment.precision, precision ?? .year))
      }
    }
    points.removeAll { faults[$0.row] != nil }
    self.faults = faults.sorted { $0.key < $1.key }.map { $0.value }
    if !labels.isEmpty { labels = points.map { [labels] in labels[$0.row] } }
    if !keepsOrder, let first = points.first, let last = points.last {
      // Times within one second stay in the order that they happened.
      if first.rank > last.rank { points.reverse() }
      points.sort { $0.rank < $1.rank }
    }
    numbers = columns["edges"] ?? points.map { $0.number }

    let extras = figure == nil ? entry.bars.map { (role: $0.role, column: 0) } : []
    draft = Draft(Layout.Plan(column: 0, role: figure, extras: extras), capacity: count)
    let values = columns[figure?.rawValue ?? "y"] ?? []
    var rows: [Int] = []
    for (place, point) in points.enumerated() {
      let key = point.moment?.seconds ?? Seconds(place + 1)
      guard !values[point.row].isNaN else {
        draft.missing.append(key)
        continue
      }
      draft.keys.append(key)
      draft.lines.append(point.row + 1)
      rows.append(point.row)
    }
    draft.missing.sort()
    draft.values = rows.map { values[$0] }
    draft.extras = extras.map { extra in
      let column = columns[extra.role.rawValue] ?? []
      return rows.map { column[$0] }
    }
  }

  /// Returns the number of points, which every list must agree on.
  private static func length(
    of entry: ChartDocument.Entry, _ lists: [(key: String, list: JSONValue)],
    along axis: DocumentAxis
  ) throws(ImportError) -> Int {
    func length(_ list: JSONValue?) -> Int { list?.children.count { _ in true } ?? 0 }
    var lengths = lists.map { ($0.key, length($0.list)) }
    let count = lengths[0].1
    if let edges = entry.edges {
      guard length(edges) == count + 1 else { throw .documentBins(of: entry) }
    } else if case .rows = axis {
    } else {
      lengths.append(("x", length(entry.x)))
    }
    if let (key, found) = lengths.first(where: { $0.1 != count }) {
      throw .documentLengths(key, found, values: count, of: entry)
    }
    return count
  }

  /// Returns nil unless it is NaN or a number that a series can hold.
  private static func number(_ value: JSONValue) -> Double? {
    let number =
      value.withBytes { $0.isEmpty ? nil : Cell(bytes: $0).plainNumber(point: UInt8(ascii: ".")) }
      ?? Double(value.text)
    return number.flatMap { $0.isNaN || Series.supports($0) ? $0 : nil }
  }

  /// Returns a day, month or year that has two values, and the row of the second.
  var repeatedDate: (text: String, row: Int)? {
    guard let precision, precision != .second,
      let index = draft.keys.indices.dropFirst().first(where: {
        draft.keys[$0] == draft.keys[$0 - 1]
      })
    else { return nil }
    return (
      Timestamp(seconds: draft.keys[index]).iso(precision),
      max(draft.lines[index], draft.lines[index - 1]) - 1
    )
  }

  /// Whether the numbers are the edges of bins that follow one another, each with its count.
  var areBins: Bool {
    numbers.count > 2 && zip(numbers, numbers.dropFirst()).allSatisfy { $0 < $1 }
  }

  /// Names each bin by its edges, to a hundredth of the narrowest bin.
  func binLabels(in language: Language) -> [String] {
    let narrowest = zip(numbers, numbers.dropFirst()).map { $1 - $0 }.min() ?? 1
    let places = max(0, 3 - Digits(narrowest).rounded(significant: 9).point)
    let ends = numbers.map { edge -> Message in
      let digits = Digits(edge).rounded(places: places)
      let (whole, fraction) = digits.parts()
      return .text(
        (digits.isNegative ? "-" : "") + whole + (fraction.isEmpty ? "" : ".") + fraction)
    }
    return zip(ends, ends.dropFirst()).map {
      language.text(Message("document-bin", ["from": $0, "to": $1]))
    }
  }
}
