extension Ledger {
  /// A quantity that changes by this factor, as the price changes by its inverse, may be a split.
  private static let splitFactor: Double = 1.4

  /// Returns the latest of some dated positions, with the prices of them all as a history.
  package init?(snapshots: [Ledger]) {
    let ordered = snapshots.sorted { $0.date?.seconds ?? 0 < $1.date?.seconds ?? 0 }
    guard let latest = ordered.last else { return nil }
    self = latest
    snapshotCount = ordered.reduce(0) { $0 + $1.snapshotCount }
    let marks = ordered.map { $0.marks }
    prices = securities.compactMap { security in
      var points: [(day: Timestamp, price: Money, quantity: Double)] = []
      for (snapshot, marks) in zip(ordered, marks) {
        guard let day = snapshot.date, let mark = marks[security.identifier] else { continue }
        if let last = points.last, Self.breaks(from: (last.price, last.quantity), to: mark) {
          points = []
        }
        points.append((day, mark.price, mark.quantity))
      }
      var series = try? Series(
        name: security.ticker ?? security.name ?? security.identifier, times: points.map { $0.day },
        values: points.map { $0.price.amount })
      series?.symbol = security.ticker
      series?.groupNames = [security.identifier]
      series?.currency = points.last?.price.currency
      return points.count > 1 ? series : nil
    }
  }

  /// Whether both are positions, on different days, and hold much the same.
  package func isSnapshot(like other: Ledger) -> Bool {
    let (own, rest) = (
      Set(securities.map { $0.identifier }), Set(other.securities.map { $0.identifier })
    )
    return !lots.isEmpty && !other.lots.isEmpty && date != nil && other.date != nil
      && date != other.date && own.intersection(rest).count * 2 >= min(own.count, rest.count)
  }

  private var marks: [String: (price: Money, quantity: Double)] {
    var marks: [String: (price: Money, quantity: Double)] = [:]
    for lot in lots {
      guard let quantity = lot.quantity,
        let price = lot.price ?? lot.value.map({ Money($0.amount / quantity, $0.currency) })
      else { continue }
      let key = securities[lot.security].identifier
      marks[key] = (price, quantity + (marks[key]?.quantity ?? 0))
    }
    return marks
  }

  /// Prices from before a split, or in another currency, would show a move that never was.
  private static func breaks(
    from old: (price: Money, quantity: Double), to new: (price: Money, quantity: Double)
  ) -> Bool {
    let (grown, fallen) = (new.quantity / old.quantity, old.price.amount / new.price.amount)
    return !Money.agree(old.price.currency, new.price.currency)
      || min(grown, fallen) > splitFactor || max(grown, fallen) < 1 / splitFactor
  }
}
