import AudioGraphIO
import AudioGraphImport
import AudioGraphKit

extension English {
  static func warning(_ warning: Warning, in path: String) -> String {
    "\(fileName(path)): \(warning)"
  }

  static func skipped(_ error: ImportError) -> String {
    "Skipped \(error.place?.description ?? "a line"): \(error.cause.problem)."
  }

  static func leftOut(_ names: [String], in path: String) -> String {
    "\(fileName(path)): Left out, with no points in that span: \(sample(names, limit: 5))."
  }

  static func span(of analysis: Analysis) -> String {
    "\(analysis.say(.date(0))) to \(analysis.say(.date(analysis.last)))"
  }

  /// Returns a line about splits and one about missing values, where there are any.
  static func caveats(of all: [Series], withSplits: Bool = true) -> [String] {
    if all.count == 1 {
      var series = all[0]
      if !withSplits { series.splits = [] }
      return Summary.caveats(of: series).map(\.phrase.written)
    }
    let split = all.filter { withSplits && !$0.splits.isEmpty }
    let missing = all.filter { !$0.missing.isEmpty }.map {
      "\($0.missing.count) in \($0.identifier)"
    }
    let state = split.first?.splits.first?.isAdjusted == true ? "Adjusted" : "Not adjusted"
    return
      (split.isEmpty
      ? [] : ["\(state) for splits in \(sample(split.map(\.identifier), limit: 5))."])
      + (missing.isEmpty ? [] : ["Missing values: \(sample(missing, limit: 5))."])
  }

  static func wrote(_ path: String, seconds: Double, caption: Phrase) -> String {
    let length = number(Digits(seconds).rounded(places: seconds < 10 ? 2 : 0))
    return "Wrote \(target(path)), \(length) second\(length == "1" ? "" : "s"). \(caption)"
  }

  static func wrotePage(_ path: String, isThinned: Bool) -> String {
    "Wrote \(target(path))." + (isThinned ? " Dense data is thinned, keeping its extremes." : "")
  }

  static func progress(_ work: Progress.Work, fraction: Double?) -> String {
    let verb = work == .reading ? "Reading" : "Writing"
    return fraction.map { "\(verb), \(min(99, Int($0 * 100))) percent." }
      ?? "Still \(verb.lowercased())."
  }

  static func setting(_ option: Option, saved: String?, standard: String?) -> String {
    "\(option.name): \(saved?.printable ?? (standard ?? "none") + ", the default")"
  }

  static func favorites(_ names: [String]) -> String {
    "favorites: \(names.isEmpty ? "none" : names.map(\.printable).joined(separator: ", "))"
  }

  private static func target(_ path: String) -> String {
    path == "-" ? "to standard output" : fileName(path)
  }
}
