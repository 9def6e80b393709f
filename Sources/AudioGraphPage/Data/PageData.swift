import AudioGraphKit
import AudioGraphSound

/// Every word, stop and tone that the script presents. It works nothing out for itself.
struct PageData {
  private let options: SoundOptions
  private let volume: Double
  private let table: Wavetable
  private var charts: [JSON] = []

  private static let cueRate: Int = 22_050

  init(_ panels: [Panel], options: SoundOptions, volume: Double) throws(SoundError) {
    (self.options, self.volume) = (options, volume)
    table = Wavetable(options.instrument, options: options, sampleRate: 44_100)
    for panel in panels { charts.append(try chart(panel)) }
  }

  var json: JSON {
    let note = Passage(note: 0, cue: nil, options: options).voices[0].allTones[0]
    let cues = (options.ticks == .silent ? [] : Cue.all).map { cue in
      (
        cue.name,
        JSON.array(
          cue.sound.samples(sampleRate: Self.cueRate).map { .integer(Int(($0 * 1000).rounded())) })
      )
    }
    return .object([
      "harmonics": .array(options.instrument.harmonics.map(JSON.number)), "volume": .number(volume),
      "sweeps": .bool(options.sweeps), "cues": .members(cues), "cueRate": .integer(Self.cueRate),
      "note": .array(envelope(of: note).map { .array([number($0.seconds), .number($0.level)]) }),
      "words": .object(["play": .string(PageWords.play), "stop": .string(PageWords.stop)]),
      "charts": .array(charts),
    ])
  }

  private func chart(_ panel: Panel) throws(SoundError) -> JSON {
    let (study, series) = (panel.study, panel.study.series)
    var cursor = panel.cursor
    func place(_ index: Int) -> JSON { .integer(panel.kept.partitionIndex { $0 >= index }) }
    func stop(_ answer: Announcement) -> JSON {
      .array([place(answer.point.index), .string(answer.full.written)])
    }
    let answers = panel.kept.map { cursor.perform(.move(to: $0)) }
    let jumps = Controls.jumps.compactMap { name, action -> (String, JSON)? in
      let answer = cursor.perform(action)
      return answer.isBoundary ? nil : (name, stop(answer))
    }
    let rotors = ([(Rotor.point, [])] + panel.rotors).map { rotor, stops -> JSON in
      cursor.perform(.rotor(rotor))
      func step(_ count: Int, from index: Int) -> Announcement {
        cursor.perform(.move(to: index))
        return cursor.perform(.step(count))
      }
      let landings = stops.map {
        stop($0 > study.first ? step(1, from: $0 - 1) : step(-1, from: $0 + 1))
      }
      return .object([
        "name": .string(Notice.rotorName(rotor).phrase.written),
        "stops": rotor == .point ? .null : .array(landings),
        "noEarlier": .string(step(-1, from: study.first).full.written),
        "noLater": .string(step(1, from: study.last).full.written),
      ])
    }
    let fractions = answers.map { $0.fraction ?? 0.5 }
    let cues = answers.enumerated().compactMap { place, answer in
      answer.cue.map { (String(place), JSON.string($0.name)) }
    }
    let score = try Score(of: panel.figure, options: options)
    let (places, times) = (panel.kept.map(panel.figure.place), panel.figure.tracks.times?[0])
    func start(of point: Int) -> Double {
      guard let times, point > 0 else { return Double(point) / Double(series.count) }
      return (times[point - 1] + times[point]) / 2
    }
    return .object([
      "starts": .array(panel.kept.map { number(start(of: $0 - study.first), places: 6) }),
      "across": .array(places.map { number($0.x) }),
      "positions": .array(panel.kept.map { position(of: $0, in: study) }),
      "texts": .strings(answers.map(\.full.written)),
      "heights": .array(places.map { number($0.y, places: 3) }),
      "hertz": .array(fractions.map { number(options.hertz(atFraction: $0), places: 1) }),
      "gains": .array(fractions.map { number(table.gain(at: $0), places: 3) }),
      "cues": .members(cues), "jumps": .members(jumps), "rotors": .array(rotors),
      "caption": .string(cursor.perform(.play).terse.written), "duration": .number(score.duration),
      "curve": curve(of: score.passages[0].voices[0]),
      "marks": .array(
        score.passages[0].cues.map { .array([number($0.seconds), .string($0.cue.name)]) }),
    ])
  }

  /// Returns what a point is matched by in another series: its label, or a number that ascends.
  private func position(of index: Int, in study: Study) -> JSON {
    switch study.domain.position(at: index) {
    case .time(let time): .number(Double(study.cadence.end(of: time).seconds))
    case .step(let number): .integer(number)
    case .number(let number): .number(number)
    case .label(let label): .string(label.folded)
    }
  }

  /// Returns corners of [seconds, hertz, gain], to be joined by straight lines.
  private func curve(of voice: Voice) -> JSON {
    var corners: [[Double]] = []
    for tone in voice.allTones {
      for (seconds, fraction, level) in envelope(of: tone) {
        let corner = [
          (seconds * 1e4).rounded() / 1e4,
          (options.hertz(atFraction: fraction) * 10).rounded() / 10,
          (table.gain(at: fraction) * level * 1e3).rounded() / 1e3,
        ]
        if corner != corners.last { corners.append(corner) }
      }
    }
    return .array(corners.map { .array($0.map(JSON.number)) })
  }

  private func envelope(of tone: Tone) -> [(seconds: Double, fraction: Double, level: Double)] {
    (tone.attack > 0 ? [(tone.start, tone.from, 0)] : [])
      + [(tone.start + tone.attack, tone.from, 1), (tone.end - tone.release, tone.to, 1)]
      + (tone.release > 0 ? [(tone.end, tone.to, 0)] : [])
  }

  private func number(_ value: Double, places: Int = 4) -> JSON {
    .number(Digits(value).rounded(places: places).value)
  }
}
