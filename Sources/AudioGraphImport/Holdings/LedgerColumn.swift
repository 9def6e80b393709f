import AudioGraphKit

/// What a column of positions or trades holds.
enum LedgerColumn {
  case date, action, level, status, symbol, isin, name, description, currency, sumCurrency
  case quantity, price, value, amount, fee, cost, costEach, gain, dayChange, priceChange
  /// A cost that may be for one share or for all.
  case anyCost
  /// The day's change as a percentage, in a column of its own.
  case dayPercent
  /// How much of an order was dealt.
  case filled
  /// What is said to be so "now", which may be for one share or for all.
  case now
  /// A price that only a file of positions has.
  case quote
  /// Account numbers are among these, and so are never read.
  case ignored

  /// What the cells must be for a heading to mean this.
  enum Content {
    case number, date, currency, text, any
  }

  var isPrice: Bool { [.price, .quote, .costEach, .priceChange].contains(self) }

  func fits(_ contents: [Content]) -> Bool { contents.contains(content) }

  var content: Content {
    switch self {
    case .date: .date
    case .currency, .sumCurrency: .currency
    case .action, .level, .status, .name, .description: .text
    case .symbol, .isin, .ignored: .any
    default: .number
    }
  }

  /// Returns what a heading may mean, the likeliest first. A lower rank is a better heading for it.
  static func meanings(of heading: String) -> [(column: LedgerColumn, rank: Int)] {
    guard heading.utf8.count < 100 else { return [] }
    let words = words(of: heading)
    return rules.indices.filter { rank in
      rules[rank].groups.allSatisfy { group in
        words.contains(where: group.contains) || group.contains("=" + words.joined())
      }
    }.map { (rules[$0].column, $0) }
  }

  /// Splits at punctuation and where a capital follows a small letter, leaving out currencies.
  static func words(of text: String) -> [String] {
    var (words, previous): ([String], Character) = ([""], " ")
    for character in text {
      let isPart = character.isLetter || character.isNumber
      if !isPart || (character.isUppercase && previous.isLowercase) { words.append("") }
      if isPart { words[words.count - 1].append(character) }
      if character == "%" { words += ["percent", ""] }
      previous = character
    }
    return words.filter { !$0.isEmpty && !CurrencyCode.isKnown($0) }.map(HeadingWords.key)
  }

  private static let rules: [(column: LedgerColumn, groups: [Set<String>])] = vocabulary.map {
    ($0, $1.split(separator: "+").map { Set($0.words) })
  }

  /// Whether one heading names the currency of another, as "Currency (Total)" does for "Total".
  static func names(_ heading: String, currencyOf other: String) -> Bool {
    let (own, rest) = (words(of: heading), words(of: other))
    return own != rest && own.filter { $0 != "currency" } == rest
  }

  private static let currencies: String =
    "currency ccy curr cur wahrung devise valuta divisa moneda moeda waluta munt"
  private static let costs: String =
    "cost costs basis book paid purchase buy bought acquisition entry kauf achat compra aankoop"
  private static let days: String = "day days today todays daily"
  private static let changes: String = "change chng chg gain pl pnl"
  private static let prices: String =
    "price prices nav kurs koers cours prix precio prezzo preco cena pris"

