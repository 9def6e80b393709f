import AudioGraphKit

/// Finds the data in a JSON document of any layout, and what the document says about it.
struct JSONSearch {
  private struct Candidate {
    let table: JSONTable
    let rows: Int
    /// The column names, where the shape has them.
    let names: [String]
    let isDated: Bool

    /// Prices with dates beat anything else, however long; after that, the longest wins.
    let rank: (Int, Int)

    init(table: JSONTable, rows: Int, names: [String], isDated: Bool) {
      (self.table, self.rows, self.names, self.isDated) = (table, rows, names, isDated)
      let hasPrice = names.contains { Headings.read($0)?.role.isPrice == true }
      rank = ((isDated ? 2 : 0) + (hasPrice ? 1 : 0) + (rows > 1 ? 2 : 0), rows)
    }
  }

  private(set) var metadata: Metadata = Metadata()
  /// The longest text outside the data, which in an error reply is the message.
  private(set) var message: String = ""
  private(set) var table: JSONTable?
  private var stackedCount: Int = 0

  init(_ document: JSONDocument) throws(ImportError) {
    let roots = document.roots
    let lines = JSONRecords(roots.lazy.map { (key: JSONValue?.none, value: $0) })
    table = try (roots.count > 1 ? Self.records(lines, names: nil) : search(roots[0]))?.table
  }

  private mutating func search(_ value: JSONValue) throws(ImportError) -> Candidate? {
    if value.isArray { return try search(list: value, names: nil) }
    guard value.isObject else { return nil }
    let head = Array(value.children.prefix(20))
    if Self.isDateKeyed(value), head.allSatisfy({ !Self.holdsData($0.value) }) {
      return Self.records(JSONRecords(value.children), names: nil)
    }
    let members = value.children.map { JSONTable.Strand(name: $0.key?.text ?? "", value: $0.value) }
    var found: [(name: String, candidate: Candidate)] = []
    for member in members {
      if member.value.isScalar {
        metadata.note(key: member.name, value: member.value.text)
        if member.value.isString, member.value.text.count > message.count {
          message = member.value.text
        }
      } else if let candidate = member.value.isArray
        ? try search(list: member.value, names: Self.columnNames(members, for: member.value))
        : try search(member.value)
      {
        found.append((member.name, candidate))
      }
    }
    if found.count == 1, members.count == 1, SeriesBuilder.ticker(found[0].name) != nil,
      Headings.role(of: found[0].name) == nil
    {
      metadata.symbol = metadata.symbol ?? found[0].name
    }
    let combined = [
      try Self.columns(of: value), Self.joined(members), Self.indexed(members), try stacked(found),
      Self.labelled(value, members),
    ]
    return (combined.compactMap { $0 } + found.map { $0.candidate }).max { $0.rank < $1.rank }
  }

  private mutating func search(list: JSONValue, names: [String]?) throws(ImportError) -> Candidate?
  {
    guard let first = list.first else { return nil }
    // A list may also be an envelope: notes in one element, and records in another.
    let parts = Array(list.elements.prefix(6))
    if parts.count < 6,
      let inner = parts.first(where: { $0.isArray && $0.first?.isObject == true }),
      parts.count(where: { $0.isArray }) == 1
    {
      return try search(list: inner, names: nil)
    }
    guard first.isObject, Self.holdsData(first) else {
      if first.isObject, list.children.dropFirst().first(where: { _ in true }) == nil {
        _ = try search(first)
      }
      return Self.records(JSONRecords(list.children), names: names)
    }
    // A list of wrappers, each with a series inside.
    var found: [(name: String, candidate: Candidate)] = []
    let outer = metadata
    // One more than can be stacked is enough to tell.
    for element in list.elements where found.count <= Limits.series {
      metadata = outer
      guard let candidate = try search(element) else { continue }
      found.append((metadata.symbol ?? metadata.name ?? String(found.count + 1), candidate))
    }
    if let stack = try stacked(found) {
      metadata = outer
      return stack
    }
    let records = Self.records(JSONRecords(list.children), names: names)
    return ([records].compactMap { $0 } + found.map { $0.candidate }).max { $0.rank < $1.rank }
  }

  /// Whether a value has a list of several values, or a date-keyed object, somewhere inside.
  private static func holdsData(_ value: JSONValue) -> Bool {
    value.isObject
      && value.elements.contains {
        ($0.isArray && $0.first != nil) || isDateKeyed($0) || holdsData($0)
      }
  }

  private static func isDate(_ value: JSONValue) -> Bool {
    let field = value.field
    return CellKind(field) == .date || NumericDate(guessing: [field], isNamed: false) != nil
  }

  private static func isDateKeyed(_ value: JSONValue) -> Bool {
    let keys = value.children.prefix(3).compactMap { $0.key }
    return !keys.isEmpty && keys.allSatisfy(isDate)
  }

  private static func records(
    _ records: JSONRecords, names: [String]?
  ) -> Candidate? {
    let sample = Array(records.prefix(20))
    func has(_ test: (JSONValue) -> Bool, in value: JSONValue) -> Bool {
      value.isScalar ? test(value) : value.elements.prefix(100).contains { has(test, in: $0) }
    }
    guard let first = sample.first,
      sample.contains(where: { has({ CellKind($0.field) == .number }, in: $0.value) })
    else { return nil }
    return Candidate(
      table: JSONTable(shape: .records(records, names: names)), rows: records.count { _ in true },
      names: names ?? first.value.children.prefix(100).compactMap { $0.key?.text },
      isDated: first.key != nil
        || (!first.value.isScalar && sample.contains { has(isDate, in: $0.value) }))
  }

