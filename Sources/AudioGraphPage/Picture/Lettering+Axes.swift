import AudioGraphKit

// The words along the sides of the plot, and the margins that they need.
extension Lettering {
  /// The ems from one line of words to the next.
  private static let lineHeight: Double = 1.2

  mutating func addUpright() {
    let ticks =
      drawing.up.hasValues ? drawing.up.roundTicks(most: isTiny ? 3 : Int(height / 3)) : []
    let rows = (drawing.up.names ?? []).map {
      $0.printable.clipped(toEms: max(2.5, widths[0] * 0.35))
    }
    let ends = isTiny ? [] : chosenEnds
    // One line has its scale on the right, beside its latest value, as a newspaper does.
    let isOnRight = drawing.marks.count == 1 && !drawing.ends.isEmpty
    let volume = drawing.largestVolume.map { drawing.words(drawing.words.rough($0)) }
    let scale = (ticks.map { $0.text } + rows + [volume ?? ""]).reduce(0) { max($0, $1.ems) } + 0.5
    let reach = isOnRight ? 0.5 : 1.3
    margin.right = ends.reduce(isOnRight ? scale : margin.right) {
      max($0, $1.text.ems * 1.06 + reach)
    }
    if !isOnRight { margin.left = scale }
    addEnds(ends, reach: reach)
    func label(_ text: String, at y: Double) -> Label {
      Label(
        text: text, spot: (isOnRight ? 1 : 0, y), offset: (isOnRight ? 0.5 : -0.5, 0),
        anchor: isOnRight ? .start : .end)
    }
    for tick in ticks {
      behind.append(
        stroke(tick.isZero ? "zero" : "grid", from: (0, tick.place), to: (1, tick.place)))
      add([label(tick.text, at: tick.place)])
    }
    let every = Int((Double(rows.count) * Self.lineHeight / height).rounded(.up))
    for row in stride(from: 0, to: rows.count, by: max(1, every)) {
      add([label(rows[row], at: 1 - Side.slot(row, of: rows.count))])
    }
    if let volume, !isTiny {
      let top = Drawing.volume.top
      behind.append(stroke("grid", from: (0, top), to: (1, top)))
      add([label(volume, at: top)])
    }
    addFoot(lacksRows: every > 1)
    addValues()
  }

  /// Bars lie on their sides, each under its name and followed by its value, so they need no scale.
  mutating func addTurned() {
    let names = drawing.across.names ?? []
    let figures = drawing.values.map { tag in
      tag.texts.first { $0.ems < widths[0] * 0.4 } ?? tag.texts[tag.texts.count - 1]
    }
    let longest = figures.reduce(0) { max($0, $1.ems) }
    (margin.top, margin.left, margin.right) = (0.1, 0.1, min(longest + 0.5, widths[0] * 0.6))
    let (zero, step) = (drawing.up.place(ofValue: 0), 1 / Double(names.count))
    for (row, name) in names.enumerated() {
      let top = 1 - Double(row) * step
      let label = Label(
        text: name.printable.clipped(toEms: widths[0] - 0.2), spot: (zero, top),
        offset: (0, Drawing.nameHeight - 0.55), style: "note")
      add([keptInside(label)])
      guard zero > 0 else { continue }
      behind.append(
        stroke("zero", from: (zero, top - Drawing.nameHeight / height), to: (zero, top - step)))
    }
    for (tag, text) in zip(drawing.values, figures) {
      add([Label(text: text, spot: tag.spot, offset: (0.4, 0))])
    }
  }

  /// The most ems that the words at the end of a line may take from the plot.
  private var endLimit: Double { widths[0] * 0.32 }

  /// Whether lines are named in the key, since some name has no room at its end.
  var hasNamesInKey: Bool {
    drawing.marks.count > 1
      && (isTiny || drawing.ends.contains { $0.names.allSatisfy { $0.ems > endLimit } })
  }

  /// Every line has its name and level, or else only one of the two.
  private var chosenEnds: [Label] {
    let forms: [(Drawing.End) -> [String]] = [
      { end in end.names.map { $0 + " " + end.level } }, { $0.names }, { [$0.level] },
    ]
    let all = forms.map { form in
      drawing.ends.compactMap { end in
        form(end).first { $0.ems <= endLimit }.map {
          Label(text: $0, spot: end.spot, style: "strong " + end.style)
        }
      }
    }
    return all.first { $0.count == drawing.ends.count } ?? []
  }

