import AudioGraphKit

// One mark over inline data, with a field for each axis and perhaps one that parts the series.
extension Drawing {
  private static let compositions: String = "layer facet repeat concat hconcat vconcat spec"
  private static let parting: [String] = "color fill stroke detail strokeDash shape xOffset yOffset"
    .words
  /// Channels that draw no data, or only the order in which it is piled.
  private static let harmless: [String] = "tooltip href description key order".words

  init?(vegaLite root: [String: JSONValue]) throws(ImportError) {
    let schema = root["$schema"]?.text ?? ""
    if schema.includes("/vega/v") || (root["marks"]?.isArray == true && root["scales"] != nil) {
      throw Library.vega.refusing("marks")
    }
    let composed = Self.compositions.words.first { root[$0] != nil }
    guard
      schema.includes("vega-lite") || (root["mark"] != nil && root["encoding"]?.isObject == true)
        || composed.flatMap({ root[$0]?.first })?["mark"] != nil
    else { return nil }
    self.init(.vegaLite)
    if let composed { throw library.refusing(composed) }
    if root["transform"]?.isSet == true { throw library.refusing("transform") }
    let data = root["data"]
    try library.forbid("url sequence format", in: data)
    guard let rows = data?["values"] ?? data?["name"].flatMap({ root["datasets"]?[$0.text] }),
      rows.isArray
    else { throw library.refusing("data") }
    guard let encoding = root["encoding"] else { throw library.refusing("mark") }
    title = root["title"]?.caption
    let mark = root["mark"].map { $0["type"] ?? $0 }?.text ?? "mark"
    let (across, up) = try axes(of: mark, encoding)
    let group = try partingField(in: encoding, besides: [across, up], of: mark)
    let isPiled =
      group != nil && encoding["xOffset"] == nil && encoding["yOffset"] == nil
      && up.channel["stack"]?.isSet != false
    let type = across.channel["type"]?.text ?? "nominal"
    switch mark {
    case "line", "trail": kind = up.channel["stack"]?.isSet == true ? .stack : .line
    case "area": kind = isPiled ? .stack : .line
    case "bar": kind = isPiled ? .stack : .bars
    case "arc": kind = .shares
    case "point" where type == "temporal", "circle" where type == "temporal": kind = .line
    case "point" where type == "quantitative", "circle" where type == "quantitative":
      kind = .scatter
    default: throw library.refusing(mark)
    }
    x = (across.name, type == "temporal" ? nil : type == "quantitative" ? .number : .label)
    yName = up.name
    ticks.format = (up.channel["axis"]?["format"] ?? up.channel["format"])?.text
    var records = Array(rows.elements)
    for field in [across.field, up.field] + (group.map { [$0] } ?? [])
    where !records.contains(where: { $0[field] != nil }) {
      throw library.refusing(field)
    }
    records.removeAll { $0[across.field]?.isNull != false }
    if mark != "bar", mark != "arc", kind != .scatter {
      records = try sorted(records, along: across)
    }
    traces = Portfolio.grouped(records) { record in group.flatMap { record[$0]?.source } }.map {
      own in
      Trace(
        name: group.flatMap { own[0][$0]?.caption }, x: own.compactMap { $0[across.field]?.source },
        y: own.map { $0[up.field]?.source ?? "null" })
    }
  }

  private struct Axis {
    let key: String
    let channel: JSONValue
    let field: String

    var isMeasured: Bool { channel["type"]?.text == "quantitative" }
    var name: String? {
      channel["axis"]?["title"]?.caption ?? channel["title"]?.caption ?? channel["field"]?.caption
    }
  }

  /// Returns the channel of the places and that of the values, since bars may lie on their side.
  private func axes(of mark: String, _ encoding: JSONValue) throws(ImportError) -> (Axis, Axis) {
    for (_, channel) in encoding.children {
      try library.forbid("aggregate bin timeUnit impute", in: channel)
      if let stack = channel["stack"]?.text, stack == "normalize" { throw library.refusing(stack) }
    }
    let both = try (mark == "arc" ? ["color", "theta"] : ["x", "y"]).map {
      key throws(ImportError) in
      guard let channel = encoding[key], let field = channel["field"], field.isString else {
        throw library.refusing(mark)
      }
      return Axis(key: key, channel: channel, field: field.text)
    }
    let (across, up) = both[1].isMeasured ? (both[0], both[1]) : (both[1], both[0])
    guard up.isMeasured else { throw library.refusing(mark) }
    // A narrower scale shows only some of the rows.
    if mark != "arc" {
      try library.forbid("domain domainMin domainMax", in: across.channel["scale"])
    }
    return (across, up)
  }

  private func partingField(in encoding: JSONValue, besides axes: [Axis], of mark: String)
    throws(ImportError) -> String?
  {
    var found: String?
    for (name, channel) in encoding.children {
      let key = name?.text ?? ""
      if key == "order", mark == "line" || mark == "trail" { throw library.refusing(key) }
      guard !axes.contains(where: { $0.key == key }), !Self.harmless.contains(key) else { continue }
      guard !channel.isArray else { throw library.refusing(key) }
      guard let field = (channel["field"] ?? channel["condition"]?["field"])?.text else { continue }
      if axes.contains(where: { $0.field == field }), !key.hasSuffix("2"),
        Self.parting.contains(key)
      {
        continue
      }
      guard Self.parting.contains(key), mark != "arc", found ?? field == field,
        channel["type"]?.text != "quantitative"
      else { throw library.refusing(key) }
      found = field
    }
    return found
  }

  /// A line runs along its axis, whose labels ascend unless they are given an order.
  private func sorted(_ records: [JSONValue], along axis: Axis) throws(ImportError) -> [JSONValue] {
    let sort = x.type == .label ? axis.channel["sort"] : nil
    guard sort?.isNull != true else { return records }
    if let sort, !sort.isArray, sort.text != "ascending" { throw library.refusing("sort") }
    let given = sort.map { $0.elements.map { $0.text } } ?? []
    let ranks = Dictionary(grouping: given.indices) { given[$0] }.mapValues { $0[0] }
    let keys = records.map { record -> (Int, Double, String) in
      let text = record[axis.field]?.text ?? ""
      let number = record[axis.field]?.isString == true && x.type == .label ? nil : Double(text)
      return (ranks[text] ?? .max, number ?? 0, text)
    }
    return records.indices.sorted { keys[$0] < keys[$1] }.map { records[$0] }
  }
}
