/// Bars as four notes each: open, high, low and close.
struct Candles: Sendable {
  /// The least seconds for a candle, so that each of its notes is held.
  static let seconds: Double = 4 * (Holds.seconds + Holds.margin)

  /// Fractions of the range, with NaN where a bar lacks the figure.
  let open: [Float]
  let high: [Float]
  let low: [Float]
  let close: [Float]
  let timeline: Timeline

  /// Returns the notes of the next candle. Bars too quick to follow merge, keeping their extremes.
  func tones(after point: inout Int) -> [Tone] {
    guard point < timeline.count else { return [] }
    let (first, start) = (point, timeline.boundary(before: point))
    repeat {
      point += 1
    } while point < timeline.count && timeline.boundary(before: point) - start < Self.seconds - 1e-9
    if timeline.duration - timeline.boundary(before: point) < Self.seconds - 1e-9 {
      point = timeline.count
    }
    var (top, bottom) = (close[first], close[first])
    for index in first..<point {
      for price in [open[index], high[index], low[index], close[index]] {
        (top, bottom) = (.maximum(top, price), .minimum(bottom, price))
      }
    }
    let prices = [open[first].isNaN ? close[first] : open[first], top, bottom, close[point - 1]]
    // Any time to spare goes to a rest, which parts one candle from the next.
    let span = timeline.boundary(before: point) - start
    let length = max(min(span, Self.seconds), span * 0.8) / 4
    return prices.enumerated().map { place, price in
      var tone = Tone.note(
        Double(price), from: start + Double(place) * length, to: start + Double(place + 1) * length)
      tone.isContrasting = prices[3] < prices[0]
      return tone
    }
  }
}
