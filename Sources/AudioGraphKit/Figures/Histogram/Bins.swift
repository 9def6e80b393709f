/// Counts between edges.
struct Bins: Sendable {
  /// A width is rounded within one part in so many of itself, which sheds the dust of subtraction.
  private static let widthParts: Double = 1e4

  /// One more than there are counts. A bin holds its lower edge, and the last its upper too.
  var edges: [Double]
  var counts: [Double]
  /// Whether the first and last bin take in all that is beyond, and so have no true width.
  var isOpen: (below: Bool, above: Bool) = (false, false)
  /// The step between the values that can occur, if only some can, as with whole numbers.
  var step: Double = 0
  /// What a file called them.
  var labels: [String]?
  /// The upper ends that a file gave, which may fall short of the next bin, as 34 does of 35.
  var tops: [Double]?

  var total: Double { counts.reduce(0, +) }
  var closed: Range<Int> { (isOpen.below ? 1 : 0)..<counts.count - (isOpen.above ? 1 : 0) }

  func width(_ bin: Int) -> Double {
    (edges[bin + 1] - edges[bin]).rounded(within: (edges[bin + 1] - edges[bin]) / Self.widthParts)
  }
  /// The greatest value that a bin is said to hold.
  func top(_ bin: Int) -> Double { (edges[bin + 1] - step).tidied }
  func middle(_ bin: Int) -> Double { ((edges[bin] + top(bin)) / 2).tidied }
  func bin(holding value: Double) -> Int {
    (edges.partitionIndex { $0 > value } - 1).clamped(to: 0...counts.count - 1)
  }

  var usualWidth: Double { closed.map(width).sorted()[(closed.count - 1) / 2] }
  var isEven: Bool { closed.allSatisfy { width($0) == width(closed.lowerBound) } }

  /// The counts as they are drawn, so that a wide bin's area and not its height is its count.
  var heights: [Double] {
    let usual = usualWidth
    return counts.indices.map {
      closed.contains($0) ? counts[$0] * (usual / width($0)) : counts[$0]
    }
  }

  /// The edges as they are drawn, with an open bin as wide as the usual one.
  var drawnEdges: [Double] {
    var drawn = edges
    if isOpen.below { drawn[0] = edges[1] - usualWidth }
    if isOpen.above { drawn[counts.count] = edges[counts.count - 1] + usualWidth }
    return drawn
  }

  /// Returns some of the bins.
  func part(_ range: ClosedRange<Int>) -> Bins {
    Bins(
      edges: Array(edges[range.lowerBound...range.upperBound + 1]), counts: Array(counts[range]),
      isOpen: (isOpen.below && range.contains(0), isOpen.above && range.contains(counts.count - 1)),
      step: step, labels: labels.map { Array($0[range]) }, tops: tops.map { Array($0[range]) })
  }

  /// Returns a quantile, taking the values of each bin to be spread evenly through it.
  func quantile(_ share: Double) -> Double {
    var left = share * total
    for bin in counts.indices {
      if counts[bin] > 0, left <= counts[bin] {
        return edges[bin] + (top(bin) - edges[bin]) * left / counts[bin]
      }
      left -= counts[bin]
    }
    return top(counts.count - 1)
  }
}

extension Bins {
  private static let mostBins: Double = 40
  /// Edges keep twelve digits. So whole numbers have bins of their own only below this size, and no
  /// other bin is finer than this share of its values.
  private static let mostExact: Double = 1e11
  private static let finest: Double = 1e-9
  /// How many values are sampled for the step that they were measured in.
  private static let sampled: Int = 2000
  /// Values that are so many widths of the middle half beyond the rest do not set the bins' width.
  private static let farWidths: Double = 8
  /// Bins of whole numbers that are no wider than this are told by the numbers that they hold.
  private static let widestCounted: Double = 5
  /// Over a wider range, values are whole only for want of digits.
  private static let widestWhole: Double = 1e15
  /// Where the values have no span, a bin is about one part in so many of their size.
  private static let loneParts: Double = 10
  /// However many bins there are, values within so many more of the rest need no open one.
  private static let leastReach: Double = 3
  /// A round width may be this many times finer than the ideal and, for dust, this share of the least.
  private static let leeway: (ideal: Double, least: Double) = (1.5, 0.999)

  /// Counts values in bins of a round width. Those far outside the `body` share an open bin.
  init(counting study: Study, _ spread: Spread, body: ClosedRange<Double>) {
    let (values, all) = (study.series.values, study.scale.values)
    let count = Double(values.count)
    // A bin finer than the values were measured would leave a comb of empty ones.
    let sample = Set(
      stride(from: 0, to: values.count, by: values.count / Self.sampled + 1).map { values[$0] }
    ).sorted()
    let grain = zip(sample, sample.dropFirst()).map { $1 - $0 }.min() ?? 0
    let areWhole =
      all.upperBound - all.lowerBound < Self.widestWhole
      && values.scan { $0.allSatisfy { $0 == $0.rounded() } }
    // The narrower of Freedman and Diaconis's width and Sturges's.
    let near = (
      max(body.lowerBound, spread.quantiles[0] - Self.farWidths * spread.width),
      min(body.upperBound, spread.quantiles[4] + Self.farWidths * spread.width)
    )
    let span = near.1 - near.0
    let ideal = min(
      2 * spread.width / count.raised(to: 1 / 3), span / (1 + count.logarithm / 0.693))
    let size = max(near.0.magnitude, near.1.magnitude)
    let least = max(
      span / Self.mostBins, sample.count * 2 < values.count ? grain : 0,
      areWhole && size < Self.mostExact ? 1 : size * Self.finest)
    let width = Self.round(span > 0 ? ideal : size / Self.loneParts, atLeast: least)
    func place(_ value: Double) -> Double { (value / width).tidied.rounded(.down) }
    let reach = max(Self.leastReach, (Self.mostBins - span / width) / 2) * width
    isOpen = (all.lowerBound < near.0 - reach, all.upperBound > near.1 + reach)
    let (first, last) = (
      place(isOpen.below ? near.0 : all.lowerBound), place(isOpen.above ? near.1 : all.upperBound)
    )
    edges = (0...Int(last - first) + 1).map { ((first + Double($0)) * width).tidied }
    step = areWhole && width <= Self.widestCounted && size < Self.mostExact ? 1 : 0
    if isOpen.below { edges.insert(all.lowerBound, at: 0) }
    if isOpen.above { edges.append(all.upperBound + step) }
    let (edges, origin, end) = (edges, first - (isOpen.below ? 1 : 0), edges.count - 2)
    var counts = [Double](repeating: 0, count: end + 1)
    values.scan { values in
      for value in values {
        var bin = Int((value / width - origin).clamped(to: 0...Double(end)))
        // Division may land a hair to either side of an edge.
        if bin > 0, value < edges[bin] {
          bin -= 1
        } else if bin < end, value >= edges[bin + 1] {
          bin += 1
        }
        counts[bin] += 1
      }
    }
    self.counts = counts
  }

  /// Returns 1, 2 or 5 times a power of ten, near an ideal.
  private static func round(_ ideal: Double, atLeast least: Double) -> Double {
    let wanted = max(ideal / leeway.ideal, least * leeway.least)
    let power = Digits(wanted).point - 1
    return [1, 2, 5, 10].compactMap { Double("\($0)e\(power)") }.first { $0 >= wanted } ?? 1
  }
}
