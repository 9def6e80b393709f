import AudioGraphKit

/// HTML in which text cannot become markup, since all of it is escaped on the way in.
struct Markup {
  let html: String

  private init(_ html: String) { self.html = html }

  static func text(_ text: String) -> Markup { Markup(text.escapedForMarkup) }

  static func tag(
    _ name: StaticString, _ attributes: KeyValuePairs<StaticString, String> = [:],
    all children: [Markup]
  ) -> Markup {
    let opening =
      "<\(name)" + attributes.map { " \($0.key)=\"\($0.value.escapedForMarkup)\"" }.joined() + ">"
    return Markup(
      "\(name)" == "input" ? opening : opening + children.map(\.html).joined() + "</\(name)>")
  }

  static func tag(
    _ name: StaticString, _ attributes: KeyValuePairs<StaticString, String>, _ children: Markup...
  ) -> Markup {
    tag(name, attributes, all: children)
  }

  static func tag(_ name: StaticString, _ children: Markup...) -> Markup {
    tag(name, all: children)
  }

  static func heading(level: Int, id: String, _ text: String) -> Markup {
    Markup(
      """
      <h\(level) id=\"\(id.escapedForMarkup)\" \
      tabindex=\"-1\">\(text.escapedForMarkup)</h\(level)>
      """
    )
  }
}
