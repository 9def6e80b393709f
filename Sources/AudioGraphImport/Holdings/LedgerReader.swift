import AudioGraphKit

/// Reads positions or trades, by what their headings and rows mean.
struct LedgerReader {
  private let options: ImportOptions
  private var tables: [LedgerTable] = []
  private var notes: [StoredRow] = []
  /// Signs that a file comes from where days go first.
  private var seemsEuropean: Bool
  private(set) var warnings: [Problem] = []

  init(sheets: [[StoredRow]], options: ImportOptions, delimiter: Delimiter?) {
    (self.options, seemsEuropean) = (options, delimiter == .semicolon)
    for sheet in sheets {
      let rows = sheet.map { StoredRow(place: $0.place, fields: $0.fields.map(Self.bare)) }
      let found = LedgerTable.find(in: rows)
      tables +=
        found.tables.isEmpty ? [LedgerTable(unheaded: rows)].compactMap { $0 } : found.tables
      notes += found.notes
    }
    tables.removeAll { ![.symbol, .isin, .name, .description].contains(where: $0.has) }
  }

  /// Returns the positions or, if there are none, the trades. Returns nil if there are neither.
  mutating func read() -> Ledger? {
    settleDecimal()
    // The fullest table is read first, and so is the one that counts.
    let ranked = tables.enumerated().sorted {
      ($0.element.richness, $1.offset) > ($1.element.richness, $0.offset)
    }.map { $0.element }
    let (dated, held) = (ranked.filter { $0.isOfTrades }, ranked.filter { !$0.isOfTrades })
    let counted = held.filter {
      $0.has(.quantity) && (dated.isEmpty || $0.has(.value) || $0.has(.price) || $0.has(.quote))
    }
    let valued = dated.isEmpty ? held.filter { $0.has(.value) } : []
    var positions = PositionReader()
    for table in counted.isEmpty ? valued : counted { positions.read(table) }
    var ledger = positions.finished
    if !ledger.lots.isEmpty || (dated.isEmpty && !(ledger.cash.isEmpty && ledger.unread.isEmpty)) {
      ledger.date = date(of: counted.first)
      return ledger
    }
    var trades = TradeReader(dateOrder: settleDateOrder(of: dated.flatMap { $0.dates }))
    for table in dated { trades.read(table) }
    ledger = trades.finished
    return ledger.trades.contains { $0.kind != .income } || !ledger.unread.isEmpty ? ledger : nil
  }

  /// Returns "10" for "10 shares".
  private static func bare(_ field: Field) -> Field {
    guard field.text.first?.isNumber == true, case let words = field.text.words, words.count == 2,
      ["share", "shares", "units"].contains(words[1].lowercased())
    else { return field }
    return Field(text: words[0])
  }

  private mutating func settleDecimal() {
    var (votes, unclear): (Int, String?) = (0, nil)
    for table in tables {
      let columns = table.columns.filter { $0.key.content == .number }.flatMap { $0.value }.sorted()
      for field in table.rows.flatMap({ row in columns.map { row[$0] } }) {
        guard let number = field.withCell(NumberText.init) else { continue }
        let (point, comma) = (number.value(.point), number.value(.comma))
        votes += (point == nil ? 0 : 1) - (comma == nil ? 0 : 1)
        if point != nil, comma != nil, point != comma { unclear = unclear ?? field.text }
      }
    }
    let mark = options.decimal ?? (votes < 0 || (votes == 0 && seemsEuropean) ? .comma : .point)
    if options.decimal == nil, votes == 0, let unclear, seemsEuropean || unclear.contains(",") {
      warnings.append(.ambiguousDecimal(example: unclear, mark))
    }
    for index in tables.indices { tables[index].decimal = mark }
    seemsEuropean =
      seemsEuropean || mark == .comma
      || tables.contains { table in
        (table.headings + table.rows.prefix(3).flatMap { $0.fields.map { $0.text } }).contains {
          $0.includes("£") || $0.includes("€") || $0.includes("GBP") || $0.includes("EUR")
        }
      }
  }

  /// Takes the order that reads most dates, and of those the one in which they run one way.
  private mutating func settleDateOrder(of texts: [String]) -> DateOrder {
    if let given = options.dateOrder { return given }
    let dates = texts.compactMap { text in LedgerTable.date(in: text).map { (text, $0) } }.filter {
      $0.1.needsOrder
    }
    let orders: [DateOrder] =
      seemsEuropean || dates.contains { $0.1.usesDots } ? [.dmy, .mdy] : [.mdy, .dmy]
    let readings = orders.map { order in dates.compactMap { $0.1.moment(order)?.seconds } }
    let scores = readings.map { ($0.count, $0 == $0.sorted() || $0 == $0.sorted(by: >) ? 1 : 0) }
    if scores[0] == scores[1],
      let place = zip(readings[0], readings[1]).map({ $0 != $1 }).firstIndex(of: true)
    {
      warnings.append(.ambiguousDates(example: dates[place].0, orders[0], other: orders[1]))
    }
    return orders[scores[1] > scores[0] ? 1 : 0]
  }

  /// Returns the day that positions were priced on, from a column or from a line about the file.
  private mutating func date(of table: LedgerTable?) -> Timestamp? {
    let own = table.map { $0.isDatedByPurchase ? [] : $0.dates } ?? []
    let texts = own.isEmpty ? Array(notes.compactMap(Self.stamp).prefix(1)) : own
    let order = settleDateOrder(of: texts)
    let times = texts.compactMap { LedgerTable.date(in: $0)?.moment(order)?.seconds }
    return times.max().map { Timestamp(seconds: $0).midnight }
  }

  /// Returns the date in a line such as "Positions as of 02:45 AM ET, 12/21/2020".
  private static func stamp(in note: StoredRow) -> String? {
    let words = note.fields.flatMap { $0.text.words }
    let cues = "as date downloaded generated created stand".words
    guard words.count < 20, words.flatMap(LedgerColumn.words).contains(where: cues.contains) else {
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

extension LedgerTable {
  fileprivate var dates: [String] { rows.compactMap { texts(.date, in: $0).first } }

  fileprivate var richness: Int {
    (has(.quantity) ? 10 : 0) + [.value, .cost, .price, .quote, .amount].count(where: has)
  }

  /// Whether its dates are those of deals, and not of the prices.
  fileprivate var isDatedByPurchase: Bool {
    func says(_ words: String) -> Bool { heading(.date).contains(where: words.words.contains) }
    return says("trade transaction purchase purchased buy bought acquired acquisition open opened")
      || (Set(dates).count > 1 && !says("price pricing of"))
  }

  /// Whether its rows are events. Positions may be dated too, but they say what things are worth.
  fileprivate var isOfTrades: Bool {
    guard has(.date) else { return false }
    let isDealt = rows.prefix(200).contains { TradeRow($0, of: self).dealing?.isDeal == true }
    let isCurrent =
      has(.gain) || has(.dayChange) || (has(.quote) && (has(.costEach) || !has(.fee)))
      || heading(.value).contains { $0 == "market" || $0 == "current" }
    return isDealt || !(has(.quantity) || has(.value))
      || (!isCurrent && (has(.fee) || has(.amount) || isDatedByPurchase))
  }
}
