/// What a word of a heading or a row may mean, in any language.
enum Concept: String, CaseIterable, Sendable {
  /// A word that adds nothing, such as "of".
  case filler
  /// A figure that is no part of the books, such as a yield or a target.
  case aside

  // What a column is about.
  case account, amount, at, average, balance, basis, change, code, cost, credit, currency, current
  case date, debit, description, each, effect, expiry, fee, filled, gain, held, id, inclusive, isin
  case level, local, multiplier, name, net, note, now, number, percent, position, price, purchase
  case quantity, quote, security, shares, side, status, strike, symbol, tax, term, time, today
  case total, trade, transaction, type, value
  /// A national number for a security, such as a CUSIP.
  case registry
  /// A date that is not a deal's, such as that of the next earnings.
  case event
  /// A title says with this when its figures are from.
  case stamp

  // What was done.
  case buy, sell, reinvest, income, split, ended, transfer, swap, spinoff, charge, cancel
  case inward, outward, from, to, short, open, close, cover, void, partial, waiting, done, you

  // What is held.
  case cash, option, bond, coin, fund
}
