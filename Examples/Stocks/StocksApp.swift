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
          ForEach(section.quotes) { quote in link(to: quote) }
        } header: {
          if let heading = section.heading { Text(heading) }
        }
      }
    }
    .navigationTitle("Stocks")
  }

  private func link(to quote: Quote) -> some View {
    let isFavorite = watchlist.isFavorite(quote)
    let toggle = NamedAction(isFavorite ? "Remove from favorites" : "Add to favorites") {
      watchlist.toggleFavorite(quote)
    }
    return NavigationLink {
      StockDetail(quote: quote)
    } label: {
      QuoteRow(quote: quote)
        .stockRow(quote, isFavorite: isFavorite, hint: "Opens the chart.", actions: [toggle])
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
