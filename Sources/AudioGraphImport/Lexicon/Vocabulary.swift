/// Each concept's words, in small letters with no accents or spaces. A compound of known words
/// needs no entry, and a word may have several meanings.
let vocabulary: String = """
  # English
  filler: of the a an for
  aside: yield ratio weight allocation fx exchange 52 52w ex accrued withholding realized realised
  aside: eligible iban counterparty original high low cap estimated est outstanding traded prior
  aside: previous prev lastday volume mtm pledged discrepant target stop alert rating ratings
  aside: recommendation sector industry country region broker venue result currencyrate
  aside: conversionrate return returns
  account: account acct iban; aside: owner
  amount: amount proceeds consideration trademoney cashflow
  at: at; average: average avg; balance: balance bal; basis: basis book invested; change: change chng chg
  code: code identifier; cost: cost costs; credit: credit credits moneyin paidin inflow deposit deposits
  currency: currency ccy curr cur; debit: debit debits moneyout paidout outflow withdrawal withdrawals
  current: last current cur market mkt mark close closing latest recent now present ending
  date: date asof datetime timestamp when acquired
  description: description details payee merchant narrative narration
  each: each per share unit; effect: effect openclose; event: earnings maturity redemption settled
  expiry: expiry expiration exp expires
  fee: fee fees commission commissions ibcommission comm charge charges brokerage costs stampduty
  filled: filled fill executed exec; gain: gain gains unrealized unrealised pl pnl profit
  held: held; id: id reference order; inclusive: inclusive including incl; isin: isin
  level: discriminator levelofdetail; local: local; multiplier: multiplier mult contractsize
  name: name product; net: net; note: comment comments memo note notes; now: now current latest
  number: number no nr; percent: percent pct perc; position: position holding holdings
  price: price prices nav rate pershare unitvalue
  purchase: paid purchase purchased buy bought acquisition acquired entry opened openprice
  price: openprice; quantity: quantity qty
  quote: last ltp close closing mark cmp; registry: cusip sedol wkn
  security: security securities instrument investment stock share asset fund company title coin
  shares: shares units contracts coins; side: action side direction buysell bs way
  stamp: as date downloaded generated created; status: status state; strike: strike
  symbol: symbol ticker epic tradingsymbol scrip; tax: tax taxes withholding; term: term
  time: time; today: day days today todays daily; total: total totals subtotal sum networth
  trade: trade execution executed t run
  transaction: transaction trans activity record operation event
  type: type category class kind; value: value val equity worth
  buy: buy bought bot purchase purchased contribution contributions subscription savings sip
  sell: sell sold sld sale redemption redeem redeemed
  reinvest: reinvest reinvestment reinvested rei drip staking reward rewards
  income: dividend dividends div cdiv mdiv distribution interest coupon
  split: split splits spl spr; ended: expired expiration oexp assigned assignment oasgn exercised oexcs
  transfer: transfer transferred transfers journal journaled acat acati acato receive received send
  transfer: sent deliver delivered delivery deposit withdrawal withdraw exchange plan gift vest
  transfer: vested vesting add remove removal
  swap: merger merged mrgs conversion convert converted swap symbolchange namechange tickerchange sxch
  spinoff: spinoff spin soff spunoff demerger
  charge: fee fees adr; cancel: cancel cancelled canceled cancellation cxl reversal
  inward: in incoming inbound receive received deposit
  outward: out outgoing outbound send sent deliver delivered removal remove removed withdrawal
  outward: withdraw close acato
  from: from; to: to; short: short; open: open opening; close: close closed closing; cover: cover
  waiting: open new submitted
  done: filled executed complete completed done settled confirmed success successful ok booked
  void: cancelled canceled rejected pending failed expired queued working
  partial: partial partially part partly; you: you
  cash: cash sweep deposit pending moneymarket; option: option options call put opt
  bond: bond bonds note notes bill treasury fixedincome due; coin: coin coins crypto cryptocurrency
  fund: fund funds mutualfund etf units

  # German
  filler: der des; aside: anteil gewichtung devisenkurs wechselkurs kursziel rendite borse branche vortag
  account: konto depot auftragskonto; amount: betrag; average: durchschnitt; balance: saldo kontostand
  change: veranderung; credit: haben gutschrift; currency: wahrung; current: aktuell aktueller markt
  date: datum; debit: soll belastung; description: beschreibung verwendungszweck buchungstext; expiry: verfall
  fee: gebuhr gebuhren provision kosten spesen; gain: gewinn; held: bestand nominal; name: bezeichnung produkt
  price: kurs preis; purchase: einstand kauf; quantity: anzahl stuck stucke stuckzahl menge anteile
  date: stichtag; current: schluss kurswert; value: wert kurswert; security: wertpapier aktie aktien; stamp: stand
  tax: steuer steuern; time: zeit uhrzeit; today: tag tages; total: summe gesamt gesamtwert
  value: gesamtwert; trade: handel ausfuhrung buchung; transaction: transaktion geschaft; type: typ art
  buy: kauf sparplan; sell: verkauf; reinvest: wiederanlage; split: aktiensplit
  income: dividende dividenden ausschuttung ertrag; swap: fusion umtausch; spinoff: abspaltung
  transfer: einlieferung auslieferung einbuchung ausbuchung; outward: auslieferung ausbuchung
  charge: gebuhr gebuhren; sell: verkauft; cancel: storno; void: storniert; done: ausgefuhrt; cash: bargeld liquiditat; bond: anleihe; fund: fonds

  # Spanish
  filler: de del la el; aside: peso rentabilidad objetivo; account: cuenta; amount: importe monto
  average: medio promedio; balance: saldo; change: variacion; cost: coste costo; credit: abono
  currency: divisa moneda; current: actual mercado ultimo; date: fecha; debit: cargo
  description: descripcion concepto; fee: comision comisiones gastos; gain: ganancia plusvalia
  name: nombre producto; price: precio cotizacion; quote: cotizacion; purchase: compra adquisicion
  quantity: cantidad titulos participaciones acciones; security: valor activo; symbol: simbolo
  code: codigo; tax: impuesto retencion; total: suma; transaction: operacion movimiento; type: tipo
  value: valor valoracion; buy: compra suscripcion; sell: venta vendido reembolso; income: dividendo
  charge: comision; cash: efectivo; bond: bono; option: opcion

  # French
  filler: du d l; aside: poids objectif; account: compte; amount: montant; average: moyen
  balance: solde; change: variation; currency: devise; current: dernier actuel; description: libelle
  fee: frais courtage; gain: plusvalue; name: nom produit; price: cours prix pru; quantity: quantite
  purchase: achat revient pru; security: titre valeur; side: sens; symbol: symbole; tax: impot taxe
  value: valeur valorisation; current: valorisation; buy: achat souscription; sell: vente vendu rachat
  charge: frais; cash: liquidites especes; bond: obligation; total: somme; today: jour

  # Portuguese
  filler: do da; account: conta; cost: custo; currency: moeda; current: atual; date: data
  description: descricao; fee: corretagem taxas; name: nome produto; price: preco cotacao
  quantity: quantidade qtd qtde; security: ativo papel; symbol: codigodenegociacao; total: soma
  trade: negocio; transaction: operacao movimentacao; sell: venda; income: dividendos rendimento
  split: desdobramento grupamento; each: unitario

  # Dutch
  filler: van; aside: wisselkoers beurs; account: rekening portefeuille; amount: bedrag
  average: gemiddelde; currency: valuta munt; current: slot huidige; description: omschrijving
  local: lokale lokaler; name: naam; net: netto; note: opmerking; price: koers prijs gak
  purchase: aankoop gak; quantity: aantal; side: actie; tax: belasting; total: totaal
  transaction: transactie mutatie; value: waarde; buy: koop aankoop; sell: verkoop

  # Italian
  filler: di; account: conto; debit: addebito addebiti uscite; credit: accredito accrediti entrate
  amount: importo; current: mercato attuale controvalore
  description: descrizione; fee: commissioni; local: locale; name: prodotto; price: prezzo pmc
  purchase: acquisto carico pmc; quantity: quantita; security: titolo strumento; side: segno
  total: totale; transaction: operazione; value: valore controvalore; buy: acquisto; sell: vendita
  cash: liquidita; bond: obbligazione

  # Swedish, Norwegian, Danish and Finnish
  filler: av; aside: valutakurs resultat; account: tili; amount: belopp belop belob summa
  debit: debet uttag; credit: kredit insattning
  currency: valuutta; current: marknad marked senaste; date: dato paiva; description: beskrivning
  fee: avgift gebyr kurtage kurtasje kulut; name: namn navn nimi; price: pris kurssi hinta gav
  purchase: anskaffning inkop gav; quantity: antal antall maara; today: dag
  security: vardepapper verdipapir værdipapir arvopaperi; tax: skatt kallskatt; total: totalt yhteensa
  trade: affar kauppa; transaction: transaksjon tapahtuma; type: tyyppi
  value: varde verdi værdi arvo; buy: kop kopt kjop kjopt kob kobt osto
  charge: avgift gebyr
  sell: salj salt salg solgt myynti; income: utdelning utbytte udbytte osinko; cash: kontanter likvider

  # Polish
  amount: kwota; currency: waluta; price: cena; total: razem; buy: kupno; sell: sprzedaz

  # Czech, Hungarian, Turkish, Russian and Korean
  balance: zůstatek egyenleg bakiye остаток 잔액; amount: castka сумма; debit: 출금; credit: 입금

  # Japanese
  aside: 利回り 比率 為替; account: 口座 預り; amount: 金額; average: 平均; balance: 残高
  debit: 出金; credit: 入金; description: 摘要
  change: 前日比; symbol: コード ティッカー; currency: 通貨; current: 現在 現在値 時価 評価 評価額
  date: 日 日付; fee: 手数料; gain: 損益; held: 保有; name: 銘柄 銘柄名 ファンド名; percent: 率
  price: 単価 価格 現在値 基準価額 株価; purchase: 取得 取得額; quantity: 数量 株数 口数 保有数; side: 売買
  tax: 税; total: 合計; trade: 約定; transaction: 取引; type: 区分 種別; value: 評価額 取得額
  buy: 買 買付; sell: 売 売付 売却 解約; reinvest: 再投資; income: 配当 分配; split: 分割
  transfer: 入庫 出庫; outward: 出庫; cash: 現金 預り金

  # Chinese
  aside: 比例 汇率 可用 可卖 冻结; account: 账户 账号 股东; amount: 金额; average: 均价; balance: 余额 餘額
  debit: 支出; credit: 收入
  symbol: 代码 代號; cost: 成本; currency: 币种 幣別; current: 最新 现价 市价 当前 市值 現價; date: 日期
  fee: 手续费 佣金 手續費; gain: 盈亏 損益; held: 持仓 持有 庫存; name: 名称 名稱; today: 当日 今日
  price: 价 價 价格 均价 现价 市价 現價; quantity: 股数 股數 數量 份额 股票余额 股份余额; security: 证券 股票
  side: 买卖 買賣 方向 操作; time: 时间; total: 合计 总计 總計; trade: 成交; transaction: 业务; value: 市值
  buy: 买入 買進 申购; sell: 卖出 賣出 赎回; income: 股息 红利; cash: 现金
  """
