import AudioGraphImport
import AudioGraphKit
import TestSupport
import Testing

@Test(arguments: [
  ("2024*;2023;2022", "2022;2023;2024"), ("2025E;2024E;2023A", "2023;2024;2025"),
  ("2024 (est.);2023 [note 2];2022¹", "2022;2023;2024"), ("'19;'18;’17", "2017;2018;2019"),
  ("Jun '18;Dec ’17;Jun '17", "2017-06;2017-12;2018-06"),
  ("02/24;01/24;12/23", "2023-12;2024-01;2024-02"),
  ("25-Jan;24-Dec;24-Nov", "2024-11;2024-12;2025-01"),
  ("Mar 2024 (P);Feb 2024;Jan 2024", "2024-01;2024-02;2024-03"),
  ("2024.17;2024.08;2024.00", "2024-01;2024-02;2024-03"),
  ("1958.3699;1958.2877;1958.2027", "1958-03;1958-04;1958-05"),
  ("2024.5;2024.25;2024", "2024-01;2024-04;2024-07"),
  ("1871.11;1871.1;1871.09", "1871-09;1871-10;1871-11"),
  ("2024.1;2023.4;2023.3", "2023-07;2023-10;2024-01"),
])
func periodsAreDates(written: String, dates: String) throws {
  let rows = written.split(separator: ";").enumerated().map { "\($1),\(30 - $0 * 10)\n" }
  let expected = dates.split(separator: ";").enumerated().map { "\($1)=\($0 * 10 + 10).0" }
  #expect(try read("Date,Users\n" + rows.joined()).series.map(\.pairs) == [expected])
}

@Test(
  arguments: [
    "Q3 FY23;Q4 FY23;Q1 FY24", "4QFY23;1QFY24;2QFY24", "H2 2023;H1 2024;H2 2024", "2H23;1H24;2H24",
    "2017/18;2018/19;2019/20", "2010-11;2011-12;2012-13", "98/99;99/00;00/01", "FY22;FY23;FY24E",
    "2023-W52;2024-W01;2024-W02", "Week 51;Week 52;Week 1", "KW 9 2024;KW 10 2024;KW 11 2024",
    "Nov;Dec;Jan", "Dec FY24;Jan FY24;Feb FY24", "30 Dec;31 Dec;2 Jan", "Q3;Q4;Q1",
    "Summer 2023;Fall 2023;Spring 2024", "1990-1994;1995-1999;2000-2004",
  ], [false, true])
func periodsWithNoDateKeepTheirWordsAndRunForward(written: String, isNewestFirst: Bool) throws {
  var points = Array(zip(written.split(separator: ";"), [10, 25, 70]))
  let expected = [points.map { "\($0)=\($1).0" }]
  if isNewestFirst { points.reverse() }
  let down = "When,Sales\n" + points.map { "\($0),\($1)\n" }.joined()
  let across =
    "Item" + points.map { ",\($0.0)" }.joined() + "\nSales" + points.map { ",\($0.1)" }.joined()
  for text in [down, across] {
    #expect(try read(text).series.map(\.pairs) == expected, "\(text)")
  }
}

@Test(arguments: [
  "Item,Q3 2023,Q4 2023,Total,,Q1 2024,% change\nSales,10,12,22,,5,-58%",
  "Item,Q3 2023,Q4 2023,FY2023,Q1 2024,TTM\nSales,10,12,40,5,37",
  "Item,Q1 2024,2023,Q4 2023,Q3 2023\nSales,5,40,12,10",
  "In euros\n,2023,,,2024\nItem,Q3,Q4,Total,Q1\nSales,10,12,22,5",
  "Period,Sales\n2022,31\n2023,40\n2023 Q3,10\n2023 Q4,12\n2024 Q1,5",
  "Year,Quarter,Sales\n2023,Q3,10\n,Q4,12\n,Year total,22\n2024,Q1,5",
  "Year,Period,Sales\n2023,Q3,10\n2023,Q4,12\n2023,Annual,40\n2024,Q1,5",
  "Year,Quarter,Sales\n2023,3,10\n,4,12\n2024,1,5",
  "Quarter,Sales\nQ3 2023,10\nQ4 2023,12\nSecond part,22\nQ1 2024,5\nTypical,9",
  "Quarter,Sales\nQ3 2023,10\nQ4 2023,12\nQ1 2024,5\n,27",
])
func totalsAndLongerPeriodsAreNoPoints(text: String) throws {
  #expect(try read(text).series.map(\.pairs) == [["2023-07=10.0", "2023-10=12.0", "2024-01=5.0"]])
}

