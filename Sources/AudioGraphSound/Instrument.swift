import AudioGraphKit

/// A timbre. All are equally loud, over the whole range of pitch.
public struct Instrument: NamedOption {
  /// The name, such as "reed".
  public let name: String
  /// The amplitude of each harmonic. The first is the strongest, so that the pitch is plain.
  package let harmonics: [Double]

  /// Round and warm: the default.
  public static let soft: Instrument = Instrument(name: "soft", harmonics: [1, 0.28, 0.1, 0.03])
  /// A pure tone.
  public static let sine: Instrument = Instrument(name: "sine", harmonics: [1])
  /// Hollow, like a clarinet.
  public static let reed: Instrument = Instrument(
    name: "reed", harmonics: [1, 0, 0.45, 0, 0.22, 0, 0.08])
  /// Stacked octaves.
  public static let organ: Instrument = Instrument(
    name: "organ", harmonics: [1, 0.6, 0, 0.35, 0, 0, 0, 0.12])
  /// Full and bright, to carry on small speakers.
  public static let strings: Instrument = Instrument(
    name: "strings", harmonics: [1, 0.5, 0.33, 0.22, 0.14, 0.09, 0.05])

  /// Every instrument.
  public static let allCases: [Instrument] = [.soft, .reed, .strings, .organ, .sine]

  /// Returns the instrument some places on, in an order in which neighbours differ plainly.
  func advanced(by count: Int) -> Instrument {
    Self.allCases[((Self.allCases.firstIndex(of: self) ?? 0) + count) % Self.allCases.count]
  }

  /// The timbre of a falling candle.
  var contrast: Instrument { self == .reed ? .soft : .reed }
}
