import AudioGraphKit
import AudioGraphPage
import AudioGraphRequest
import AudioGraphSound

/// The browser app without its document: files and a form in, markup and files out.
final class Engine {
  /// Each member of `json` is a string or a list of them. `bytes` are too many to quote.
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
  private var chart: Chart?

  /// The first word is the verb. For "describe" the rest are the form, and else the page's range.
  func answer(_ words: [String]) -> Reply {
    let rest = Array(words.dropFirst())
    if words.first == "describe" { return Reply(json: describe(FormRequest(rest, shelf: shelf))) }
    do throws(Failure) {
      guard let chart else { throw AppWords.nothingOpen }
      return try make(words.first ?? "", of: chart, range: rest.first ?? "")
    } catch {
      let text = Message(error.description, fields: Field.all).text
      return Reply(json: .object(["problem": .string(text)]))
    }
  }

  /// Gives the words alone, which are ready long before the page is.
  private func describe(_ request: FormRequest) -> JSON {
    chart = nil
    var (description, parts, problems) = ("", [Markup](), [String]())
    do throws(Failure) {
      try request.check()
      let (options, files) = (try request.soundOptions(), try request.files())
      if let portfolio = files.portfolio, portfolio.listedSeries.isEmpty {
        description = portfolio.lines(.standard).map { $0.written }.joined(separator: " ")
        parts = [Page.opening(title: English.portfolio, description, isSeveral: true)]
      } else {
        let use = Input.Use(listsHoldings: true, choosesKind: true, written: nil, isTolerant: true)
        let input = try Input(request, files: { files }, for: use)
        let (title, isSeveral) = (input.figure.title, input.figure.members.count > 1)
        chart = Chart(input: input, title: title, request: request, options: options)
        description = Summary(of: input.figure).text
        parts = [Page.opening(title: title, description, isSeveral: isSeveral)]
      }
      let histories = files.series.count { $0.domain.isDated }
      if histories > (files.portfolio == nil && !request.isGiven(.since) ? 1 : 0) {
        do {
          parts.append(Sections.news(try files.news(request)))
        } catch {
          if error.isUsage { request.note(error.description) }
        }
      }
      if let portfolio = files.portfolio { parts.append(Sections.whole(portfolio)) }
    } catch {
      problems = error == .alreadyTold ? [] : [error.description]
    }
    let fields = Field.all.map { $0.filled(from: shelf) }
    let said = Message(description, fields: fields)
    let all = (problems + request.notes.filter { !description.includes($0) }).map {
      Message($0, fields: fields)
    }
    let (questions, notes) = (all.filter { $0.isQuestion }, all.filter { !$0.isQuestion })
    let plain = parts.isEmpty ? AppWords.problem : AppWords.notes
    let section = Sections.notes(
      questions + notes, heading: questions.isEmpty ? plain : AppWords.question,
      offering: said.fields)
    // The answer to a question may change the description, so that waits to be read.
    let heard = questions.isEmpty ? [said] + notes : questions
    return .object([
      "result": .string(Message.reworded(page: Markup.all(parts).html)),
      "notes": .string(section.html),
      "options": .string(Sections.form(of: request, favorites: shelf.series).html),
      "focus": .string(parts.isEmpty || !questions.isEmpty ? "notes" : "result"),
      "words": .string(heard.map { $0.text }.joined(separator: " ").trimmed),
      "title": .optional(chart?.title),
    ])
  }

  private func make(_ verb: String, of chart: Chart, range: String) throws(Failure) -> Reply {
    let (figure, title) = (Page.figure(chart.input.figure, inRange: range), chart.title)
    func file(_ ending: String, _ bytes: [UInt8], caption: String = "") -> Reply {
      let name = String(title.prefix(100)) + "." + ending
      let words = AppWords.saved(name, caption: caption)
      return Reply(json: .object(["name": .string(name), "words": .string(words)]), bytes: bytes)
    }
    func page(favorites: [String]) throws(Failure) -> Page {
      try Input.limit(chart.input.studies.count, for: AppWords.page)
      return try Engine.sounding { () throws(SoundError) in
        try Page(
          of: figure, title: title, options: chart.options, volume: chart.request.volume,
          favorites: Set(favorites))
      }
    }
    switch verb {
    case "body":
      let page = try page(favorites: chart.request.typed(Field.favorite))
      return Reply(
        json: .object(["result": .string(Message.reworded(page: page.body))]),
        bytes: Array(Message.reworded(page: page.data.text).utf8))
    case "html": return file(verb, Array(try page(favorites: []).html.utf8))
    case "svg": return file(verb, Array(Picture.svg(of: figure, title: title).utf8))
    case "wav":
      let score = try Engine.sounding { () throws(SoundError) in
        try Score(of: figure, options: chart.options)
      }
      guard score.duration <= Double(Engine.mostMinutes * 60) else {
        throw AppWords.tooLong(minutes: Engine.mostMinutes)
      }
      let sound = try Engine.sounding { () throws(SoundError) in
        try score.wave(volume: chart.request.volume)
      }
      return file(verb, sound, caption: score.caption.written)
    default:
      return Reply(json: .object(["words": .string(Summary(of: figure, detail: .brief).text)]))
    }
  }

  private static func sounding<Value>(_ make: () throws(SoundError) -> Value) throws(Failure)
    -> Value
  {
    do {
      return try make()
    } catch {
      throw Failure(error.description)
    }
  }
}
