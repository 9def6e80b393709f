import AudioGraphKit

/// The series that `--every` and `--measure` make of those that were read.
struct Measuring {
  private let period: Period?
  private let indicators: [Indicator]

  init(_ arguments: Arguments) {
    period = arguments[.every].flatMap(Period.init)
    indicators = arguments.all(.measure).compactMap(Indicator.init)
  }

  /// Whether anything but the prices is to be charted.
  var isAsked: Bool { indicators.contains { $0 != .price } }

  /// Returns each measure of each series, with the place of the series that it came from.
  /// Being `tolerant`, one that has no such measure is named and left out.
  func apply(to all: [Series], from paths: [String], tolerant: Bool) throws -> [(
    series: Series, place: Int
  )] {
    try all.enumerated().flatMap { place, series in
      try (indicators.isEmpty ? [.price] : indicators).compactMap { indicator in
        do throws(Failure) {
          return (try measure(series, by: indicator), place)
        } catch {
          let failure = FileFailure(paths: [paths[place]], cause: error)
          guard tolerant else { throw failure }
          Console.note(failure.description)
          return nil
        }
      }
    }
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
