/// Something to chart that is worked out from a whole series, before any window is applied.
package enum Indicator: Hashable, Sendable {
  case price, totalReturn, stepReturn, drawdown, volume, rsi, macd
  case average(Int)

  /// In the order of turning.
  package static let usual: [Indicator] = [
    .price, .totalReturn, .stepReturn, .drawdown, .volume, .average(50), .average(200), .rsi, .macd,
  ]

  package var name: String {
    switch self {
    case .price: "price"
    case .totalReturn: "total-return"
    case .stepReturn: "return"
    case .drawdown: "drawdown"
    case .volume: "volume"
    case .average(let length): "average-\(length)"
    case .rsi: "rsi"
    case .macd: "macd"
    }
  }

  package init?(name: String) {
    let name = name.lowercased().words.joined(separator: "-")
    if name.hasPrefix("average-"), let length = Int32(name.dropFirst(8)), length >= 2 {
      self = .average(Int(length))
    } else if let found = Self.usual.first(where: { $0.name == name }) {
      self = found
    } else {
      return nil
    }
  }

  /// Whether its level matters more than its course.
  var isGauge: Bool { [.rsi, .macd, .drawdown, .volume].contains(self) }

  /// Why a series has no such measure.
  package enum Lack: Error, Hashable, Sendable {
    case order, dividends, volume
    /// A percentage of its values would mislead.
    case trueZero
    case points(needed: Int)
  }
}

/// Where a series that no file holds came from.
package indirect enum Origin: Equatable, Sendable {
  case measured(Indicator, of: Series)
  case portfolio(History.Basis)
}

extension Indicator {
  /// How many points its first figure needs.
  var span: Int {
    switch self {
    case .average(let length): length
    case .rsi: 15
    case .macd: 26
    default: 2
    }
  }
}
