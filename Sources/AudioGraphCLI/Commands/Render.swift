import AudioGraphIO
import AudioGraphKit
import AudioGraphSound

/// `render`: writes the graph as an audio file.
struct Render {
  private let arguments: Arguments
  private let path: String
  private let format: AudioFormat
  private let options: SoundOptions
  private let listening: Listening

  init(_ arguments: Arguments) throws(UsageError) {
    guard let path = arguments[.output] else { throw .needsOutput(.render) }
    if path == "-", Console.isOutputTerminal { throw .audioToTerminal }
    let byName = AudioFormat.allCases.first { path.lowercased().hasSuffix("." + $0.rawValue) }
    let isStream = path == "-" || path.hasPrefix("/dev/")
    guard
      let format = arguments[.audioFormat].flatMap(AudioFormat.init) ?? byName
        ?? (isStream ? .wav : nil)
    else { throw .unknownExtension(path) }
    guard byName == nil || byName == format else { throw .conflict(.audioFormat, .output) }
    (self.arguments, self.path, self.format) = (arguments, path, format)
    options = try arguments.soundOptions()
    listening = try arguments.listening(defaultRate: format.defaultSampleRate)
    if format.sampleRates?.contains(listening.sampleRate) == false { throw .sampleRate(format) }
  }

  func run() throws {
    let input = try Input(arguments)
    let score = try arguments.score(of: input, options: options)
    var synthesizer = try listening.synthesizer(for: score)
    let (rate, channels) = (synthesizer.sampleRate, synthesizer.channelCount)
    let file = try AudioFile(
      path: path, format: format, sampleRate: rate, channelCount: channels, seconds: score.duration)
    let summary = Summary(of: input.figure)
    file.tag(
      title: arguments.title(of: input.series),
      description: "\(summary.text) \(score.caption.written)")
    let (progress, expected) = (Progress(.writing), arguments.isOn(.narrate) ? nil : score.duration)
    var seconds = 0.0
    while let block = try synthesizer.next(
      frames: 4096, speak: { try listening.speaker.samples(of: $0, sampleRate: rate) })
    {
      try file.append(block)
      seconds += Double(block.count / channels) / Double(rate)
      progress.report(expected.map { seconds / $0 })
    }
    try file.commit()
    Console.note(English.wrote(path, seconds: seconds, caption: score.caption))
    input.tellCaveats()
  }
}
