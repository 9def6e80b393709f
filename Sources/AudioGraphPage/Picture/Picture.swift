import AudioGraphKit

/// A figure's marks, drawn. Its labels are HTML, not SVG, so that they grow with the reader's text.
struct Picture {
  let figure: any Figure
  let pointLimit: Int

  /// Lines are told apart by their dashes, of which only so many are distinct.
  private static let dashes: [String] = ["none", "10 5", "2 4", "14 4 2 4"]

  private var study: Study { figure.study }

  /// One series, with its extremes and its first and last date.
  var markup: Markup {
    let marks = figure.marks(pointLimit: pointLimit)
    let isFlat = study.range == 0
    let dots = (isFlat ? [study.first] : [study.high, study.low]).map { index in
      let top = percent(1 - figure.place(of: index).y)
      return Markup.tag(
        "span", ["class": "extreme", "style": "left:\(percent(x(index)))%;top:\(top)%"])
    }
    let areas = marks.filter { $0.form == .line }.map {
      Markup.tag("path", ["class": "area", "d": "\(path($0))V100H\(percent($0.points[0].x))Z"])
    }
    let ends = Set([study.first, study.last]).sorted().map {
      Markup.tag("span", .text(date($0).written))
    }
    return frame(
      [label(study.high, .highest), plot(areas + lines(marks), dots: dots)]
        + (isFlat ? [] : [label(study.low, .lowest)]) + [.tag("div", ["class": "ends"], all: ends)])
  }

  /// Several series on one scale with a key, or nil if there are too many to tell apart.
  var overlay: Markup? {
    guard figure.members.count <= Self.dashes.count else { return nil }
    let marks = figure.marks(pointLimit: pointLimit)
    guard !marks.isEmpty else { return nil }
    let key = zip(marks, Self.dashes).map { mark, dashes in
      let sample = Markup.tag("path", ["d": "M0 5H40", "stroke-dasharray": dashes])
      return Markup.tag(
        "span", .tag("svg", ["viewBox": "0 0 40 10"], sample),
        .text(mark.subject.say(.name).written))
    }
    return frame([plot(lines(marks), dots: []), .tag("div", ["class": "key"], all: key)])
  }

  private func frame(_ parts: [Markup]) -> Markup {
    let alternative = Summary(of: figure, detail: .brief).text
    return .tag("div", ["class": "picture", "role": "img", "aria-label": alternative], all: parts)
  }

  private func plot(_ shapes: [Markup], dots: [Markup]) -> Markup {
    let rules = Markup.tag("path", ["class": "rules", "d": "M0 0H100M0 50H100M0 100H100"])
    let drawing = Markup.tag(
      "svg", ["viewBox": "0 0 100 100", "preserveAspectRatio": "none", "aria-hidden": "true"],
      all: [rules] + shapes)
    return .tag("div", ["class": "plot"], all: [drawing] + dots)
  }

  private func lines(_ marks: [Mark]) -> [Markup] {
    zip(marks, Self.dashes).flatMap { mark, dashes -> [Markup] in
      switch mark.form {
      case .line: [.tag("path", ["class": "line", "d": path(mark), "stroke-dasharray": dashes])]
      case .dots: [.tag("path", ["class": "dots", "d": path(mark)])]
      case .bars, .cells: mark.boxes.map(rectangle)
      }
    }
  }

  private func rectangle(_ box: Mark.Box) -> Markup {
    .tag(
      "rect",
      [
        "class": box.shade < 0 ? "below" : "above", "x": percent(box.x.lowerBound),
        "y": percent(1 - box.y.upperBound), "width": percent(box.x.upperBound - box.x.lowerBound),
        "height": percent(box.y.upperBound - box.y.lowerBound),
        "fill-opacity": percent(0.1 + 0.9 * box.shade.magnitude) + "%",
      ])
  }

  private func path(_ mark: Mark) -> String {
    let places = mark.points.map { (x: percent($0.x), y: percent(1 - $0.y)) }
    guard mark.form == .line else { return places.map { "M\($0.x) \($0.y)h0" }.joined() }
    return "M" + places.map { "\($0.x) \($0.y)" }.joined(separator: " ")
  }

  /// The space on either side grows in proportion, which keeps a label near its point and on the page.
  private func label(_ index: Int, _ extreme: Extreme) -> Markup {
    let value = study.values[index]
    let what =
      study.range == 0
      ? study.say(.value(value)) : "\(study.say(.extreme(extreme, value))), \(date(index))"
    return .tag(
      "div", ["class": "label"], .tag("i", ["style": "flex-grow:\(percent(x(index)))"]),
      .tag("span", .text(what.written)), .tag("i", ["style": "flex-grow:\(percent(1 - x(index)))"]))
  }

  private func date(_ index: Int) -> Phrase { study.say(.date(study.domain.position(at: index))) }
  private func x(_ index: Int) -> Double { figure.place(of: index).x }
  private func percent(_ fraction: Double) -> String { String((fraction * 1e4).rounded() / 100) }
}
