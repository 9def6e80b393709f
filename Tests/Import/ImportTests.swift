import AudioGraphImport
import AudioGraphKit
import Foundation
import TestSupport
import Testing

@Test(arguments: [
  "Date,Open,Close,Adj Close\r2024-01-15,9,1.5,1.4\r2024-01-16,9,2,1.9",
  "sep=;\nDatum;Schlusskurs\n16.01.2024;2,0\n15.01.2024;1,5\n",
  "Prices of Acme\n\nDate|Last\n15 Jan 24|1.5\n16 Jan 24|2\n\nSource: the exchange\n",
  "# made by hand\nyear month day value\n2024  1 15  1.5\n2024  1 16  2\n",
  "Price,Close\nTicker,ACME\nDate,\n2024-01-15 00:00:00-05:00,1.5\n2024-01-16 00:00:00-05:00,2\n",
  "日期,收盘价\n2024年1月15日,1.5\n2024年1月16日,2\n",
  "日期,收盤價\n113/01/15,1.5\n113/01/16,2\n",
  "Name,2024-01-15,2024-01-16\nAcme,1.5,2\n",
  "Date,Close\n\"Jan 16, 2024\",2\n\"Jan 16, 2024\",0.24 Dividend\n\"Jan 15, 2024\",1.5\n",
  "time,close\n20240115 16:00:00 America/New_York,1.5\n20240116 16:00:00 America/New_York,2\n",
  "Date,Net Asset Value,Sale Price\n15-Jan-2024,1.5,\n16-Jan-2024,2,\n",
  #"{"t":[1705276800,1705363200],"c":[1.5,2]}"#,
  #"{"Series":{"2024-01-16":{"4. close":"2"},"2024-01-15":{"4. close":"1.5"}}}"#,
  #"{"columns":["Date","Close"],"data":[["2024-01-15",1.5],["2024-01-16",2]]}"#,
  #"{"prices":[[1705276800000,1.5],[1705363200000,2]],"volumes":[[1705276800000,7]]}"#,
  #"[{"page":1,"total":2},[{"date":"2024-01-16","value":2},{"date":"2024-01-15","value":1.5}]]"#,
  "// saved\n{\"date\":\"2024-01-15\",\"close\":1.5}\n{\"date\":\"2024-01-16\",\"close\":2}\n",
])
func layoutsGiveTheSamePoints(text: String) throws {
  #expect(try read(text).series.map(\.pairs) == [["2024-01-15=1.5", "2024-01-16=2.0"]])
}

@Test(arguments: [
  ("$1,234.50", 1234.5), ("1.234,5 €", 1234.5), ("1'234.5", 1234.5), ("1 234,5", 1234.5),
  ("12,34,567.5", 1_234_567.5),
  ("(12.5)", -12.5), ("−12.5", -12.5), ("1.5K", 1500), ("2.5B", 2.5e9), ("1.5e-3", 0.0015),
  ("4.25%", 4.25),
])
func numbersAreReadAsWritten(text: String, value: Double) throws {
  #expect(try read("Date,Close\n2024-01-15,\"\(text)\"\n").series[0].values[0] == value)
}

@Test(arguments: [
  ("Date,Close\n2024-01-02,1\n2024-01-03,1x\n", "line 3: '1x' in column 'Close' is not a number"),
  (
    "Date,Close\n2024-01-02,1\n2024-02-30,1\n",
    "line 3: '2024-02-30' in column 'Date' is not a date"
  ),
  ("Date,Close\n2024-01,1\n2024-02,1\n2024-13,1\n", "line 4: '2024-13' in column 'Date'"),
  ("Date,Close,Volume\n2024-01-02,100,5\n2024-01-03,10", "line 3: the row has 2 fields, not 3"),
  ("Date,Close\n2024-01-02,1\n2024-01-03,\"10", "line 3: a quote is never closed"),
  ("Date,Close\n2024-01-02,$1\n2024-01-03,€1\n", "line 3: the currency changes"),
  ("[{\"date\":\"2024-01-02\",\"close\":1", "the JSON is cut off"),
  ("Date,Close,Currency\n2024-01-02,1,USD\n2024-01-03,150,JPY\n", "line 3: the currency changes"),
  ("Date,Close\n2024-01-02,1\n2024-01-03,1\n########,2\n", "line 4: '########'"),
  (#"{"t":[1704153600,1704240000,1704326400],"c":[1,2]}"#, "one value for each date"),
  ("<html><body>Sign in", "web page"), ("Too many requests, try later", "Too many requests"),
  (String(repeating: "[", count: 100), "limit of 64 levels"),
])
func badInputNamesItsLineAndCause(text: String, words: String) {
  let error = #expect(throws: ImportError.self) { try read(text) }
  #expect(error?.description.contains(words) == true, "\(String(describing: error))")
}

@Test(arguments: [
  ("Date,Close\n03/04/2024,1\n03/05/2024,2\n", "--date-order dmy"),
  ("Date;Close\n2024-01-02;1,234\n2024-01-03;1,235\n", "--decimal"),
  ("Date,Close\n2024-01-02,1\n2024-01-02,2\n2024-01-03,2\n", "The last row of each date is used"),
  ("1,234\n1,240\n1,250\n", "--decimal"),
  ("Date,Close\n2024-01-02,1\n#2024-01-03,1\n2024-01-04,2\n", "a comment"),
  ("Date,T. Rowe Price,Other\n2024-01-02,1,2\n", "Choose Other with --column"),
  ("2024-01-02,12,14,11,13\n2024-01-03,13,15,12,14\n", "column 5 is taken as the close"),
])
func doubtsAreTold(text: String, words: String) throws {
  #expect(try read(text).report.warnings.contains { $0.description.contains(words) })
}

@Test func skippedAndMissingRowsAreCounted() throws {
  let found = try read("Date,Close\n2024-01-02,x1\n2024-01-03,N/A\n2024-01-04,3\n2024-01-05,4\n") {
    $0.skipsBadRows = true
  }
  #expect(
    found.series[0].count == 2 && found.series[0].domain.missingCount == 1
      && found.report.skippedCount == 1)
}

