import AudioGraphKit

extension Draft {
  /// Finds the splits that the file gives evidence for. The rows must be in order.
  func splits(isAdjusted: Bool) -> [Split] {
    guard plan.role?.isPrice == true, plan.role != .adjustedClose else { return [] }
    let closes = extra(.close) ?? values
    var ratios: [Int: Double] = [:]
    // Where a column lists the splits, any other jump is a special dividend or the like.
    if let adjusted = extra(.adjustedClose), extra(.split) == nil {
      var previous: Int?
      for index in closes.indices where closes[index] > 0 && adjusted[index] > 0 {
        defer { previous = index }
        guard let previous else { continue }
        let jump = closes[previous] / closes[index]
        let factor = jump * adjusted[index] / adjusted[previous]
        // A dividend moves the factor too, but by little. Rounding must not pass for a split.
        guard max(factor, 1 / factor) >= 1.19, Self.explains(factor, jump: jump),
          Self.isPrecise(adjusted[index], adjusted[previous], for: factor),
          let ratio = Self.simpleRatio(near: factor)
        else { continue }
        // Rows between may lack an adjusted close, so the split goes where the close jumps.
        func miss(_ row: Int) -> Double {
          (closes[row - 1] / closes[row] / ratio).logarithm.magnitude
        }
        ratios[(previous + 1...index).min { miss($0) < miss($1) } ?? index] = ratio
      }
    }
    for (key, listed) in listedSplits {
      let index = keys.partitionIndex { $0 >= key }
      guard index > 0, index < keys.count, closes[index] > 0, closes[index - 1] > 0 else {
        continue
      }
      // Files write a ratio either way up, and some list it beside closes already adjusted.
      let jump = closes[index - 1] / closes[index]
      let fitting = [listed, 1 / listed].first { Self.explains($0, jump: jump) }
      // An adjusted close that jumps just as the close does shows that the jump is real.
      let adjusted = extra(.adjustedClose).map { $0[index - 1] / $0[index] } ?? .nan
      if let fitting,
        !Self.explains(fitting, jump: adjusted) || Self.explains(fitting, jump: jump / adjusted)
      {
        ratios[index] = ratios[index] ?? fitting
      }
    }
    return ratios.sorted { $0.key < $1.key }.map {
      Split(key: keys[$0.key], ratio: $0.value, isAdjusted: isAdjusted)
    }
  }

  /// Divides earlier prices by each split's ratio. Volumes stay as they were traded.
  func adjust(for splits: [Split]) {
    guard !splits.isEmpty else { return }
    let prices = plan.extras.indices.filter { plan.extras[$0].role.isPrice }
    var (remaining, divisor) = (splits[...], 1.0)
    // Rounding takes off the dust that division leaves, as in 33.33 / 3.
    func divided(_ price: Double) -> Double {
      let exact = price / divisor
      guard (1e-9..<1e11).contains(exact) else { return exact }
      var scale = 1.0
      while exact * scale < 1e11 { scale *= 10 }
      return (exact * scale).rounded() / scale
    }
    for index in keys.indices.reversed() {
      while let split = remaining.last, keys[index] < split.key {
        divisor *= remaining.removeLast().ratio
      }
      guard divisor != 1 else { continue }
      values[index] = divided(values[index])
      for column in prices { extras[column][index] = divided(extras[column][index]) }
    }
  }

  /// Whether a ratio accounts for most of a jump in the close.
  private static func explains(_ ratio: Double, jump: Double) -> Bool {
    let (left, size) = ((jump / ratio).logarithm.magnitude, ratio.logarithm.magnitude)
    return left < jump.logarithm.magnitude && left < size / 2
  }

  /// Whether two prices have enough digits for a factor to be more than their rounding.
  private static func isPrecise(_ first: Double, _ second: Double, for factor: Double) -> Bool {
    let step = 10.0.raised(to: -Double(max(2, Digits(first).places, Digits(second).places)))
    return step / min(first, second) < factor.logarithm.magnitude / 4
  }

  /// Returns the ratio of small whole numbers that a factor is close to, if any.
  private static func simpleRatio(near factor: Double) -> Double? {
    let size = max(factor, 1 / factor)
    guard size < 1e6 else { return nil }
    let ratios = (1...5).map { (size * Double($0)).rounded() / Double($0) }
    // The simplest that fits well wins; a dividend on the same day allows a looser fit.
    func first(of ratios: [Double], within slack: Double) -> Double? {
      ratios.first { ($0 / size - 1).magnitude < slack }
    }
    let best = first(of: ratios, within: 0.012) ?? first(of: Array(ratios.prefix(2)), within: 0.04)
    return best.map { factor > 1 ? $0 : 1 / $0 }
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
