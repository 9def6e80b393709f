import AudioGraphKit
import AudioGraphSound
import AudioGraphUI
import Foundation
import SwiftUI

/// One stock: its price, its chart, and the chart in words.
struct StockDetail: View {
  let quote: Quote
  /// Nil until it has loaded.
  @State private var history: Series? = nil
  @State private var score: Score? = nil
  @State private var note: Phrase = ""

  var body: some View {
    List {
      QuoteRow(quote: quote).stockRow(quote)
      PriceLine(values: history?.map(\.value) ?? [])
        .stroke(lineWidth: 2)
        .frame(height: 200)
        .audioGraph(history) { announcement, cursor in
          play { try Score(for: announcement, of: cursor) }
        }
      if let score {
        // Pitch hides size, so the range comes first. Announced, it would cover the sound.
        Text(phrase: score.caption)
        Button("Play") { play { score } }
      }
      Text(phrase: note)
    }
    .navigationTitle(quote.name ?? quote.symbol)
    .onAppear { load() }
  }

  private func load() {
    do {
      let series = try Market.history(of: quote)
      (history, note) = (series, Summary(of: series).phrase)
      score = try? Score(of: series)
    } catch {
      note = "The prices did not load. \(error.description)"
    }
  }

  private func play(_ score: () throws -> Score) {
    do {
      try Player.shared.play(score())
    } catch {
      ("The sound did not play." as Phrase).announce()
    }
  }
}

struct PriceLine: Shape {
  let values: [Double]

  nonisolated func path(in rect: CGRect) -> Path {
    let scale = ValueScale((values.min() ?? 0)...(values.max() ?? 0))
    let step = rect.width / CGFloat(max(values.count - 1, 1))
    var path = Path()
    path.addLines(
      values.enumerated().map { index, value in
        CGPoint(
          x: rect.minX + step * CGFloat(index),
          y: rect.maxY - rect.height * CGFloat(scale.fraction(of: value)))
      })
    return path
  }
}
