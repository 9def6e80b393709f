/// One of a set of choices that an app can list, and save by name. Later releases may add to a set.
///
///     let names = Rotor.allCases.map(\.name)
///     let saved = Rotor(rawValue: "month")
public protocol NamedOption: CaseIterable, RawRepresentable, Hashable, Sendable
where RawValue == String {
  /// The name that the command line also uses. It never changes.
  var name: String { get }
}

extension NamedOption {
  /// The name.
  public var rawValue: String { name }

  /// Returns the choice with this name, or nil if there is none.
  public init?(rawValue: String) {
    guard let found = Self.allCases.first(where: { $0.name == rawValue }) else { return nil }
    self = found
  }
}

#if !hasFeature(Embedded)
  extension Series.Kind: Codable {}
  extension Summary.Detail: Codable {}
  extension Rotor: Codable {}
  extension Study.Shape: Codable {}
#endif
