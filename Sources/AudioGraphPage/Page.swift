import AudioGraphKit
import AudioGraphSound

/// One accessible web page that holds everything it needs, and makes no request.
///
///     let html = try Page(of: [series], title: "Acme").html
public struct Page: Sendable {
  /// The whole document, to be saved as UTF-8.
  public let html: String
  /// Whether some series has more points than the page holds.
  package let isThinned: Bool

  /// Forbids any request, whatever a file's text might hold.
  private static let policy: String =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:"

  /// Creates the page of one series or several, with their descriptions, pictures and sound.
  public init(of all: [Series], title: String, options: SoundOptions = .init()) throws(SoundError) {
    guard let figure = Figures.of(all) else { throw SoundError(.noSeries) }
    try self.init(of: figure, title: title, options: options, volume: 1)
  }

  package init(of figure: any Figure, title: String, options: SoundOptions, volume: Double)
    throws(SoundError)
  {
    try options.validate()
    let all = figure.members
    // Many series share a budget, so that the page stays quick to load.
    let limit = (30_000 / all.count).clamped(to: 300...2000)
    let charts = all.enumerated().map { Panel($1, number: $0, pointLimit: limit) }
    let data = try PageData(charts, options: options, volume: volume).json
    let (style, script) = (PackageResources.page_css, PackageResources.page_js)
    isThinned = charts.contains(where: \.isThinned)
    let body: [Markup] =
      all.count == 1
      ? [charts[0].section(title: title, level: 1)]
      : [
        .tag("h1", .text(title)), Self.list(charts), Self.comparison(figure),
        Controls.seriesChoice(all.map { $0.study.series }),
      ]
        + charts.map {
          $0.section(title: $0.study.say(.rowLabel(isFavorite: false)).written, level: 2)
        }
    html = """
      <!DOCTYPE html>
      <html lang="\(PageWords.language)">
      <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="\(Self.policy)">
      <link rel="icon" href="data:,">
      \(Markup.tag("title", .text(title.isEmpty ? PageWords.chart : title)).html)
      <style>
      \(String(decoding: style, as: UTF8.self))</style>
      </head>
      <body>
      \(Markup.tag("main", all: body + [Controls.panel]).html)
      <script type="application/json" id="data">\(data.text)</script>
      <script>
      \(String(decoding: script, as: UTF8.self))</script>
      </body>
      </html>

      """
  }

  private static func list(_ charts: [Panel]) -> Markup {
    let rows = charts.map { chart in
      Markup.tag(
        "li",
        .tag(
          "a", ["href": "#" + chart.id],
          .text(chart.study.say(.row(chart.figure.row, isFavorite: false)).written))
      )
    }
    return .tag("ul", ["class": "stocks", "aria-label": PageWords.stocks], all: rows)
  }

  private static func comparison(_ figure: any Figure) -> Markup {
    let parts: [Markup?] = [
      .tag("h2", .text(figure.isRanked ? PageWords.summary : PageWords.comparison)),
      .tag("p", .text(Summary(of: figure).text)),
      Picture(figure: figure, pointLimit: 300).overlay,
    ]
    return .tag("section", all: parts.compactMap { $0 })
  }
}
