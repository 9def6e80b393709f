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
        let isOfFile = problem.files.count == 1 && field.isOfFile
        told.append(buttons(for: field, file: isOfFile ? problem.files[0] : nil))
      }
    }
    return .all(told)
  }

  /// What is said of a stock is a link to its chart, if that is among `members`.
  func news(_ news: News, members: [any Figure]) -> (words: Message, markup: Markup) {
    func linked(_ sentence: (phrase: Phrase, item: News.Item?)) -> Markup {
      let words = Markup.text(sentence.phrase.written)
      guard let own = sentence.item?.study.whole, members.count > 1,
        let number = members.firstIndex(where: { $0.study.whole.identifier == own.identifier })
          ?? members.firstIndex(where: { $0.study.whole.values == own.values })
      else { return words }
      return Contents.link(toSeries: number, [words])
    }
    let (all, usual) = (news.sentences(.full, formatting), news.sentences(.standard, formatting))
    let isAll = all.map { $0.phrase } == usual.map { $0.phrase }
    let more = isAll ? nil : folded(Message("app-all-news"), all.map(linked))
    let joint = text(Message("list-spaces"))
    let paragraph = usual.flatMap { [joint, linked($0)] }.dropFirst()
    let heading = Markup.tag("h2", text(Message("app-news")))
    return (
      .paragraph(usual.map { $0.phrase }),
      .tag("section", ["id": "news"], heading, .tag("p", all: Array(paragraph)), more)
    )
  }

  func whole(_ portfolio: Portfolio) -> Markup {
    let lines = portfolio.lines(.full, formatting).map { Markup.text($0.written) }
    return .tag("section", folded(Message("app-whole-portfolio"), lines))
  }

  private func folded(_ summary: Message, _ lines: [Markup]) -> Markup {
    let paragraphs = lines.map { Markup.tag("p", $0) }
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
    // A portfolio's form has no control for the column.
    let most = field.option == .column && file != nil ? Int.max : Self.mostButtons
    guard field.option != .series, (1...most).contains(field.choices.count) else {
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
