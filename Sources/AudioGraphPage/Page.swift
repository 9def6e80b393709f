import AudioGraphKit
import AudioGraphSound

/// One web page that holds everything it needs, and makes no request.
package struct Page: Sendable {
  package let html: String
  /// Whether some series has more points than the page holds.
  package let isThinned: Bool

  /// Forbids any request, whatever a file's text might hold.
  private static let policy: String =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:"

  package init(of all: [Series], title: String, options: SoundOptions, volume: Double = 1)
    throws(SoundError)
  {
    // Many series share a budget, so that the page stays quick to load.
    let limit = (30_000 / max(1, all.count)).clamped(to: 300...2000)
    let charts = all.enumerated().map { Panel($1, number: $0, pointLimit: limit) }
    let data = try PageData(charts, options: options, volume: volume).json
    let (style, script) = (PackageResources.page_css, PackageResources.page_js)
    isThinned = charts.contains(where: \.isThinned)
    let body: [Markup] =
      all.count == 1
      ? [charts[0].section(title: title, level: 1)]
      : [
        .tag("h1", .text(title)), Self.list(charts), Self.comparison(all),
        Controls.seriesChoice(all),
      ]
        + charts.map {
          $0.section(title: $0.analysis.say(.rowLabel(isFavorite: false)).written, level: 2)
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
          "a", ["href": "#" + chart.id], .text(chart.analysis.say(.row(isFavorite: false)).written))
      )
    }
    return .tag("ul", ["class": "stocks", "aria-label": PageWords.stocks], all: rows)
  }

  private static func comparison(_ all: [Series]) -> Markup {
    .tag(
      "section", .tag("h2", .text(PageWords.comparison)), .tag("p", .text(Summary(of: all).text)))
  }
}
