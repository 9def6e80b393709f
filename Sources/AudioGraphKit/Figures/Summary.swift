/// What a chart shows, in words.
///
///     let summary = Summary(of: series, detail: .brief)
///     print(summary.text)
public struct Summary: Hashable, Sendable {
  /// How much to say.
  public struct Detail: NamedOption {
    /// The name, such as "brief".
    public let name: String
    let wordLimit: Int

    /// At most 30 words, fit for alternative text.
    public static let brief: Detail = Detail(name: "brief", wordLimit: 30)
    /// At most 120 words: the story of the chart.
    public static let standard: Detail = Detail(name: "standard", wordLimit: 120)
    /// Short paragraphs under headings.
    public static let full: Detail = Detail(name: "full", wordLimit: .max)

    /// Every level, from the shortest.
    public static let allCases: [Detail] = [.brief, .standard, .full]
  }

  /// One sentence, and what it is about.
  public struct Sentence: Hashable, Sendable {
    /// What a sentence is for. More may be added.
    public struct Role: NamedOption {
      /// The name, such as "gist".
      public let name: String

      /// It names the shape of the chart.
      public static let gist: Role = Role(name: "gist")
      /// It says that the data may be wrong.
      public static let doubt: Role = Role(name: "doubt")

      /// Every role.
      public static let allCases: [Role] = [.gist, .doubt]
    }

    /// The words.
    public let phrase: Phrase
    /// The position, among those summarized, of the series that it is mainly about.
    public let seriesIndex: Int
    /// The indices of the points in that series that it is about.
    public let points: ClosedRange<Int>
    /// What it is for, if it has a special part to play.
    public let role: Role?
  }

  /// Sentences that belong together.
  public struct Paragraph: Hashable, Sendable {
    /// The heading, which only a full summary has.
    public let heading: String?
    /// The sentences, in order.
    public let sentences: [Sentence]

    /// The sentences as one phrase, without the heading.
    public let phrase: Phrase
    fileprivate let headingLine: Phrase?

    fileprivate init(_ heading: Message?, _ sentences: [Sentence], _ language: Language) {
      (self.heading, self.sentences) = (heading.map(language.text), sentences)
      phrase = language.say(.sentences(sentences.map { .phrase($0.phrase) }))
      headingLine = heading.map { language.say(Message("heading-line", ["heading": $0])) }
    }
  }

  /// The paragraphs, in order.
  public let paragraphs: [Paragraph]

  /// Summarizes one series.
  public init(of series: Series, detail: Detail = .standard, formatting: Formatting = .init()) {
    self.init(of: Figures.of(Study(of: series)), detail: detail, formatting: formatting)
  }

  /// Summarizes several series over the dates that they share: which price led, or which is higher.
  /// With no series, there are no paragraphs.
  public init(of all: [Series], detail: Detail = .standard, formatting: Formatting = .init()) {
    guard let figure = Figures.of(all) else {
      self.init(paragraphs: [])
      return
    }
    self.init(of: figure, detail: detail, formatting: formatting)
  }

  package init(of figure: any Figure, detail: Detail = .standard, formatting: Formatting = .init())
  {
    self.init(figure.sections(detail), of: figure, formatting)
  }

  /// The brief description without its range, which a narration gives with the sound.
  package init(glanceAt figure: any Figure, formatting: Formatting) {
    var sections = figure.sections(.brief)
    for place in sections.indices {
      sections[place].statements.removeAll { $0.isRange }
    }
    self.init(sections, of: figure, formatting)
  }

  private init(paragraphs: [Paragraph]) { self.paragraphs = paragraphs }

  private init(_ sections: [Section], of figure: any Figure, _ formatting: Formatting) {
    var (sections, formatting) = (sections, formatting)
    formatting.title = figure.givenTitle
    sections[0].statements.insert(contentsOf: figure.sources.approximation, at: 0)
    sections[0].statements += figure.sources.unitNotes
    paragraphs = sections.compactMap { section in
      let sentences = section.fitted(formatting)
      return sentences.isEmpty
        ? nil : Paragraph(section.heading?.message, sentences, formatting.language)
    }
  }

  /// Every sentence, in order.
  public var sentences: [Sentence] { paragraphs.flatMap { $0.sentences } }

  /// The whole summary, with each heading on a line of its own.
  public var phrase: Phrase {
    let parts = paragraphs.map { paragraph -> Phrase in
      paragraph.headingLine.map { "\($0)\n\(paragraph.phrase)" } ?? paragraph.phrase
    }
    return Phrase(joining: parts, with: "\n\n")
  }

  /// The written form of the whole summary.
  public var text: String { phrase.written }

  /// Returns what an output that is not a description must say about the data.
  /// `exceptMain` leaves out what even a brief description has said.
  package static func caveats(of studies: [Study], exceptMain: Bool) -> [Message] {
    let statements =
      studies.count == 1
      ? studies[0].state(studies[0].caveats(.long)) : studies.state(studies.caveats)
    let main = studies.count == 1 ? studies[0].mainCaveats(.long).count : studies.mainCaveats.count
    // Dividends qualify a change over the whole view, which only a description tells. What is
    // left out has had a note of its own.
    let told = exceptMain ? Array(statements.dropFirst(main)) : studies.approximation + statements
    return told.compactMap {
      switch $0.fact {
      case .caveat(.dividends), .caveat(.omitted): nil
      default: $0.message()
      }
    }
  }
}
