import AudioGraphKit

// The words along the sides of the plot, and the margins that they need.
extension Lettering {
  mutating func addUpright() {
    let ticks =
      drawing.up.hasValues ? drawing.up.roundTicks(most: isTiny ? 3 : Int(height / 3)) : []
    let rows = (drawing.up.names ?? []).map {
      $0.printable.clipped(toEms: max(2.5, widths[0] * 0.35))
    }
    let ends = isTiny ? [] : chosenEnds()
    // One line has its scale on the right, beside its latest value, as a newspaper does.
    let isOnRight = drawing.marks.count == 1 && !drawing.ends.isEmpty
    let volume = drawing.largestVolume.map(PictureWords.rough)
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
    for (row, name) in rows.enumerated() {
      add([label(name, at: 1 - Side.slot(row, of: rows.count))])
    }
    if let volume, !isTiny {
      let top = Drawing.volume.top
      behind.append(stroke("grid", from: (0, top), to: (1, top)))
      add([label(volume, at: top)])
    }
    addFoot(
      drawing.across.tickChoices, title: drawing.across.axis.title, hasGrid: drawing.form == .dots)
    addValues()
  }

  /// Bars lie on their sides, each under its name and followed by its value.
  mutating func addTurned() {
    let names = drawing.across.names ?? []
    let longest = drawing.values.reduce(0) { max($0, $1.texts[$1.texts.count - 1].ems) }
    (margin.left, margin.right) = (0.1, min(longest + 0.5, widths[0] * 0.6))
    for (row, name) in names.enumerated() {
      let spot: Spot = (0, 1 - Double(row) / Double(names.count))
      add([
        Label(
          text: name.printable.clipped(toEms: widths[0] - 0.2), spot: spot,
          offset: (0, Drawing.nameHeight - 0.55),
          style: "halo note")
      ])
    }
    for tag in drawing.values {
      add(tag.texts.map { Label(text: $0, spot: tag.spot, offset: (0.4, 0), style: "halo quiet") })
    }
    addFoot([8, 6, 4, 3, 2].map(drawing.up.roundTicks), title: nil, hasGrid: true)
  }

  /// Returns the fullest names that leave most of the width to the plot.
  private func chosenEnds() -> [Label] {
    let limit = widths[0] * 0.32
    return drawing.ends.compactMap { end in
      let shortest = drawing.marks.count > 1 ? end.texts.last?.clipped(toEms: limit) : nil
      return (end.texts.first { $0.ems <= limit } ?? shortest).map {
        Label(text: $0, spot: end.spot, style: "strong " + end.style)
      }
    }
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

  private mutating func addFoot(_ choices: [[Side.Tick]], title: String?, hasGrid: Bool) {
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
      if hasGrid {
        behind.append(
          stroke(tick.isZero ? "zero" : "grid", from: (tick.place, 0), to: (tick.place, 1)))
      }
    }
    // With no room for two ticks side by side, the ends stand one above the other.
    let ends = shown.isEmpty && drawing.across.domain?.count ?? 0 > 1 ? choices.last ?? [] : []
    for (row, tick) in [ends.first, ends.last].compactMap({ $0 }).enumerated() {
      let text = [tick.text, tick.context ?? ends[0].context].compactMap { $0 }.joined(
        separator: " ")
      add([label(text, at: tick.place, row: Double(row))])
    }
    if let title {
      add([
        keptInside(
          Label(
            text: title.printable.clipped(toEms: widths[0]), spot: (0.5, 0), offset: (0, 2.6),
            anchor: .middle))
      ])
    }
    margin.bottom =
      title != nil || !ends.isEmpty || shown.contains { $0.context != nil } ? 3.2 : 1.9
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
