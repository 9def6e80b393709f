import AudioGraphIO
import AudioGraphImport
import AudioGraphKit
import AudioGraphRequest

extension English {
  static func skipped(_ error: ImportError) -> String {
    "Skipped \(error.place?.description ?? "a line"): \(error.cause.problem)."
  }

  static let newsTitle: String = "News"

  /// Pitch hides size, so a graph in a briefing is led by its range.
  static func graph(of study: Study) -> Phrase {
    let ends = [study.low, study.high].map { study.say(.value(study.values[$0])) }
    let start = study.say(.date(study.domain.position(at: study.first)))
    return "Since \(start), between \(ends[0]) and \(ends[1]):"
  }

  static func wrote(_ path: String, seconds: Double, caption: Phrase) -> String {
    let length = number(Digits(seconds).rounded(places: seconds < 10 ? 2 : 0))
    return "Wrote \(target(path)), \(length) second\(length == "1" ? "" : "s"). \(caption)".trimmed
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
