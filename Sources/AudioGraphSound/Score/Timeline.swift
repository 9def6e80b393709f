import AudioGraphKit

/// The second at which each point sounds.
struct Timeline: RandomAccessCollection, Sendable {
  let duration: Double
  let endIndex: Int
  /// Nil when the spacing is even.
  private let times: [Double]?

  init(times: [Double], duration: Double) {
    (self.times, self.duration, endIndex) = (times, duration, times.count)
  }

  init(keys: Column<Seconds>, duration: Double, byTime: Bool) {
    (self.duration, endIndex) = (duration, keys.count)
    guard byTime, let last = keys.max(), last > keys[0] else {
      times = nil
      return
    }
    let slot = duration / Double(keys.count)
    // The latest key so far, since keys step back where clocks do.
    var latest = keys[0]
    times = keys.map { key in
      latest = Swift.max(latest, key)
      return slot / 2 + Double(latest - keys[0]) / Double(last - keys[0]) * (duration - slot)
    }
  }

  var startIndex: Int { 0 }
  var isEven: Bool { times == nil }
  /// The mean seconds that a point gets.
  var slot: Double { duration / Double(count) }

  subscript(index: Int) -> Double { times?[index] ?? (Double(index) + 0.5) * slot }

  /// Returns the first point at or after a time, or `count` if there is none.
  func index(from seconds: Double) -> Int { partitionIndex { $0 >= seconds } }

  /// Returns the time between a point and the one before it.
  func boundary(before index: Int) -> Double {
    index == 0 ? 0 : index == count ? duration : (self[index - 1] + self[index]) / 2
  }
}
