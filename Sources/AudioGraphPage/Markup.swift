import AudioGraphKit

/// HTML or SVG in which text cannot become markup, since all of it is escaped on the way in.
struct Markup {
  /// An attribute with no value is left out.
  typealias Attributes = KeyValuePairs<String, String?>

  let html: String

  private init(_ html: String) { self.html = html }

  static func text(_ text: String) -> Markup { Markup(text.escapedForMarkup) }

  static func all(_ parts: [Markup?]) -> Markup { Markup(parts.compactMap { $0?.html }.joined()) }

  static func tag(_ name: String, _ attributes: Attributes = [:], all children: [Markup?]) -> Markup
  {
    let given = attributes.compactMap { key, value in
      value.map { " \(key)=\"\($0.escapedForMarkup)\"" }
    }
    let opening = "<" + name + given.joined() + ">"
    return Markup(name == "input" ? opening : opening + all(children).html + "</" + name + ">")
  }

  static func tag(_ name: String, _ attributes: Attributes, _ children: Markup?...) -> Markup {
    tag(name, attributes, all: children)
  }

  static func tag(_ name: String, _ children: Markup?...) -> Markup { tag(name, all: children) }

  /// One of the project's own style sheets or scripts, which are not text to be escaped.
  static func asset(_ name: String, _ files: [UInt8]...) -> Markup {
    tag(name, Markup("\n" + String(decoding: files.joined(), as: UTF8.self)))
  }

  static func data(_ json: JSON) -> Markup {
    tag("script", ["type": "application/json", "id": "data"], Markup(json.text))
  }
}
