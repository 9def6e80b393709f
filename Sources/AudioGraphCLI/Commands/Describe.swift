import AudioGraphIO
import AudioGraphKit
import AudioGraphSound

/// `describe`: says what the chart shows.
struct Describe {
  let arguments: Arguments

  func run() throws {
    let input = try Input(arguments)
    let detail = Summary.Detail.all.first { $0.name == arguments[.detail] } ?? .standard
    let summary = Summary(of: input.series, detail: detail)
    // Only the longer descriptions of one series count what is missing.
    if detail == .brief || input.series.count > 1 {
      for line in English.caveats(of: input.series, withSplits: input.series.count > 1) {
        Console.note(line)
      }
    }
    switch arguments[.descriptionFormat] {
    case "json": try Console.print(json(summary, of: input.series).text)
    case "ssml": try Console.print(summary.phrase.ssml)
    default: try Console.print(summary.text)
    }
    if arguments.isOn(.speak) { try speak(summary) }
  }

  private func speak(_ summary: Summary) throws {
    let phrases = summary.paragraphs.flatMap { paragraph in
      (paragraph.heading.map { [Phrase($0)] } ?? []) + paragraph.sentences.map(\.phrase)
    }
    let score = Score(
      parts: phrases.flatMap { [.speech($0), .pause(0.25)] }, options: SoundOptions())
    try Player(arguments.listening(), isInteractive: false).play(score)
  }

  private func json(_ summary: Summary, of all: [Series]) -> JSON {
    let sentences = summary.sentences.map { sentence in
      JSON.object([
        "text": .string(sentence.phrase.written), "spoken": .string(sentence.phrase.spoken),
        "series": .integer(sentence.seriesIndex),
        "from": all[sentence.seriesIndex][sentence.points.lowerBound].json,
        "to": all[sentence.seriesIndex][sentence.points.upperBound].json,
      ])
    }
    return .object([
      "schema": .integer(1), "title": .string(arguments.title(of: all)),
      "text": .string(summary.text),
      "series": .array(all.map(Self.json)), "sentences": .array(sentences),
    ])
  }

  private static func json(of series: Series) -> JSON {
    let analysis = Analysis(series)
    let (shape, change) = (analysis.shape(), analysis.change(from: 0, to: analysis.last))
    let phases = shape.phases.map {
      JSON.object([
        "from": series[$0.from].json, "to": series[$0.to].json,
        "direction": .string($0.direction.rawValue),
      ])
    }
    return .members(
      series.jsonMembers + [
        ("first", series[0].json), ("last", series[analysis.last].json),
        ("min", series[analysis.low].json), ("max", series[analysis.high].json),
      ] + change.jsonMembers + [
        ("trend", .string(shape.trend.rawValue)), ("phases", .array(phases)),
      ])
  }
}
