import AudioGraphKit

/// What a program that knows its data says of it, in JSON. Keys that are not known are ignored.
struct ChartDocument {
  /// One of its series, with the lists still unread.
  struct Entry {
    let name: String?
    /// What an error calls it.
    let mention: Message
    let x: JSONValue?
    /// The ends of the bins that `y` counts, given in place of `x`.
    let edges: JSONValue?
    let y: JSONValue
    let bars: [(role: Role, list: JSONValue)]

    var isCandles: Bool { bars.contains { $0.role != .volume } }
  }

  static let version: Int = 1

  let kind: ChartKind?
  let title: String?
  let isApproximate: Bool
  let x: (name: String?, type: DocumentAxis.Kind?)
  let y: (name: String?, unit: String?)
  let entries: [Entry]

  /// Takes a charting library's specification too, and returns nil for other JSON.
  /// An export's own "chart" is no number, or has no "series" beside it.
  init?(_ json: JSONDocument) throws(ImportError) {
    guard json.roots.count == 1, json.roots[0].isObject else { return nil }
    let root = Members(json.roots[0], path: "")
    guard let stated = root["chart"], !stated.isString, let version = Double(stated.text),
      root["series"] != nil
    else {
      guard let drawn = try Drawing.of(root.values), let own = try Self(drawn.document()) else {
        return nil
      }
      self = own
      return
    }
    guard version == Double(Self.version) else { throw .documentVersion(stated.text) }
    let (across, up) = (try root.object("x"), try root.object("y"))
    x = (try across?.text("name"), try across?.choice("type"))
    y = (try up?.text("name"), try up?.text("unit"))
    let flag = root["approximate"].map { $0.isString ? "" : $0.text } ?? "false"
    guard let isApproximate = Bool(flag) else { throw .documentShape("approximate", "flag") }
    (title, self.isApproximate) = (try root.text("title"), isApproximate)
    let list = Array(try root.requiredList("series").elements.prefix(Limits.series + 1))
    guard list.count <= Limits.series else { throw ImportError(.limit(.series)) }
    entries = try list.indices.map { place throws(ImportError) in
      try Self.entry(list[place], at: place)
    }
    let areBinned = entries.contains { $0.edges != nil }
    kind = try root.choice("kind") ?? (areBinned ? (list.count > 1 ? .bars : .histogram) : nil)
  }

  private static func entry(_ value: JSONValue, at place: Int) throws(ImportError) -> Entry {
    guard value.isObject else { throw .documentShape("series[\(place)]", "object") }
    let members = Members(value, path: "series[\(place)].")
    let name = try members.text("name")
    var bars: [(role: Role, list: JSONValue)] = []
    for role in [Role.open, .high, .low, .volume] {
      if let list = try members.list(role.rawValue) { bars.append((role, list)) }
    }
    let edges = try members.list("edges")
    return Entry(
      name: name, mention: name.map { .quoted($0) } ?? .plain(place + 1),
      x: edges == nil ? try members.list("x") : nil, edges: edges, y: try members.requiredList("y"),
      bars: bars)
  }
}

/// An object's members, each checked as it is asked for. Null and empty text state nothing.
private struct Members {
  private(set) var values: [String: JSONValue] = [:]
  /// What stands before a key in an error.
  private let path: String

  init(_ object: JSONValue, path: String) {
    self.path = path
    for (key, value) in object.children where !value.isNull { values[key?.text ?? ""] = value }
  }

  subscript(key: String) -> JSONValue? { values[key] }

  func object(_ key: String) throws(ImportError) -> Members? {
    guard values[key]?.isObject != false else { throw .documentShape(path + key, "object") }
    return values[key].map { Members($0, path: path + key + ".") }
  }

  func list(_ key: String) throws(ImportError) -> JSONValue? {
    guard values[key]?.isArray != false else { throw .documentShape(path + key, "list") }
    return values[key]
  }

  func requiredList(_ key: String) throws(ImportError) -> JSONValue {
    guard let list = try list(key) else { throw .documentShape(path + key, "list") }
    return list
  }

  func text(_ key: String) throws(ImportError) -> String? {
    guard values[key]?.isScalar != false else { throw .documentShape(path + key, "text") }
    let text = values[key]?.text.printable ?? ""
    return text.isEmpty ? nil : text
  }

  func choice<Choice: CaseIterable & RawRepresentable<String>>(_ key: String) throws(ImportError)
    -> Choice?
  {
    guard let text = try text(key) else { return nil }
    guard let choice = Choice(rawValue: text) else {
      throw .documentChoice(path + key, text, known: Choice.allCases.map { $0.rawValue })
    }
    return choice
  }
}
