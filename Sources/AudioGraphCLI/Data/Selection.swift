import AudioGraphKit

/// The part of each series that `--from`, `--to` and `--last` ask for.
struct Selection {
  /// A length counted back from the last point.
  enum Length: Equatable {
    case points(Int)
    case seconds(Seconds)
    case months(Int)
    case yearToDate

    init?(_ text: String) {
      let digits = text.prefix { $0.isASCII && $0.isNumber }
      let unit = text.dropFirst(digits.count).trimmed.lowercased()
      if digits.isEmpty, unit == "ytd" {
        self = .yearToDate
        return
      }
      guard let count = Int(digits), (1...100_000_000).contains(count) else { return nil }
      switch unit.count > 1 && unit.hasSuffix("s") ? String(unit.dropLast()) : unit {
      case "", "point": self = .points(count)
      case "min", "minute": self = .seconds(Seconds(count) * 60)
      case "h", "hour": self = .seconds(Seconds(count) * 3600)
      case "d", "day": self = .seconds(Seconds(count) * Timestamp.secondsPerDay)
      case "w", "week": self = .seconds(Seconds(count) * 7 * Timestamp.secondsPerDay)
      case "m", "mo", "month": self = .months(count)
      case "q", "quarter": self = .months(count * 3)
      case "y", "year": self = .months(count * 12)
      default: return nil
      }
    }
  }

  private let from: String?
  private let to: String?
  private let length: Length?

  init(_ arguments: Arguments) throws(UsageError) {
    try arguments.forbid(.from, with: .last)
    (from, to, length) = (arguments[.from], arguments[.to], arguments[.last].flatMap(Length.init))
  }

  /// Cuts each series. One with no points left is reported, and is an error if all are so.
  func parts(of all: [Series], from path: String) throws -> [Series] {
    guard from != nil || to != nil || length != nil, !all.isEmpty else { return all }
    var (parts, empty): ([Series], [Series]) = ([], [])
    for series in all {
      do {
        if let part = try part(of: series) { parts.append(part) } else { empty.append(series) }
      } catch let failure as Failure {
        throw FileFailure(paths: [path], cause: failure)
      }
    }
    if parts.isEmpty {
      let whole = Analysis(all[0])
      throw FileFailure(
        paths: [path], cause: Failure.noPoints(name: all[0].name, span: English.span(of: whole)))
    }
    if !empty.isEmpty { Console.note(English.leftOut(empty.map(\.name), in: path)) }
    return parts
  }

  func part(of series: Series) throws -> Series? {
    let span = try series.precision == nil ? labelledSpan(in: series) : datedSpan(in: series)
    guard let part = series.part(within: span) else { return nil }
    let end = Timestamp(seconds: part.keys[part.count - 1])
    let start: Seconds
    switch length {
    case nil: return part
    case .points(let count): start = part.keys[max(0, part.count - count)]
    case _ where series.precision == nil: throw Failure.undated(name: series.name, option: .last)
    case .seconds(let seconds): start = end.seconds - seconds
    case .months(let months): start = end.adding(months: -months).seconds
    case .yearToDate:
      // The year's return is measured from the last close of the year before.
      let newYear = Period.year.span(around: end.seconds).lowerBound
      let base = part.index(atOrBefore: newYear - 1).map { part.keys[$0] }
      start = base.flatMap { newYear - $0 <= Period.month.typicalSeconds * 2 ? $0 : nil } ?? newYear
    }
    return part.part(within: start...span.upperBound)
  }

  private func datedSpan(in series: Series) throws(UsageError) -> ClosedRange<Seconds> {
    let last = series.keys[series.count - 1]
    func span(_ option: Option, _ text: String?) throws(UsageError) -> ClosedRange<Seconds>? {
      guard let text else { return nil }
      guard let span = try? TypedDate(text).span(in: series, near: last) else {
        throw .badValue(option, text)
      }
      return span
    }
    let (start, end) = (try span(.from, from), try span(.to, to))
    if let from, let to, let first = try? TypedDate(from), let second = try? TypedDate(to),
      !first.hasYear || !second.hasYear,
      let both = try? TypedDate.span(from: first, to: second, in: series, near: last)
    {
      return both
    }
    guard start?.lowerBound ?? .min <= end?.upperBound ?? .max else { throw .notBelow(.from, .to) }
    return (start?.lowerBound ?? .min)...(end?.upperBound ?? .max)
  }

  private func labelledSpan(in series: Series) throws -> ClosedRange<Seconds> {
    let keys = try [from, to].map { text -> Seconds? in
      guard let text else { return nil }
      guard let key = series.key(labelled: text) else {
        throw Failure.unknownLabel(name: series.name, label: text)
      }
      return key
    }
    guard keys[0] ?? .min <= keys[1] ?? .max else { throw UsageError.notBelow(.from, .to) }
    return (keys[0] ?? .min)...(keys[1] ?? .max)
  }
}
