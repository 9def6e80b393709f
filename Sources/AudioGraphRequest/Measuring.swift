import AudioGraphKit

/// The series that `--every` and `--measure` make of those that were read.
struct Measuring {
  private let period: Period?
  private let indicators: [Indicator]
  private let note: (Problem) -> Void

  init(_ request: some Request) {
    note = request.note
    period = request[.every].flatMap(Period.init)
    indicators = request.all(.measure).compactMap(Indicator.init)
  }

  /// Whether anything but the prices is to be charted.
  var isAsked: Bool { indicators.contains { $0 != .price } }

  /// Returns each measure of each series, with the place of the series that it came from.
  /// Being `tolerant`, one that has no such measure is named and left out.
  func apply(to all: [Series], from paths: [String], tolerant: Bool) throws(Failure) -> [(
    series: Series, place: Int
  )] {
    var measured: [(series: Series, place: Int)] = []
    for (place, series) in all.enumerated() {
      for indicator in indicators.isEmpty ? [.price] : indicators {
        do {
          measured.append((try measure(series, by: indicator), place))
        } catch {
          let failure = error.in([paths[place]])
          guard tolerant else { throw failure }
          note(failure)
        }
      }
    }
    return measured
  }

  private func measure(_ series: Series, by indicator: Indicator) throws(Failure) -> Series {
    guard period == nil || series.domain.isDated else { throw .ungrouped(name: series.name) }
    do {
      return try (period.map(series.regrouped) ?? series).measured(indicator)
    } catch {
      throw .noMeasure(name: series.name, indicator, error)
    }
  }
}
