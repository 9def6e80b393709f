/// Puts messages into words, from one catalog, for one front end.
package struct Language: Hashable, Sendable {
  /// Where the words are shown, which decides what an option is called.
  package enum Surface: String, Sendable {
    case command, app, python
  }

  let catalog: Catalog
  package var surface: Surface = .command

  package static let english: Language = Language(
    catalog: Catalog(Catalog.en.withUTF8Buffer { Array($0) }, fallback: nil))

  private init(catalog: Catalog) { self.catalog = catalog }

  /// Creates a language from the contents of a `.ftl` file. What that lacks is said in English.
  package init(source: [UInt8]) {
    self.init(catalog: Catalog(source, fallback: Self.english.catalog))
  }

  package func say(_ message: Message) -> Phrase {
    var parts: [Phrase.Part] = []
    Resolver(language: self).write(message, to: &parts)
    return Phrase(parts: parts)
  }

  package func text(_ message: Message) -> String { say(message).written }

  /// The tag for markup, such as "en".
  package var tag: String { text(Message("language-tag")) }

  package static func == (left: Language, right: Language) -> Bool {
    left.catalog === right.catalog && left.surface == right.surface
  }

  package func hash(into hasher: inout Hasher) { hasher.combine(surface) }
}

extension Message {
  /// The written form in English, for what is released as a plain string.
  package var english: String { Language.english.text(self) }
}