@Test(arguments: [
  ("Jan,10\nFeb,12\nMar,11\nSum,33", 3), ("Jan,10\nFeb,12\nMar,11\nAlles,33\nSchnitt,11", 3),
  ("Oak,10\nElm,12\nAsh,11\nTrees,33", 3), ("All trees,33\nOak,10\nElm,12\nAsh,11", 3),
  ("Oak,10\nElm,12\nAsh,14\nMean,12", 3), ("Oak,10\nElm,20\nAsh,30", 3),
  ("Oak,50\nElm,25\nAsh,15\nYew,10", 4), ("Good,10\nAverage,20\nPoor,30", 3),
  ("Shell,10\nTotal Energies,17\nEni,11", 3), ("Jan,3\nFeb,4\nMar,5\nApr,12", 4),
])
func aLabelledRowIsLeftOutOnlyIfItTotalsOthers(rows: String, count: Int) throws {
  #expect(try read("Item,Sales\n" + rows).series[0].count == count)
}

@Test func aRunOfYearsThatSumsThemIsNoPoint() throws {
  #expect(try read("Year,Sales\n2021,10\n2022,12\n2023,11\n2021-2023,33\n").series[0].count == 3)
}

@Test func aYearAndAWeekMakeOnePeriod() throws {
  #expect(
    try read("Year,Week,Cases\n2024,2,9\n2024,1,7\n2023,52,4\n").series.map(\.pairs) == [
      ["2023 Week 52=4.0", "2024 Week 1=7.0", "2024 Week 2=9.0"]
    ])
}

@Test(arguments: [
  ("April;February;January;March;May", "January;February;March;April;May"),
  ("Fri;Mon;Thu;Tue;Wed", "Mon;Tue;Wed;Thu;Fri"), ("8;7;9;6;10", "6;7;8;9;10"),
  ("Dec;Feb;Jan;Mar;Nov", "Nov;Dec;Jan;Feb;Mar"),
  ("931;1502;945;1400", "931;1502;945;1400"), ("11;12;1;2", "11;12;1;2"),
  ("Oct;Nov;Dec;Jan", "Oct;Nov;Dec;Jan"),
  ("Mar 3;Sep 5;Feb 2;Aug 9;Jan 4", "Mar 3;Sep 5;Feb 2;Aug 9;Jan 4"),
])
func monthsSortedByNameOrValueArePutInOrder(written: String, wanted: String) throws {
  let rows = written.split(separator: ";").map { "\($0),\($0.count + 20)\n" }
  let series = try read("Month,Sales\n" + rows.joined()).series[0]
  #expect(series.map(\.x).joined(separator: ";") == wanted)
}

@Test func figuresBeforeThePeriodsAreSaidToBeLeftOut() throws {
  let found = try read("Item,TTM,2023,2022,2021\nSales,50,40,30,20\n")
  #expect(found.series.map(\.pairs) == [["2021=20.0", "2022=30.0", "2023=40.0"]])
  #expect(found.warnings.map { "\($0)" } == ["Left out, as no period of their own: TTM."])
  #expect(try read("Item,Code,2023,2022,2021\nSales,50,40,30,20\n").warnings.isEmpty)
}

@Test func schoolYearsAreInOrderAndAgesAreNot() throws {
  #expect(try read("When,Aid\n98–99,3\n99–00,4\n00–01,6\n").series[0].domain.isOrdered)
  #expect(try read("When,Aid\n'03–'04,3\n'08–'09,4\n'13–'14,6\n").series[0].domain.isOrdered)
  #expect(try !read("Who,Aid\n20-21,3\n22-23,4\n24-25,6\n").series[0].domain.isOrdered)
}

@Test func periodsWithMoreWordsKeepTheFilesWords() throws {
  let labels = ["2009 Q3", "2009 Q4", "2010 Q1", "2010 Q2 1", "2010 Q3"]
  func table(_ labels: [String], _ heading: String = "Staff") -> String {
    "Period,\(heading)\n" + labels.enumerated().map { "\($1),\(40 + $0)\n" }.joined()
  }
  #expect(try read(table(labels)).series[0].map(\.x) == labels)
  #expect(throws: ImportError.self) { try read(table(labels, "Close")) }
  #expect(throws: ImportError.self) {
    try read(table(labels.map { $0.replacing("2010 Q2", with: "210 Q2") }))
  }
}

@Test func twoDigitYearsThatCouldBeACenturyLaterSaySo() throws {
  func words(_ heading: String) throws -> String {
    let text = "Date,\(heading)\n" + (46...53).map { "1/15/\($0),\(100 - $0)\n" }.joined()
    return Summary(of: try read(text).series).text
  }
  #expect(try words("Debt").contains("they may be 2046 to 2053 instead"))
  #expect(try !words("Close").contains("two digits"))
}

@Test(arguments: ["2024 YTD", "2024 (Jan-Jun)"]) func partOfAYearIsNoFall(last: String) throws {
  let text = "Year,Permits\n2020,760\n2021,900\n2022,940\n2023,1010\n\(last),380\n"
  let words = Summary(of: try read(text).series).text
  #expect(words.hasPrefix("Permits was 1,010 in 2023") && words.contains("380"), "\(words)")
  #expect(!words.contains("fall") && !words.contains("fell"), "\(words)")
}
