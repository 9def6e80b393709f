import AudioGraphKit

/// One shape of data in a JSON document, as rows under a header.
final class JSONTable: Table {
  /// A list of values, or an object whose keys date or label its values.
  struct Strand {
    let name: String
    let value: JSONValue
  }

  enum Shape {
    /// Objects, arrays or plain values, one to a row. Keys, if any, make the first column.
    case records(JSONRecords, names: [String]?)
    /// Arrays of equal length, one to a column.
    case columns([Strand])
    /// Series side by side that are matched by key: date-keyed objects, or lists of pairs.
    case joined([Strand])
    /// The same shape once for each of several symbols.
    case stacked([(symbol: String, table: JSONTable)])
  }

  let shape: Shape
  let isSparse: Bool = true

  init(shape: Shape) { self.shape = shape }

  func scan(_ visit: RowVisitor) throws(ImportError) {
    switch shape {
    case .records(let records, let names): try scan(records, names: names, visit)
    case .columns(let strands): try scan(columns: strands, visit)
    case .joined(let strands): try scan(joined: strands, visit)
    case .stacked(let parts): try scan(stacked: parts, visit)
    }
  }

  private static func place(_ number: Int) -> Place { Place(unit: .record, number: number) }

  private func header(_ names: [String], _ visit: RowVisitor) throws(ImportError) -> Bool {
    guard names.count <= Limits.columns else { throw ImportError(.limit(.columns)) }
    var buffer = RowBuffer()
    for (column, name) in names.enumerated() { buffer.set(column, to: name.utf8) }
    return try buffer.flush(at: JSONTable.place(0), to: visit)
  }

  private func scan(
    _ records: JSONRecords, names given: [String]?,
    _ visit: RowVisitor
  ) throws(ImportError) {
    let sample = Array(records.prefix(300))
    let lead = sample.first?.key == nil ? 0 : 1
    var columns: [String: Int] = [:]
    var names = given ?? []
    for record in sample where record.value.isObject {
      JSONTable.flatten(record.value) { name, _ in
        if columns[name] == nil, names.count <= Limits.columns {
          columns[name] = names.count
          names.append(name)
        }
      }
    }
    if !names.isEmpty, try !header((lead == 1 ? [""] : []) + names, visit) { return }
    var buffer = RowBuffer()
    for (number, record) in records.enumerated() {
      guard number < Limits.rows else { throw ImportError(.limit(.rows)) }
      if let key = record.key { buffer.set(0, to: key) }
      if record.value.isObject {
        JSONTable.flatten(record.value) { name, value in
          if let column = columns[name] { buffer.set(lead + column, to: value) }
        }
      } else if record.value.isArray {
        for (column, value) in record.value.elements.enumerated() {
          guard column < Limits.columns else { throw ImportError(.limit(.columns)) }
          buffer.set(lead + column, to: value)
        }
      } else {
        // A null in a bare list is a missing value, not a blank line.
        if record.value.isNull {
          buffer.set(lead, to: "null".utf8)
        } else {
          buffer.set(lead, to: record.value)
        }
      }
      guard try buffer.flush(at: JSONTable.place(number + 1), to: visit) else { return }
    }
  }

  /// Visits the plain values of a record, naming nested ones by their path.
  private static func flatten(
    _ record: JSONValue, prefix: String = "", _ visit: (String, JSONValue) -> Void
  ) {
    for (key, value) in record.children {
      let name = prefix.isEmpty ? key?.text ?? "" : prefix + " " + (key?.text ?? "")
      if value.isObject {
        flatten(value, prefix: name, visit)
      } else if value.isScalar {
        visit(name, value)
      }
    }
  }

  private func scan(columns strands: [Strand], _ visit: RowVisitor) throws(ImportError) {
    guard try header(strands.map({ $0.name }), visit) else { return }
    var iterators = strands.map { $0.value.elements.makeIterator() }
    var buffer = RowBuffer()
    for number in 1...Limits.rows {
      for column in iterators.indices {
        guard let value = iterators[column].next() else { return }
        buffer.set(column, to: value)
      }
      guard try buffer.flush(at: JSONTable.place(number), to: visit) else { return }
    }
    throw ImportError(.limit(.rows))
  }

  private func scan(joined strands: [Strand], _ visit: RowVisitor) throws(ImportError) {
    guard try header([""] + strands.map({ $0.name }), visit) else { return }
    var rows: [StoredRow] = []
    var positions: [String: Int] = [:]
    for (column, strand) in strands.enumerated() {
      for (key, value) in strand.value.children {
        let pair = key.map { [$0, value] } ?? Array(value.elements.prefix(2))
        guard pair.count == 2 else { throw ImportError(.unevenJSON(strand.name)) }
        var position = positions[pair[0].text] ?? rows.count
        // A repeated key gets a row of its own, so that it is told and not lost.
        if position < rows.count, !rows[position][column + 1].text.isEmpty { position = rows.count }
        if position == rows.count {
          // A row weighs about as much as eight of its fields.
          guard rows.count * (strands.count + 8) < Limits.jsonValues * 2 else {
            throw ImportError(.limit(.memory))
          }
          let blanks = [Field](repeating: Field(text: ""), count: strands.count)
          rows.append(
            StoredRow(place: JSONTable.place(position + 1), fields: [pair[0].field] + blanks))
          positions[pair[0].text] = position
        }
        rows[position].fields[column + 1] = pair[1].field
      }
    }
    try StoredTable(rows: rows).scan(visit)
  }

  private func scan(
    stacked parts: [(symbol: String, table: JSONTable)], _ visit: RowVisitor
  ) throws(ImportError) {
    var buffer = RowBuffer()
    var names: [String]?
    var wantsMore = true
    for part in parts where wantsMore {
      var columns: [Int?] = []
      try part.table.scan { row throws(ImportError) in
        if row.place.number == 0 {
          // Each part may have its keys in another order.
          let own = StoredRow(row).fields.map { $0.text }
          if names == nil { wantsMore = try header(["symbol"] + own, visit) }
          names = names ?? own
          columns = own.map { names?.firstIndex(of: $0) }
          return wantsMore
        }
        buffer.set(0, to: part.symbol.utf8)
        for (own, cell) in row.cells.enumerated() {
          guard let column = own < columns.count ? columns[own] : own else { continue }
          buffer.set(column + 1, to: cell.bytes, isNumber: cell.isNumber)
        }
        wantsMore = try buffer.flush(at: row.place, to: visit)
        return wantsMore
      }
    }
  }
}

extension RowBuffer {
  fileprivate mutating func set(_ column: Int, to value: JSONValue) {
    value.withBytes { set(column, to: $0, isNumber: !value.isString) }
  }
}
