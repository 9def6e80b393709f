import AudioGraphKit
import Testing

private func quote(_ symbol: String, _ price: Double? = 1, _ change: Double? = 0) -> Quote {
  Quote(symbol: symbol, price: price, change: change, currency: "USD")
}

private let quoteValues: [(price: Double?, change: Double?, words: String)] = [
  (189.84, 1.2, "$189.84, up $1.20, 0.64%"),
  (75, -25, "$75, down $25, 25%"),
  (190, 0.5, "$190.00, up $0.50, 0.26%"),
  (189.84, 189.84 - 188.64, "$189.84, up $1.20, 0.64%"),
  (Double(Float(187.15)), Double(Float(-1.2)), "$187.15, down $1.20, 0.64%"),
  (0.00001234, 0.00000234, "$0.00001234, up $0.00000234, 23.4%"),
  (12.5, 0, "$12.50, unchanged"),
  // From nothing, or to less than nothing, there is no percentage.
  (12.5, 12.5, "$12.50, up $12.50"),
  (-37.63, -55.9, "minus $37.63, down $55.90"),
  (12.5, nil, "$12.50"),
  (12.5, .nan, "$12.50"),
  (nil, 1, "No price"),
  (.nan, 1, "No price"),
  (.infinity, -.infinity, "No price"),
]

@Test(arguments: quoteValues)
func aQuoteGivesItsPriceAndChange(price: Double?, change: Double?, words: String) {
  #expect(ElementDescription(row: quote("ACME", price, change)).value.written == words)
}

@Test func aYieldChangesByPercentagePoints() {
  let bond = Quote(symbol: "US10Y", price: 4.25, change: 0.05, kind: .rate)
  #expect(ElementDescription(row: bond).value.written == "4.25%, up 0.05 percentage points")
}

@Test func aSymbolIsSpelledForSpeechAndPlainForBraille() {
  let stock = Quote(symbol: "BRK.B", name: "Berkshire", price: 400, change: nil)
  let row = ElementDescription(row: stock, isFavorite: true, hint: "Opens the order form.")
  #expect(row.label.runs.map(\.text) == ["Berkshire, ", "BRK", ".", "B", ", favorite"])
  #expect(row.label.runs.map(\.isSpelled) == [false, true, false, true, false])
  #expect(row.inputLabels == ["Berkshire", "BRK.B", "B R K B"])
  #expect(row.value.written == "400" && row.hint.written == "Opens the order form.")
}

@Test(arguments: [nil, "", "F"])
func aQuoteWithNoNameSaysItsSymbolOnce(name: String?) {
  let row = ElementDescription(row: Quote(symbol: "F", name: name, price: 11, change: 0))
  #expect(row.label.written == "F" && row.label.runs.map(\.isSpelled) == [true])
  #expect(row.inputLabels == ["F"] && row.hint.runs.isEmpty)
}

@Test func aWatchlistPutsFavoritesFirstAndKeepsTheAppsOrder() {
  var list = Watchlist(["D", "C", "B", "A"].map { quote($0) }, favorites: ["A", "C", "Gone"])
  func outline() -> [String] {
    list.sections.map { "\($0.heading ?? "none"): \($0.quotes.map(\.symbol).joined())" }
  }
  #expect(outline() == ["Favorites: CA", "Others: DB"])
  for symbol in ["A", "C"] { list.toggleFavorite(quote(symbol)) }
  #expect(outline() == ["none: DCBA"])
  for stock in list.quotes { list.toggleFavorite(stock) }
  #expect(outline() == ["Favorites: DCBA"] && Watchlist().sections.isEmpty)
}
