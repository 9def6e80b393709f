/// The words that tables are read by, in small letters with no accents or spaces. Before each colon
/// stand the lists that the words after it belong to:
///
/// - A `Concept` of the importer is a part of a heading or a cell. A compound needs no entry.
/// - `@` and a `Role` of the importer is a whole heading of a series' column.
/// - A `WordList` is of whole words.
/// - `months`, `weekdays`, `seasons` and `ordinals` go in order, with a stroke between two forms
///   of one.
let vocabulary: String = """
  # English
  account: account acct iban; amount: amount proceeds consideration trademoney cashflow
  aside: yield ratio weight allocation fx exchange 52 52w ex accrued withholding realized realised
  aside: eligible iban counterparty original high low cap estimated est outstanding traded prior
  aside: previous prev lastday volume mtm pledged discrepant target stop alert rating ratings
  aside: recommendation sector industry country region broker venue result currencyrate
  aside: conversionrate return returns owner; at: at; average: average avg; balance: balance bal
  basis: basis book invested; bond: bond bonds note notes bill treasury fixedincome due
  buy: buy bought bot purchase purchased contribution contributions subscription savings sip
  cancel: cancel cancelled canceled cancellation cxl reversal
  cash: cash sweep deposit pending moneymarket; change: change chng chg; charge: fee fees adr
  close: closed; code: code identifier; coin: coin coins crypto cryptocurrency; cost: cost costs
  cover: cover; credit: credit credits moneyin paidin inflow deposit deposits; currency: curr cur
  current: last current cur market mkt mark close closing latest recent now present ending
  date: asof when acquired; debit: debit debits moneyout paidout outflow withdrawal withdrawals
  description: description details payee merchant narrative narration
  done: filled executed complete completed done settled confirmed success successful ok booked
  each: each per share unit; effect: effect openclose
  ended: expired expiration oexp assigned assignment oasgn exercised oexcs
  event: earnings maturity redemption settled; expiry: expiry expiration exp expires
  fee: fee fees commission commissions ibcommission comm charge charges brokerage costs stampduty
  filled: filled fill executed exec; filler: of the a an for; from: from
  fund: fund funds mutualfund etf units; gain: gain gains unrealized unrealised pl pnl profit
  held: held; id: id reference order; inclusive: inclusive including incl
  income: dividend dividends div cdiv mdiv distribution interest coupon
  inward: in incoming inbound receive received deposit acati add plan vest vested vesting
  isin: isin
  level: discriminator levelofdetail; local: local; multiplier: multiplier mult contractsize
  name: product; net: net; note: comment comments memo note notes remark remarks; now: now current latest
  number: number no nr; option: option options call put opt
  outward: out outgoing outbound send sent deliver delivered removal remove removed withdrawal
  outward: withdraw close acato; partial: partial partially part partly; percent: percent pct perc
  position: position holding holdings; price: rate pershare unitvalue openprice
  purchase: paid purchase purchased buy bought acquisition acquired entry opened openprice
  quantity: quantity qty; quote: last ltp close closing mark cmp; registry: cusip sedol wkn
  reinvest: reinvest reinvestment reinvested rei drip staking reward rewards
  security: security securities instrument investment stock share asset fund company title coin
  sell: sell sold sld sale redemption redeem redeemed; shares: shares units contracts coins
  short: short; side: action side direction buysell bs way
  spinoff: spinoff spin soff spunoff demerger; split: spl spr
  stamp: as date downloaded generated created; status: status state; strike: strike
  swap: merger merged mrgs conversion convert converted swap symbolchange namechange tickerchange
  swap: sxch; symbol: epic tradingsymbol scrip; tax: tax taxes withholding; term: term; to: to
  today: day days today todays daily; total: total totals subtotal sum networth
  trade: trade execution executed t run
  transaction: transaction trans activity record operation event
  transfer: transfer transferred transfers journal journaled acat acati acato receive received send
  transfer: sent deliver delivered delivery deposit withdrawal withdraw exchange plan gift vest
  transfer: vested vesting add remove removal; type: type category class kind; value: equity worth
  void: cancelled canceled rejected pending failed expired queued working
  waiting: open new submitted; you: you
  @adjustedClose: adjclose adjustedclose closeadj closeadjusted adjusted adjclosing adjustedclosing
  @close: closelast; close @close: close closing; currency @currency: currency ccy
  @date: dates timestamps tradedate tradingday tradingdate observationdate decimaldate decimalyear
  @date: period timeperiod opentime timeopen unix unixtime epoch ts dt ds dtyyyymmdd asofdate
  date @date: date datetime timestamp; @day: day dayofmonth dateofmonth
  @dividend: dividend dividends dividendamount dividendpershare dividendspershare divcash
  @dividend: cashdividend cashdividends exdividend div divs; @high: high highest; @hour: hour hr
  @last: last latest current ltp lasttrade lastsale pxlast settle settlement; @low: low lowest
  @minute: minute; @month: month mon mo monthofyear
  @name: entity country longname shortname company companyname securityname; name @name: name
  open @open: open opening
  @other: id index unnamed0 openint openinterest adjopen adjhigh adjlow adjvolume preclose closetime
  @other: timeclose timehigh timelow dayofweek; @price: netassetvalue
  price @price: price prices nav; @quarter: quarter qtr
  @split: stocksplit stocksplits splitratio splitcoefficient splitfactor; split @split: split splits
  @symbol: symbols tickers code stock security instrument pair tscode; symbol @symbol: symbol ticker
  @time: times localtime gmttime; time @time: time; @unit: unit units uom unitofmeasure unitmeasure
  @value: values obsvalue y; value @value: value val
  @volume: volume vol tickvol tickvolume totalvolume sharestraded noofshares
  @week: week wk weeknumber weekno isoweek weekofyear
  @year: year years yr fy fiscalyear financialyear calendaryear
  aboutFile: sep downloaded exported generated created updated copyright
  aboutFile: disclaimer www com; actual: a act actual r rev revised; afternoon: pm
  anyTitle: price prices history historical data daily weekly monthly export report table sheet
  anyTitle: quotes stock chart the of for and; besidePeriod: fiscal financial calendar number num no
  besidePrice: price prices value index traded daily; billion: billion billions bn bln
  brokerage: commission commissions ibcommission comm realized realised proceeds
  creditMark: c cr crdt credit; crore: crore; dayMark: day; debitMark: d dr db dbit debit od
  derived: prev previous prior yesterday change chg spread count 52w 52 vwap wap
  besideQuote: trades tradecount dividend dividends gains turnover cap marketcap
  estimate: e est estimate estimated estimates
  footnote: note notes footnotes source sources updated lastupdated published copyright
  forecast: f fc fcst forecast forecasts proj projected projection plan budget
  status: status flag is obs
  halfMark: h hy half s sem semester
  holding: security securityname stock instrument investment investmentname
  inDate: st nd rd th of at t m; inPeriod: st nd rd th of to end ended ending; lakh: lakh lacs
  million: million millions mn mln; monthMark: m month p period; morning: am
  percentage: percent percentage pct; provisional: p prov provisional prel prelim preliminary
  quarterMark: q qtr quarter
  rated: interest bank base policy cash repo funds prime discount deposit lending savings mortgage
  rated: coupon swap treasury bond bill unemployment jobless employment participation inflation
  rated: growth tax vacancy occupancy poverty literacy conversion churn
  sampleSize: samplesize samplebase unweightedbase weightedbase unweightedn basen
  sampleSize: numberofrespondents unweightedsample weightedsample baseallrespondents
  sampleSize: basesize marginoferror; coordinate: lat latitude lng lon longitude
  scale: temperature temperatures temp tmax tmin tavg anomaly ph db decibels latitude longitude
  summary: grandtotal average avg mean median min max minimum maximum highest lowest all overall
  summary: everything combined together whole annual yearly ytd ttm ltm world
  thousand: thousand thousands; trillion: trillion trillions tn
  unrated: high fund etf trust exchange fx heart hourly pay per crop wheat corn maize rice tonnes
  unrated: bushels index; weekMark: w wk week cw; yearMark: fy cy ay y yr year fiscal financial
  coinName: bitcoin ethereum ether solana cardano dogecoin litecoin ripple tether polkadot
  coinSymbol: btc xbt eth sol ada doge ltc xrp usdt usdc dot bnb
  yield: yield yields apr apy; identifier: id ids code zip zipcode fips postcode
  unit: m s ms ml ha ft mbps gb mb bps seconds minutes hours days weeks months years meters
  unit: metres kilometers kilometres miles feet inches acres hectares grams kilograms pounds ounces
  unit: tons tonnes metrictons liters litres gallons barrels bushels points indexpoints basispoints
  unit: kilowatthours squaremeters squarefeet units
  count: count counts frequency freq n number tally people persons population respondents students
  money: revenue revenues sales turnover income profit profits loss losses earnings ebit ebitda cost
  money: costs expense expenses expenditure spending budget cash debt assets liabilities equity tax
  money: taxes interest wages salaries pay rent fees capex opex cogs depreciation dividends payments
  notSum: employees headcount staff shares margin ratio customers clients subscribers users members
  notSum: age index rating score roe roa roi
  notSum: unit units passengers visitors stores shops outlets branches locations restaurants
  summed: sales revenue spend spent spending expense expenses expenditure paid payment donation
  cadence: daily weekly biweekly fortnightly monthly quarterly yearly annual annually oneoff once
  axis: x dose dosage concentration epoch epochs step steps iteration iterations distance depth
  axis: altitude position angle age wavelength frequency threads km miles strike
  axis: decile quintile percentile
  vague: amount average count data figure index level mean n nominal number proportion real result
  vague: series share total value x name label category group
  parts: share shares weight weights weighting allocation proportion
  ofLabels: day weekday hour time week month name label category group type item row region
  ofLabels: country state province county city site station store shop product team sector
  ofLabels: segment division department district company brand kategorie categoria categorie
  binMiddle: mid midpoint middle center centre
  bound: lower upper lo hi bound limit ci confidence interval estimate; extreme: min max minimum maximum
  binUpper: upper breakpoint; before: before start; after: after end
  binLower: bin bins bucket edge lower from start interval
  band: years under over older younger less more
  notWhole: above below moving day; forEach: per; perShare: eps dps; mean: average avg mean median
  beforeMultiple: ten tens hundred hundreds; besideCurrency: cent cents ct pence mil
  rowTotal: total sum all year yr ytd annual average avg mean
  rowName: code id no number key fips rank year age; rank: rank ranking; score: pts points score
  caption: figure fig chart table exhibit; multiplier: multiplier mult scalar scale magnitude
  outturn: actual actuals outturn observed; usual: average avg mean median normal
  plan: budget budgeted plan planned target goal quota benchmark ideal consensus
  earlier: lastyear prioryear previousyear lastmonth priormonth previousmonth lastweek ly py
  earlier: yearago yearsago monthago monthsago weekago weeksago
  yesOrNo: yes no y n true false
  sumOf: all total; joining: of in for from by on to with among
  whole: total totals all overall world worldwide global combined
  remainder: other others rest remaining remainder misc miscellaneous unknown unsure unspecified
  noAnswer: dontknow noanswer noopinion notsure notreported na notapplicable noneoftheabove
  noAnswer: noneofthese notstated none
  bloc: africa asia europe america americas oceania caribbean eu european oecd income countries
  bloc: g7 g20 sdi cis australasia middleeast
  bloc: regions ibrd idaonly idablend euroarea smallstates demographicdividend conflictaffected
  place: entity country countries nation economy location area geo region iso
  notBloc: southafrica unitedstatesofamerica
  dimension: population age expectancy weight bmi temperature precipitation rainfall humidity
  dimension: pressure speed height distance duration rating votes price gdp index ratio
  length: height length width depth distance altitude elevation ascent; duration: time runtime duration
  measured: measure metric indicator variable series statistic parameter
  months: january february march april may june july august september october november december
  weekdays: monday/mon tuesday/tue/tues wednesday/wed thursday/thu/thur/thurs friday/fri saturday/sat sunday/sun
  seasons: spring summer autumn/fall winter
  ordinals: first second third fourth fifth sixth seventh eighth ninth tenth

  # German
  cadence: wochentlich monatlich vierteljahrlich jahrlich einmalig
  outturn: ist; plan: soll ziel; earlier: vorjahr vormonat
  caption: abbildung abb grafik tabelle; whole: gesamt insgesamt; remainder: andere sonstige
  account: konto depot auftragskonto; amount: betrag
  aside: anteil gewichtung devisenkurs wechselkurs kursziel rendite borse branche vortag
  average: durchschnitt; balance: saldo kontostand; bond: anleihe; buy: kauf sparplan
  cancel: storno; cash: bargeld liquiditat; change: veranderung; charge: gebuhr gebuhren
  credit: haben gutschrift; current: aktuell aktueller markt schluss kurswert; date: stichtag
  debit: soll belastung; description: beschreibung verwendungszweck buchungstext; done: ausgefuhrt
  expiry: verfall; fee: gebuhr gebuhren provision kosten spesen; filler: der des; fund: fonds
  gain: gewinn; held: bestand nominal; income: dividende dividenden ausschuttung ertrag
  name: bezeichnung produkt; outward: auslieferung ausbuchung; purchase: einstand kauf
  quantity: anzahl stuck stucke stuckzahl menge anteile; reinvest: wiederanlage
  security: wertpapier aktie aktien; sell: verkauf verkauft; spinoff: abspaltung; split: aktiensplit
  stamp: stand; swap: fusion umtausch; tax: steuer steuern; today: tag tages
  total: summe gesamt gesamtwert; trade: handel ausfuhrung buchung
  transaction: transaktion geschaft; transfer: einlieferung auslieferung einbuchung ausbuchung
  type: typ art; value: kurswert gesamtwert; void: storniert
  @close: schluss schlusskurs; currency @currency: wahrung; date @date: datum; @day: tag
  @dividend: dividende dividenden; @high: hoch hochst tageshoch; @hour: stunde
  @last: letzter zuletzt; @low: tief tiefst tagestief; @month: monat
  @open: erster eroffnung eroffnungskurs; price @price: kurs preis; @quarter: quartal
  time @time: zeit uhrzeit; @unit: einheit; value @value: wert; @volume: volumen stuecke stucke
  @week: woche kw kalenderwoche; @year: jahr geschaftsjahr
  besidePrice: kurs; billion: milliarde milliarden mrd; creditMark: h haben; dayFirst: datum
  debitMark: s soll; derived: vortag; footnote: quelle anmerkungen; forecast: prognose
  halfMark: hj halbjahr; holding: wertpapier; inDate: mo di mi do fr sa so; million: millionen mio
  percentage: prozent; quarterMark: quartal; sampleSize: stichprobe fallzahl; scale: temperatur
  summary: insgesamt durchschnitt mittelwert; thousand: tausend tsd; weekMark: woche kw
  yearMark: gj; yield: zins zinssatz rendite leitzins
  months: januar/janner februar marz/maerz/mrz april mai juni juli august september oktober november dezember
  weekdays: montag dienstag mittwoch donnerstag freitag samstag sonntag

  # Spanish
  cadence: semanal quincenal mensual trimestral anual
  plan: presupuesto objetivo; earlier: anoanterior
  caption: figura grafico tabla; remainder: otros otras
  account: cuenta; amount: importe monto; aside: peso rentabilidad objetivo; average: medio promedio
  balance: saldo; bond: bono; buy: compra suscripcion; cash: efectivo; change: variacion
  charge: comision; code: codigo; cost: coste costo; credit: abono; currency: divisa
  current: actual mercado ultimo; debit: cargo; description: descripcion concepto
  fee: comision comisiones gastos; filler: de del la el; gain: ganancia plusvalia; income: dividendo
  name: producto; option: opcion; price: cotizacion; purchase: compra adquisicion
  quantity: cantidad titulos participaciones acciones; quote: cotizacion; security: valor activo
  sell: venta vendido reembolso; tax: impuesto retencion; total: suma
  transaction: operacion movimiento; type: tipo; value: valoracion
  @adjustedClose: cierreajustado; @close: cierre; currency @currency: moneda; date @date: fecha
  @day: dia; @dividend: dividendo dividendos; @high: maximo maxima; @last: ultimo
  @low: minimo minima; @month: mes; name @name: nombre; @open: apertura; price @price: precio
  @quarter: trimestre; symbol @symbol: simbolo; @time: hora; @unit: unidad; value @value: valor
  @week: semana; @year: ano
  besidePrice: precio de; dayFirst: fecha; derived: anterior; footnote: fuente notas
  halfMark: semestre; inDate: de del; million: millon millones; percentage: porcentaje
  quarterMark: trimestre t trim; sampleSize: tamanodelamuestra; scale: temperatura
  summary: promedio; weekMark: semana
  months: enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
  weekdays: lunes martes miercoles jueves viernes sabado domingo

  # French
  cadence: hebdomadaire mensuel trimestriel annuel
  remainder: autres; outturn: realise reel; plan: objectif prevu; earlier: anneeprecedente
  account: compte; amount: montant; aside: poids objectif; average: moyen; balance: solde
  bond: obligation; buy: achat souscription; cash: liquidites especes; change: variation
  charge: frais; current: dernier actuel valorisation; description: libelle; fee: frais courtage
  filler: du d l; gain: plusvalue; name: produit; price: pru; purchase: achat revient pru
  quantity: quantite; security: titre valeur; sell: vente vendu rachat; side: sens; tax: impot taxe
  today: jour; total: somme; value: valorisation
  @close: cloture fermeture; currency @currency: devise; @day: jour; @high: haut plushaut
  @last: dernier; @low: bas plusbas; @month: mois; name @name: nom; @open: ouverture ouv
  price @price: cours prix; symbol @symbol: symbole; @time: heure; @unit: unite
  value @value: valeur; @week: semaine; @year: annee
  besidePrice: cours du; billion: milliard milliards; derived: veille; inDate: er; inPeriod: er
  percentage: pourcentage; sampleSize: echantillon; summary: moyenne ensemble; thousand: milliers
  weekMark: semaine
  months: janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre
  weekdays: lundi mardi mercredi jeudi vendredi samedi dimanche

  # Portuguese
  cadence: mensal
  remainder: outros outras; outturn: realizado; plan: orcamento orcado
  account: conta; cost: custo; current: atual; description: descricao; each: unitario
  fee: corretagem taxas; filler: do da; income: dividendos rendimento; name: produto
  quantity: quantidade qtd qtde; security: ativo papel; sell: venda; split: desdobramento grupamento
  symbol: codigodenegociacao; total: soma; trade: negocio; transaction: operacao movimentacao
  @close: fechamento fecho; currency @currency: moeda; date @date: data; name @name: nome
  @open: abertura; price @price: preco cotacao
  besidePrice: preco; billion: bilhao bilhoes; dayFirst: data; footnote: fonte
  million: milhao milhoes; sampleSize: amostra
  months: janeiro fevereiro marco abril maio junho julho agosto setembro outubro novembro dezembro

  # Dutch
  account: rekening portefeuille; amount: bedrag; aside: wisselkoers beurs; average: gemiddelde
  buy: koop aankoop; currency: munt; current: slot huidige; description: omschrijving; filler: van
  local: lokale lokaler; name: naam; net: netto; note: opmerking; price: prijs gak
  purchase: aankoop gak; quantity: aantal; sell: verkoop; side: actie; tax: belasting; total: totaal
  transaction: transactie mutatie; value: waarde
  @close: slot slotkoers; currency @currency: valuta; @day: dag; @high: hoog; @last: laatste
  @low: laag; @month: maand; @open: openingskoers; price @price: koers; @time: tijd; @year: jaar
  billion: miljard; creditMark: bij; debitMark: af debet; footnote: bron; million: miljoen
  months: januari februari maart/mrt april mei juni juli augustus september oktober november december
  weekdays: maandag dinsdag woensdag donderdag vrijdag zaterdag zondag

  # Italian
  account: conto; amount: importo; bond: obbligazione; buy: acquisto; cash: liquidita
  credit: accredito accrediti entrate; current: mercato attuale controvalore
  debit: addebito addebiti uscite; description: descrizione; fee: commissioni; filler: di
  local: locale; name: prodotto; price: pmc; purchase: acquisto carico pmc; quantity: quantita
  security: titolo strumento; sell: vendita; side: segno; total: totale; transaction: operazione
  value: controvalore
  @close: chiusura; @day: giorno; @high: massimo; @month: mese; price @price: prezzo; @time: ora
  value @value: valore; @volume: volumi; @week: settimana; @year: anno
  besidePrice: prezzo di; billion: miliardo miliardi; million: milione milioni
  months: gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre
  weekdays: lunedi martedi mercoledi giovedi venerdi sabato domenica

  # Swedish, Norwegian, Danish and Finnish
  account: tili; amount: belopp belop belob summa; aside: valutakurs resultat
  buy: kop kopt kjop kjopt kob kobt osto; cash: kontanter likvider; charge: avgift gebyr
  credit: kredit insattning; currency: valuutta; current: marknad marked senaste; date: paiva
  debit: debet uttag; description: beskrivning; fee: avgift gebyr kurtage kurtasje kulut; filler: av
  income: utdelning utbytte udbytte osinko; name: namn navn nimi; price: pris kurssi hinta gav
  purchase: anskaffning inkop gav; quantity: antal antall maara
  security: vardepapper verdipapir værdipapir arvopaperi; sell: salj salt salg solgt myynti
  tax: skatt kallskatt; today: dag; total: totalt yhteensa; trade: affar kauppa
  transaction: transaksjon tapahtuma; type: tyyppi; value: varde verdi værdi arvo
  @close: stangning stangningskurs slutkurs sluttkurs lukkekurs; @date: paivamaara; date @date: dato
  @high: hogsta; @last: senaste; @low: lagsta; @month: manad maned kuukausi; @open: oppning
  @quarter: kvartal; @volume: volym; @week: vecka uke uge viikko; @year: vuosi
  billion: miljarder milliarder; creditMark: k kredit; footnote: kalla kilde lahde
  million: miljoner millioner; quarterMark: k kv
  months: januari februari mars/marts april maj juni juli augusti september oktober november desember
  months: tammikuu helmikuu maaliskuu huhtikuu toukokuu kesakuu heinakuu elokuu syyskuu lokakuu marraskuu joulukuu

  # Polish
  amount: kwota; buy: kupno; sell: sprzedaz; total: razem
  @close: zamkniecie zamkniecia; currency @currency: waluta; @day: dzien; @dividend: dywidenda
  @high: najwyzszy; @last: ostatnio; @low: najnizszy; @month: miesiac; @name: nazwa; @open: otwarcie
  price @price: cena; @time: czas; @value: wartosc; @volume: wolumen; @year: rok
  besidePrice: cena
  months: styczen/stycznia luty/lutego marzec/marca kwiecien/kwietnia maj/maja czerwiec/czerwca lipiec/lipca sierpien/sierpnia wrzesien/wrzesnia pazdziernik/pazdziernika listopad/listopada grudzien/grudnia

  # Czech, Hungarian, Turkish, Russian and Korean
  amount: castka сумма; balance: zůstatek egyenleg bakiye остаток 잔액; credit: 입금; debit: 출금
  @adjustedClose: 수정종가; @close: kapanis закрытие закрытия 종가; @currency: валюта
  @date: tarih дата 날짜 일자; @day: день 일; @high: yuksek максимум макс 고가
  @last: simdi son последняя 현재가; @low: dusuk минимум мин 저가; @month: месяц 월
  @name: название 종목명; @open: acilis открытие откр 시가; @price: fiyat цена курс 가격
  @symbol: тикер 종목코드; @time: время 시간; @value: значение 값
  @volume: hac hacim объем объём 거래량; @year: yil год 연도
  afterYear: 년; afternoon: 오후; besidePrice: цена; dayFirst: tarih дата; inDate: г 월 일
  morning: 오전; summary: итого 합계
  months: ocak subat mart nisan mayis haziran temmuz agustos eylul ekim kasim aralik
  months: январь/января февраль/февраля март/марта апрель/апреля май/мая июнь/июня июль/июля август/августа сентябрь/сентября октябрь/октября ноябрь/ноября декабрь/декабря

  # Indonesian and Vietnamese
  @close: penutupan; @date: tanggal ngay; @high: tertinggi; @last: terakhir; @low: terendah
  @open: pembukaan

  # Japanese
  whole: 合計; remainder: その他; outturn: 実績; plan: 予算 目標 計画; earlier: 前年
  account: 口座 預り; amount: 金額; aside: 利回り 比率 為替; average: 平均; balance: 残高
  buy: 買 買付; cash: 現金 預り金; change: 前日比; credit: 入金
  current: 現在 現在値 時価 評価 評価額; date: 日; debit: 出金; description: 摘要; fee: 手数料
  gain: 損益; held: 保有; income: 配当 分配; name: 銘柄 ファンド名; outward: 出庫; percent: 率
  price: 単価 現在値 株価; purchase: 取得 取得額; quantity: 数量 株数 口数 保有数; reinvest: 再投資
  sell: 売 売付 売却 解約; side: 売買; split: 分割; symbol: ティッカー; tax: 税; total: 合計
  trade: 約定; transaction: 取引; transfer: 入庫 出庫; type: 区分 種別; value: 評価額 取得額
  @adjustedClose: 終値調整値 調整後終値; @close: 終値; currency @currency: 通貨; @date: 年月日
  date @date: 日付; @day: 日; @high: 高値; @last: 現在値; @low: 安値; @month: 月; name @name: 銘柄名
  @open: 始値; price @price: 価格 基準価額; @symbol: 銘柄コード; symbol @symbol: コード
  @time: 時間 時刻; @unit: 単位; @value: 値; @volume: 出来高; @year: 年 年度
  afterYear: 年; afternoon: 午後; footnote: 出典 注; inDate: 月 日; morning: 午前

  # Chinese
  whole: 合计; remainder: 其他; outturn: 实际; plan: 预算 目标 计划; earlier: 去年
  account: 账户 账号 股东; amount: 金额; aside: 比例 汇率 可用 可卖 冻结; average: 均价
  balance: 余额 餘額; buy: 买入 買進 申购; cash: 现金; cost: 成本; credit: 收入; currency: 幣別
  current: 最新 现价 市价 当前 市值 現價; debit: 支出; fee: 手续费 佣金 手續費; gain: 盈亏 損益
  held: 持仓 持有 庫存; income: 股息 红利; name: 名稱; price: 价 價 均价 现价 市价 現價
  quantity: 股数 股數 數量 份额 股票余额 股份余额; security: 证券 股票; sell: 卖出 賣出 赎回
  side: 买卖 買賣 方向 操作; symbol: 代號; today: 当日 今日; total: 合计 总计 總計; trade: 成交
  transaction: 业务; value: 市值
  @adjustedClose: 复权收盘价; @close: 收盘 收盘价 收盤 收盤價 收市價; currency @currency: 币种
  @date: 交易日期; date @date: 日期; @high: 高 最高 最高价 最高價; @last: 最新 最新价 现价
  @low: 低 最低 最低价 最低價; @month: 月份; @name: 股票名称; name @name: 名称
  @open: 开盘 开盘价 開盤 開盤價; @other: 前收盘 昨收 涨跌幅 涨跌额 成交额; @price: 價格 单位净值
  price @price: 价格; @symbol: 股票代码 证券代码; symbol @symbol: 代码; time @time: 时间
  @unit: 单位; @value: 值; @volume: 成交量 交易量; @year: 年份
  afternoon: 下午; footnote: 来源; morning: 上午
  """
