import AudioGraphKit

/// Where a row's place on the horizontal axis comes from.
enum Horizontal {
  /// A date as text or as a number, perhaps with its time in another column.
  case date(Int, NumericDate?, time: Int?)
  /// A year, a month and so on, each in a column of its own.
  case parts([(role: Role, column: Int)])
  case labels(Int, isOrdered: Bool)
  case rowNumbers

  static let timeRoles: [Role?] = [.date, .time, .year, .quarter, .month, .week, .day]

  init(_ sample: Sample, _ header: Header, chosen: Int?) {
    let columns = Array(header.names.indices)
    func varies(_ column: Int) -> Bool { Set(sample.fields(in: column).map { $0.text }).count > 1 }
    func isNamedAsDate(_ column: Int) -> Bool {
      [.date, .time, .year, .month, .week, .day].contains(header.readings[column]?.role)
    }
    func dated(_ column: Int) -> Horizontal? {
      let time = columns.first { other in
        other != column
          && (sample.kind(of: other) == .time
            && (other == column + 1 || header.role(other) == .time)
            || header.role(other) == .time && sample.kind(of: other) == .number
              && sample.fields(in: other).allSatisfy { $0.text.count <= 6 })
      }
      if sample.kind(of: column) == .date { return .date(column, nil, time: time) }
      guard sample.kind(of: column) == .number || sample.kind(of: column) == .text else {
        return nil
      }
      let fields = sample.fields(in: column)
      let isNamed = isNamedAsDate(column) || (column == chosen && NumericDate.areLikely(fields))
      let form = NumericDate(guessing: fields, isNamed: isNamed || sample.kind(of: column) == .text)
      // A month has no time of day, so beside one, 200801 is not January 2008.
      let isDay = header.readings[column]?.role == .date || column == chosen
      if time == nil
        ? form == nil && isDay : isDay || (time == column + 1 && header.role(column) == nil),
        form != .serial, NumericDate.areSixDigitDays(fields)
      {
        return .date(column, .sixDigits, time: time)
      }
      // Where each line has its own fractions of years, no one column dates the rows.
      if form == .decimalDay, !isNamed,
        columns.contains(where: { $0 != column && NumericDate.mayBeYears(sample.fields(in: $0)) })
      {
        return nil
      }
      if let form { return .date(column, form, time: time) }
      let areMonths = fields.allSatisfy { $0.text.count == 7 && $0.withCell(DateText.init) != nil }
      return isNamed && areMonths ? .date(column, nil, time: nil) : nil
    }
    func labelled(_ column: Int) -> Horizontal {
      let isOrdered =
        sample.kind(of: column) != .text || isNamedAsDate(column)
        || (header.role(column) != .name && Self.arePeriods(sample.fields(in: column)))
      return .labels(
        column,
        isOrdered: isOrdered && !LabelOrder.areJumbled(sample.fields(in: column).map { $0.text }))
    }
    if let chosen {
      self = dated(chosen) ?? labelled(chosen)
      return
    }
    // A date that few rows have is a note on them.
    let written = columns.filter {
      sample.kind(of: $0) == .date && !sample.ranksThings(datedBy: $0, header)
        && (sample.fields(in: $0).count * 2 > sample.data.count || $0 == 0 || isNamedAsDate($0))
    }
    let rank = { (column: Int) in (varies(column) ? 2 : 0) + (header.role(column) == .date ? 1 : 0)
    }
    let parts = [Role.year, .quarter, .month, .day, .hour, .minute].compactMap { (role: Role) in
      columns.first { header.role($0) == role && sample.kind(of: $0) != .empty }.map {
        (role: role, column: $0)
      }
    }
    let hasOthers = columns.dropFirst().contains { sample.kind(of: $0) == .number }
    var named = columns.filter { isNamedAsDate($0) && header.mayDate($0, in: sample) }.sorted {
      rank($0) > rank($1)
    }
    // Where each row is a place, a plain heading has its date, and any other is such as the base of an index.
    if let plain = named.first(where: { header.role($0) != nil }),
      columns.contains(where: { header.role($0) == .name && sample.tellsRowsApart($0) })
    {
      named.insert(plain, at: 0)
    }
    let leading = columns.first { sample.kind(of: $0) == .number }.flatMap { column in
      header.readings[column]?.role.isPrice != true && !header.isIdentifier(column, in: sample)
        && columns[(column + 1)...].contains { sample.kind(of: $0) == .number }
        && header.mayDate(column, in: sample)
        ? column : nil
    }
    let x = columns.first { header.names[$0].lowercased() == "x" }
    // After each row's own name, days of no year are only one more thing about it.
    let areNamed = sample.kind(of: 0) == .text && sample.tellsRowsApart(0)
    let worded = columns.prefix(12).filter { column in
      let fields = sample.fields(in: column)
      return sample.kind(of: column) == .text && varies(column) && Self.arePeriods(fields)
        && !(column > 0 && areNamed && fields.allSatisfy { PeriodLabel($0.text)?.year == nil })
    }
    // Beside a count of miles or laps, "5:32" may be how long each took, and the count is a true axis.
    let areLaps =
      sample.kinds.contains(.time) && !sample.kinds.contains(.text)
      && Self.isCounter(sample.fields(in: 0)) && !HeadingSense.isCode(header.names[0])
    if written.count == 1, header.role(0)?.isPrice != true, sample.isOfCurves(datedBy: written[0]) {
      self = .labels(0, isOrdered: true)
    } else if written.count < 2,
      let column = columns.prefix(4).first(where: { Self.areFiscalYears(sample.fields(in: $0)) })
    {
      self = .labels(column, isOrdered: true)
    } else if let best = Self.days(among: written, sample, header)
      ?? written.max(by: { rank($0) < rank($1) }), let found = dated(best)
    {
      self = found
    } else if parts.count > 1, parts[0].role == .year, [.quarter, .month].contains(parts[1].role) {
      self = .parts(parts)
    } else if let found = (named + worded + [leading, x].compactMap { $0 }).lazy.compactMap(dated)
      .first
    {
      self = found
    } else if (HeadingSense.isAxis(header.names[0]) && sample.isCrossed) || areLaps {
      self = .labels(0, isOrdered: true)
    } else if let column = named.first(where: {
      // After each row's own name, words under "Dates" that are no periods are only a note on it.
      header.role($0) != nil && sample.kind(of: $0) != .empty
        && !(areNamed && $0 > 0 && sample.kind(of: $0) == .text
          && !Self.arePeriods(sample.fields(in: $0)))
        && !(header.role($0) == .time && $0 > 0 && sample.isScattered($0))
    })
      ?? worded.first
      ?? columns.first(where: {
        [.text, .time].contains(sample.kind(of: $0)) && (varies($0) || sample.data.count == 1)
          && !header.names[$0].lowercased().hasPrefix("account n")
      }).map({
        header.role($0) == .symbol
          && sample.fields(in: $0).contains { !$0.text.contains { $0.isNumber } }
          ? $0 : header.label(over: $0, in: sample) ?? sample.names(for: $0)
      })
    {
      self = labelled(column)
    } else if let column = columns.first(where: { header.role($0) == .symbol && varies($0) }) {
      self = .labels(column, isOrdered: false)
    } else if let x, sample.kind(of: x) == .number,
      header.names.contains(where: { $0.lowercased() == "y" })
    {
      self = .labels(x, isOrdered: true)
    } else if hasOthers, header.readings[0]?.role.isPrice != true,
      columns.count == 2 || !header.isIdentifier(0, in: sample),
      Self.isCounter(sample.fields(in: 0)) || Self.countsDown(sample.numbers(in: 0))
        || header.names[0].lowercased() == "x"
        || (header.place != nil && header.names[0].isEmpty && Column(sample.numbers(in: 0)).ascends)
    {
      self = .labels(header.names[0].isEmpty ? x ?? 0 : 0, isOrdered: true)
    } else if hasOthers, columns.count == 2, header.isIdentifier(0, in: sample) {
      self = .labels(0, isOrdered: false)
    } else {
      self = .rowNumbers
    }
  }

