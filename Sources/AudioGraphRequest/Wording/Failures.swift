import AudioGraphImport
import AudioGraphKit
import AudioGraphSound

extension English {
  package static func alternatives(_ all: [String]) -> String {
    all.count < 2
      ? all.joined() : all.dropLast().joined(separator: ", ") + " or " + all[all.count - 1]
  }

  /// Offers the nearest name, if there is one.
  package static func suggestion(_ name: String?, else advice: String) -> String {
    name.map { "Did you mean \($0)?" } ?? advice
  }
}

extension Failure {
  /// Each failure was reported as it came, and the rest of the work was done.
  package static let alreadyTold: Failure = Failure("Some files could not be read.")

  /// Returns a failure that is worded to follow the names of files, with those names.
  package func `in`(_ paths: [String]) -> Failure {
    let more = paths.count > 1 ? " and \(English.count(paths.count - 1, "other file"))" : ""
    return isUsage ? self : Failure("\(English.fileName(paths[0]))\(more): \(description)")
  }

  package static func sound(_ error: SoundError) -> Failure {
    Failure(error.description.withoutCapital)
  }

  package static func badValue(_ option: Option, _ text: String) -> Failure {
    Failure(
      usage: "\(option.flag) cannot be \(English.quoted(text)). "
        + English.suggestion(text.nearest(among: option.choices), else: "Give \(option.wanted)."))
  }

  static func notBelow(_ first: Option, _ second: Option) -> Failure {
    let order = first == .from ? "before" : "below"
    return Failure(usage: "\(first.flag) must be \(order) \(second.flag). Change one of them.")
  }

  static func conflict(_ first: Option, _ second: Option) -> Failure {
    Failure(usage: "\(first.flag) cannot go with \(second.flag). Leave one out.")
  }

  static func tooManySeries(_ count: Int, for output: String) -> Failure {
    Failure(
      """
      The limit for \(output) is \(English.number(Digits(Double(Input.mostSeriesWritten)))) \
      series, and there are \(English.number(Digits(Double(count)))). Choose some with --series, \
      or give fewer files.
      """)
  }

  static func noPoints(in study: Study) -> Failure {
    Failure(
      "there are no points in that span. \(study.series.name.printable) runs from \(English.span(of: study).written)."
    )
  }

  static func undated(name: String, option: Option) -> Failure {
    Failure("\(name.printable) has no dates. Give \(option.flag) a number of points.")
  }

  static func unknownLabel(name: String, label: String) -> Failure {
    Failure(
      """
      \(name.printable) has no dates, and no point \(English.quoted(label)). Give a label or a \
      point's number.
      """)
  }

  static func unknownSeries(_ name: String, known: [String]) -> Failure {
    Failure("There is no series \(English.quoted(name)). The names are \(English.sample(known)).")
  }

  static func severalSeries(_ option: Option, names: [String]) -> Failure {
    Failure("\(option.flag) needs one series. Choose with --series from \(English.sample(names)).")
  }

  static func notHoldings(_ path: String) -> Failure {
    Failure(
      """
      \(English.fileName(path)): there are no positions or trades here. Give a file with columns \
      such as Symbol and Quantity.
      """)
  }

  static func noHistory(holdings path: String) -> Failure {
    Failure(
      """
      \(English.fileName(path)): no holding has a price history. Give price files too, each named \
      for its symbol or ISIN. Short positions are never charted.
      """)
  }

  static func noMeasure(name: String, _ indicator: Indicator, _ lack: Indicator.Lack) -> Failure {
    Failure("\(name.printable) \(English.words(for: lack, indicator)). Choose another --measure.")
  }

  static func ungrouped(name: String) -> Failure {
    Failure("\(name.printable) has no dates to regroup by. Leave out --every.")
  }
}
