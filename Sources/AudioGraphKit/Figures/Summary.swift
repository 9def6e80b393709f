/// What a chart shows, in words.
///
///     let summary = Summary(of: series, detail: .brief)
///     print(summary.text)
public struct Summary: Hashable, Sendable {
  /// How much to say.
  public struct Detail: Hashable, Sendable {
    package let name: String
    let wordLimit: Int

    /// At most 30 words, fit for alternative text.
    public static let brief: Detail = Detail(name: "brief", wordLimit: 30)
    /// At most 120 words: the story of the chart.
    public static let standard: Detail = Detail(name: "standard", wordLimit: 120)
    /// Short paragraphs under headings.
    public static let full: Detail = Detail(name: "full", wordLimit: .max)

    package static let all: [Detail] = [.brief, .standard, .full]
  }

  /// One sentence, and what it is about.
  public struct Sentence: Hashable, Sendable {
    /// The words.
    public let phrase: Phrase
    /// The position, among those summarized, of the series that it is mainly about.
    public let seriesIndex: Int
    /// The indices of the points in that series that it is about.
    public let points: ClosedRange<Int>
  }

  /// Sentences that belong together.
  public struct Paragraph: Hashable, Sendable {
    /// The heading, which only a full summary has.
    public let heading: String?
    /// The sentences, in order.
    public let sentences: [Sentence]

    /// The sentences as one phrase, without the heading.
    public var phrase: Phrase { Phrase(joining: sentences.map(\.phrase), with: " ") }
  }

  /// The paragraphs, in order.
  public let paragraphs: [Paragraph]

  /// Summarizes one series.
  public init(of series: Series, detail: Detail = .standard, formatting: Formatting = .init()) {
    self.init(of: Analysis(series), detail: detail, formatting: formatting)
  }

  /// Summarizes several series: who led and who lagged over the dates that they share.
  /// With no series, there are no paragraphs.
  public init(of all: [Series], detail: Detail = .standard, formatting: Formatting = .init()) {
    guard all.count > 1 else {
      paragraphs = all.flatMap {
        Summary(of: $0, detail: detail, formatting: formatting).paragraphs
      }
      return
    }
    let language = formatting.language
    let comparison = Comparison(all)
    let opening =
      if let comparison, comparison.isRankable {
        Self.compare(comparison, wholes: all, detail: detail, formatting: formatting)
      } else {
        Self.list(all, sharesDates: comparison != nil, detail: detail, formatting: formatting)
      }
    guard detail == .full else {
      paragraphs = [Paragraph(heading: nil, sentences: opening)]
      return
    }
    let each = all.enumerated().map { index, series in
      let sentences = Summary(of: series, formatting: formatting).sentences.map {
        Sentence(phrase: $0.phrase, seriesIndex: index, points: $0.points)
      }
      return Paragraph(heading: language.say(.series(series.name)), sentences: sentences)
    }
    paragraphs = [Paragraph(heading: language.say(Heading.overview), sentences: opening)] + each
  }

  package init(
    of analysis: Analysis, shape: Shape? = nil, detail: Detail, formatting: Formatting = .init()
  ) {
    let language = formatting.language
    let drafts = Outline(analysis, shape: shape ?? analysis.shape()).drafts(detail)
    paragraphs = Self.firstThatFits(drafts, detail: detail, formatting: formatting) { draft, form in
      draft.map { heading, facts in
        let sentences = facts.map { Self.sentence($0, of: analysis, formatting: form) }
        return Paragraph(heading: heading.map(language.say), sentences: sentences)
      }
    }
  }

  /// Every sentence, in order.
  public var sentences: [Sentence] { paragraphs.flatMap(\.sentences) }

  /// The whole summary, with each heading on a line of its own.
  public var phrase: Phrase {
    let parts = paragraphs.map { paragraph -> Phrase in
      paragraph.heading.map { "\(Phrase(written: $0, spoken: $0 + "."))\n\(paragraph.phrase)" }
        ?? paragraph.phrase
    }
    return Phrase(joining: parts, with: "\n\n")
  }

  /// The written form of the whole summary.
  public var text: String { phrase.written }

  /// Returns what any output must add about a series: its splits and missing values.
  package static func caveats(of series: Series) -> [Sentence] {
    let splits: [Fact] = series.splits.isEmpty ? [] : [.splits(.long)]
    return (splits + (series.missing.isEmpty ? [] : [.missing])).map {
      sentence($0, of: Analysis(series), formatting: Formatting())
    }
  }

  /// Returns the story with one sentence for each phase.
  package static func phases(of analysis: Analysis) -> [Sentence] {
    guard analysis.isOrdered, analysis.range > 0 else { return [] }
    return Outline(analysis, shape: analysis.shape()).phaseFacts.map {
      sentence($0, of: analysis, formatting: Formatting())
    }
  }

  private static func sentence(
    _ fact: Fact, of analysis: Analysis, at index: Int = 0, formatting: Formatting
  ) -> Sentence {
    let phrase = formatting.language.say(fact, of: analysis, formatting)
    return Sentence(phrase: phrase, seriesIndex: index, points: fact.points(in: analysis))
  }

  /// Returns the first draft within the word limit. Only if none fits are names cut short.
  private static func firstThatFits<Draft>(
    _ drafts: [Draft], detail: Detail, formatting: Formatting,
    write: (Draft, Formatting) -> [Paragraph]
  ) -> [Paragraph] {
    var clipped = formatting
    clipped.nameWordLimit = 5
    var paragraphs: [Paragraph] = []
    for form in [formatting, clipped] {
      for draft in drafts {
        paragraphs = write(draft, form)
        let words = paragraphs.reduce(0) { $0 + $1.phrase.written.words.count }
        if words <= detail.wordLimit { return paragraphs }
      }
    }
    return paragraphs
  }

  private static func compare(
    _ comparison: Comparison, wholes: [Series], detail: Detail, formatting: Formatting
  ) -> [Sentence] {
    let leader = comparison.ranking[0]
    let part = comparison.members[leader]
    let start = wholes[leader].keys.partitionIndex { $0 >= part.series.keys[0] }
    let drafts = ComparisonOutline(comparison: comparison, wholes: wholes).drafts(detail)
    return firstThatFits(drafts, detail: detail, formatting: formatting) { facts, form in
      let sentences = facts.map {
        let phrase = form.language.say($0, of: comparison, form)
        return Sentence(phrase: phrase, seriesIndex: leader, points: start...start + part.last)
      }
      return [Paragraph(heading: nil, sentences: sentences)]
    }.flatMap(\.sentences)
  }

  /// Tells as many series as fit, one by one, for when they cannot be compared.
  private static func list(
    _ all: [Series], sharesDates: Bool, detail: Detail, formatting: Formatting
  ) -> [Sentence] {
    let analyses = all.prefix(detail == .full ? 0 : 5).map(Analysis.init)
    let counts = Array((0...analyses.count).reversed())
    return firstThatFits(counts, detail: detail, formatting: formatting) { count, form in
      var sentences = analyses.prefix(count).enumerated().map { index, analysis in
        let fact: Fact =
          analysis.isOrdered ? .headline(.short) : .ranking([analysis.high], isTop: true)
        return sentence(fact, of: analysis, at: index, formatting: form)
      }
      let untold = detail == .full ? 0 : all.count - count
      let closing = form.language.say(
        Notice.notCompared(count: all.count, untold: untold, sharesDates: sharesDates))
      sentences.append(Sentence(phrase: closing, seriesIndex: 0, points: 0...all[0].count - 1))
      return [Paragraph(heading: nil, sentences: sentences)]
    }.flatMap(\.sentences)
  }
}