  var columns: [Int] {
    switch self {
    case .date(let column, _, let time): [column] + (time.map { [$0] } ?? [])
    case .parts(let parts): parts.map { $0.column }
    case .labels(let column, _): [column]
    case .rowNumbers: []
    }
  }

  var isDated: Bool {
    switch self {
    case .date, .parts: true
    case .labels, .rowNumbers: false
    }
  }

  var isOrdered: Bool { if case .labels(_, let isOrdered) = self { isOrdered } else { isDated } }

  /// Returns the one column of dates that goes from day to day, where a stamp beside it only says when
  /// its row was written.
  private static func days(among columns: [Int], _ sample: Sample, _ header: Header) -> Int? {
    let varied = columns.filter { column in
      Set(
        sample.fields(in: column).map {
          $0.text.split { " T".contains($0) }.filter { !$0.contains(":") }
        }
      ).count > 1
    }
    let stamps = columns.filter { sample.fields(in: $0).allSatisfy { $0.text.contains(":") } }
    return varied.count == 1 && stamps.count == columns.count - 1 && !stamps.contains(varied[0])
      && header.names[varied[0]].lowercased().hasSuffix("date") ? varied[0] : nil
  }

  static func isCounter(_ fields: [Field]) -> Bool {
    let numbers = fields.compactMap { $0.whole }
    return numbers.count == fields.count && numbers.count > 1 && (0...1).contains(numbers[0])
      && numbers.indices.allSatisfy { numbers[$0] == numbers[0] + Int64($0) }
  }