  /// Returns names from a sibling list, such as "columns", that has one for each field of a row.
  private static func columnNames(_ members: [JSONTable.Strand], for rows: JSONValue) -> [String]? {
    guard let row = rows.first, row.isArray else { return nil }
    let width = row.children.count { _ in true }
    return members.prefix(100).lazy.filter { $0.value.isArray && $0.name != "index" }.map {
      member in
      member.value.elements.prefix(width + 1).map { $0.isString ? $0.text : $0["name"]?.text ?? "" }
    }.first { $0.count == width && !$0.contains("") }
  }

  /// Gathers arrays of plain values from an object and the wrappers inside it.
  private static func columns(of object: JSONValue) throws(ImportError) -> Candidate? {
    func gather(_ value: JSONValue) -> [JSONTable.Strand] {
      value.children.flatMap { key, child -> [JSONTable.Strand] in
        if child.isObject { return isDateKeyed(child) ? [] : gather(child) }
        guard child.isArray, let first = child.first else { return [] }
        if first.isScalar { return [JSONTable.Strand(name: key?.text ?? "", value: child)] }
        return first.isObject && child.children.prefix(2).count { _ in true } == 1
          ? gather(first) : []
      }
    }
    let strands = gather(object).map { (strand: $0, count: $0.value.children.count { _ in true }) }
    let dated = strands.first {
      Headings.role(of: $0.strand.name) == .date || $0.strand.name == "t"
    }
    guard let length = dated?.count ?? strands.map({ $0.count }).max() else { return nil }
    let equal = strands.filter { $0.count == length }.map { $0.strand }
    let names = equal.map { $0.name }
    guard Set(names).count == names.count else { return nil }
    if dated != nil,
      let odd = strands.first(where: {
        $0.count != length && (Headings.role(of: $0.strand.name) == .close || $0.strand.name == "c")
      })
    {
      throw ImportError(.unevenJSON(odd.strand.name))
    }
    let numeric = equal.filter {
      $0.value.elements.prefix(50).contains { CellKind($0.field) == .number }
    }
    let isDated = equal.contains { $0.value.first.map(isDate) == true }
    guard !numeric.isEmpty, !isDated || equal.count > 1 else { return nil }
    return Candidate(
      table: JSONTable(shape: .columns(equal)), rows: length, names: names, isDated: isDated)
  }

  /// Joins members that each map keys to plain values, or list pairs.
  private static func joined(_ members: [JSONTable.Strand]) -> Candidate? {
    let strands = members.filter { member in
      guard let first = member.value.children.first(where: { _ in true }) else { return false }
      guard let key = first.key else {
        return first.value.isArray && first.value.children.prefix(3).count { _ in true } == 2
          && first.value.first.map(isDate) == true
      }
      return first.value.isScalar && (isDate(key) || Int64(key.text) != nil)
    }
    guard let first = strands.first else { return nil }
    return Candidate(
      table: JSONTable(shape: .joined(strands)),
      rows: strands.map { $0.value.children.count { _ in true } }.max() ?? 0,
      names: strands.map({ $0.name }),
      isDated: first.value.isArray || isDateKeyed(first.value)
        || strands.contains { $0.value.first.map(isDate) == true })
  }

  /// Pairs rows with a sibling list of their dates.
  private static func indexed(_ members: [JSONTable.Strand]) -> Candidate? {
    guard
      let dates = members.first(where: { $0.value.isArray && $0.value.first.map(isDate) == true }),
      let rows = members.first(where: { $0.value.isArray && $0.value.first?.isArray == true }),
      dates.value.children.count(where: { _ in true })
        == rows.value.children.count(where: { _ in true })
    else { return nil }
    let pairs = zip(dates.value.elements, rows.value.elements).lazy.map {
      (key: JSONValue?.some($0), value: $1)
    }
    return records(JSONRecords(pairs), names: columnNames(members, for: rows.value))
  }

  private mutating func stacked(_ found: [(name: String, candidate: Candidate)]) throws(ImportError)
    -> Candidate?
  {
    guard found.count > 1, Set(found.map({ $0.name })).count == found.count,
      found.allSatisfy({
        $0.candidate.isDated && Set($0.candidate.names) == Set(found[0].candidate.names)
      })
    else { return nil }
    // Plain values under each name are columns, which `joined` takes.
    guard !found[0].candidate.names.isEmpty,
      !found.contains(where: { Headings.role(of: $0.name) != nil })
    else { return nil }
    stackedCount += found.count
    guard stackedCount <= Limits.series else { throw ImportError(.limit(.series)) }
    return Candidate(
      table: JSONTable(shape: .stacked(found.map { ($0.name, $0.candidate.table) })),
      rows: found.reduce(0) { $0 + $1.candidate.rows }, names: found[0].candidate.names,
      isDated: true)
  }

  /// Takes an object of nothing but numbers as labelled values.
  private static func labelled(_ object: JSONValue, _ members: [JSONTable.Strand]) -> Candidate? {
    guard members.count > 1,
      members.allSatisfy({ !$0.value.isString && CellKind($0.value.field) == .number })
    else { return nil }
    let table = JSONTable(shape: .records(JSONRecords(object.children), names: nil))
    return Candidate(table: table, rows: 1, names: [], isDated: false)
  }
}
