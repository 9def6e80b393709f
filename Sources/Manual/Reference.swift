import AudioGraphCLI
import AudioGraphKit
import AudioGraphRequest

/// The reference to commands, options and keys, as Markdown and as a manual page.
enum Reference {
  private enum Block {
    case heading(String)
    case text(String)
    case usage(String)
    case code([String])
    case terms([(term: String, meaning: String)])
    case keys([Binding])
  }

  private static var blocks: [Block] {
    func terms(_ options: [Option]) -> Block {
      .terms(options.map { ($0.synopsis, $0.explanation) })
    }
    let commands = Command.allCases.flatMap { command -> [Block] in
      let groups = Message.list(command.groups.map { .text($0.heading.lowercased()) }).english
      let shared: [Block] = groups.isEmpty ? [] : [.text("It also takes the \(groups).")]
      return [
        .heading(command.rawValue),
        .text([command.summary, command.remark].compactMap { $0 }.joined(separator: " ")),
        .usage(command.usage), terms(command.ownOptions),
      ] + shared + [.code(command.examples)]
    }
    return [.text(Command.fileRemark + " " + Command.conventions)] + commands
      + Command.Group.allCases.flatMap { [.heading($0.heading), terms($0.options)] }
      + [
        .heading("Keys in a chart"), .keys(Binding.inChart), .heading("Keys in a watchlist"),
        .keys(Binding.inList),
      ]
  }

  static var markdown: String {
    let parts = blocks.map { block -> String in
      switch block {
      case .heading(let text): "## " + text
      case .text(let text): text
      case .usage(let text): "Usage: `\(text)`"
      case .code(let lines): (["```sh"] + lines + ["```"]).joined(separator: "\n")
      case .terms(let terms): terms.map { "- `\($0.term)`: \($0.meaning)" }.joined(separator: "\n")
      case .keys(let keys): keys.map { "- " + $0.sentence.english }.joined(separator: "\n")
      }
    }
    return (["# Commands", "<!-- Made from the option table by make docs. -->"] + parts).joined(
      separator: "\n\n")
  }

  static var roff: String {
    func escaped(_ text: String) -> String {
      "\\&" + text.map { ["-": "\\-", "\\": "\\e", "'": "\\(aq"][$0] ?? String($0) }.joined()
    }
    let parts = blocks.flatMap { block -> [String] in
      switch block {
      case .heading(let text): [".SH \(text.uppercased())"]
      case .text(let text): [".PP", escaped(text)]
      case .usage(let text): [".PP", escaped("Usage: " + text)]
      case .code(let lines): [".PP", ".EX"] + lines.map(escaped) + [".EE"]
      case .terms(let terms):
        terms.flatMap { [".TP", "\\fB\(escaped($0.term))\\fR", escaped($0.meaning)] }
      case .keys(let keys): keys.flatMap { [escaped($0.sentence.english), ".br"] }
      }
    }
    // No justification or hyphenation, which a screen reader would stumble over.
    let opening = [
      ".TH AUDIOGRAPH 1 \"\" \"audiograph \(Program.version)\"", ".nh", ".ad l", ".SH NAME",
      "audiograph \\- \(Command.purpose)", ".SH DESCRIPTION",
    ]
    return (opening + parts).joined(separator: "\n")
  }
}
