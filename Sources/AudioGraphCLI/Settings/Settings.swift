import AudioGraphImport
import AudioGraphKit

/// Saved preferences. Each has the name of the option that it stands in for.
package struct Settings: Sendable {
  package static let options: [Option] = [
    .low, .high, .volume, .mono, .instrument, .duration, .voice, .rate, .speechCommand, .verbosity,
    .hints,
  ]
  static let favoritesName: String = "favorites"
  package static let names: [String] = options.map(\.name) + [favoritesName]
  static let version: Int = 1

  /// Symbols, or names where there is no symbol.
  var favorites: [String] = []
  private var values: [Option: String] = [:]
  /// What a later release may have added without a new version, kept as it is.
  private var unknown: [(String, JSON)] = []

  init() {}

  package init(bytes: [UInt8], path: String) throws(Failure) {
    let damaged = Failure.damagedSettings(path: path)
    let text = bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? Array(bytes[3...]) : bytes
    guard String(decoding: text, as: UTF8.self).utf8.elementsEqual(text),
      let document = try? JSONDocument(text), !document.hasComments, document.roots.count == 1,
      let root = document.roots.first, root.isObject,
      case .integer(let version) = root["version"]?.copy, version >= 1
    else { throw damaged }
    guard version <= Self.version else { throw .newerSettings(path: path) }
    for (key, value) in root.children {
      let name = key?.text ?? ""
      if let option = Self.option(named: name) {
        guard let checked = try? option.checked(value.text) else { throw damaged }
        values[option] = checked
      } else if name == Self.favoritesName {
        guard value.isArray, value.children.allSatisfy(\.value.isString) else { throw damaged }
        favorites += value.children.map(\.value.text)
      } else if name != "version" {
        unknown.append((name, value.copy))
      }
    }
  }

  static func option(named name: String) -> Option? { options.first { $0.name == name } }

  subscript(option: Option) -> String? {
    get { values[option] }
    set { values[option] = newValue }
  }

  /// The file's contents, one member to a line.
  package var text: String {
    let saved = Self.options.compactMap { option in
      values[option].map { (option.name, option.json($0)) }
    }
    let members =
      [("version", .integer(Self.version))] + saved + [(Self.favoritesName, .strings(favorites))]
      + unknown
    return "{\n" + members.map { "  \(JSON.string($0).text): \($1.text)" }.joined(separator: ",\n")
      + "\n}\n"
  }
}

extension Option {
  /// Returns a checked value as JSON of its natural type.
  func json(_ text: String) -> JSON {
    switch value {
    case .number, .integer: return Int(text).map(JSON.integer) ?? .number(Double(text) ?? 0)
    case _ where self == .volume: return .number(Arguments.volume(text) ?? 1)
    case _ where self == .mono || self == .hints: return .bool(text == "on")
    default: return .string(text)
    }
  }
}
