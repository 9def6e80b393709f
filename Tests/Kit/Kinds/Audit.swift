import AudioGraphKit
import Foundation
import TestSupport
import Testing

/// Checks every sentence at every length. One that no claim accepts is false, and so is silence.
func audit(
  _ summarize: (Summary.Detail) -> Summary, by claims: [Claim], skipping headings: [String] = [],
  location: SourceLocation = #_sourceLocation
) {
  for (detail, limit) in [(Summary.Detail.brief, 30), (.standard, 120), (.full, .max)] {
    let summary = summarize(detail)
    #expect(!summary.sentences.isEmpty, "Nothing is said.", sourceLocation: location)
    #expect(
      summary.text.split(separator: " ").count <= limit, "\(summary.text)", sourceLocation: location
    )
    let paragraphs = summary.paragraphs.filter { !headings.contains($0.heading ?? "") }
    for sentence in paragraphs.flatMap(\.sentences).map(\.phrase.written) {
      #expect(claims.contains { $0.accepts(sentence) }, "\(sentence)", sourceLocation: location)
    }
  }
}

let letters: [String] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ".map { "\($0)x" }

extension [Double] {
  var sum: Double { reduce(0, +) }
  var mean: Double { sum / Double(count) }
  var least: Double { self.min() ?? .nan }
  var most: Double { self.max() ?? .nan }

  func quantile(_ share: Double) -> Double {
    let (all, place) = (sorted(), share * Double(count - 1))
    return all[Int(place)] + (all[Int(place.rounded(.up))] - all[Int(place)])
      * (place - place.rounded(.down))
  }

  /// Whether at most a quarter of the values lie beyond each bound, and at least that reach it.
  func haveMiddleHalf(from low: Said, to high: Said) -> Bool {
    percent { $0 < low.number } <= 25 && percent { $0 <= low.number } >= 25
      && percent { $0 > high.number } <= 25 && percent { $0 >= high.number } >= 25
  }

  func percent(where passes: (Double) -> Bool) -> Double {
    100 * Double(count(where: passes)) / Double(count)
  }
}

extension RandomNumberGenerator {
  mutating func uniform() -> Double { Double.random(in: 0..<1, using: &self) }
  mutating func normal() -> Double {
    (-2 * log(1 - uniform())).squareRoot() * cos(2 * .pi * uniform())
  }
}

func hundredths(_ value: Double) -> Double { (value * 100).rounded() / 100 }

extension Summary {
  init(of all: [Series], titled title: String, kind: ChartKind? = nil) throws {
    var request = Figures.Request(kind: kind)
    request.title = title
    self.init(of: try Figures.choose(all.map(Study.init(of:)), request).figure)
  }
}
