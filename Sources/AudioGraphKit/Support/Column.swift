/// A run of numbers that is indexed from zero and sliced without a copy.
package struct Column<Element: Equatable & Sendable>: RandomAccessCollection, Equatable, Sendable {
  private var storage: ArraySlice<Element>

  package init(_ elements: [Element]) { storage = elements[...] }
  private init(storage: ArraySlice<Element>) { self.storage = storage }

  package var startIndex: Int { 0 }
  package var endIndex: Int { storage.count }
  package var array: [Element] { Array(storage) }

  package subscript(index: Int) -> Element { storage[storage.startIndex + index] }

  package func part(_ range: Range<Int>) -> Column {
    let start = storage.startIndex
    return Column(storage: storage[start + range.lowerBound..<start + range.upperBound])
  }

  mutating func replace(from start: Int, with elements: [Element]) {
    storage.replaceSubrange((storage.startIndex + start)..., with: elements)
  }

  /// Lends the elements to a loop that must be fast.
  package func scan<Result>(_ body: (UnsafeBufferPointer<Element>) -> Result) -> Result {
    storage.withUnsafeBufferPointer(body)
  }
}

extension Column where Element == Double {
  /// Returns the indices of the least and greatest value, the earliest on a tie, ignoring NaN.
  package func extremes(in range: Range<Int>) -> (low: Int, high: Int) {
    scan { values in
      var (low, high) = (range.lowerBound, range.lowerBound)
      var (least, greatest) = (Double.infinity, -Double.infinity)
      for index in range {
        let value = values[index]
        if value < least { (least, low) = (value, index) }
        if value > greatest { (greatest, high) = (value, index) }
      }
      return (low, high)
    }
  }

  /// Returns the ends, and the extremes of each of some equal stretches: the shape in few points.
  package func outline(stretches: Int) -> [Int] {
    guard count > 2 * stretches else { return Array(indices) }
    var kept: Set<Int> = [0, count - 1]
    func start(_ stretch: Int) -> Int { Int(Int64(stretch) * Int64(count) / Int64(stretches)) }
    for stretch in 0..<stretches {
      let found = extremes(in: start(stretch)..<start(stretch + 1))
      kept.formUnion([found.low, found.high])
    }
    return kept.sorted()
  }
}
