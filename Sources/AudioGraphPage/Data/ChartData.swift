import AudioGraphKit
import AudioGraphSound

/// Every word, stop and tone of one series, in each of its ranges, for the script to present.
struct ChartData {
  private let home: Panel
  private let isAlone: Bool
  private let options: SoundOptions
  private let id: String
  /// The words of each point, as the first range to hold it has them.
  private var shared: [Int: (full: Message, texts: [String])] = [:]
  private var views: [JSON] = []

  /// A range that is nil is the same as the whole.
  init(_ home: Panel, ranges: [Panel?], number: Int, isAlone: Bool, options: SoundOptions)
    throws(SoundError)
  {
    (self.home, self.isAlone, self.options, id) = (
      home, isAlone, options, Page.id(ofSeries: number)
    )
    let whole = try view(home)
    for panel in ranges {
      if let panel { views.append(try view(panel)) } else { views.append(.null) }
    }
    views.append(whole)
  }

  var json: JSON {
    let rows = shared.sorted { $0.key < $1.key }
    let (study, cursors) = (home.study, rows.map { home.cursor(at: $0.key) })
    let points = cursors.map { $0.point }
    let texts = PointWords.names.enumerated().map { column, name in
      (name, JSON.strings(rows.map { $0.value.texts[column] }))
    }
    let keys = points.map { point -> JSON in
      if case .label(let label) = point.position { return .string(label.folded) }
      return .number(point.time.map { Double($0.seconds) } ?? point.position.rank ?? 0)
    }
    let aliases = rows.map { home.figure.aliases(of: $0.key) }
    let thresholds = home.figure.thresholds.map { all in rows.map { JSON.number(all[$0.key]) } }
    return .object([
      "aliases": .array(aliases[0].isEmpty ? [] : aliases.map(JSON.strings)),
      "thresholds": thresholds.map(JSON.array) ?? .null,
      "indices": .steps(rows.map { Double($0.key) }), "keys": .array(keys),
      "lengths": .array(
        cursors.map { .integer(Int(($0.lastSecond ?? 0) - ($0.point.time?.seconds ?? 0))) }),
      "years": .steps(points.map { Double($0.time?.year ?? 0) }),
      "days": .steps(points.map { Double($0.time?.dayNumber ?? 0) }),
      "values": .array(points.map { .number($0.value) }),
      "places": .array(points.map { .integer(study.style.digits($0.value).places) }),
      "texts": .members(texts), "views": .array(views),
    ])
  }

  private mutating func view(_ panel: Panel) throws(SoundError) -> JSON {
    var cursor = panel.cursor
    let answers = panel.kept.map { cursor.perform(.move(to: $0)) }
    var own: [(String, JSON)] = []
    for (index, full) in zip(panel.kept, answers.map { $0.fullMessage })
    where shared[index]?.full != full {
      let texts = PointWords(at: panel.cursor(at: index))
        .texts(in: panel, isAlone: isAlone)
      if shared[index] == nil {
        shared[index] = (full, texts)
      } else {
        own.append(
          (String(index), .members(zip(PointWords.names, texts).map { ($0, .string($1)) })))
      }
    }
    let spots = panel.kept.map { panel.drawing?.spot(of: $0) ?? panel.figure.place(of: $0) }
    let cues = answers.enumerated().compactMap { place, answer in
      answer.cue.map { (String(place), JSON.string($0.name)) }
    }
    // A terse jump to the point beside tells of a gap between them.
    let overGaps = answers.indices.dropFirst().filter { answers[$0].cue == .hole }.flatMap {
      [($0 - 1, $0), ($0, $0 - 1)].map { from, to -> (String, JSON) in
        let words = panel.answer(to: .move(to: panel.kept[to]), from: panel.kept[from])
        return ("\(from) \(to)", .string(panel.language.text(words)))
      }
    }
    let isField = panel.drawing?.form == .dots || panel.drawing?.form == .cells
    let sound = try SoundData.graph(of: panel, options: options)
    return .members(
      [
        (
          "html",
          .object([
            "lead": .string(panel.lead(id: id).html),
            "keys": .string(Controls(panel: panel).keys.html), "more": .string(panel.more.html),
          ])
        ),
        ("summary", .string(panel.language.text(panel.words(of: cursor.perform(.summary))))),
        ("indices", .steps(panel.kept.map { Double($0) })),
        ("own", .members(own)), ("across", .steps(spots.map { $0.x }, per: 1e4)),
        ("heights", .steps(spots.map { $0.y }, per: 1e3)),
        (
          "pointsBy",
          .string(isField ? "both" : panel.drawing?.rowHeight == nil ? "across" : "height")
        ),
        ("pitches", .steps(answers.map { $0.fraction ?? 0.5 }, per: SoundData.pitches)),
        ("cues", .members(cues)), ("overGaps", .members(overGaps)),
        ("graph", sound), ("patterns", Patterns(panel).json),
      ] + moves(in: panel))
  }

  /// A stop is the slider's place and its words. A move that is refused has no place.
  private func moves(in panel: Panel) -> [(String, JSON)] {
    let study = panel.study
    func stop(_ action: Cursor.Action, from index: Int, by rotor: Rotor = .point) -> JSON {
      var cursor = panel.cursor(at: index)
      if rotor != .point { cursor.perform(.rotor(rotor)) }
      let answer = cursor.perform(action)
      let words = panel.words(of: answer)
      guard !answer.isBoundary else { return .array([.null, .string(panel.language.text(words))]) }
      return .array([
        .integer(panel.place(of: cursor.index)),
        .string(PointWords(at: cursor).pattern(words)),
      ])
    }
    let rotors = panel.rotors.map { rotor, stops -> JSON in
      let landings = stops.map {
        $0 > study.first
          ? stop(.next, from: $0 - 1, by: rotor) : stop(.previous, from: $0 + 1, by: rotor)
      }
      return .object([
        "stops": rotor == .point ? .null : .array(landings),
        "previous": stop(.previous, from: study.first, by: rotor),
        "next": stop(.next, from: study.last, by: rotor),
      ])
    }
    let cells = Controls.cellMoves.filter { _ in panel.cursor.hasRows && !panel.isThinned }.map {
      name, action in
      (name, JSON.array(panel.kept.map { stop(action, from: $0) }))
    }
    // Each is asked from where it lands, so that its words do not depend on the point left.
    let jumps = Controls.jumps.map { name, action in
      var cursor = panel.cursor
      return (name, stop(action, from: cursor.perform(action).point.index))
    }
    return [
      ("jumps", .members(jumps)),
      ("rotors", .array(rotors)),
      ("cells", .members(cells)),
    ]
  }
}
