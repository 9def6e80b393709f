import CSndfile

/// A kind of audio file, named by its extension.
package enum AudioFormat: String, CaseIterable, Sendable {
  case wav, flac, ogg, opus, mp3

  /// The only sample rates that the format can hold, if it is limited.
  package var sampleRates: [Int]? {
    switch self {
    case .opus: [8000, 12_000, 16_000, 24_000, 48_000]
    case .mp3: [8000, 11_025, 12_000, 16_000, 22_050, 24_000, 32_000, 44_100, 48_000]
    case .wav, .flac, .ogg: nil
    }
  }

  package var defaultSampleRate: Int { self == .opus ? 48_000 : 44_100 }

  var code: Int32 {
    switch self {
    case .wav: Int32(SF_FORMAT_WAV | SF_FORMAT_PCM_16)
    case .flac: Int32(SF_FORMAT_FLAC | SF_FORMAT_PCM_16)
    case .ogg: Int32(SF_FORMAT_OGG | SF_FORMAT_VORBIS)
    // As numbers, so that this builds with a libsndfile from before these formats.
    case .opus: 0x20_0064
    case .mp3: 0x23_0082
    }
  }

  /// Returns a tag as a C string. The MP3 encoder takes Latin-1, and the others UTF-8.
  func tag(_ text: String) -> [CChar] {
    let scalars = text.prefix(1500).unicodeScalars
    let bytes =
      self == .mp3
      ? scalars.flatMap { scalar -> [UInt8] in
        UInt8(exactly: scalar.value).map { [$0] } ?? Array((scalar == "€" ? "EUR " : "?").utf8)
      } : Array(String(scalars).utf8)
    return bytes.map { CChar(truncatingIfNeeded: $0) } + [0]
  }
}
