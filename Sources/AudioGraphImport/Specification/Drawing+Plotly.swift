import AudioGraphKit

// Traces of one type, on one pair of axes.
extension Drawing {
  init?(plotly root: [String: JSONValue]) throws(ImportError) {
    let known = "scatter scattergl bar pie candlestick ohlc histogram box heatmap".words
    guard let data = root["data"], data.isArray, let first = data.first, first.isObject,
      root["layout"]?.isObject == true
        || (known.contains(first["type"]?.text ?? "")
          && ["x", "y", "values", "z"].contains { first[$0]?.isScalar == false })
    else { return nil }
    self.init(.plotly)
    if root["frames"]?.isSet == true { throw library.refusing("frames") }
    let layout = root["layout"]
    try library.forbid("barnorm hiddenlabels", in: layout)
    let shown = data.elements.filter {
      !["false", "legendonly"].contains($0["visible"]?.text ?? "")
    }
    let isLying = shown.contains { $0["orientation"]?.text == "h" }
    let (across, up) = isLying ? ("y", "x") : ("x", "y")
    let axis = layout?[across + "axis"]
    if axis?["autorange"]?.isSet != true { try library.forbid("range", in: axis) }
    let types: [String: DocumentAxis.Kind] = [
      "category": .label, "linear": .number, "log": .number,
    ]
    x = (axis?["title"]?.caption, types[axis?["type"]?.text ?? ""])
    let upright = layout?[up + "axis"]
    (title, yName) = (layout?["title"]?.caption, upright?["title"]?.caption)
    let affixes = ["tickprefix", "ticksuffix"].compactMap { upright?[$0] }.filter { $0.isString }
    ticks = (upright?["tickformat"]?.text, affixes.map { $0.text }.joined())
    let isPiled = shown.count > 1 && ["stack", "relative"].contains(layout?["barmode"]?.text ?? "")
    var kinds: [ChartKind] = []
    for trace in shown {
      try library.forbid("transforms xsrc ysrc base groupnorm x0 y0 dx dy", in: trace)
      for key in ["xaxis", "yaxis"]
      where trace[key]?.text ?? "" != shown[0][key]?.text ?? ""
        && [trace, shown[0]].contains(where: { $0[key]?.text.count ?? 0 > 1 })
      {
        throw library.refusing(key)
      }
      if trace["marker"]?["size"]?.isScalar == false { throw library.refusing("size") }
      let type = trace["type"]?.text ?? "scatter"
      let (isPie, isCandles) = (type == "pie", type == "candlestick" || type == "ohlc")
      guard isPie || isCandles || ["scatter", "scattergl", "bar"].contains(type) else {
        throw library.refusing(type)
      }
      var own = Trace(name: trace["name"]?.caption)
      own.y = try list(isPie ? "values" : isCandles ? "close" : up, of: trace)
      let places = isPie ? "labels" : across
      own.x = trace[places] == nil ? own.y.indices.map { String($0) } : try list(places, of: trace)
      for key in isCandles ? ["open", "high", "low"] : [] {
        own.candles.append((key, try list(key, of: trace)))
      }
      traces.append(own)
      let areDots =
        trace["mode"]?.text.includes("lines") == false && own.x.allSatisfy { Double($0) != nil }
      let drawn: ChartKind =
        trace["stackgroup"]?.isSet == true ? .stack : areDots ? .scatter : .line
      kinds.append(isPie ? .shares : type != "bar" ? drawn : isPiled ? .stack : .bars)
    }
    try settle(kinds, named: "type")
    if kind == .shares { x.type = .label }
    if kind == .line, axis?["categoryorder"]?.text ?? "trace" != "trace" {
      throw library.refusing("categoryorder")
    }
  }

  /// Returns a list, which Plotly's Python may have packed as bytes in base 64.
  private func list(_ key: String, of trace: JSONValue) throws(ImportError) -> [String] {
    if let list = trace[key], list.isArray { return list.elements.map { $0.source } }
    guard let packed = trace[key], packed["shape"] == nil, let type = packed["dtype"]?.text,
      "i1 u1 i2 u2 i4 u4 f4 f8".words.contains(type), let size = Int(type.dropFirst()),
      let bytes = packed["bdata"].flatMap({ Self.unpacked($0.text) }), bytes.count % size == 0
    else { throw library.refusing(key) }
    return stride(from: 0, to: bytes.count, by: size).map { start in
      let bits = bytes[start..<start + size].reversed().reduce(UInt64(0)) { $0 << 8 | UInt64($1) }
      let spare = Int64(64 - 8 * size)
      guard type.first == "f" else {
        return type.first == "u" ? String(bits) : String((Int64(bits) << spare) >> spare)
      }
      let (single, double) = (
        Float(bitPattern: UInt32(truncatingIfNeeded: bits)), Double(bitPattern: bits)
      )
      return size == 4
        ? (single.isFinite ? "\(single)" : "null") : double.isFinite ? "\(double)" : "null"
    }
  }

  private static func unpacked(_ text: String) -> [UInt8]? {
    let alphabet = Array("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".utf8)
    var (bytes, bits, count): ([UInt8], UInt32, Int) = ([], 0, 0)
    for letter in text.utf8 where letter != "=" {
      guard let value = alphabet.firstIndex(of: letter) else { return nil }
      (bits, count) = (bits << 6 | UInt32(value), count + 6)
      guard count >= 8 else { continue }
      count -= 8
      bytes.append(UInt8(truncatingIfNeeded: bits >> count))
    }
    return bytes
  }
}
