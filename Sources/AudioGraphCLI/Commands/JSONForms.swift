import AudioGraphKit

// The parts of JSON output that commands share. Their keys are part of the public contract.

extension DataPoint {
  var jsonMembers: [(String, JSON)] {
    [("index", .integer(index)), ("x", .string(x)), ("value", .number(value))]
  }

  var json: JSON { .members(jsonMembers) }
}

extension Change {
  var jsonMembers: [(String, JSON)] {
    let tidy = percent.map { JSON.number(Digits($0).rounded(significant: 12).value) }
    return [("change", .number(amount)), ("changePercent", tidy ?? .null)]
  }
}

extension Series {
  var jsonMembers: [(String, JSON)] {
    let splits = splits.map {
      JSON.object([
        "x": .string(x(forKey: $0.key)), "ratio": .number($0.ratio),
        "adjusted": .bool($0.isAdjusted),
      ])
    }
    return [
      ("name", .string(name)), ("symbol", .optional(symbol)), ("currency", .optional(currency)),
      ("column", .optional(column)), ("count", .integer(count)),
      ("missing", .integer(missing.count)),
      ("splits", .array(splits)),
    ]
  }
}
