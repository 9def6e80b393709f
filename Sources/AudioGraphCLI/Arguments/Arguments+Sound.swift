import AudioGraphIO
import AudioGraphKit
import AudioGraphSound

extension Arguments {
  func soundOptions() throws(UsageError) -> SoundOptions {
    var options = SoundOptions()
    options.duration = number(.duration) ?? options.duration
    options.mode = self[.mode].flatMap(SoundOptions.Mode.init) ?? options.mode
    options.lowHertz = number(.low) ?? options.lowHertz
    options.highHertz = number(.high) ?? options.highHertz
    (options.minimum, options.maximum) = (number(.minimum), number(.maximum))
    options.isLogarithmic = self[.scale] == "log"
    options.instrument = self[.instrument].flatMap(Instrument.init) ?? options.instrument
    options.ticks = self[.ticks].flatMap(SoundOptions.Ticks.init) ?? options.ticks
    options.reference = self[.reference].map { Double($0).map { .value($0) } ?? .first }
    options.sweeps = self[.pan] != "none"
    options.spacesByTime = self[.spacing] == "time"
    options.playsTogether = isOn(.together)
    guard options.lowHertz < options.highHertz else { throw .notBelow(.low, .high) }
    guard options.minimum ?? -.infinity < options.maximum ?? .infinity else {
      throw .notBelow(.minimum, .maximum)
    }
    return options
  }

  func listening(defaultRate: Int? = nil) throws(UsageError) -> Listening {
    try forbid(.mono, with: .stereo)
    var listening = Listening()
    listening.sampleRate = integer(.sampleRate) ?? defaultRate ?? listening.sampleRate
    listening.isMono = isOn(.mono) && !isOn(.stereo)
    listening.volume = self[.volume].flatMap(Self.volume) ?? listening.volume
    listening.speaker.voice = self[.voice] ?? listening.speaker.voice
    listening.speaker.wordsPerMinute = integer(.rate) ?? listening.speaker.wordsPerMinute
    // A voice on the command line asks for espeak-ng, whatever engine is saved.
    if isGiven(.speechCommand) || !isGiven(.voice) {
      listening.speaker.command = self[.speechCommand].flatMap(Self.commandWords)
    }
    let silence = Score(parts: [], options: try soundOptions())
    guard (try? listening.synthesizer(for: silence)) != nil else { throw .rateTooLow }
    return listening
  }

  /// Returns the score of `play` and `render`.
  func score(of input: Input, options: SoundOptions) throws -> Score {
    do {
      return try isOn(.narrate)
        ? Score(
          narrating: input.figure,
          detail: detail,
          formatting: formatting, options: options)
        : Score(of: input.figure, options: options)
    } catch {
      throw FileFailure(paths: input.paths, cause: error)
    }
  }

  /// Reads "0.5", "50" or "50%" as one half.
  static func volume(_ text: String) -> Double? {
    let isPercent = text.hasSuffix("%")
    guard let number = Double(isPercent ? String(text.dropLast()) : text),
      (0...100).contains(number)
    else { return nil }
    // A bare 2 is more likely a wish for double than for near silence.
    guard isPercent || number <= 1 || number >= 5 else { return nil }
    return isPercent || number > 1 ? number / 100 : number
  }

  /// Splits a command at spaces outside quotes. Nothing is expanded, since no shell is used.
  static func commandWords(_ text: String) -> [String]? {
    var words: [String] = []
    var (word, quote): (String?, Character?) = (nil, nil)
    for character in text + " " {
      if character == quote {
        quote = nil
      } else if quote == nil, character == "'" || character == "\"" {
        (word, quote) = (word ?? "", character)
      } else if quote == nil, character.isWhitespace {
        if let done = word.take() { words.append(done) }
      } else {
        word = (word ?? "") + String(character)
      }
    }
    return quote == nil && !words.isEmpty ? words : nil
  }
}

/// A failure of the data, with the files that it came from.
struct FileFailure: Error {
  let paths: [String]
  let cause: any Error
}
