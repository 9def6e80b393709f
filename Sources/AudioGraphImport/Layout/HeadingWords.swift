import AudioGraphKit

/// The vocabulary of headings, in small letters with no accents or spaces.
enum HeadingWords {
  static let roles: [String: Role] = {
    var roles: [String: Role] = [:]
    for (role, words) in vocabulary {
      for word in words.utf8.split(separator: 0x20) { roles[String(Substring(word))] = role }
    }
    return roles
  }()

  /// Words that make a heading about something other than this row's price.
  static let derived: Set<String> = Set(
    """
    prev previous prior yesterday change chg spread trades tradecount count \
    dividend dividends gains turnover cap marketcap 52w 52 vwap wap vortag anterior veille
    """.words
  )

  /// Words that may go with a price's role and add nothing to it.
  static let spare: Set<String> = Set(
    "price prices value index kurs cours precio preco prezzo cena цена de di du traded daily".words)

  static let multiples: [String: String] = [
    "thousand": "thousand", "thousands": "thousand", "million": "million", "millions": "million",
    "mn": "million",
    "billion": "billion", "billions": "billion", "bn": "billion", "lakh": "lakh", "lacs": "lakh",
    "crore": "crore",
  ]
  static let totals: Set<String> = Set(
    """
    total totals subtotal grandtotal sum average avg mean median min max minimum maximum highest \
    lowest all overall everything combined together whole annual yearly ytd ttm ltm world summe \
    gesamt insgesamt durchschnitt mittelwert totale totaal somme moyenne ensemble suma promedio razem итого 合计 合計 总计 합계
    """.words)

  static func key(_ word: String) -> String {
    let lower = word.lowercased()
    guard lower.utf8.contains(where: { $0 >= 0x80 }) else { return lower }
    return String(lower.map { plainLetters[$0] ?? $0 })
  }

  private static let plainLetters: [Character: Character] = zip(
    "áàâãäåąçćčéèêëęěğíìîïıłñńóòôõöøřşśšúùûüýźżži̇",
    "aaaaaaaccceeeeeegiiiiilnnoooooorsssuuuuyzzzi"
  ).reduce(into: [:]) { $0[$1.0] = $0[$1.0] ?? $1.1 }

  private static let vocabulary: [(Role, String)] = [
    (
      .date,
      """
      date dates datetime timestamp timestamps tradedate tradingday tradingdate observationdate \
      decimaldate decimalyear period timeperiod opentime timeopen unix unixtime epoch ts dt ds dtyyyymmdd asofdate datum \
      fecha data tarih dato paivamaara дата 日期 交易日期 日付 年月日 날짜 일자 tanggal ngay
      """
    ),
    (.time, "time times localtime gmttime zeit uhrzeit heure hora ora czas tijd время 时间 時間 時刻 시간"),
    (
      .year,
      "year years yr fiscalyear financialyear calendaryear fy jahr annee ano anno rok jaar yil год 年 年份 年度 연도"
    ),
    (.quarter, "quarter qtr quartal trimestre"),
    (.month, "month mon mo monat mois mes mese miesiac maand месяц 月 月份 월"),
    (.week, "week wk weeknumber weekno isoweek woche kw kalenderwoche semaine semana settimana"),
    (.day, "day tag jour dia giorno dzien dag день 日 일"),
    (.hour, "hour hr stunde"), (.minute, "minute"),
    (
      .open,
      """
      open opening erster eroffnung eroffnungskurs ouverture ouv apertura abertura otwarcie \
      acilis oppning openingskoers открытие откр 开盘 开盘价 開盤 開盤價 始値 시가 pembukaan
      """
    ),
    (
      .high,
      """
      high highest hoch hochst tageshoch haut plushaut maximo maxima massimo najwyzszy yuksek \
      hoog hogsta максимум макс 高 最高 最高价 最高價 高値 고가 tertinggi
      """
    ),
    (
      .low,
      """
      low lowest tief tiefst tagestief bas plusbas minimo minima najnizszy dusuk laag lagsta \
      минимум мин 低 最低 最低价 最低價 安値 저가 terendah
      """
    ),
    (
      .close,
      """
      close closing closelast schluss schlusskurs cloture fermeture cierre fechamento fecho \
      chiusura zamkniecie zamkniecia kapanis slot slotkoers stangning stangningskurs slutkurs \
      sluttkurs lukkekurs закрытие закрытия 收盘 收盘价 收盤 收盤價 收市價 終値 종가 penutupan
      """
    ),
    (
      .last,
      """
      last latest current ltp lasttrade lastsale pxlast settle settlement letzter zuletzt dernier \
      ultimo ostatnio simdi son laatste senaste последняя 最新 最新价 现价 現在値 현재가 terakhir
      """
    ),
    (
      .price,
      """
      price prices nav netassetvalue kurs preis cours prix precio preco cotacao prezzo cena \
      fiyat koers цена курс 价格 價格 価格 基準価額 单位净值 가격
      """
    ),
    (
      .adjustedClose,
      """
      adjclose adjustedclose closeadj closeadjusted adjusted adjclosing adjustedclosing \
      cierreajustado 終値調整値 調整後終値 复权收盘价 수정종가
      """
    ),
    (.value, "value values val obsvalue y wert valeur valor valore wartosc значение 值 値 값"),
    (
      .volume,
      """
      volume vol tickvol tickvolume totalvolume sharestraded noofshares volumen volumi stuecke \
      stucke wolumen hac hacim volym объем объём 成交量 交易量 出来高 거래량
      """
    ),
    (
      .symbol,
      """
      symbol symbols ticker tickers code stock security instrument pair tscode symbole simbolo \
      тикер 代码 股票代码 证券代码 コード 銘柄コード 종목코드
      """
    ),
    (
      .name,
      """
      name entity country longname shortname company companyname securityname nom nombre nome \
      nazwa название 名称 股票名称 銘柄名 종목명
      """
    ),
    (.currency, "currency ccy wahrung devise moneda moeda valuta waluta валюта 币种 通貨"),
    (.unit, "unit units uom unitofmeasure unitmeasure einheit unite unidad 単位 单位"),
    (.split, "split splits stocksplit stocksplits splitratio splitcoefficient splitfactor"),
    (
      .dividend,
      """
      dividend dividends dividendamount dividendpershare dividendspershare divcash cashdividend \
      cashdividends exdividend div divs dividende dividenden dividendo dividendos dywidenda
      """
    ),
    (
      .other,
      """
      id index unnamed0 openint openinterest adjopen adjhigh adjlow adjvolume preclose closetime \
      timeclose timehigh timelow 前收盘 昨收 涨跌幅 涨跌额 成交额
      """
    ),
  ]
}
