/// Running sums of the values in view, which give the mean of any stretch at once.
/// For a long series, a stretch's ends are taken to the nearest of a few thousand places.
struct Profile: Sendable {
  private let sums: [Double]
  private let stride: Int
  private let window: ClosedRange<Int>
  private let floor: Double
  /// Whether a move is judged by its share of the value, as well as of the range.
  private let isProportional: Bool

  /// A running mean is of one part in so many of its stretch.
  private static let parts: Int = 5
  /// It takes in at least so many points, up to half of all, and moves along in so many steps.
  private static let running: (points: Int, steps: Int) = (3, 20)
  /// No more sums than this are kept, however long the series.
  private static let mostSums: Int = 4000
  /// A drift is all one way if its ends span this share of it. It is then level only within this factor.
  private static let oneWay: (share: Double, ratio: Double) = (0.9, 1.07)
  /// A stretch whose running mean moves by more than this factor is not level.
  private static let levelRatio: Double = 1.12

  init(_ study: Study) {
    let (stride, floor) = ((study.series.count - 1) / Self.mostSums + 1, study.values[study.low])
    sums = study.series.values.scan { values in
      var sums = [0.0]
      for start in Swift.stride(from: 0, to: values.count, by: stride) {
        sums.append(
          values[start..<min(values.count, start + stride)].reduce(sums[sums.count - 1]) {
            $0 + ($1 - floor)
          })
      }
      return sums
    }
    (self.stride, self.floor, window) = (stride, floor, study.window)
    isProportional = study.allowsPercent || study.series.measure.isPrice
  }

  @inline(__always) func mean(_ points: Range<Int>) -> Double {
    let start = (points.lowerBound - window.lowerBound) / stride
    let end = max(start + 1, (points.upperBound - window.lowerBound + stride - 1) / stride)
    return floor + (sums[end] - sums[start])
      / Double(min(end * stride, window.count) - start * stride)
  }

  /// Returns how far the mean of a fifth of a stretch moves along it, which scatter hardly affects.
  func drift(_ points: ClosedRange<Int>) -> ClosedRange<Double> {
    let width = max(1, points.count / Self.parts, min(Self.running.points, points.count / 2))
    var (least, greatest) = (Double.infinity, -Double.infinity)
    for place in 0...Self.running.steps {
      let start =
        points.lowerBound
        + Int(Double(points.count - width) * Double(place) / Double(Self.running.steps))
      let mean = mean(start..<start + width)
      (least, greatest) = (min(least, mean), max(greatest, mean))
    }
    return least...greatest
  }

  /// Whether a stretch is level in proportion to its own values, however small beside the rest.
  func isLevel(_ points: ClosedRange<Int>) -> Bool {
    guard isProportional else { return true }
    let drift = drift(points)
    guard drift.lowerBound > 0 else { return true }
    // A drift that goes all one way is a move sooner than one that wanders.
    let width = max(1, points.count / Self.parts)
    let net =
      mean(points.upperBound + 1 - width..<points.upperBound + 1)
      - mean(points.lowerBound..<points.lowerBound + width)
    let isOneWay =
      points.count >= Study.leastScatter
      && net.magnitude >= Self.oneWay.share * (drift.upperBound - drift.lowerBound)
    return drift.upperBound <= (isOneWay ? Self.oneWay.ratio : Self.levelRatio) * drift.lowerBound
  }
}
