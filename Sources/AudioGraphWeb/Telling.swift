import AudioGraphKit
import AudioGraphPage
import AudioGraphRequest
import AudioGraphSound

/// What is first shown and said of the open files.
struct Telling {
  /// Nil where there is nothing to chart.
  private(set) var input: Input?
  private(set) var options: SoundOptions = SoundOptions()
  private var description: String = ""
  private var parts: [Markup] = []
  /// What is said before the notes.
  private var opening: String = ""
  private var problems: [String] = []

  init(failure: Failure) { problems = failure == .alreadyTold ? [] : [failure.description] }

  init(_ request: FormRequest) throws(Failure) {
    try request.check()
    options = try request.soundOptions()
    let files = try request.files()
    if let portfolio = files.portfolio, portfolio.listedSeries.isEmpty {
      description = portfolio.lines(.standard).map { $0.written }.joined(separator: " ")
      parts = [Page.opening(title: English.portfolio, description, isSeveral: true)]
    } else {
      let use = Input.Use(listsHoldings: true, choosesKind: true, written: nil, isTolerant: true)
      let input = try Input(request, files: { files }, for: use)
      let figure = input.figure
      (self.input, description) = (input, Summary(of: figure).text)
      parts = [
        Page.opening(title: figure.title.english, description, isSeveral: figure.members.count > 1)
      ]
      if figure.isRanked, [.from, .to, .last].contains(where: request.isGiven) {
        request.note(AppWords.undatedSummary)
      }
    }
    opening = description
    let histories = files.series.count { $0.domain.isDated }
    if histories > (files.portfolio == nil && !request.isGiven(.since) ? 1 : 0) {
      do {
        let news = Sections.news(try files.news(request))
        parts.append(news.markup)
        if request.isGiven(.since) { opening = news.words + " " + description }
      } catch {
        if error.isUsage { throw error }
      }
    }
    if let portfolio = files.portfolio { parts.append(Sections.whole(portfolio)) }
  }

  /// Returns each part's markup, which of them takes the focus, and what to announce.
  func reply(to request: FormRequest) -> [(String, JSON)] {
    let shelf = request.shelf
    let fields = Field.all.map { $0.filled(from: shelf) }
    let said = Message(opening, fields: fields)
    let all = (problems + request.notes.filter { !description.includes($0) }).map {
      Message($0, fields: fields, files: shelf.names)
    }
    let (questions, notes) = (all.filter { $0.isQuestion }, all.filter { !$0.isQuestion })
    let doubts = said.fields.contains { $0.option == .skipDoubts } ? [AppWords.doubted] : []
    let answers = shelf.names.flatMap { file in
      fields.filter { !$0.isSwitch }.compactMap { field in
        request.answer(field.option, for: file).map { Message(answer: $0, to: field, for: file) }
      }
    }
    let plain = parts.isEmpty ? AppWords.problem : AppWords.notes
    let section = Sections.notes(
      questions + notes + doubts.map { Message($0, fields: fields) } + answers,
      heading: questions.isEmpty ? plain : AppWords.question)
    // The answer to a question may change the description, so that waits to be read.
    let heard = questions.isEmpty ? [said] + notes : questions
    return [
      ("result", .string(Message.reworded(page: Markup.all(parts).html))),
      ("notes", .string(section.html)),
      ("options", .string(Sections.form(of: request, favorites: shelf.series).html)),
      ("focus", .string(parts.isEmpty || !questions.isEmpty ? "notes" : "result")),
      ("words", .string(heard.map { $0.text }.joined(separator: " ").trimmed)),
    ]
  }
}
