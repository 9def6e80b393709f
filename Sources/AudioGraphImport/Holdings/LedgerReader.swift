import AudioGraphKit

/// Reads positions or trades, by what their headings and rows mean.
struct LedgerReader {
  private let options: ImportOptions
  private var tables: [LedgerTable] = []
  private var notes: [StoredRow] = []
  private var conventions: Conventions
  var warnings: [Problem] { conventions.doubts }

  /// Whether the file shows by itself that it is of holdings, and is no other table of amounts.
  private(set) var isEvident: Bool = false
  /// The tables that were read.
  private(set) var used: [LedgerTable] = []

  init(sheets: [[StoredRow]], options: ImportOptions, report: Report) {
    self.options = options
    for sheet in sheets {
      let found = LedgerTable.find(in: sheet, roles: options.roles)
      tables += found.tables
      notes += found.notes
    }
    conventions = Conventions(tables, options, delimiter: report.delimiter)
    for index in tables.indices {
      (tables[index].decimal, tables[index].minorUnit) = (conventions.decimal, options.minorUnit)
      tables[index].isOneStatement = report.format == .ofx
    }
  }

  /// Returns the positions or, if there are none, the trades. Returns nil if there are neither, and
  /// asks about a table that might hold them.
  mutating func read() throws(ImportError) -> Ledger? {
    for role in options.roles
    where !tables.contains(where: { role.place(among: $0.headings) != nil }) {
      throw ImportError(.unknownName(.column, role.heading, known: tables.flatMap { $0.headings }))
    }
    for index in tables.indices { tables[index].prove() }
    // The fullest table is read first, and so is the one that counts.
    let ranked = tables.filter { $0.isNamed }.enumerated().sorted {
      ($0.element.richness, $1.offset) > ($1.element.richness, $0.offset)
    }.map { $0.element }
    let (dealt, held) = (ranked.filter { $0.isOfTrades }, ranked.filter { !$0.isOfTrades })
    guard var ledger = positions(in: held, besideTrades: !dealt.isEmpty) ?? trades(in: dealt) else {
      let open = tables.filter { $0.couldBeHoldings && !($0.isNamed && $0.has(.quantity)) }
      guard let table = open.max(by: { $0.rows.count < $1.rows.count }) else { return nil }
      throw ImportError(.unknownColumns(of: table))
    }
    ledger.doubts =
      used.flatMap { $0.doubts(areTrades: !ledger.trades.isEmpty) }.prefix(2)
      + used.compactMap { $0.currencyDoubt }.prefix(1) + ledger.doubts
    isEvident = !options.roles.isEmpty || used.contains { $0.isEvident }
    return ledger
  }

  private mutating func positions(in held: [LedgerTable], besideTrades: Bool) -> Ledger? {
    used = held.filter {
      $0.has(.quantity) && (!besideTrades || $0.has(.value) || $0.has(.price) || $0.has(.quote))
    }
    if used.isEmpty, !besideTrades { used = held.filter { $0.has(.value) } }
    func read(_ tables: [LedgerTable]) -> Ledger {
      var positions = PositionReader()
      for table in tables { positions.read(table) }
      return positions.finished
    }
    if let table = used.first, table.isOfSnapshots {
      let order = conventions.order(ofEvents: table.dates)
      let days = Dictionary(grouping: table.rows) { table.day(of: $0, order) }
      used = [table]
      var ledger = Ledger(
        snapshots: days.compactMap { day, rows in
          var part = table
          part.rows = rows
          var snapshot = read([part])
          snapshot.date = day
          return day == nil ? nil : snapshot
        })
      let undated = (days[nil] ?? []).filter {
        table.money(.quantity, in: $0) != nil && !table.isTotal($0)
      }
      ledger?.unread += undated.map { UnreadRow(line: $0.place.number, security: nil) }
      return ledger
    }
    var ledger = read(used)
    let isEmpty = ledger.cash.isEmpty && ledger.unread.isEmpty && ledger.doubts.isEmpty
    guard !ledger.lots.isEmpty || (!besideTrades && !isEmpty) else { return nil }
    ledger.date = date(of: used.first { $0.has(.quantity) })
    return ledger
  }

  private mutating func trades(in dealt: [LedgerTable]) -> Ledger? {
    let dated = dealt.filter { $0.has(.date) }
    used = dated.isEmpty ? dealt : dated
    var trades = TradeReader(dateOrder: conventions.order(ofEvents: used.flatMap { $0.dates }))
    for table in used { trades.read(table) }
    let ledger = trades.finished
    return ledger.trades.contains { $0.kind != .income } || !ledger.unread.isEmpty ? ledger : nil
  }

  /// Returns the day that positions were priced on, from a column or from a line about the file.
  private mutating func date(of table: LedgerTable?) -> Timestamp? {
    let own = table.map { $0.isDatedByPurchase ? [] : $0.dates } ?? []
    let texts = own.isEmpty ? Array(notes.compactMap(Self.stamp).prefix(1)) : own
    let order = conventions.order(ofEvents: texts)
    let times = texts.compactMap { LedgerTable.date(in: $0)?.moment(order)?.seconds }
    return times.max().map { Timestamp(seconds: $0).midnight }
  }

  /// Returns the date in a line such as "Positions as of 02:45 AM ET, 12/21/2020".
  private static func stamp(in note: StoredRow) -> String? {
    let words = note.fields.flatMap { $0.text.words }
    guard words.count < 20, words.contains(where: { Words($0).has(.stamp, .date) }) else {
      return nil
    }
    let runs = words.indices.flatMap { start in
      [1, 3].map { words[start...].prefix($0).joined(separator: " ") }
    }
    return runs.first { text in
      let date = LedgerTable.date(in: text)
      return (date?.moment(.mdy) ?? date?.moment(.dmy))?.precision == .day
    }
  }
}
