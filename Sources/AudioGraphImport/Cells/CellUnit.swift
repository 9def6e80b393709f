import AudioGraphKit

/// What a cell or a heading says that its numbers are in.
enum CellUnit: Equatable {
  case percent
  case currency(String)
  case measure(String)

  var text: String {
    switch self {
    case .percent: "%"
    case .currency(let text), .measure(let text): text
    }
  }

  var isCurrency: Bool { if case .currency = self { true } else { false } }

  /// Returns a unit as it is usually written. Mixed case is kept where it may tell milli from mega, as in
  /// "mW" and "Mg".
  static func known(_ text: String) -> String? {
    guard let usual = measures[text.lowercased()] else { return nil }
    let isMixed = text != text.lowercased() && text != text.uppercased()
    return isMixed && (text.first == "m" || (text.first == "M" && text.count == 2)) ? text : usual
  }

  /// Units as they are written, by their small letters.
  static let measures: [String: String] = {
    let units =
      "°C °F ° kg g mg lb lbs oz km cm mm mi kcal kWh MWh GWh TWh kW MW GW ppm bpm mph hPa"
      .words
    var all = Dictionary(uniqueKeysWithValues: units.map { ($0.lowercased(), $0) })
    (all["℃"], all["ºc"], all["℉"], all["ºf"]) = ("°C", "°C", "°F", "°F")
    return all
  }()
}
