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

  let shelf: Shelf = Shelf()
  private var language: Language
  private var chart: Chart?
  private var files: DataFiles?

  init(language: Language = .english) {
    self.language = language
    self.language.surface = .app
  }

  /// The first word is the verb. "describe" and "lesson" take the form, and "type" some holdings.
  func answer(_ words: [String]) -> Reply {
    let (verb, rest) = (words.first ?? "", Array(words.dropFirst()))
    do throws(Failure) {
      switch verb {
      case "describe": return Reply(json: describe(request(rest)))
      case "lesson": return Reply(json: try lesson(request(rest)))
      case "editor": return Reply(json: .object(["result": .string(editor.html)]))
      case "type":
        let name = language.text(Message("app-typed-file"))
        return Reply(
          json: .object(["name": .string(name)]), bytes: try TypedHoldings(cells: rest).file)
      default:
        guard let chart else { throw Failure(Message("app-nothing-open")) }
        return try chart.answer(verb, rest)
      }
    } catch {
      return Reply(json: refusal(error))
    }
  }

  private func request(_ form: [String]) -> FormRequest {
    FormRequest(form, shelf: shelf, language: language)
  }

  /// Gives the words alone, which are ready before the page is.
  private func describe(_ request: FormRequest) -> JSON {
    do {
      let found = try Telling(request)
      (chart, files) = (found.chart, found.files)
      let title = chart.map { language.text(Message("app-title", ["title": .text($0.title)])) }
      return .members(found.reply(to: request) + [("title", .optional(title))])
    } catch {
      // A slip in the form leaves the chart as it is.
      if error.isUsage, chart != nil { return refusal(error) }
      (chart, files) = (nil, nil)
      return .members(Telling(failure: error).reply(to: request) + [("title", .null)])
    }
  }

  private func lesson(_ request: FormRequest) throws(Failure) -> JSON {
    try request.check()
    let lesson = Lesson(options: try request.soundOptions())
    return .object(["data": lesson.json(volume: request.volume, language)])
  }

  private var editor: Markup {
    let sections = Sections(formatting: Formatting(language: language))
    guard let files, let portfolio = files.portfolio else {
      return sections.editor([], remark: Message("app-typed-new-list"))
    }
    guard let copy = TypedHoldings(copying: portfolio, prices: files.series) else {
      return sections.editor([], remark: Message("app-typed-no-copy"))
    }
    let remark = Message("app-typed-copy", ["trades": .flag(portfolio.isFromTrades)])
    return sections.editor(copy.rows, remark: remark)
  }

  private func refusal(_ failure: Failure) -> JSON {
    .object(["problem": .string(language.text(failure.message))])
  }
}
