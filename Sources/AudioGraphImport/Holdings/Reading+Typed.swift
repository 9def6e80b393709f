import AudioGraphKit

extension Ledger.Reading {
  /// Holdings that were typed into a form, and so needed no reading.
  package init(typed ledger: Ledger) {
    self.init(ledger: ledger, warnings: [], isEvident: true, columns: [])
  }
}
