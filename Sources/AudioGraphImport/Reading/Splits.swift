import AudioGraphKit

extension Draft {
  /// The figures beside the values, less any that are all empty. The rows must be in order.
  var bars: [BarField: [Double]] {
    var bars: [BarField: [Double]] = [:]
    for field in BarField.allCases {
      guard let column = Role(rawValue: field.rawValue).flatMap(extra),
        column.contains(where: { !$0.isNaN && $0 != 0 })
      else { continue }
      bars[field] = column
    }
    guard plan.role?.isPrice == true, plan.role != .adjustedClose,
      extra(.split) != nil || !listedSplits.isEmpty
    else { return bars }
    // A split may be listed on a row with no price, and then falls to the next that has one.
    var ratios = [Double](repeating: .nan, count: keys.count)
    for (key, ratio) in listedSplits {
      let index = keys.partitionIndex { $0 >= key }
      if index < keys.count { ratios[index] = ratio }
    }
    bars[.split] = ratios
    return bars
  }
}

extension Cell {
  /// The split ratio in text such as "4", "4:1", "3/2" or "2 for 1 split". One and zero mean none.
  var splitRatio: Double? {
    if let plain = plainNumber(point: UInt8(ascii: ".")), plain == 0 || plain == 1 { return nil }
    let numbers = text.split { !$0.isNumber && $0 != "." && $0 != "," }.compactMap {
      Double(String($0.map { $0 == "," ? "." : $0 }))
    }
    guard let first = numbers.first, numbers.count <= 2 else { return nil }
    let ratio = first / (numbers.dropFirst().first ?? 1)
    return (1e-6...1e6).contains(ratio) && ratio != 1 ? ratio : nil
  }
}
