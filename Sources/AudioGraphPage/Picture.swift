import AudioGraphKit

/// The drawn chart. Its labels are HTML, not SVG, so that they grow with the reader's text size.
struct Picture {
  let analysis: Analysis
  let points: [Int]
  /// The words for those who do not see it.
  let alternative: String

  /// Percent from the left, in the middle of the point's slot, which is also when it sounds.
  private func x(_ index: Int) -> Double {
    (Double(index) + 0.5) / Double(analysis.series.count) * 100
  }
  private func y(_ index: Int) -> Double {
    (1 - analysis.scale.fraction(of: analysis.values[index])) * 100
  }
  private func text(_ percent: Double) -> String { String((percent * 100).rounded() / 100) }

  var markup: Markup {
    let isFlat = analysis.range == 0
    let marks = (isFlat ? [0] : [analysis.high, analysis.low]).map {
      Markup.tag("span", ["class": "extreme", "style": "left:\(text(x($0)))%;top:\(text(y($0)))%"])
    }
    let plot = Markup.tag(
      "div", ["class": "plot"],
      all: [
        .tag(
          "svg", ["viewBox": "0 0 100 100", "preserveAspectRatio": "none", "aria-hidden": "true"],
          all: shapes)
      ] + marks)
    let ends = (analysis.last > 0 ? [0, analysis.last] : [0]).map {
      Markup.tag("span", .text(analysis.say(.date($0)).written))
    }
    return .tag(
      "div",
      [
        "class": "picture", "role": "img", "aria-label": alternative,
      ],
      all: [label(analysis.high), plot] + (isFlat ? [] : [label(analysis.low)]) + [
        .tag("div", ["class": "ends"], all: ends)
      ])
  }

  private var shapes: [Markup] {
    let rules = Markup.tag("path", ["class": "rules", "d": "M0 0H100M0 50H100M0 100H100"])
    guard analysis.isOrdered else {
      // Stems, not bars: the scale does not start at zero.
      return [
        rules,
        .tag(
          "path",
          ["class": "line", "d": points.map { "M\(text(x($0))) 101V\(text(y($0)))" }.joined()]),
      ]
    }
    let line = "M" + points.map { "\(text(x($0))) \(text(y($0)))" }.joined(separator: " ")
    return [
      rules, .tag("path", ["class": "area", "d": "\(line)V100H\(text(x(0)))Z"]),
      .tag("path", ["class": "line", "d": line]),
    ]
  }

  /// The space on either side grows in proportion, which keeps a label near its point and on the page.
  private func label(_ index: Int) -> Markup {
    let what =
      analysis.range == 0
      ? analysis.say(.value(analysis.values[index]))
      : "\(analysis.say(.extreme(index))), \(analysis.say(.date(index)))"
    return .tag(
      "div", ["class": "label"], .tag("i", ["style": "flex-grow:\(text(x(index)))"]),
      .tag("span", .text(what.written)),
      .tag("i", ["style": "flex-grow:\(text(100 - x(index)))"]))
  }
}
