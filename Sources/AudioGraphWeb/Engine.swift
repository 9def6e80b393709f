import AudioGraphKit
import AudioGraphPage
import AudioGraphRequest
import AudioGraphSound

/// The browser app without its document: files and a form in, markup and files out.
final class Engine {
  /// `bytes` are too many to quote in `json`.
  struct Reply {
    let json: JSON
    var bytes: [UInt8] = []
  }

  private struct Chart {
    let input: Input
    let title: String
    let request: FormRequest
    let options: SoundOptions
  }

  static let mostMinutes: Int = 20

  let shelf: Shelf = Shelf()
  private var language: Language
  private var chart: Chart?

  init(language: Language = .english) {
    self.language = language
    self.language.surface = .app
  }

  /// The first word is the verb. For "describe" the rest are the form, and else the page's range.
  func answer(_ words: [String]) -> Reply {
    let rest = Array(words.dropFirst())
    if words.first == "describe" {
      return Reply(json: describe(FormRequest(rest, shelf: shelf, language: language)))
    }
    do throws(Failure) {
      guard let chart else { throw Failure(Message("app-nothing-open")) }
      return try make(words.first ?? "", of: chart, range: rest.first ?? "")
    } catch {
      return Reply(json: refusal(error))
    }
  }

  /// Gives the words alone, which are ready long before the page is.
  private func describe(_ request: FormRequest) -> JSON {
    do {
      let found = try Telling(request)
      chart = found.input.map {
        Chart(
          input: $0, title: language.text($0.figure.title), request: request, options: found.options
        )
      }
      let title = chart.map { language.text(Message("app-title", ["title": .text($0.title)])) }
      return .members(found.reply(to: request) + [("title", .optional(title))])
    } catch {
      // A slip in the form leaves the chart as it is.
      if error.isUsage, chart != nil { return refusal(error) }
      chart = nil
      return .members(Telling(failure: error).reply(to: request) + [("title", .null)])
    }
  }

  private func refusal(_ failure: Failure) -> JSON {
    .object(["problem": .string(language.text(failure.message))])
  }

  private func make(_ verb: String, of chart: Chart, range: String) throws(Failure) -> Reply {
    let (figure, title) = (
      Page.figure(chart.input.figure, inRange: range, language), chart.title
    )
    // What is saved leaves the form behind, so it names no control.
    var formatting = chart.request.formatting
    if verb != "body" { formatting.language.surface = .command }
    func file(_ ending: String, _ bytes: [UInt8], caption: String = "") -> Reply {
      let name = String(title.prefix(100)) + "." + ending
      let words = language.text(
        Message(
          "app-saved", ["file": .text(name), "caption": caption.isEmpty ? nil : .text(caption)]))
      return Reply(json: .object(["name": .string(name), "words": .string(words)]), bytes: bytes)
    }
    func page(favorites: [String]) throws(Failure) -> Page {
      try Input.limit(chart.input.studies.count, for: "page")
      return try Engine.sounding { () throws(SoundError) in
        try Page(
          of: figure, title: title, options: chart.options, volume: chart.request.volume,
          favorites: Set(favorites), formatting: formatting)
      }
    }
    switch verb {
    case "body":
      let page = try page(favorites: chart.request.typed(Field.favorite))
      return Reply(json: .object(["result": .string(page.body)]), bytes: Array(page.data.text.utf8))
    case "html": return file(verb, Array(try page(favorites: []).html.utf8))
    case "svg":
      return file(verb, Array(Picture.svg(of: figure, title: title, formatting: formatting).utf8))
    case "wav":
      let score = try Engine.sounding { () throws(SoundError) in
        try Score(of: figure, options: chart.options, language: formatting.language)
      }
      guard score.duration <= Double(Engine.mostMinutes * 60) else {
        throw Failure(
          Message("app-too-long", ["minutes": .count(Engine.mostMinutes)]),
          remedy: Message("app-too-long-remedy"), options: ["series", "duration"])
      }
      let sound = try Engine.sounding { () throws(SoundError) in
        try score.wave(volume: chart.request.volume)
      }
      return file(verb, sound, caption: score.caption.written)
    default:
      let summary = Summary(of: figure, detail: .brief, formatting: formatting)
      return Reply(json: .object(["words": .string(summary.text)]))
    }
  }

  private static func sounding<Value>(_ make: () throws(SoundError) -> Value) throws(Failure)
    -> Value
  {
    do {
      return try make()
    } catch {
      throw error.problem
    }
  }
}