@Test func tablesSideBySideKeepTheirOwnDates() throws {
  let found = try read(
    "Date,ACME,,Date,BOLT\n2024-01-02,10,,2024-01-02,50\n2024-01-03,11,,2024-01-04,51\n2024-01-04,12,,,\n"
  )
  #expect(found.series.map(\.name) == ["ACME", "BOLT"] && found.series[0].count == 3)
  #expect(found.series[1].pairs == ["2024-01-02=50.0", "2024-01-04=51.0"])
}

@Test(arguments: [
  ("Time,Price\n3:59 PM,2\n9:30 AM,1\n", ["9:30 AM=1.0", "3:59 PM=2.0"]),
  ("Year,Sales\nFY2024,2\nFY2023,1\n", ["FY2023=1.0", "FY2024=2.0"]),
  ("Year,Sales\n2009-10,1\n2010-11,2\n", ["2009-10=1.0", "2010-11=2.0"]),
  ("Maturity,Rate\n1M,2\n3M,1\n", ["1M=2.0", "3M=1.0"]),
  ("Rank,Value\n#1 Fund,2\nOther,1\n", ["#1 Fund=2.0", "Other=1.0"]),
  ("Code,Price\n7203,2\n6758,1\n9984,3\n", ["7203=2.0", "6758=1.0", "9984=3.0"]),
])
func labelsAreKeptAndTimesRunForward(text: String, pairs: [String]) throws {
  #expect(try read(text).series.map(\.pairs) == [pairs])
}

@Test(arguments: [
  ("Change (%)", true), ("10 Year Yield", true), ("Growth 60% Equity", false),
  ("High Yield Bond", false),
])
func aFundsNameDoesNotMakeItARate(heading: String, isRate: Bool) throws {
  #expect(try (read("Date,\(heading)\n2024-01-02,5\n").series[0].kind == .rate) == isRate)
}

@Test func aSplitGoesWhereTheCloseJumpsAndADividendIsNone() throws {
  let blank = "Date,Close,Adj Close\n2024-01-02,102,51\n2024-01-03,51,\n2024-01-04,52,52\n"
  #expect(try read(blank).series[0].values.array == [51, 51, 52])
  let dividend =
    "Date,Close,Adj Close,Dividends,Stock Splits\n2024-01-02,100,80,0,0\n2024-01-03,80,80,20,0\n"
  #expect(try read(dividend).series[0].values.array == [100, 80])
}

@Test func theRepeatedHourKeepsItsOrder() throws {
  let times = ["01:00:00-04:00", "01:30:00-04:00", "01:00:00-05:00", "01:30:00-05:00"]
  let rows = times.enumerated().map { "2024-11-03T\($1),\($0 + 1)\n" }.reversed()
  #expect(try read("Date,Close\n" + rows.joined()).series[0].values.array == [1, 2, 3, 4])
}

@Test func monthsWithShortYearsAreDates() throws {
  #expect(
    try read("Date,Price\nJan 21,3\nDec 20,2\nNov 20,1\n").series[0].pairs == [
      "2020-11=1.0", "2020-12=2.0", "2021-01=3.0",
    ])
}

@Test func aLongFileIsSelectedByNameOrCode() throws {
  let text =
    "Entity,Code,Year,Output\nFrance,FRA,2000,1\nPeru,PER,2000,5\nFrance,FRA,2001,2\nPeru,PER,2001,6\n"
  for name in ["peru", "PER"] {
    #expect(try read(text) { $0.series = [name] }.series.map(\.values.array) == [[5, 6]])
  }
}

@Test(arguments: [
  ("Adj Close", ["99.9,32.9", "34,33.6"], 33.3), ("Stock Splits", ["99.9,0", "34,3"], 33.3),
  ("Stock Splits", ["33.3,0", "34,3"], 33.3), ("Adj Close", ["99.9,99.9", "34,34"], 99.9),
])
func aSplitIsAdjustedOnlyOnEvidence(heading: String, rows: [String], first: Double) throws {
  let text = "Date,Close,\(heading)\n2024-01-02,\(rows[0])\n2024-01-03,\(rows[1])\n"
  #expect(try read(text).series[0].values[0] == first)
  #expect(
    try read(text) { $0.adjustsSplits = false }.series[0].values[0] == Double(rows[0].prefix(4)))
}

