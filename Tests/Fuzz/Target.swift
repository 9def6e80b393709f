import AudioGraphCLI
import AudioGraphIO
import AudioGraphKit
import AudioGraphSound
import TestSupport

@testable import AudioGraphImport

/// One parser to fuzz. What it reads is also described and scored, which must not trap either.
enum Target: String {
  case text, numbers, dates, json, chart, xlsx, ods, ofx, html, holdings, bank, specification
  case commands, settings

  static let chosen = Target(rawValue: environmentValue("AUDIOGRAPH_FUZZ") ?? "") ?? .text

  func run(_ bytes: [UInt8]) {
    let text = String(decoding: bytes, as: UTF8.self)
    switch self {
    case .text, .json, .bank, .specification: Self.read(bytes)
    case .chart: Self.read(#"{"chart":1,"#.utf8 + bytes)
    case .xlsx: Self.read(Self.packed(bytes, as: Self.workbookParts))
    case .ods: Self.read(Self.packed(bytes, as: ["content.xml", "META-INF/manifest.xml"]))
    case .ofx: Self.readBothWays("<OFX>".utf8 + bytes + "</OFX>".utf8)
    case .html: Self.readBothWays("<table>".utf8 + bytes)
    case .holdings: Self.readHoldings(bytes)
    case .numbers:
      Field(text: text).withCell { cell in
        let slow = NumberText(cell)
        _ = (slow?.value(.comma), cell.splitRatio, CommandParser.price(text))
        // The fast and the slow reading check each other.
        if let fast = cell.plainNumber(point: 0x2E), let value = slow?.value(.point) {
          precondition(fast == value)
        }
      }
      var feed = Feed(options: ImportOptions())
      for line in text.split(separator: "\n") { _ = try? feed.value(in: String(line)) }
    case .dates:
      Field(text: text).withCell { cell in
        let moments =
          DateOrder.allCases.map { DateText(cell)?.moment($0) }
          + NumericDate.allCases.map { $0.moment(cell) }
        for moment in moments.compactMap({ $0 }) {
          _ = Timestamp(seconds: moment.seconds).iso(moment.precision)
        }
      }
      _ = try? TypedDate(text).times(
        in: Self.charts[0].domain, near: Timestamp(seconds: 1_700_438_400))
    case .commands:
      var list = WatchlistCursor(
        Cursor(Self.charts[0], others: Array(Self.charts[1...])), startsAtEnd: false)
      list.cursor.wraps = bytes.count % 2 == 0
      for line in ["open"] + text.split(separator: "\n").prefix(30) {
        let answer = list.perform(Cursor.Action(CommandParser.parse(String(line))))
        precondition(list.cursor.visibleRange.contains(answer.point.index))
        _ = try? Score(for: answer, of: list.cursor)
      }
    case .settings:
      guard let settings = try? Settings(bytes: bytes, path: "") else { return }
      let again = try? Settings(bytes: Array(settings.text.utf8), path: "")
      precondition(again != nil, "what was saved must open")
    }
  }

  private static func read(_ bytes: [UInt8]) {
    var options = ImportOptions()
    options.skipsBadRows = bytes.count % 2 == 0
    do {
      let found = try Import(bytes: bytes, title: "T", options: options)
      let all = Array(found.series.prefix(3))
      _ = found.explanation().map(\.english)
      _ = (Summary(of: all, detail: .full).text, try? Score(of: all))
    } catch {
      _ = error.description
    }
  }

  private static func readHoldings(_ bytes: [UInt8]) {
    guard let found = try? Ledger.read(bytes: bytes, options: ImportOptions()) else { return }
    let portfolio = Portfolio(found.ledger, prices: charts)
    _ = (portfolio.lines(.full), News([], since: nil, portfolio: portfolio)?.sentences(.full))
  }

  private static func readBothWays(_ bytes: [UInt8]) {
    read(bytes)
    readHoldings(bytes)
  }

  private static let charts: [Series] = {
    let days = (0..<120).map { Timestamp(seconds: 1_700_006_400 + ($0 + $0 / 100 * 40) * 86_400) }
    let hours = (0..<50).map { Timestamp(seconds: 1_700_006_400 + $0 * 3600) }
    func wave(_ count: Int) -> [Double] {
      (0..<count).map { $0 == 9 ? .nan : 50 + 9 * (Double($0) / 7).sine }
    }
    return [
      try? Series(name: "A", times: days, values: wave(120)),
      try? Series(name: "B", times: hours, values: wave(50)),
      try? Series(name: "C", labels: ["x", "y", "z"], values: [1, .nan, -2]),
      try? Series(name: "D", values: [0]),
    ].compactMap { $0 }
  }()

  private static let workbookParts: [String] = [
    "xl/worksheets/sheet1.xml", "xl/styles.xml", "xl/sharedStrings.xml", "xl/workbook.xml",
    "xl/_rels/workbook.xml.rels", "_rels/.rels",
  ]

  /// Packs parts that NULs separate into a sound archive, so that changes get past its checksums.
  private static func packed(_ bytes: [UInt8], as names: [String]) -> [UInt8] {
    if bytes.starts(with: "PK".utf8) { return bytes }
    return Zip().archive(zip(names, bytes.split(separator: 0)).map { ($0, Array($1)) })
  }
}
