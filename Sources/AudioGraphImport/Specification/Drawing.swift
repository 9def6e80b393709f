import AudioGraphKit

/// What a charting library's specification draws, on its way to becoming a chart document.
struct Drawing {
  enum Library: String {
    case vegaLite = "Vega-Lite"
    case vega = "Vega"
    case plotly = "Plotly"
    case chartJS = "Chart.js"

    /// `feature` is the specification's own word for something that would change what is drawn.
    func refusing(_ feature: String) -> ImportError {
      let cause = Message(
        "spec-unfollowed", ["library": .text(rawValue), "feature": .quoted(feature)])
      return ImportError(Problem(cause, remedy: Message("spec-unfollowed-remedy")))
    }

    /// Throws if an object has any of some keys. Null, false and empty values ask for nothing.
    func forbid(_ keys: String, in object: JSONValue?) throws(ImportError) {
      if let key = keys.words.first(where: { object?[$0]?.isSet == true }) { throw refusing(key) }
    }
  }

  /// One line or set of bars. Each part is kept as the JSON that gives it.
  struct Trace {
    var name: String?
    var x: [String] = []
    var y: [String] = []
    var candles: [(key: String, values: [String])] = []
  }

  let library: Library
  var kind: ChartKind = .line
  var title: String?
  var x: (name: String?, type: DocumentAxis.Kind?) = (nil, nil)
  var yName: String?
  /// How the values are written along their axis: a D3 format, and whatever stands beside each.
  var ticks: (format: String?, affixes: String) = (nil, "")
  var traces: [Trace] = []

  init(_ library: Library) { self.library = library }

  /// Returns nil unless an object's members are those of a specification.
  static func of(_ root: [String: JSONValue]) throws(ImportError) -> Drawing? {
    var found = try Drawing(vegaLite: root)
    if found == nil { found = try Drawing(chartJS: root) }
    if found == nil { found = try Drawing(plotly: root) }
    // A pie has no axis, and in a format, "$" stands for the locale's own currency.
    if found?.kind == .shares, found?.library != .vegaLite { found?.ticks = (nil, "") }
    if root["config"]?["locale"] != nil { found?.ticks.format?.removeAll { $0 == "$" } }
    return found
  }

  /// Takes the kind that all the traces have.
  mutating func settle(_ kinds: [ChartKind], named feature: String) throws(ImportError) {
    guard Set(kinds).count <= 1 else { throw library.refusing(feature) }
    kind = kinds.first ?? .line
  }

  /// What the ticks add to the axis's name, which may itself give a multiple of their currency.
  private var unit: String? {
    let signs = ((ticks.format?.contains("$") == true ? "$" : "") + ticks.affixes).trimmed
    let (stated, named) = (StatedUnit("(\(signs))"), StatedUnit(yName?.filter { $0 != "\"" } ?? ""))
    guard !signs.isEmpty, named.unit == nil else { return nil }
    return stated.unit ?? signs
  }

  func document() throws(ImportError) -> JSONDocument {
    for trace in traces where kind != .scatter {
      // Libraries pile up the values of one place, and join points in the order that they come.
      let numbers = trace.x.compactMap { Double($0) }
      let isInOrder = numbers == numbers.sorted() || numbers == numbers.sorted(by: >)
      guard Set(trace.x).count == trace.x.count, kind != .line || x.type == .label || isInOrder
      else {
        throw ImportError(
          Problem(
            Message("spec-repeats", ["library": .text(library.rawValue)]),
            remedy: Message("spec-repeats-remedy")))
      }
    }
    func list(_ items: [String]) -> String { "[" + items.joined(separator: ",") + "]" }
    func object(_ members: KeyValuePairs<String, String?>, _ more: [String] = []) -> String {
      "{" + (members.map { "\"\($0.key)\":\($0.value ?? "null")" } + more).joined(separator: ",")
        + "}"
    }
    let isPercent = ticks.format?.last.map("%p".contains) == true
    // Libraries take "12" for a number.
    func numbers(_ items: [String]) -> String {
      list(
        items.map { item in
          Double(item.filter { $0 != "\"" }).map { isPercent ? ($0 * 100).tidied : $0 }
            .flatMap { $0.isFinite ? "\($0)" : nil } ?? item
        })
    }
    // A scatter plot shows one series, so dots of every colour go into it.
    let dots = Trace(x: traces.flatMap { $0.x }, y: traces.flatMap { $0.y })
    let arePaired = traces.allSatisfy { $0.x.count == $0.y.count }
    let series = (kind == .scatter && traces.count > 1 && arePaired ? [dots] : traces).map {
      trace in
      object(
        ["name": trace.name, "x": list(trace.x), "y": numbers(trace.y)],
        trace.candles.map { "\"\($0.key)\":" + numbers($0.values) })
    }
    let text = object([
      "chart": "1", "kind": "\"\(kind.rawValue)\"", "title": title,
      "x": object(["name": x.name, "type": x.type.map { "\"\($0.rawValue)\"" }]),
      "y": object(["name": yName, "unit": (isPercent ? "%" : unit).map { JSON.string($0).text }]),
      "series": list(series),
    ])
    return try JSONDocument(MemorySource(bytes: Array(text.utf8)))
  }
}

extension JSONValue {
  /// The value as it is written.
  var source: String {
    String(decoding: document.bytes[offset..<document.endOfValue(offset)], as: UTF8.self)
  }

  var isSet: Bool { isScalar ? !isNull && text != "false" && !text.isEmpty : first != nil }

  /// The words of a title, which may be given as they are, as lines, or among settings.
  var caption: String? {
    let inner = isObject ? self["text"] : self
    return (inner?.isArray == true ? inner?.first : inner).flatMap {
      $0.isScalar && $0.isSet ? $0.source : nil
    }
  }
}
