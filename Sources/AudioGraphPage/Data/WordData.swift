import AudioGraphKit

/// What is said of some points of one series, which is most of a page's data and of its making.
struct WordData {
  private let isAlone: Bool
  /// How each point was told by the first range to hold it.
  private var told: [Int: Message] = [:]
  private var rows: [(point: DataPoint, places: Int, texts: [String])] = []
  private var cues: [(String, JSON)] = []
  private var overGaps: [(String, JSON)] = []
  private var landings: [(String, JSON)] = []

  init(isAlone: Bool) { self.isAlone = isAlone }

  var known: Set<Int> { Set(told.keys) }

  /// Starts on another range, which leaves out the points that it would tell the same.
  mutating func restart() { (rows, cues, overGaps, landings) = ([], [], [], []) }

  mutating func add(_ index: Int, in panel: Panel) {
    let (place, study) = (panel.place(of: index), panel.study)
    let before = place > 0 ? panel.kept[place - 1] : index
    var cursor = panel.cursor(at: before)
    let answer = cursor.perform(.move(to: index))
    if told[index] != answer.fullMessage {
      let texts = PointWords(at: panel.cursor(at: index)).texts(in: panel, isAlone: isAlone)
      rows.append((answer.point, study.style.digits(answer.point.value).places, texts))
      told[index] = told[index] ?? answer.fullMessage
    }
    if let cue = answer.cue { cues.append((String(index), .string(cue.name))) }
    // A terse jump to the point beside tells of a gap between them.
    for (from, to) in [(before, index), (index, before)] where answer.cue == .hole {
      let words = panel.language.text(panel.answer(to: .move(to: to), from: from))
      overGaps.append(("\(from) \(to)", .string(words)))
    }
    for (number, own) in panel.rotors.enumerated() {
      let found = own.stops.partitionIndex { $0 >= index }
      guard found < own.stops.count, own.stops[found] == index else { continue }
      let stop =
        index > study.first
        ? panel.stop(.next, from: index - 1, by: own.rotor)
        : panel.stop(.previous, from: index + 1, by: own.rotor)
      landings.append(("\(number) \(index)", .string(stop.words)))
    }
  }

  var json: JSON {
    let points = rows.map { $0.point }
    let texts = PointWords.names.enumerated().map { column, name in
      (name, JSON.strings(rows.map { $0.texts[column] }))
    }
    return .object([
      "indices": .steps(points.map { Double($0.index) }), "texts": .members(texts),
      "years": .steps(points.map { Double($0.time?.year ?? 0) }),
      "days": .steps(points.map { Double($0.time?.dayNumber ?? 0) }),
      "values": .array(points.map { .number($0.value) }),
      "places": .array(rows.map { .integer($0.places) }), "cues": .members(cues),
      "overGaps": .members(overGaps), "landings": .members(landings),
    ])
  }
}
