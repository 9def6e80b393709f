import AudioGraphKit
import AudioGraphRequest

/// The command line's words, with a control in place of each flag.
struct Message {
  let text: String
  /// The controls that it names, each with the choices that are worth a button.
  private(set) var fields: [Field] = []
  /// Whether the file cannot settle something, and the person can.
  let isQuestion: Bool

  private static let remedies: [String] = ["If that is wrong, give", "Name the right one with"]
  private static let phrases: [(old: String, new: String)] = [
    ("Give --detail full", "Open \(AppWords.wholePortfolio)"),
    ("Give it to audiograph portfolio", "Choose it with --holdings"),
  ]

  /// What was answered about a file, with the buttons to answer again.
  init(answer: String, to field: Field, for file: String) {
    var field = field
    field.file = file
    let label = field.choices.first { $0.value == answer }?.label ?? answer.printable
    (text, isQuestion) = ("\(English.fileName(file)): \(field.label), \(label).", false)
    fields = [field]
  }

  /// A message that opens with the name of one of `files` is about how to read that one.
  init(_ original: String, fields known: [Field], files: [String] = []) {
    let file = files.first { name in
      [": ", ", "].contains { original.hasPrefix(English.fileName(name) + $0) }
    }
    let whole = Self.phrases.reduce(original) { $0.replacing(text: $1.old, with: $1.new) }
    var (rest, words) = (whole.split(separator: " ").map { String($0) }[...], [String]())
    while let word = rest.popFirst() {
      guard var field = known.first(where: { $0.option.flag == Self.bare(word) }) else {
        words.append(word)
        continue
      }
      var ending = word.dropFirst(field.option.flag.count)
      let value = field.choices.first { ending.isEmpty && $0.value == rest.first.map(Self.bare) }
      if let value, let next = rest.popFirst() { ending = next.dropFirst(value.value.count) }
      if let verb = ["give": "use", "add": "use", "Give": "Use"][words.last ?? ""] {
        words[words.count - 1] = verb
      }
      let opens = words.last.map { $0.hasSuffix(".") } ?? true
      words.append(Self.name(of: field, opensSentence: opens) + ending)
      let mentioned = field.choices.filter {
        $0.value == value?.value || Self.mentions($0.label, in: whole)
      }
      if mentioned.count > 1 || value != nil { field.choices = mentioned }
      if Field.reading.contains(where: { $0.option == field.option }) { field.file = file }
      if !fields.contains(where: { $0.option == field.option }) { fields.append(field) }
    }
    let cause = Self.remedies.first(where: whole.includes).map { whole.pieces(between: $0)[0] }
    let question = fields.first?.question
    let asked = cause.flatMap { cause in question.map { cause + $0 } }
    (text, isQuestion) = (asked ?? words.joined(separator: " "), asked != nil)
  }

  /// Rewords the one flag that a description may hold, in a whole page.
  static func reworded(page: String) -> String {
    Field.all.filter { $0.option == .skipDoubts }.reduce(page) {
      $0.replacing(text: "; " + $1.option.flag, with: "; " + name(of: $1, opensSentence: false))
    }
  }

  private static func name(of field: Field, opensSentence: Bool) -> String {
    "\(opensSentence ? "The" : "the") \(field.label) control"
  }

  private static func mentions(_ label: String, in text: String) -> Bool {
    func spaced(_ text: String) -> String {
      " " + text.lowercased().split { !$0.isLetter && !$0.isNumber }.joined(separator: " ") + " "
    }
    return spaced(text).includes(spaced(label))
  }

  private static func bare(_ word: String) -> String {
    [".", ",", ";"].contains(word.last ?? " ") ? String(word.dropLast()) : word
  }
}

extension String {
  fileprivate func replacing(text old: String, with new: String) -> String {
    pieces(between: old).joined(separator: new)
  }
}
