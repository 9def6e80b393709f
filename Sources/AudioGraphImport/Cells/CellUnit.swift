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
