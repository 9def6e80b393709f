import AudioGraphKit
import AudioGraphPage
import AudioGraphRequest

/// What the app shows beside the page.
enum Sections {
  /// More buttons than this take longer to hear than the control takes to reach.
  private static let mostButtons: Int = 12

  static func notes(_ messages: [Message], heading: String) -> Markup {
    guard !messages.isEmpty else { return .all([]) }
    let told = messages.flatMap { [Markup.tag("p", .text($0.text))] + $0.fields.map(buttons) }
    return .all([.tag("h2", ["tabindex": "-1"], .text(heading))] + told)
  }

  static func news(_ news: News) -> (words: String, markup: Markup) {
    let all = news.sentences(.full).map { $0.phrase.written }
    let usual = news.sentences(.standard).map { $0.phrase.written }
    let words = usual.joined(separator: " ")
    let more = all == usual ? nil : folded(AppWords.allNews, all)
    return (words, .tag("section", .tag("h2", .text(AppWords.news)), .tag("p", .text(words)), more))
  }

  static func whole(_ portfolio: Portfolio) -> Markup {
    .tag("section", folded(AppWords.wholePortfolio, portfolio.lines(.full).map { $0.written }))
  }

  /// Every group starts closed: a `select` that appears draws Orca away from what it was reading.
  static func form(of request: FormRequest, favorites: [String]) -> Markup {
    func group(_ name: String, isKept: Bool, _ controls: [Markup?]) -> Markup {
      .tag(
        "details", ["data-kept": isKept ? "" : nil], .tag("summary", .text(name)), .all(controls),
        .tag("p", .tag("button", .text(AppWords.apply))))
    }
    let groups = Field.groups.map { name, isKept, fields in
      let controls = fields.map {
        $0.filled(from: request.shelf).markup(holding: request.typed($0.option.name))
      }
      return group(name, isKept: isKept, controls)
    }
    let boxes = Field.boxes(
      Field.favorite, legend: AppWords.favorites, favorites.map { ($0, $0.printable) },
      on: request.typed(Field.favorite))
    return .all([
      .tag("h2", .text(AppWords.options)), .all(groups),
      favorites.isEmpty ? nil : group(AppWords.favorites, isKept: true, [boxes]),
    ])
  }

  private static func folded(_ summary: String, _ lines: [String]) -> Markup {
    .tag("details", all: [.tag("summary", .text(summary))] + lines.map { .tag("p", .text($0)) })
  }

  /// A button with a value sets the form's control to it, and one without leads there.
  private static func buttons(for field: Field) -> Markup {
    func button(_ value: String?, _ label: String) -> Markup {
      let name = Field.name(of: field.option, for: value == nil ? nil : field.file)
      return .tag("button", ["type": "button", "name": name, "value": value], .text(label))
    }
    let isFew = field.option != .series && (1...mostButtons).contains(field.choices.count)
    guard isFew else {
      let only = field.isSwitch ? button("on", field.label) : button(nil, AppWords.change(field))
      return .tag("p", only)
    }
    return .tag(
      "div",
      [
        "class": "row", "role": "group",
        "aria-label": [field.file?.printable, field.label].compactMap { $0 }.joined(
          separator: ", "),
      ],
      all: field.choices.map { button($0.value, $0.label) })
  }
}
