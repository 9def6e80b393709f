import AudioGraphIO
import AudioGraphKit
import AudioGraphRequest
import AudioGraphSound

/// `describe`: says what the chart shows.
struct Describe {
  let arguments: Arguments

  func run() throws {
    let input = try Input(arguments)
    let detail = arguments.detail
    let summary = Summary(of: input.figure, detail: detail, formatting: arguments.formatting)
    // A brief description has no room for every caveat.
    if detail == .brief { input.tellCaveats(exceptMain: true) }
    switch arguments[.descriptionFormat] {
    case "json": try Console.print(json(summary, of: input).text)
    case "ssml": try Console.print(summary.phrase.ssml)
    default:
      let file = arguments.isOn(.each) ? Message.file(input.paths[0]) : nil
      try Console.print(Message("cli-description", ["file": file, "text": .text(summary.text)]))
    }
    if arguments.isOn(.speak) { try speak(summary) }
  }

  private func speak(_ summary: Summary) throws {
    let phrases = summary.paragraphs.flatMap { paragraph in
      (paragraph.heading.map { [Phrase($0)] } ?? []) + paragraph.sentences.map(\.phrase)
    }
    try arguments.speak(phrases)
  }

  private func json(_ summary: Summary, of input: Input) -> JSON {
    let all = input.series
    let sentences = summary.sentences.map { sentence in
      JSON.object([
        "text": .string(sentence.phrase.written), "spoken": .string(sentence.phrase.spoken),
        "series": .integer(sentence.seriesIndex), "role": .optional(sentence.role?.name),
        "from": all[sentence.seriesIndex][sentence.points.lowerBound].json,
        "to": all[sentence.seriesIndex][sentence.points.upperBound].json,
      ])
    }
    let members: [(String, JSON)] = [
      ("schema", .integer(1)),
      ("title", .string(arguments.formatting.language.text(input.figure.jsonTitle))),
      ("kind", .string(input.figure.kind.rawValue)), ("text", .string(summary.text)),
      ("series", .array(input.studies.map(Self.json))), ("sentences", .array(sentences)),
    ]
    let file = arguments.isOn(.each) ? [("file", JSON.string(input.paths[0]))] : []
    return .members(members + file + input.figure.json)
  }

  private static func json(of study: Study) -> JSON {
    let phases = study.phases.map {
      JSON.object([
        "from": $0.from.json, "to": $0.to.json, "direction": .string($0.direction.rawValue),
      ])
    }
    return .members(
      study.series.jsonMembers + study.series.jsonEnds
        + [("min", study.lowest.json), ("max", study.highest.json)] + study.change.jsonMembers
        + [
          ("trend", .string(study.trend.rawValue)), ("phases", .array(phases)),
          ("shape", .string(study.shape.name)),
          ("cycle", study.cyclePoints.map { .object(["points": .integer($0)]) } ?? .null),
        ])
  }
}

extension Arguments {
  func speak(_ phrases: [Phrase]) throws {
    let score = Score(
      parts: phrases.flatMap { [.speech($0), .pause(0.25)] }, options: SoundOptions())
    try Player(listening(), isInteractive: false).play(score)
  }
}
