import AudioGraphKit

/// What is drawn with a price where it helps: volume, averages and candles.
struct Trading {
  typealias Candle = (index: Int, open: Double, high: Double, low: Double, close: Double)

  let candles: [Candle]
  private let study: Study
  private let averages: [(days: Int, points: [(index: Int, value: Double)])]
  /// The largest of each stretch that gets a bar.
  private let volumes: [Double]

  init(_ study: Study) {
    let (series, count) = (study.whole, study.series.count)
    self.study = study
    let bars =
      (2...70).contains(count) && series.measure.isClose
      ? study.window.compactMap { index -> Candle? in
        guard let open = series.bar(.open, at: index), let high = series.bar(.high, at: index),
          let low = series.bar(.low, at: index), low > 0, high < low * 8
        else { return nil }
        return (index, open, high, low, study.values[index])
      } : []
    candles = bars.count == count ? bars : []
    // An average helps if it is much shorter than the view, and not so short that it hugs the line.
    let sampled =
      Array(stride(from: study.first, to: study.last, by: count / 150 + 1)) + [study.last]
    averages = [50, 200].filter { ($0 * 6 / 5...$0 * 14).contains(count) }
      .map { ($0, study.averages(days: $0, at: sampled)) }.filter { $0.1.count > sampled.count / 2 }
    let stretches = min(count, 260)
    volumes =
      study.series.bars[.volume].map { column in
        (0..<stretches).map { number in
          let ends = [number, number + 1].map { Int(Int64($0) * Int64(count) / Int64(stretches)) }
          return column[ends[0]..<ends[1]].reduce(0) { $1 > $0 ? $1 : $0 }
        }
      } ?? []
  }

  /// Volumes stay as they were traded, so a split alone makes the bars jump.
  private var hasSplit: Bool { study.series.splits.contains { $0.index < study.series.count } }

  var largestVolume: Double? { volumes.max().flatMap { $0 > 0 ? $0 : nil } }

  /// The prices that the axis must reach, beside the line's own.
  var levels: [Double] {
    candles.flatMap { [$0.open, $0.high, $0.low] } + averages.flatMap { $0.points.map { $0.value } }
  }

  var key: [(style: String, text: Message)] {
    averages.map {
      ("line average a\($0.days)", Message("picture-average", ["days": .plain($0.days)]))
    }
      + (candles.isEmpty
        ? []
        : [
          ("candle hollow c0", Message("picture-candle", ["way": .way(.rising)])),
          ("candle c1", Message("picture-candle", ["way": .way(.falling)])),
        ])
      + (largestVolume == nil
        ? [] : [("volume", Message("picture-volume-key", ["split": .flag(hasSplit)]))])
  }

  var extras: [Message] {
    (candles.isEmpty ? [] : [Message("picture-candles")])
      + averages.map { Message("picture-average", ["days": .plain($0.days)]) }
      + (largestVolume == nil ? [] : [Message("picture-volume")])
  }

  func paths(on side: Side) -> [Path] {
    let count = study.series.count
    func spot(_ index: Int, _ value: Double, aside: Double = 0) -> Spot {
      (
        Side.slot(index - study.first, of: count) + aside / Double(count),
        side.place(ofValue: value)
      )
    }
    var paths = averages.map {
      Path(style: "line average a\($0.days)", runs: [$0.points.map { spot($0.index, $0.value) }])
    }
    if let largestVolume {
      let reach = 0.35 / Double(volumes.count)
      let bars = volumes.enumerated().map { number, volume -> (Spot, Spot) in
        let x = Side.slot(number, of: volumes.count)
        return ((x - reach, 0), (x + reach, volume / largestVolume * Drawing.volume.top))
      }
      paths.append(.boxes("volume", bars))
    }
    for (style, isUp) in [("candle hollow c0", true), ("candle c1", false)] {
      let some = candles.filter { ($0.close >= $0.open) == isUp }
      guard !some.isEmpty else { continue }
      paths.append(
        Path(style: style, runs: some.map { [spot($0.index, $0.low), spot($0.index, $0.high)] }))
      paths.append(
        .boxes(
          style,
          some.map { (spot($0.index, $0.open, aside: -0.3), spot($0.index, $0.close, aside: 0.3)) })
      )
    }
    return paths
  }
}
