import AudioGraphKit

/// HTML or SVG in which text cannot become markup, since all of it is escaped on the way in.
package struct Markup {
  /// An attribute with no value is left out.
  package typealias Attributes = KeyValuePairs<String, String?>

  package let html: String

  private init(_ html: String) { self.html = html }

  package static func text(_ text: String) -> Markup { Markup(text.escapedForMarkup) }

  // Embedded Swift cannot turn a list of parts into one of optional parts, so each has its own way in.
  package static func all(_ parts: [Markup]) -> Markup { Markup(parts.map { $0.html }.joined()) }

  package static func tag(_ name: String, _ attributes: Attributes = [:], all children: [Markup])
    -> Markup
  {
    tag(name, attributes, all(children))
  }

  package static func all(_ parts: [Markup?]) -> Markup {
    Markup(parts.compactMap { $0?.html }.joined())
  }

  package static func tag(_ name: String, _ attributes: Attributes = [:], all children: [Markup?])
    -> Markup
  {
    let given = attributes.compactMap { key, value in
      value.map { " \(key)=\"\($0.escapedForMarkup)\"" }
    }
    let opening = "<" + name + given.joined() + ">"
    return Markup(name == "input" ? opening : opening + all(children).html + "</" + name + ">")
  }

  package static func tag(_ name: String, _ attributes: Attributes, _ children: Markup?...)
    -> Markup
  {
    tag(name, attributes, all: children)
  }

  package static func tag(_ name: String, _ children: Markup?...) -> Markup {
    tag(name, all: children)
  }

  /// One of the project's own style sheets, which is not text to be escaped.
  static func asset(_ name: String, _ files: [UInt8]...) -> Markup {
    tag(name, Markup("\n" + String(decoding: files.joined(), as: UTF8.self)))
  }

  static func data(_ json: JSON) -> Markup {
    tag("script", ["type": "application/json", "id": "data"], Markup(json.text))
  }
}
