import AudioGraphImport
import AudioGraphKit
import AudioGraphPage
import AudioGraphRequest

/// What the app shows beside the page.
struct Sections {
  /// More buttons than this take longer to hear than the control takes to reach.
  private static let mostButtons: Int = 12

  let formatting: Formatting

  func text(_ message: Message) -> Markup { .text(formatting.language.text(message)) }

  /// Each is followed by buttons for those of its remedies that the form has.
  func notes(_ problems: [Problem], heading: Message, fields: [Field]) -> Markup {
    guard !problems.isEmpty else { return .all([]) }
    var told = [Markup.tag("h2", ["tabindex": "-1"], text(heading))]
    for problem in problems {
      told.append(.tag("p", text(problem.message)))
      for remedy in problem.remedies {
        if remedy.option == Option.role.name, let file = problem.files.first {
          told.append(buttons(forRoles: remedy.values, file: file))
        }
        guard var field = fields.first(where: { $0.option.name == remedy.option }) else { continue }
        let values = Set(remedy.values)
        let suggested = field.choices.filter { values.contains($0.value) }
        if !suggested.isEmpty { field.choices = suggested }
        let isOfFile =
          problem.files.count == 1 && Field.reading.contains { $0.option == field.option }
        told.append(buttons(for: field, file: isOfFile ? problem.files[0] : nil))
      }
    }
    return .all(told)
  }

  func news(_ news: News) -> (words: Message, markup: Markup) {
    let all = news.sentences(.full, formatting).map { $0.phrase }
    let usual = news.sentences(.standard, formatting).map { $0.phrase }
    let words = Message.paragraph(usual)
    let more = all == usual ? nil : folded(Message("app-all-news"), all)
    let heading = Markup.tag("h2", text(Message("app-news")))
    return (words, .tag("section", heading, .tag("p", text(words)), more))
  }

  func whole(_ portfolio: Portfolio) -> Markup {
    .tag("section", folded(Message("app-whole-portfolio"), portfolio.lines(.full, formatting)))
  }

  private func folded(_ summary: Message, _ lines: [Phrase]) -> Markup {
    let paragraphs = lines.map { Markup.tag("p", .text($0.written)) }
    return .tag("details", all: [.tag("summary", text(summary))] + paragraphs)
  }

  /// Each answer is HEADING=ROLE, and replaces any earlier one about its column.
  private func buttons(forRoles answers: [String], file: String) -> Markup {
    let all = answers.compactMap { answer -> Markup? in
      guard let role = ColumnRole(answer) else { return nil }
      let label = Message(
        "app-role",
        [
          "column": Int(role.heading).map { .plain($0) } ?? .quoted(role.heading),
          "role": .choice(role.column.rawValue),
        ])
      let name = Field.name(of: .role, for: file) + "/" + role.heading
      return .tag("button", ["type": "button", "name": name, "value": answer], text(label))
    }
    return .tag("div", ["class": "row"], all: all)
  }

  /// A button with a value sets the control, or answers for one file. One without leads to it.
  private func buttons(for field: Field, file: String?) -> Markup {
    func button(_ value: String?, _ label: Message) -> Markup {
      let name = Field.name(of: field.option, for: value == nil ? nil : file)
      return .tag("button", ["type": "button", "name": name, "value": value], text(label))
    }
    if field.isSwitch { return .tag("p", button("on", field.label)) }
    guard field.option != .series, (1...Self.mostButtons).contains(field.choices.count) else {
      return .tag("p", button(nil, Message("app-go-to", ["label": field.label])))
    }
    let name = Message(
      "app-buttons", ["file": file.map { Message.text($0.printable) }, "label": field.label])
    return .tag(
      "div", ["class": "row", "role": "group", "aria-label": formatting.language.text(name)],
      all: field.choices.map { button($0.value, $0.label) })
  }
}

extension Message {
  /// Returns sentences that are already in words, one after another.
  static func paragraph(_ sentences: [Phrase]) -> Message {
    Message("sentences", ["all": .list(sentences.map { .text($0.written) })])
  }
}
