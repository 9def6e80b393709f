// Prints what a screen reader would say of a stock screen, and saves the chart's sound.
import AudioGraphKit
import AudioGraphSound
import Foundation

let quotes = [
  Quote(symbol: "ACME", name: "Acme Tools", price: 125.5, change: -5.5, currency: "USD"),
  Quote(symbol: "BOLT", name: "Bolt Motors", price: 42, change: 2, currency: "USD"),
]
for section in Watchlist(quotes, favorites: ["BOLT"]).sections {
  if let heading = section.heading { print(heading) }
  for quote in section.quotes {
    let row = ElementDescription(row: quote)
    print("\(row.label): \(row.value)")
  }
}

let week = (8...12).compactMap { Timestamp(year: 2024, month: 1, day: $0) }
var bolt = try Series(name: "Bolt Motors", times: week, values: [35, 32, 36, 40, 42], kind: .close)
(bolt.symbol, bolt.currency) = ("BOLT", "USD")

var cursor = Cursor(bolt)
let chart = ElementDescription(chart: cursor, actions: [.last, .minimum, .best])
print("\(chart.label): \(chart.value)")
for custom in chart.customActions {
  print("\(custom.name): \(cursor.perform(custom.action).full)")
}

let score = try Score(of: bolt)
try score.samples().withUnsafeBytes { try Data($0).write(to: URL(fileURLWithPath: "bolt.raw")) }
print("To hear it: aplay -f FLOAT_LE -c 2 -r 44100 bolt.raw")
print(score.caption)
