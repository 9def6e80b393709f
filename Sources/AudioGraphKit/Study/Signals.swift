extension Study {
  /// The usual volume is the median of so many points before, of which so many must have one.
  static let usualVolume: (points: Int, least: Int) = (50, 10)
  /// Volume is heavy at this many times the usual, and the heaviest is told at this many times the mean.
  static let heavy: (ofUsual: Double, ofMean: Double) = (2.5, 3)
  /// A doji's body, and a hammer's short wick, are one part in so many of the bar. A hammer follows a
  /// run of so many bars, and its long wick is so many times its body.
  private static let candle: (doji: Double, wick: Double, run: Int, tail: Double) = (20, 10, 5, 2)

  /// Returns the points whose volume is heavy.
  func heavyVolumes(among points: ClosedRange<Int>) -> [Int] {
    guard let volumes = whole.bars[.volume] else { return [] }
    return volumes.scan { volumes in
      points.filter { index in
        // Counting is far quicker than finding a median, and rules out nearly every point.
        let earlier = volumes[max(0, index - Self.usualVolume.points)..<index]
        let isNearSplit = whole.splits.contains {
          $0.index <= index && index - $0.index < Self.usualVolume.points
        }
        return
          (isNearSplit
          || earlier.count { !($0 * Self.heavy.ofUsual > volumes[index]) } * 2 >= earlier.count)
          && volumeMultiple(at: index) ?? 0 >= Self.heavy.ofUsual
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
      if isDoji { return body <= reach / Self.candle.doji }
      guard isEngulfing else {
        guard index > Self.candle.run, body > reach / Self.candle.doji else { return false }
        let run = closes[index - 1] - closes[index - 1 - Self.candle.run]
        return isHammer
          ? run < 0 && lower >= Self.candle.tail * body && upper <= reach / Self.candle.wick
          : run > 0 && upper >= Self.candle.tail * body && lower <= reach / Self.candle.wick
      }
      guard index > 0 else { return false }
      let sign = close > open ? 1.0 : -1.0
      let (oldOpen, oldClose) = (opens[index - 1], closes[index - 1])
      return sign * (oldOpen - oldClose) > 0 && sign * (close - oldOpen) >= 0
        && sign * (oldClose - open) >= 0 && body > (oldOpen - oldClose).magnitude
    }
  }
}
