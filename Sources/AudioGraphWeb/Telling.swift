import AudioGraphKit
import AudioGraphPage
import AudioGraphRequest
import AudioGraphSound

/// What is first shown and said of the open files.
struct Telling {
  /// Nil where there is nothing to chart.
  private(set) var input: Input?
  private(set) var options: SoundOptions = SoundOptions()
  private var parts: [Markup] = []
  /// What is said before the notes.
  private var opening: [Message] = []
  /// The notes that the description holds itself.
  private var described: [Problem] = []
  /// Whether the description doubts some rows that could be left out.
  private var hasDoubts: Bool = false
  private var failures: [Failure] = []

  init(failure: Failure) { failures = failure == .alreadyTold ? [] : [failure] }

  init(_ request: FormRequest) throws(Failure) {
    try request.check()
    options = try request.soundOptions()
    let files = try request.files()
    try describe(files, request)
    let sections = Sections(formatting: request.formatting)
    let histories = files.series.count { $0.domain.isDated }
    if histories > (files.portfolio == nil && !request.isGiven(.since) ? 1 : 0) {
      do {
        let news = sections.news(try files.news(request))
        parts.append(news.markup)
        if request.isGiven(.since) { opening.insert(news.words, at: 0) }
      } catch {
        if error.isUsage { throw error }
      }
    }
    if let portfolio = files.portfolio { parts.append(sections.whole(portfolio)) }
  }

  private mutating func describe(_ files: DataFiles, _ request: FormRequest) throws(Failure) {
    let (formatting, language) = (request.formatting, request.language)
    if let portfolio = files.portfolio, portfolio.listedSeries.isEmpty {
      opening = [.paragraph(portfolio.lines(.standard, formatting))]
      let title = language.text(Message("app-portfolio"))
      parts = [Page.opening(title: title, language.text(opening[0]), isSeveral: true)]
      files.tellPortfolioNotes(request)
      described = files.portfolioNotes
      return
    }
    let use = Input.Use(listsHoldings: true, choosesKind: true, written: nil, isTolerant: true)
    let input = try Input(request, files: { files }, for: use)
    let figure = input.figure
    let description = Summary(of: figure, formatting: formatting).text
    (self.input, opening) = (input, [.text(description)])
    let title = language.text(figure.title)
    parts = [Page.opening(title: title, description, isSeveral: figure.members.count > 1)]
    guard figure.isRanked else {
      hasDoubts = input.studies.contains { $0.hasDoubtedRows }
      return
    }
    described = files.portfolioNotes
    hasDoubts = described.contains { $0.remedies.first?.option == Option.skipDoubts.name }
    if [.from, .to, .last].contains(where: request.isGiven) {
      request.note(.note(Message("app-undated-summary")))
    }
  }

  /// Returns each part's markup, which of them takes the focus, and what to announce.
  func reply(to request: FormRequest) -> [(String, JSON)] {
    let sections = Sections(formatting: request.formatting)
    let fields = Field.all.map { $0.filled(from: request.shelf) }
    let all = failures + request.notes.filter { $0.isQuestion || !described.contains($0) }
    let (questions, notes) = (all.filter { $0.isQuestion }, all.filter { !$0.isQuestion })
    let doubts = Problem(Message("app-doubted"), as: .note, options: [Option.skipDoubts.name])
    let plain = parts.isEmpty ? Message("app-problem") : Message("app-notes")
    let section = sections.notes(
      questions + notes + (hasDoubts ? [doubts] : []) + Self.answers(in: request, to: fields),
      heading: questions.isEmpty ? plain : Message("app-question"), fields: fields)
    // The answer to a question may change the description, so that waits to be read.
    let heard =
      questions.isEmpty ? opening + notes.map { $0.message } : questions.map { $0.message }
    return [
      ("result", .string(Markup.all(parts).html)), ("notes", .string(section.html)),
      ("options", .string(sections.form(of: request).html)),
      ("focus", .string(parts.isEmpty || !questions.isEmpty ? "notes" : "result")),
      ("words", .string(request.language.text(Message("sentences", ["all": .list(heard)])))),
    ]
  }

  /// Returns what was answered about each file, so that it can be answered again.
  private static func answers(in request: FormRequest, to fields: [Field]) -> [Problem] {
    request.shelf.names.flatMap { file in
      fields.compactMap { field -> Problem? in
        guard !field.isSwitch, let value = request.answer(field.option, for: file) else {
          return nil
        }
        let label = field.choices.first { $0.value == value }?.label ?? .text(value.printable)
        let answer = Message("app-answer", ["label": field.label, "answer": label])
        return Problem(answer, as: .note, options: [field.option.name]).in([file])
      }
    }
  }
}
