import AudioGraphKit
import AudioGraphSound

/// One accessible web page that holds everything it needs, and makes no request.
///
///     let html = try Page(of: [series], title: "Acme").html
public struct Page: Sendable {
  /// What goes inside `main`, which is complete without the script.
  package let body: String
  /// What the script presents: its `present` takes this.
  package let data: JSON
  /// Whether some series has more points than the page holds.
  package let isThinned: Bool
  private let title: String
  private let tag: String

  /// With more series than this, ranges would make the page slow to write and to load.
  static let mostWithRanges: Int = 30
  /// Forbids any request, whatever a file's text might hold.
  private static let policy: String =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:"

  /// Creates the page of one series or several, with their descriptions, pictures and sound.
  public init(of all: [Series], title: String, options: SoundOptions = .init()) throws(SoundError) {
    guard let figure = Figures.of(all) else { throw SoundError(.noSeries) }
    try self.init(of: figure, title: title, options: options, volume: 1)
  }

  package init(
    of figure: any Figure, title: String, options: SoundOptions, volume: Double,
    isTerse: Bool = true, favorites: Set<String> = [], formatting: Formatting = .init()
  )
    throws(SoundError)
  {
    try options.validate()
    let language = formatting.language
    func say(_ message: Message) -> JSON { .string(language.text(message)) }
    let (members, title) = (figure.members, title.isEmpty ? language.text(Message("chart")) : title)
    let isSeveral = members.count > 1
    func panel(_ member: any Figure) -> Panel {
      // Many series share a budget, so that the page stays quick to load.
      Panel(
        member, title: isSeveral ? language.text(member.study.writer().nameAndSymbol) : title,
        level: isSeveral ? 2 : 1, pointLimit: (40_000 / members.count).clamped(to: 100...12_000),
        isTerse: isTerse, language: language)
    }
    let homes = members.map(panel)
    let ranges = (members.count <= Self.mostWithRanges ? Self.ranges : []).map {
      name, length in (name: name, length: length, parts: members.map { $0.range(length) })
    }
    .filter { $0.parts.contains { $0?.study.series.count ?? 0 > 1 } }
    let panels = ranges.map { $0.parts.map { $0.map(panel) } }
    let overview = isSeveral ? Overview(figure, language) : nil
    let overviews = zip(ranges, panels).map { range, parts -> JSON in
      guard overview?.drawing?.across.domain != nil,
        let part = figure.confined(to: .last(range.length))
      else { return .null }
      return Overview(part, language).json(panels: zip(parts, homes).map { $0 ?? $1 })
    }
    var charts: [JSON] = []
    for (number, home) in homes.enumerated() {
      charts.append(
        try ChartData(
          home, ranges: panels.map { $0[number] }, number: number, isAlone: !isSeveral,
          options: options
        ).json)
    }
    data = .object([
      "sound": SoundData.instrument(options, volume: volume), "charts": .array(charts),
      "overviews": .array(overviews + [overview?.json(panels: homes) ?? .null]),
      "words": .object([
        "play": say(ActionKind.play.message), "stop": say(Message("page-stop")),
        "noSound": say(Message("page-no-sound")), "noSoundYet": say(Message("page-no-sound-yet")),
        "noDevice": say(Message("page-no-device")), "noPrice": say(Message("page-no-price")),
        "noTarget": say(Message("page-no-target")),
      ]),
    ])
    let opening = overview.map {
      Markup.all([
        .tag("h1", .text(title)),
        Overview.list(of: members, favorites: figure.isRanked ? [] : favorites, language),
        .tag("h2", homes[0].text(Message("page-overview", ["holdings": .flag(figure.isRanked)]))),
        .tag("div", ["id": "overview"], $0.markup),
      ])
    }
    let others = homes.enumerated().dropFirst().map { $1.description(id: Self.id(ofSeries: $0)) }
    body =
      Markup.all([
        opening, .tag("div", ["id": "lead"], homes[0].lead(id: Self.id(ofSeries: 0))),
        Controls(panel: homes[0]).section(
          isSeveral: isSeveral,
          ranges: ranges.map { $0.name } + [Message("page-length", ["count": nil, "unit": nil])]),
        .tag("div", ["id": "more"], homes[0].more), isSeveral ? .tag("noscript", all: others) : nil,
      ]).html
    tag = language.tag
    (self.title, isThinned) = (title, homes.contains { $0.isThinned })
  }

  /// The whole document, to be saved as UTF-8.
  public var html: String { document(holding: data) }

  package static var style: String {
    Markup.asset("style", PackageResources.page_css, PackageResources.picture_css).html
  }
  package static var script: String {
    Markup.asset(
      "script", PackageResources.sound_js, PackageResources.view_js, PackageResources.change_js,
      PackageResources.explorer_js,
      PackageResources.page_js
    ).html
  }

  /// `data` is the page's own, or a string of its text compressed by zlib, in Base64.
  package func document(holding data: JSON) -> String {
    """
    <!DOCTYPE html>
    <html lang="\(tag.escapedForMarkup)">
    <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta http-equiv="Content-Security-Policy" content="\(Self.policy)">
    <link rel="icon" href="data:,">
    \(Markup.tag("title", .text(title)).html)
    \(Self.style)
    <noscript><style>#controls { display: none; }</style></noscript>
    </head>
    <body>
    <main>\(body)</main>
    \(Markup.data(data).html)
    \(Self.script)
    </body>
    </html>

    """
  }

  static func id(ofSeries number: Int) -> String { "chart-\(number + 1)" }
}