@Test(arguments: 0..<300) func randomDialectsAreReadBack(seed: Int) throws {
  var chance = Seeded(seed)
  let cents = chance.cents(seed % 50 == 0 ? 1400 : 45)
  let days = Array(Day.weekdays.dropFirst(chance.int(0...300)).prefix(cents.count))
  let (group, point) = chance.pick([
    ("", "."), (",", "."), ("", ","), (".", ","), ("'", "."), ("\u{A0}", ","),
  ])
  let (delimiter, lineEnd) = (
    chance.pick([",", ";", "\t", "|"]), chance.pick(["\n", "\r\n", "\r"])
  )
  let (sign, quotesAll, dateForm) = (
    chance.pick(["", "", "$", "€"]), chance.pick([true, false]), chance.int(0...6)
  )
  func date(_ day: Day) -> String {
    let (name, short) = (Day.monthNames[day.month - 1].prefix(3), day.year % 100)
    return [
      day.iso, "\(day.month)/\(day.day)/\(day.year)", "\(day.day).\(day.month).\(day.year)",
      "\(day.day)-\(name)-\(short)",
      "\(name) \(day.day), \(day.year)", day.iso.filter { $0 != "-" }, "\(day.number * 86_400)000",
    ][dateForm]
  }
  func price(_ cents: Int) -> String {
    let whole =
      cents < 100_000
      ? "\(cents / 100)" : "\(cents / 100_000)\(group)\(String(format: "%03d", cents / 100 % 1000))"
    return sign + whole + point + String(format: "%02d", cents % 100)
  }
  let gap = chance.int(0...cents.count * 2)
  var rows = cents.indices.map {
    [
      date(days[$0]), price(cents[$0] + 7),
      $0 == gap ? chance.pick(["", "null", "-"]) : price(cents[$0]), "900",
    ]
  }
  if chance.int(0...2) == 0 {
    rows.reverse()
  } else if chance.int(0...3) == 0 {
    rows.shuffle(using: &chance)
  }
  let header = chance.pick([
    ["Date", "High", "Close", "Volume"], ["FECHA", "MÁXIMO", "CIERRE", "VOLUMEN"],
    ["日付", "高値", "終値", "出来高"],
  ])
  let lines = ([header] + rows).map {
    $0.map { quotesAll || $0.contains(delimiter) ? "\"\($0)\"" : $0 }.joined(separator: delimiter)
  }
  let text =
    chance.pick(["", "\u{FEFF}", "Price history\(lineEnd)\(lineEnd)"])
    + lines.joined(separator: lineEnd) + chance.pick(["", lineEnd])
  let bytes =
    seed % 4 == 0
    ? ("\u{FEFF}" + text).utf16.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] } : Array(text.utf8)

  let found = try Import(bytes: bytes, title: "T", options: ImportOptions())
  let expected = cents.indices.filter { $0 != gap }.map {
    "\(days[$0].iso)=\(Double(cents[$0]) / 100)"
  }
  #expect(found.series.map(\.pairs) == [expected])
  #expect(
    found.series[0].domain.missingCount == (gap < cents.count ? 1 : 0)
      && found.report.warnings.isEmpty)
}

@Test(arguments: ["Dividends", "7. dividend amount", "divCash", "Dividend Yield"])
func dividendsAreKeptBesideThePrice(heading: String) throws {
  let columns = try read("Date,Close,\(heading)\n2024-01-02,10,0\n2024-01-03,9,1\n").report.columns
  #expect(columns[2].role == (heading == "Dividend Yield" ? nil : .dividend))
}

@Test(arguments: [
  ("", ImportError.Cause.empty), ("<html>", .webPage), ("Date,Close\n", .noData),
  ("Date,Close\nsome,words\n", .noNumbers),
  ("Date,Close\n2024-01-02,1\n2024-01-03,1x2\n2024-01-04,1\n", .notANumber),
  ("Date,Close\n2024-01-02,1\n2024-01-03,1\n2024-13-45,1\n2024-01-05,1\n", .notADate),
  (String(repeating: "[", count: 100), .limit),
])
func aClientCanBranchOnTheCause(text: String, cause: ImportError.Cause) {
  #expect(#expect(throws: ImportError.self) { try read(text) }?.cause == cause)
}

@Test func aMissingFileAnOldWorkbookAndAnUnknownColumnHaveCauses() {
  let missing = #expect(throws: ImportError.self) { try Import(path: "no such folder/a.csv") }
  #expect(missing?.cause == .unreadable && missing?.file == "no such folder/a.csv")
  let old = #expect(throws: ImportError.self) {
    try Import(bytes: [0xD0, 0xCF, 0x11, 0xE0], title: "T")
  }
  let unknown = #expect(throws: ImportError.self) { try read("A,B\nx,1\n") { $0.column = "C" } }
  #expect(old?.cause == .oldWorkbook && unknown?.cause == .unknownName)
}
