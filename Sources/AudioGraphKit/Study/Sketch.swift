/// A series reduced to the points where a phase could end, with running sums that give the error
/// of a straight line between any two of them in constant time. Values are scaled from 0 to 1,
/// and half by their logarithms if they grow severalfold, so that the early years keep their story.
struct Sketch {
  struct Knot {
    let index: Int
    let value: Double
    /// Sums over the points up to and including this one.
    let sum: Double
    let sumByIndex: Double
    let sumOfSquares: Double
    /// The extremes since the knot before.
    let least: Double
    let greatest: Double
    /// Whether it is in the study's list of turns.
    var isTurn: Bool = false
  }

  /// Knots are taken from so many stretches, which bounds the search for phases.
  private static let stretches: Int = 100
  /// The variation is never less, since it is divided by.
  private static let leastVariation: Double = 1e-12

  let knots: [Knot]
  let count: Int
  let mean: Double
  /// The sum of squared distances from the mean.
  let variation: Double
  let correlationWithNext: Double
  let correlationWithTime: Double

  init(_ study: Study) {
    let count = study.series.count
    var kept = Set(study.series.values.outline(stretches: Self.stretches))
    // A one-point spike needs the points beside it to be drawn, and a jump needs both its ends.
    for index in [study.low, study.high] {
      kept.formUnion([index - 1, index + 1].map { $0.clamped(to: study.window) - study.first })
    }
    for index in [study.steps.fall, study.steps.rise].compactMap({ $0 }) {
      kept.formUnion([index - 1 - study.first, index - study.first])
    }
    let (least, range) = (study.values[study.low], study.range)
    let span = study.growsSeveralfold ? (study.values[study.high] / least).logarithm : nil
    let (knots, squaredSteps) = study.series.values.scan {
      Self.knots(at: kept.sorted(), of: $0) { value in
        let height = (value - least) / range
        return span.map { (height + (value / least).logarithm / $0) / 2 } ?? height
      }
    }
    let (total, n) = (knots[knots.count - 1], Double(count))
    let turns = Set(study.turns.ranked.map { $0.index - study.first })
    self.knots = knots.map { knot in
      var marked = knot
      marked.isTurn = turns.contains(knot.index)
      return marked
    }
    self.count = count
    mean = total.sum / n
    variation = max(total.sumOfSquares - total.sum * mean, Self.leastVariation)
    correlationWithNext = 1 - squaredSteps / (2 * variation)
    correlationWithTime =
      (total.sumByIndex - total.sum * (n - 1) / 2) / (variation * n * (n * n - 1) / 12).squareRoot()
  }

  /// Returns the squared error of the straight line between two knots.
  func error(from start: Knot, to end: Knot) -> Double {
    let length = Double(end.index - start.index)
    let slope = (end.value - start.value) / length
    let sum = end.sum - start.sum
    let sumByOffset = end.sumByIndex - start.sumByIndex - Double(start.index) * sum
    let offsets = length * (length + 1) / 2
    let squaredOffsets = offsets * (2 * length + 1) / 3
    let line =
      length * start.value * start.value + 2 * start.value * slope * offsets
      + slope * slope * squaredOffsets
    let cross = start.value * sum + slope * sumByOffset
    return max(0, end.sumOfSquares - start.sumOfSquares - 2 * cross + line)
  }

  private static func knots(
    at indices: [Int], of values: UnsafeBufferPointer<Double>, height: (Double) -> Double
  ) -> (knots: [Knot], squaredSteps: Double) {
    var knots: [Knot] = []
    var (sum, sumByIndex, sumOfSquares, squaredSteps) = (0.0, 0.0, 0.0, 0.0)
    var (next, previous) = (0, height(values[0]))
    for index in indices {
      var (least, greatest) = (Double.infinity, -Double.infinity)
      while next <= index {
        let value = height(values[next])
        sum += value
        sumByIndex += value * Double(next)
        sumOfSquares += value * value
        squaredSteps += (value - previous) * (value - previous)
        if value < least { least = value }
        if value > greatest { greatest = value }
        (next, previous) = (next + 1, value)
      }
      knots.append(
        Knot(
          index: index, value: previous, sum: sum, sumByIndex: sumByIndex,
          sumOfSquares: sumOfSquares, least: least, greatest: greatest))
    }
    return (knots, squaredSteps)
  }
}