  /// A heading needs a word from each group, and groups are parted by plus signs. A word after an
  /// equals sign must be the whole heading. The first rule that fits the cells wins.
  private static let vocabulary: [(LedgerColumn, String)] = [
    (.dayPercent, "percent pct + " + days + " + " + changes),
    (
      .ignored,
      """
      percent pct perc yield ratio weight allocation fx exchange 52 52w ex accrued withholding \
      realized realised eligible iban counterparty original high low cap strike estimated est \
      outstanding traded prior previous prev lastday volume mtm pledged discrepant =accountnumber =accountname =account
      """
    ),
    (.isin, "isin"), (.level, "discriminator =levelofdetail"), (.status, "status state"),
    (.ignored, currencies + " + fee commission tax charge result account conversion book cost"),
    (.sumCurrency, currencies + " + total amount value net transaction"),
    (.sumCurrency, "transaktionsvaluta"),
    (.currency, currencies + " + price instrument asset local trade"),
    (.currency, "instrumentvaluta"),
    (.currency, currencies),
    (.symbol, "symbol ticker epic symbole simbolo tradingsymbol scrip =stockcode =securitycode"),
    (.symbol, "=code =identifier =securityid =codigo =codigodenegociacao"),
    (.date, "trade transaction execution executed filled run activity purchase + date time day"),
    (.date, "=date =datetime =datum =fecha =data =dato handelsdag handelsdatum acquired"),
    (.ignored, "dividend dividends div earnings maturity expiry expiration settled"),
    (.date, "=time =timestamp =day when buchungstag"), (.date, "date time datum fecha data"),
    (.action, "action side direction =buysell =bs"),
    (.action, "transaction trans activity trade record + type code"),
    (
      .action,
      """
      =type =transaction =activity =operation =event =category typ tipo transaktion transaktionstyp \
      transaktionsart actie sens operazione operacion
      """
    ),
    (.action, "transaction + description details"), (.ignored, "account id reference order type"),
    (.amount, "total + inclusive including incl"),
    (
      .fee,
      "fee fees commission commissions ibcommission comm charges brokerage courtage gebuhren provision frais"
    ),
    (.priceChange, "price + change chng chg"),
    (.dayChange, days + " + " + changes),
    (.gain, "gain gains unrealized unrealised pl pnl profit =pl"), (.priceChange, "=change"),
    (.ignored, "change chng chg return"),
    (.quantity, "=quantity =qty =shares =units =noofshares =numberofshares"),
    (.filled, "filled fill executed exec + quantity qty shares units"),
    (.filled, "=filled =executed"),
    (.costEach, "bought purchased buy + at"), (.now, "=now =current =latest"),
    (.costEach, "average avg unit + " + costs + " " + prices + " + average avg " + costs),
    (.costEach, costs + " + share each " + prices), (.costEach, "=openprice =averagenav"),
    (.costEach, "einstandskurs kaufkurs einstandspreis kaufpreis gak pru pmc"),
    (.cost, "cost + basis total book value"), (.cost, "book purchase buy acquisition + value"),
    (.cost, "invested =basis einstandswert kaufwert"), (.anyCost, "cost paid =boughtfor"),
    (.quote, "last current market mark close closing latest recent now aktueller + " + prices),
    (.quote, "=last =ltp =close =closing =mark =cmp slotkoers schlusskurs"),
    (.price, "t trade execution + price"), (.price, prices), (.price, "=pershare =rate =unitvalue"),
    (.value, "market mkt current cur present position ending + value val"),
    (.value, "marktwert kurswert marknadsvarde valorisation controvalore"),
    (
      .quantity,
      "quantity qty anzahl stuck stuckzahl aantal quantite cantidad quantidade quantita antal"
    ),
    (.amount, "net + amount cash total"), (.amount, "=amount =total =totalamount"),
    (.ignored, "costs local lokale lokaler locale + value waarde wert valeur"),
    (.value, "value wert waarde valeur valor valore varde =equity =worth =worthnow"),
    (.amount, "amount total proceeds consideration money =cashflow betrag montant importe belopp"),
    (.quantity, "shares units held bestand nominal =position =holding =holdings =number"),
    (.value, "=balance"),
    (
      .name,
      "name product produkt produit producto prodotto bezeichnung nom nombre nome holdingname"
    ),
    (
      .name,
      """
      =security =securities =instrument =investment =stock =share =holding =holdings =asset =fund \
      =company =title =coin =position wertpapier vardepapper titre titolo
      """
    ),
    (.description, "description details beschreibung omschrijving libelle descripcion descrizione"),
    (.symbol, "cusip sedol wkn"), (.action, "=comment =memo =notes"),
  ]
}
