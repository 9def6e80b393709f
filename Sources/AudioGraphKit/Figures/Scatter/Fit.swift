package typealias Dot = (x: Double, y: Double)

/// The sums that a straight line through some dots is found from.
struct Moments {
  /// Student's t at one in a hundred is about the first, plus the second over the degrees of freedom.
  private static let chance: (floor: Double, few: Double) = (2.6, 8)
  /// So few dots may line up by chance, however straight their line.
  private static let tooFew: Double = 3

  private(set) var count: Double = 0
  private(set) var mean: Dot = (0, 0)
  private(set) var xx: Double = 0
  private(set) var xy: Double = 0
  private(set) var yy: Double = 0

  init(_ dots: some Sequence<Dot>) {
    // Sums are taken from the first dot, so that large numbers that are close keep their digits.
    var (origin, sum): (Dot, Dot) = ((0, 0), (0, 0))
    for dot in dots {
      if count == 0 { origin = dot }
      let (x, y) = (dot.x - origin.x, dot.y - origin.y)
      (count, sum, xx, xy, yy) = (
        count + 1, (sum.x + x, sum.y + y), xx + x * x, xy + x * y, yy + y * y
      )
    }
    guard count > 0 else { return }
    mean = (origin.x + sum.x / count, origin.y + sum.y / count)
    (xx, xy, yy) = (
      xx - sum.x * sum.x / count, xy - sum.x * sum.y / count, yy - sum.y * sum.y / count
    )
  }

  /// Pearson's correlation, or nil if either number never varies.
  var r: Double? {
    xx > 0 && yy > 0 ? (xy / xx.squareRoot() / yy.squareRoot()).clamped(to: -1...1) : nil
  }
  var slope: Double { xy / xx }

  func without(_ dot: Dot) -> Moments {
    var rest = self
    let (x, y, weight) = (dot.x - mean.x, dot.y - mean.y, count / (count - 1))
    (rest.count, rest.xx, rest.xy, rest.yy) = (
      count - 1, xx - weight * x * x, xy - weight * x * y, yy - weight * y * y
    )
    // What is left of a sum that one dot made is only dust.
    if rest.xx < xx * Double.dust || rest.yy < yy * Double.dust { rest.xx = 0 }
    return rest
  }

  /// Whether the correlation is more than about one set in a hundred would have by chance.
  var isBeyondChance: Bool {
    guard let r, count > Self.tooFew else { return false }
    let needed = Self.chance.floor + Self.chance.few / (count - 2)
    return r * r * (count - 2) > needed * needed * (1 - r * r)
  }
}

/// The polynomial of some degree that is nearest to some dots, by least squares.
struct Fit {
  /// A robust fit is made again so many times, each without the worst dot in so many.
  private static let trimming: (rounds: Int, oneIn: Int) = (2, 10)

  /// The sum of the squared misses.
  let error: Double
  private let centre: Double
  private let unit: Double
  /// From the highest power.
  private let coefficients: [Double]

  init(_ dots: [Dot], degree: Int) {
    let moments = Moments(dots)
    let (centre, unit) = (
      moments.mean.x, moments.xx > 0 ? (moments.count / moments.xx).squareRoot() : 0
    )
    var misses = dots.map { $0.y }
    var (sum, earlier): ([Double], [(values: [Double], terms: [Double])]) = (
      Array(repeating: 0, count: degree + 1), []
    )
    func dot(_ left: [Double], _ right: [Double]) -> Double {
      zip(left, right).reduce(0) { $0 + $1.0 * $1.1 }
    }
    // Each power is made orthogonal to those below it, and can then be fitted alone.
    for power in 0...degree {
      var values = dots.map { (($0.x - centre) * unit).raised(to: Double(power)) }
      var terms = (0...degree).map { $0 == power ? 1.0 : 0 }
      for lower in earlier {
        let overlap = dot(values, lower.values) / dot(lower.values, lower.values)
        values = zip(values, lower.values).map { $0 - overlap * $1 }
        terms = zip(terms, lower.terms).map { $0 - overlap * $1 }
      }
      guard dot(values, values) > Double.dust else { break }
      let weight = dot(misses, values) / dot(values, values)
      misses = zip(misses, values).map { $0 - weight * $1 }
      sum = zip(sum, terms).map { $0 + weight * $1 }
      earlier.append((values, terms))
    }
    (self.centre, self.unit, coefficients, error) = (
      centre, unit, sum.reversed(), dot(misses, misses)
    )
  }

  /// Fits all but the worst of the dots, so that a few strays do not bend it.
  init(robust dots: [Dot], degree: Int) {
    self.init(dots, degree: degree)
    for _ in 0..<Self.trimming.rounds {
      let fit = self
      let nearest = dots.map { (dot: $0, miss: fit.miss($0).magnitude) }.sorted {
        $0.miss < $1.miss
      }
      self = Fit(
        nearest.dropLast(max(1, dots.count / Self.trimming.oneIn)).map { $0.dot }, degree: degree)
    }
  }

  func value(at x: Double) -> Double {
    let scaled = (x - centre) * unit
    var sum = 0.0
    for coefficient in coefficients { sum = sum * scaled + coefficient }
    return sum
  }

  func miss(_ dot: Dot) -> Double { dot.y - value(at: dot.x) }
}
