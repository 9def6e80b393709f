import AudioGraphKit
import AudioGraphUI
import SwiftUI

@main
struct StocksApp: App {
  var body: some Scene {
    WindowGroup { NavigationView { StockList() } }
  }
}

/// The watchlist, favorites first.
struct StockList: View {
  @State private var watchlist: Watchlist = Watchlist(Market.quotes, favorites: ["BOLT"])

  var body: some View {
    List {
      ForEach(watchlist.sections) { section in
        Section {
          ForEach(section.quotes) { quote in row(of: quote) }
        } header: {
          if let heading = section.heading { Text(heading) }
        }
      }
    }
    .navigationTitle("Stocks")
  }

  private func row(of quote: Quote) -> some View {
    let isFavorite = watchlist.isFavorite(quote)
    let toggle = NamedAction(isFavorite ? "Remove from favorites" : "Add to favorites") {
      watchlist.toggleFavorite(quote)
    }
    return HStack {
      // With the usual style, a tap anywhere in the row would press it.
      Button(isFavorite ? "★" : "☆") { watchlist.toggleFavorite(quote) }
        .buttonStyle(.borderless)
        // The row has the same action, so this would be a needless stop.
        .accessibilityHidden(true)
      NavigationLink {
        StockDetail(quote: quote)
      } label: {
        QuoteRow(quote: quote)
          .stockRow(quote, isFavorite: isFavorite, hint: "Opens the chart.", actions: [toggle])
      }
    }
  }
}

struct QuoteRow: View {
  let quote: Quote

  var body: some View {
    HStack {
      Text(quote.symbol)
      Spacer()
      Text(phrase: ElementDescription(row: quote).value)
    }
  }
}
