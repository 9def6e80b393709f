extension Study {
  /// Returns the points whose volume is at least two and a half times the usual.
  func heavyVolumes(among points: ClosedRange<Int>) -> [Int] {
    guard let volumes = whole.bars[.volume] else { return [] }
    return volumes.scan { volumes in
      points.filter { index in
        // Counting is far quicker than finding a median, and rules out nearly every point.
        let earlier = volumes[max(0, index - 50)..<index]
        let isNearSplit = whole.splits.contains { $0.index <= index && index - $0.index < 50 }
        return (isNearSplit || earlier.count { !($0 * 2.5 > volumes[index]) } * 2 >= earlier.count)
          && volumeMultiple(at: index) ?? 0 >= 2.5
      }
    }
  }

  func dividends(among points: ClosedRange<Int>) -> [Int] {
    whole.bars[.dividend].map { paid in points.filter { paid[$0] > 0 } } ?? []
  }

  /// Returns the points in view whose bars have the shape that a rotor is named for.
  func candles(_ shape: Rotor) -> [Int] {
    guard let opens = whole.bars[.open], let highs = whole.bars[.high], let lows = whole.bars[.low],
      whole.measure.isPrice
    else { return [] }
    let closes = values
    let (isDoji, isHammer, isEngulfing) = (shape == .doji, shape == .hammer, shape == .engulfing)
    return window.filter { index in
      let (open, close, reach) = (opens[index], closes[index], highs[index] - lows[index])
      let (top, bottom) = (max(open, close), min(open, close))
      let (body, upper, lower) = (top - bottom, highs[index] - top, bottom - lows[index])
      guard open > 0, lows[index] > 0, reach > 0, upper >= 0, lower >= 0 else { return false }
      if isDoji { return body <= reach / 20 }
      guard isEngulfing else {
        guard index > 5, body > reach / 20 else { return false }
        let run = closes[index - 1] - closes[index - 6]
        return isHammer
          ? run < 0 && lower >= 2 * body && upper <= reach / 10
          : run > 0 && upper >= 2 * body && lower <= reach / 10
      }
      guard index > 0 else { return false }
      let sign = close > open ? 1.0 : -1.0
      let (oldOpen, oldClose) = (opens[index - 1], closes[index - 1])
      return sign * (oldOpen - oldClose) > 0 && sign * (close - oldOpen) >= 0
        && sign * (oldClose - open) >= 0 && body > (oldOpen - oldClose).magnitude
    }
  }
}
