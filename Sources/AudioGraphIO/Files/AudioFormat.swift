import CSndfile

/// A kind of audio file.
public struct AudioFormat: Hashable, Sendable, CustomStringConvertible {
  /// Its extension, such as "wav".
  public let name: String
  /// libsndfile's number for it.
  let code: Int32
  /// The only sample rates that the format can hold, if it is limited.
  package var sampleRates: [Int]?

  /// 16-bit samples, in a file of at most 4 gigabytes.
  public static let wav: AudioFormat = .init(
    name: "wav", code: Int32(SF_FORMAT_WAV | SF_FORMAT_PCM_16))
  /// 16-bit samples, packed with no loss.
  public static let flac: AudioFormat = .init(
    name: "flac", code: Int32(SF_FORMAT_FLAC | SF_FORMAT_PCM_16))
  /// Ogg Vorbis.
  public static let ogg: AudioFormat = .init(
    name: "ogg", code: Int32(SF_FORMAT_OGG | SF_FORMAT_VORBIS))
  // These two have numbers, so that this builds with a libsndfile from before them.
  /// Ogg Opus, at 8, 12, 16, 24 or 48 kilohertz. It needs libsndfile 1.1.
  public static let opus: AudioFormat = .init(
    name: "opus", code: 0x20_0064, sampleRates: [8000, 12_000, 16_000, 24_000, 48_000])
  /// MP3, at the usual rates up to 48 kilohertz. It needs libsndfile 1.1.
  public static let mp3: AudioFormat = .init(
    name: "mp3", code: 0x23_0082,
    sampleRates: [8000, 11_025, 12_000, 16_000, 22_050, 24_000, 32_000, 44_100, 48_000])

  /// Every format.
  public static let all: [AudioFormat] = [.wav, .flac, .ogg, .opus, .mp3]

  /// Its name.
  public var description: String { name }

  package var defaultSampleRate: Int { self == .opus ? 48_000 : 44_100 }

  /// Returns the format that a path's extension names.
  package static func of(path: String) -> AudioFormat? {
    all.first { path.lowercased().hasSuffix("." + $0.name) }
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
