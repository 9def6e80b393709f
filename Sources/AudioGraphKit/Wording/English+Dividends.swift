extension EnglishWriter {
  /// Says what a change in price leaves out. `all` run from the greatest return.
  func dividends(_ all: [(subject: Subject, total: Change)], unknown: [Subject], isOnly: Bool)
    -> Phrase
  {
    guard !isOnly else { return "With dividends reinvested, it is \(move(all[0].total))." }
    let told = all.count > 4 ? all.prefix(3) + all.suffix(1) : all[...]
    let items = told.map { "\(about($0.subject).name) \(move($0.total))" as Phrase }
    let rest: Phrase = unknown.isEmpty ? "" : "; those of \(names(unknown, limit: 2)) are not known"
    return "With dividends reinvested: \(English.list(items))\(rest)."
  }
}
