import AudioGraphKit

/// A figure, drawn: for a page of any width and text size, or as a file of its own.
package enum Picture {
  /// The ems of width that each lettering serves. `page.css` shows the one that fits.
  static let widths: [ClosedRange<Double>] = [46...62, 29...46, 18...29, 6...18]

  private static let size: (width: Double, em: Double, edge: Double) = (760, 13, 18)
  private static let mostStacked: Int = 12
  /// Beyond so many lines a title is cut, and so many characters are more than they hold.
  private static let longestTitle: (lines: Int, characters: Int) = (5, 1000)

  static func markup(of drawing: Drawing) -> Markup {
    let all = widths.map { Lettering(drawing, widths: $0) }
    let sizes = all.enumerated().map { number, lettering in
      let (top, right, bottom, left) = lettering.margin
      return
        "--m\(number):\([top, right, bottom, left].map { $0.ems }.joined(separator: " "));--h\(number):\(lettering.height.ems)"
    }
    func layers(_ parts: (Lettering) -> [Markup]) -> Markup {
      .all(all.enumerated().map { .tag("g", ["class": "w\($0)"], all: parts($1)) })
    }
    let plot = Markup.tag(
      "svg", ["class": "plot", "aria-hidden": "true"], layers { $0.behind },
      stretched(drawing.paths, width: 2000, height: 1000),
      layers { $0.over + $0.labels.map { $0.markup } },
      .tag(
        "g", ["class": "cursor"], drawing.form == .line ? .tag("line", ["y2": "100%"]) : nil,
        .tag("circle", ["r": "0.4em"])))
    return .tag(
      "div", ["class": "picture", "role": "img", "aria-label": drawing.words.label(of: drawing)],
      .tag("div", ["class": "frame", "style": sizes.joined(separator: ";")], plot))
  }

  /// The shape alone, for a row of a list.
  static func sparkline(of figure: any Figure) -> Markup {
    let paths = figure.marks(pointLimit: 80).map { mark in
      mark.boxes.isEmpty
        ? Path(
          style: "line c0", runs: mark.form == .line ? [mark.points] : mark.points.map { [$0] })
        : .boxes(
          "bar c0",
          mark.boxes.map {
            (($0.x.lowerBound, $0.y.lowerBound), ($0.x.upperBound, $0.y.upperBound))
          })
    }
    return .tag(
      "span", ["class": "picture spark", "aria-hidden": "true"],
      stretched(paths, width: 200, height: 60))
  }

  /// Returns an SVG document with its title and description. Series that share no scale are stacked.
  package static func svg(of figure: any Figure, title: String, formatting: Formatting = .init())
    -> String
  {
    let language = formatting.language
    let whole = Drawing(figure, pointLimit: 1500, language)
    let history =
      figure.isRanked && figure.study.series.count > 1
      ? Drawing(figure.members[0], pointLimit: 1500, language) : nil
    let drawings =
      whole.map { [history, $0].compactMap { $0 } }
      ?? figure.members.prefix(mostStacked).compactMap { Drawing($0, pointLimit: 1500, language) }
    let (inner, title) = (
      size.width - 2 * size.edge, title.isEmpty ? language.text(Message("chart")) : title
    )
    var (parts, y): ([Markup], Double) = ([], size.edge)
    func write(_ text: String, style: String, scale: Double) {
      let limit = inner / size.em / scale / 1.06
      let lines = String(text.prefix(longestTitle.characters)).wrapped(toEms: limit)
      let last = lines.dropFirst(longestTitle.lines - 1).joined(separator: " ").clipped(
        toEms: limit)
      for line in lines.prefix(longestTitle.lines - 1) + (last.isEmpty ? [] : [last]) {
        y += 1.4 * scale * size.em
        parts.append(
          .tag(
            "text",
            [
              "class": style, "x": size.edge.text(), "y": (y - 6).text(),
              "font-size": (scale * size.em).text(),
            ], .text(line)))
      }
    }
    write(title, style: "strong note", scale: 1.5)
    if whole == nil, drawings.count < figure.members.count {
      let first = Message(
        "picture-first", ["shown": .plain(drawings.count), "count": .plain(figure.members.count)])
      write(language.text(first), style: "quiet", scale: 1)
    }
    for drawing in drawings {
      if whole == nil {
        write(language.text(drawing.figure.study.writer().name), style: "strong note", scale: 1.2)
      }
      if let span = drawing.words.span(of: drawing) { write(span, style: "quiet", scale: 1.05) }
      let lettering = Lettering(drawing, widths: inner / size.em...inner / size.em)
      let (margin, width, height) = (
        lettering.margin, lettering.plotWidths[0] * size.em, lettering.height * size.em
      )
      y += (margin.top + 0.3) * size.em
      let ink = drawing.paths.map { $0.markup(width: width, height: height, places: 1) }
      parts.append(
        .tag(
          "svg",
          [
            "x": (size.edge + margin.left * size.em).text(), "y": y.text(), "width": width.text(),
            "height": height.text(), "overflow": "visible",
          ],
          all: lettering.behind + ink + lettering.over + lettering.labels.map { $0.markup }))
      y += height + margin.bottom * size.em + size.edge / 2
    }
    let (width, height) = (size.width.text(), y.rounded(.up).text())
    let head: [Markup] = [
      .tag("title", .text(title)),
      .tag(
        "desc", .text(Summary(of: figure.drawn, formatting: Formatting(language: language)).text)),
      .asset("style", PackageResources.picture_css),
      .tag("rect", ["class": "paper", "width": "100%", "height": "100%"]),
    ]
    return Markup.tag(
      "svg",
      [
        "xmlns": "http://www.w3.org/2000/svg", "class": "picture", "role": "img",
        "lang": language.tag,
        "width": width, "height": height, "viewBox": "0 0 \(width) \(height)",
        "font-size": size.em.text(),
      ], all: head + [.tag("g", ["aria-hidden": "true"], all: parts)]
    ).html + "\n"
  }

  private static func stretched(_ paths: [Path], width: Double, height: Double) -> Markup {
    .tag(
      "svg",
      [
        "viewBox": "0 0 \(width.text()) \(height.text())", "preserveAspectRatio": "none",
        "overflow": "visible",
      ],
      all: paths.map { $0.markup(width: width, height: height, places: 0) })
  }
}