  private static func countsDown(_ numbers: [Double]) -> Bool {
    numbers.count >= Records.leastRows
      && zip(numbers, numbers.dropFirst()).allSatisfy { $0 - $1 == 1 }
  }

  /// Whether labels are like "2009-10", whose second part is the next year and not a month, or are the
  /// months of such years.
  private static func areFiscalYears(_ fields: [Field]) -> Bool {
    if LabelOrder.areOfOtherYears(fields.compactMap { PeriodLabel($0.text) }) { return true }
    guard fields.prefix(3).contains(where: { PeriodLabel($0.text)?.span == .year }) else {
      return false
    }
    let numbered = fields.map { $0.unflagged.text }.filter {
      $0.first?.isNumber == true && !Totals.isHinted(by: $0)
    }
    return Set(numbered).count > 1 && numbered.count * 2 > fields.count
      && numbered.allSatisfy { $0.count > 5 && PeriodLabel($0)?.span == .year }
  }

  /// Whether labels are like "98–99" and "'03–'04". Bands of ages have no apostrophe, and neither overlap nor
  /// start with a zero.
  private static func areShortSplitYears(_ fields: [Field]) -> Bool {
    let pairs = fields.map { $0.text.filter { !"'’".contains($0) }.split { "-–".contains($0) } }
    return pairs.allSatisfy {
      $0.map { $0.count } == [2, 2] && PeriodLabel($0.joined(separator: "/")) != nil
    }
      && (fields.contains { $0.text.contains(where: "'’".contains) }
        || pairs.contains { $0[0].first == "0" }
        || zip(pairs, pairs.dropFirst()).contains { $0[1] == $1[0] || $0[0] == $1[1] })
  }

  /// Whether labels are steps in time, as "Mar", "Q1 FY24" and "Week 3" are, but for a few totals.
  static func arePeriods(_ fields: [Field]) -> Bool {
    if areShortSplitYears(fields) { return true }
    let others = fields.filter { PeriodLabel($0.text) == nil && LabelOrder.pair($0.text) == nil }
    let unknown = others.count { !Totals.isHinted(by: $0.text) }
    return others.count * 2 < fields.count && unknown * 3 <= fields.count + 1
  }
}

extension Sample {
  /// Whether curves follow one another, each with its date, along a first column that is no count of things.
  fileprivate func isOfCurves(datedBy column: Int) -> Bool {
    let (steps, start) = (numbers(in: 0), 3)
    return kind(of: 0) == .number && steps.count >= start && steps[0] < steps[1]
      && Set(fields(in: column).prefix(start).map { $0.text }).count == 1
      && Column(Array(steps.prefix(start))).isEvenlySpaced && steps.contains { $0 != $0.rounded() }
  }

  /// Whether many numbers differ and are in no order, as the times that things took are.
  fileprivate func isScattered(_ column: Int) -> Bool {
    let all = numbers(in: column)
    return kind(of: column) == .number && all.count >= Records.leastRows
      && Set(all).count * 4 > all.count * 3 && !Column(all).followsOn()
  }

  /// Whether a first column of many numbers is crossed with a second of a few names.
  fileprivate var isCrossed: Bool {
    let counts = [[0], [1], [0, 1]].map { columns in
      Set(data.map { row in columns.map { row[$0].text } }).count
    }
    return kind(of: 0) == .number && kind(of: 1) == .text && counts[0] > Records.leastRows
      && counts[1] < counts[0] && counts[2] == data.count && counts[0] * counts[1] < 2 * data.count
  }
}
