import AudioGraphKit

// Datasets of one type, on one pair of axes.
extension Drawing {
  init?(chartJS root: [String: JSONValue]) throws(ImportError) {
    guard let data = root["data"], data.isObject, let sets = data["datasets"], sets.isArray,
      root["type"]?.isString == true || sets.first?["type"] != nil
    else { return nil }
    self.init(.chartJS)
    let options = root["options"]
    try library.forbid("parsing", in: options)
    let (across, up) = options?["indexAxis"]?.text == "y" ? ("y", "x") : ("x", "y")
    // Version 2 has a list of axes each way.
    func scale(_ key: String) -> JSONValue? {
      options?["scales"]?[key] ?? options?["scales"]?[key + "Axes"]?.first
    }
    for settings in [scale(across), scale(across)?["ticks"]] {
      try library.forbid("min max", in: settings)
    }
    title = (options?["plugins"]?["title"] ?? options?["title"])?.caption
    (x.name, yName) = (scale(across)?["title"]?.caption, scale(up)?["title"]?.caption)
    let format = scale(up)?["ticks"]?["format"]
    ticks = (format?["style"]?.text == "percent" ? "%" : nil, format?["currency"]?.text ?? "")
    let shown = sets.elements.filter { $0["hidden"]?.isSet != true }
    let isPiled = shown.count > 1 && scale(up)?["stacked"]?.isSet == true
    let labels = data["labels"].map { $0.elements.map { $0.source } } ?? []
    let known: [String: ChartKind] = [
      "line": isPiled ? .stack : .line, "bar": isPiled ? .stack : .bars, "pie": .shares,
      "doughnut": .shares, "scatter": .scatter,
    ]
    var kinds: [ChartKind] = []
    for set in shown {
      try library.forbid("parsing indexAxis", in: set)
      for key in ["xAxisID", "yAxisID", "stack"] where set[key]?.text != shown[0][key]?.text {
        throw library.refusing(key)
      }
      let type = (set["type"] ?? root["type"])?.text ?? "type"
      guard let drawn = known[type] else { throw library.refusing(type) }
      kinds.append(drawn)
      var trace = Trace(name: set["label"]?.caption)
      guard let points = set["data"], !points.isScalar else { throw library.refusing("data") }
      for (place, (key, point)) in points.children.enumerated() {
        if point.isArray { throw library.refusing("data") }
        let label = labels.indices.contains(place) ? labels[place] : nil
        // A value past the last label has no place on an axis, but a pie still shows it.
        guard let x = (key ?? point[across])?.source ?? label else {
          if drawn == .shares || labels.isEmpty { throw library.refusing("labels") }
          continue
        }
        trace.x.append(x)
        trace.y.append((point.isObject ? point[up] : point)?.source ?? "null")
      }
      traces.append(trace)
    }
    try settle(kinds, named: "type")
    if kind == .shares { x.type = .label }
  }
}
