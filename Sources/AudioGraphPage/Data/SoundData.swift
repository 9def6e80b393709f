import AudioGraphKit
import AudioGraphSound

/// The score and the instrument, as numbers that Web Audio can follow.
enum SoundData {
  /// The steps between the lowest pitch and the highest, each too fine to hear.
  static let pitches: Double = 1000
  private static let cueRate: Int = 22_050

  static func instrument(_ options: SoundOptions, volume: Double) -> JSON {
    let table = Wavetable(options.instrument, options: options, sampleRate: 44_100)
    let note = envelope(of: Passage(note: 0, cue: nil, options: options).voices[0].allTones[0])
    let fractions = (0...Int(pitches)).map { Double($0) / pitches }
    let cues = Cue.all.map { cue in
      (cue.name, JSON.steps(cue.sound.samples(sampleRate: cueRate).map { Double($0) }, per: 1e3))
    }
    return .object([
      "harmonics": .array(options.instrument.harmonics.map { .number($0) }),
      "volume": .number(volume), "hasCues": .bool(options.ticks != .silent),
      "sweeps": .bool(options.sweeps), "cues": .members(cues), "cueRate": .integer(cueRate),
      "note": .array(note.map { .array([.number($0.seconds), .number($0.level)]) }),
      "hertz": .steps(fractions.map { options.hertz(atFraction: $0) }, per: 10),
      "gains": .steps(fractions.map { table.gain(at: $0) }, per: 1e3),
    ])
  }

  /// A panel's passage, and the second at which each of its points starts.
  static func graph(of panel: Panel, options: SoundOptions) throws(SoundError) -> JSON {
    let whole = try Score(of: panel.figure, options: options).passages[0]
    let (study, times) = (panel.study, panel.figure.tracks.times?[0])
    let starts = panel.kept.map { $0 - study.first }.map { point -> Double in
      guard let times, point > 0, point < times.count else {
        return Double(point) / Double(study.series.count)
      }
      return (times[point - 1] + times[point]) / 2
    }
    return .object([
      "passage": passage(whole), "starts": .steps(starts.map { $0 * whole.duration }, per: 1e4),
    ])
  }

  /// The corners of the first voice's tones, to be joined by straight lines, and the cues.
  static func passage(_ passage: Passage) -> JSON {
    var corners: [(seconds: Double, fraction: Double, level: Double)] = []
    for corner in (passage.voices.first?.allTones ?? []).flatMap(envelope)
    where corners.last.map({ $0 != corner }) ?? true {
      corners.append(corner)
    }
    return .object([
      "duration": .number(passage.duration), "times": .steps(corners.map { $0.seconds }, per: 1e4),
      "pitches": .steps(corners.map { $0.fraction }, per: pitches),
      "levels": .steps(corners.map { $0.level }),
      "marks": .array(
        passage.cues.map {
          .array([.number(($0.seconds * 1e4).rounded() / 1e4), .string($0.cue.name)])
        }),
    ])
  }

  private static func envelope(of tone: Tone) -> [(
    seconds: Double, fraction: Double, level: Double
  )] {
    (tone.attack > 0 ? [(tone.start, tone.from, 0)] : [])
      + [(tone.start + tone.attack, tone.from, 1), (tone.end - tone.release, tone.to, 1)]
      + (tone.release > 0 ? [(tone.end, tone.to, 0)] : [])
  }
}
