import AudioGraphKit

/// A drawing's words, placed so that none overlaps another at any width in a range.
struct Lettering {
  let drawing: Drawing
  /// The least and greatest width of the whole picture, in ems.
  let widths: [Double]
  let height: Double
  /// The ems around the plot.
  var margin: (top: Double, right: Double, bottom: Double, left: Double) = (0.7, 0.4, 0.4, 0.4)
  /// What goes behind the ink, and what goes over it.
  var behind: [Markup] = []
  var over: [Markup] = []
  private(set) var labels: [Label] = []

  init(_ drawing: Drawing, widths: ClosedRange<Double>) {
    (self.drawing, self.widths) = (drawing, [widths.lowerBound, widths.upperBound])
    if let rowHeight = drawing.rowHeight, let names = drawing.across.names {
      height = rowHeight * Double(names.count)
    } else if let rows = drawing.up.names {
      height = min(2.1 * Double(rows.count), 60)
    } else {
      height = (widths.lowerBound * 0.36 + 6).rounded() + (drawing.largestVolume == nil ? 0 : 2)
    }
    if drawing.rowHeight == nil { addUpright() } else { addTurned() }
    addNotes()
    addHeading()
  }

  /// Whether there is no room beside the plot, as on a phone with the largest text.
  var isTiny: Bool { widths[0] < 12 }
  var plotWidths: [Double] { widths.map { $0 - margin.left - margin.right } }

  func fits(_ label: Label, beside others: [Label] = [], gap: Double = 0.3) -> Bool {
    plotWidths.allSatisfy { width in
      let box = label.box(width: width, height: height)
      let wider = box.x.lowerBound - gap...box.x.upperBound + gap
      return box.x.lowerBound >= -margin.left - 0.01
        && box.x.upperBound <= width + margin.right + 0.01
        && (labels + others).allSatisfy {
          let other = $0.box(width: width, height: height)
          return !other.y.overlaps(box.y) || !other.x.overlaps(wider)
        }
    }
  }

  /// Adds the first that fits, if any does.
  mutating func add(_ choices: [Label]) {
    if let label = choices.first(where: { fits($0) }) { labels.append(label) }
  }

  /// Adds all, if all fit.
  mutating func add(all: [Label], gap: Double) -> Bool {
    guard all.indices.allSatisfy({ fits(all[$0], beside: Array(all[..<$0]), gap: gap) }) else {
      return false
    }
    labels += all
    return true
  }

  /// Returns a label moved just far enough to stay in the picture.
  func keptInside(_ label: Label) -> Label {
    var label = label
    let box = label.box(width: plotWidths[0], height: height).x
    label.offset.x +=
      max(0, -margin.left - box.lowerBound) - max(0, box.upperBound - plotWidths[0] - margin.right)
    return label
  }

  private mutating func addNotes() {
    let ink = drawing.paths.filter { $0.style == "line c0" || $0.style.hasPrefix("candle") }.flatMap
    { $0.runs }
    let strokes = ink.flatMap { Array(zip($0, $0.dropFirst())) }
    for note in drawing.notes {
      let side: Double = note.isAbove ? -1 : 1
      let places: [(Label.Anchor, Double, Double)] = [
        (.middle, 0, 1.05), (.end, -0.8, 0), (.start, 0.8, 0), (.end, -0.5, 0.8),
        (.start, 0.5, 0.8), (.middle, 0, 1.7), (.middle, 0, 2.4),
      ]
      let choices = note.texts.flatMap { text in
        places.map {
          Label(
            text: text, spot: note.spot, offset: ($1, $2 * side), anchor: $0,
            style: "halo " + (note.style == "doubt" ? "strong warning" : "note"))
        }
      }
      let found = choices.lazy.map { [self] in $0.anchor == .middle ? keptInPlot($0) : $0 }.first {
        [self] in fits($0) && isClear($0, of: strokes)
      }
      if let found { labels.append(found) }
      guard found != nil || note.style == "doubt" else { continue }
      over.append(
        .tag(
          "circle",
          [
            "class": note.style, "cx": note.spot.x.percent, "cy": (1 - note.spot.y).percent,
            "r": note.style == "doubt" ? "0.5em" : "0.26em",
          ]))
    }
  }