  /// Labels that would collide are pushed apart, and a leader joins each to its line.
  private mutating func addEnds(_ ends: [Label], reach: Double) {
    let ends = ends.sorted { $0.spot.y > $1.spot.y }
    var depths = ends.map { (1 - $0.spot.y) * height }
    for place in depths.indices.dropFirst() {
      depths[place] = max(depths[place], depths[place - 1] + 1.2)
    }
    for place in depths.indices.reversed() {
      depths[place] = min(
        depths[place], place + 1 < depths.count ? depths[place + 1] - 1.2 : height - 0.3)
    }
    for (end, depth) in zip(ends, depths) {
      let (edge, drop): (Spot, Double) = ((1, end.spot.y), depth - (1 - end.spot.y) * height)
      add([Label(text: end.text, spot: edge, offset: (reach, drop), style: end.style)])
      over.append(
        .tag(
          "circle",
          [
            "class": "last " + end.style, "cx": end.spot.x.percent, "cy": (1 - end.spot.y).percent,
            "r": "0.22em",
          ]))
      if ends.count > 1 {
        behind.append(pinned(at: edge, stroke("zero", ems: (0.3, 0), (reach - 0.2, drop))))
      }
    }
  }

  private mutating func addFoot(lacksRows: Bool) {
    let (choices, title) = (drawing.across.tickChoices, drawing.across.axis.title)
    let isRuled = drawing.form != .cells
    if isRuled { behind.append(stroke("zero", from: (0, 0), to: (1, 0))) }
    func label(_ text: String, at x: Double, row: Double) -> Label {
      keptInside(
        Label(
          text: text.clipped(toEms: min(widths[0], 12)), spot: (x, 0), offset: (0, 1.2 + 1.2 * row),
          anchor: .middle))
    }
    var shown: [Side.Tick] = []
    for ticks in choices
    where shown.isEmpty && add(all: ticks.map { label($0.text, at: $0.place, row: 0) }, gap: 0.7) {
      shown = ticks
    }
    for tick in shown {
      if let context = tick.context { add([label(context, at: tick.place, row: 1)]) }
      if isRuled {
        behind.append(pinned(at: (tick.place, 0), stroke("zero", ems: (0, 0), (0, 0.35))))
      }
      if drawing.form == .dots {
        behind.append(
          stroke(tick.isZero ? "zero" : "grid", from: (tick.place, 0), to: (tick.place, 1)))
      }
    }
    // With no room for two ticks side by side, the ends stand one above the other.
    let isRanged = drawing.across.names == nil && choices.last?.count ?? 0 > 1
    let ends = shown.isEmpty && isRanged ? choices.last ?? [] : []
    for (row, tick) in [ends.first, ends.last].compactMap({ $0 }).enumerated() {
      let text = [tick.text, tick.context ?? ends[0].context].compactMap { $0 }.joined(
        separator: " ")
      add([label(text, at: tick.place, row: Double(row))])
    }
    if let title {
      add([
        keptInside(
          Label(
            text: drawing.words(title).clipped(toEms: widths[0]), spot: (0.5, 0),
            offset: (0, ends.isEmpty ? 2.6 : 3.8),
            anchor: .middle))
      ])
    }
    margin.bottom =
      title != nil || !ends.isEmpty || shown.contains { $0.context != nil } ? 3.2 : 1.9
    if title != nil, !ends.isEmpty { margin.bottom += Self.lineHeight }
    let lacksLabels = lacksRows || shown.count < drawing.across.names?.count ?? 0
    let remarks = [drawing.remark, lacksLabels ? Message("picture-some-labels") : nil].compactMap {
      $0
    }
    for line in remarks.flatMap({ drawing.words($0).wrapped(toEms: widths[0]) }) {
      add([Label(text: line, spot: (0, 0), offset: (-margin.left, margin.bottom + 0.5))])
      margin.bottom += Self.lineHeight
    }
  }

  /// Every bar or cell has its figure, or none has.
  private mutating func addValues() {
    let (tags, isCell) = (drawing.values, drawing.form == .cells)

    let room = isCell ? plotWidths[0] / Double(drawing.across.names?.count ?? 1) : .infinity
    let gap = tags.count > 1 && !isCell ? plotWidths[0] / Double(tags.count) : room
    for form in 0..<(tags.map { $0.texts.count }.min() ?? 0)
    where tags.allSatisfy({ $0.texts[form].ems + 0.2 < gap }) {
      let all = tags.map {
        Label(
          text: $0.texts[form], spot: $0.spot, offset: (0, isCell ? 0 : -0.75), anchor: .middle,
          style: isCell ? "note" : "halo note")
      }
      guard add(all: all, gap: 0) else { continue }
      if !isCell { margin.top = 1.4 }
      return
    }
  }
}