  private func keptInPlot(_ label: Label) -> Label {
    var label = label
    let box = label.box(width: plotWidths[0], height: height).x
    label.offset.x += max(0, -box.lowerBound) - max(0, box.upperBound - plotWidths[0])
    return label
  }

  /// Whether a label is inside the plot, and no stroke passes through it.
  private func isClear(_ label: Label, of strokes: [(Spot, Spot)]) -> Bool {
    plotWidths.allSatisfy { width in
      let box = label.box(width: width, height: height)
      let (left, right) = (box.x.lowerBound / width, box.x.upperBound / width)
      let heights = 1 - box.y.upperBound / height...1 - box.y.lowerBound / height
      guard left > -0.01, right < 1.01, box.y.lowerBound > -0.5, box.y.upperBound < height + 0.1
      else { return false }
      return strokes.allSatisfy { from, to in
        guard max(from.x, to.x) >= left, min(from.x, to.x) <= right else { return true }
        let ends =
          from.x == to.x
          ? [from.y, to.y]
          : [from.x, to.x].map {
            from.y + (to.y - from.y) * ($0.clamped(to: left...right) - from.x) / (to.x - from.x)
          }
        return !heights.overlaps(min(ends[0], ends[1])...max(ends[0], ends[1]))
      }
    }
  }

  /// Adds the phases above the plot, and above them what the values are and the key, in rows.
  private mutating func addHeading() {
    if !drawing.phases.isEmpty, !isTiny {
      margin.top = 2.1
      for (span, _) in drawing.phases {
        let (from, to) = (
          span.lowerBound + 0.002, max(span.upperBound - 0.002, span.lowerBound + 0.003)
        )
        over.append(
          .tag(
            "rect",
            [
              "class": "phase", "x": from.percent, "y": "-0.7em", "width": (to - from).percent,
              "height": "2",
            ]))
      }
      for (span, text) in drawing.phases.sorted(by: {
        $0.span.upperBound - $0.span.lowerBound > $1.span.upperBound - $1.span.lowerBound
      })
      where (span.upperBound - span.lowerBound) * plotWidths[0] > text.ems * 0.55 {
        add([
          keptInside(
            Label(
              text: text, spot: ((span.lowerBound + span.upperBound) / 2, 1), offset: (0, -1.45),
              anchor: .middle))
        ])
      }
    }
    let named: [(String?, String)] =
      hasNamesInKey ? drawing.ends.map { ("line " + $0.style, $0.names[$0.names.count - 1]) } : []
    let title = drawing.words.title(
      of: drawing.up.axis, subject: drawing.marks[0].subject, isOfCells: drawing.form == .cells)
    var (rows, x): ([[(x: Double, style: String?, text: String)]], Double) = ([], .infinity)
    var entries: [(String?, String)] =
      drawing.key.map { (.some($0.0), drawing.words($0.1)) } + named
    if let title { entries.insert((nil, title), at: 0) }
    for (style, text) in entries {
      let sample = style == nil ? 0 : style?.hasPrefix("line") == true ? 2.3 : 1.3
      for (number, line) in text.wrapped(toEms: widths[0] - sample).prefix(3).enumerated() {
        if number > 0 || x + sample + line.ems > widths[0] { (rows, x) = (rows + [[]], 0) }
        rows[rows.count - 1].append((x + sample - margin.left, number == 0 ? style : nil, line))
        x += sample + line.ems + 1.2
      }
    }
    for row in rows.reversed() {
      let y = -margin.top - 0.8
      margin.top += 1.5
      for (x, style, text) in row {
        labels.append(Label(text: text, spot: (0, 1), offset: (x, y)))
        guard let style else { continue }
        over.append(
          style.hasPrefix("line")
            ? stroke(style, ems: (x - 2.3, y), (x - 0.4, y))
            : .tag(
              "rect",
              [
                "class": style, "x": (x - 1.2).ems, "y": (y - 0.4).ems, "width": "0.8em",
                "height": "0.8em",
              ]))
      }
    }
  }
}
