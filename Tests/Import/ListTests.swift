import AudioGraphImport
import AudioGraphKit
import Testing

func list(_ header: String, rows: Int = 30, _ row: (Int) -> String) -> String {
  ([header] + (0..<rows).map(row)).joined(separator: "\n")
}

@Test func recordsAreCountedAndTheirIdentifiersAreNot() throws {
  let text = list("Member ID,Joined,Club,Grade") {
    "\(40_000 + $0 * 37),2024-01-0\($0 % 5 + 1),\($0 % 3 == 0 ? "Elm" : "Oak"),\($0 < 18 ? "A" : "B")"
  }
  let series = try read(text).series
  #expect(series.count == 1 && series[0].pairs == ["Elm=10.0", "Oak=20.0"])
  let words = Summary(of: series[0]).text
  #expect(
    words.contains("30 rows by 'Club'") && words.hasSuffix("the commonest is 'A', in 18 rows."),
    "\(words)")
  #expect(try read(text) { $0.x = "Grade" }.series[0].pairs == ["A=18.0", "B=12.0"])
}

@Test func aListIsCountedDespiteAFlawInAColumnThatItNames() throws {
  let text = list("Name,Party,State,Seat,Terms") {
    "N\($0),\($0 < 12 ? "Red" : "Blue"),S\($0),D\($0),\($0 == 20 ? "x7y" : "3")"
  }
  #expect(Summary(of: try read(text).series[0]).text.contains("The column 'Terms' is left out"))
  #expect(throws: ImportError.self) { try read(text) { $0.column = "Terms" } }
}

private func words(_ text: String) throws -> String { Summary(of: try read(text).series).text }

@Test func aListIsToldWithItsYearsAndItsFigures() throws {
  let text = list("Name,Paid,Club,Town,Year,Score", rows: 31) {
    "N\($0),\($0 < 20 ? "Yes" : "No"),\(["Oak", "Elm", "Oak", "Ash"][$0 % 4]),\($0 < 16 ? "Rye" : $0 < 26 ? "Ely" : "Ayr"),"
      + "\($0 < 9 ? 2010 : 2004 + $0 % 5),\($0 * 7 % 31).5"
  }
  // The scores are 0.5 to 30.5, and 22 times 7 is 30 more than 4 times 31.
  #expect(
    Summary(of: try read(text) { $0.x = "Club" }.series).text.hasSuffix(
      """
      Under 'Year', they run from 2004 to 2010, and the busiest year is 2010. Under 'Score', the \
      median is 15.5, and the highest 30.5, for 'N22'.
      """))
}

@Test func aYesOrNoGivesWayToAColumnThatSaysMore() throws {
  let text = list("Paid,Club,Town") {
    "\($0 < 20 ? "Yes" : "No"),\(["Oak", "Elm", "Oak", "Ash", "Elm", "Oak"][$0 % 6]),\($0 < 16 ? "Rye" : $0 < 26 ? "Ely" : "Ayr")"
  }
  #expect(
    try words(text) == """
      Bar chart of 30 rows by 'Club': the commonest is Oak, in 15 rows. Next comes Elm at 10. The \
      lowest is Ash at 5. Under 'Town', the commonest is 'Rye', in 16 rows, then 'Ely', in 10. Under 'Paid', the \
      commonest is 'Yes', in 20 rows.
      """)
  #expect(try read(text) { $0.column = "Town" }.series[0].values.array == [16, 10, 4])
}

@Test func theStatusOfPlacesIsCountedInEachYear() throws {
  let text = list("Entity,Year,Vote") {
    "P\($0 / 5),\(2001 + $0 % 5),\($0 % 5 > $0 / 5 ? "Yes" : "No")"
  }
  #expect(try read(text).series.map(\.values.array) == [[6, 5, 4, 3, 2], [0, 1, 2, 3, 4]])
}

@Test func wordsAreNotSplitAtTheirSpacesAroundANumber() throws {
  let text = list("State,Bill,Status") {
    "Ohio,HB \(300 + $0) A,\($0 % 3 == 0 ? "sent back to the House" : "signed")"
  }
  #expect(try read(text).series[0].pairs == ["sent back to the House=10.0", "signed=20.0"])
}

@Test func aSurveysSecondHeadingsAndRareFigureChangeNothing() throws {
  let text = list("Faith,Prays,Goes,Votes,Age", rows: 40) { row in
    row == 0
      ? "Response,Response,Response,Response,Response"
      : "\(row % 3 == 0 ? "Some" : "Much"),Often,Never,Always,\(row == 30 ? "60" : "young")"
  }
  #expect(try read(text).series[0].pairs == ["Much=26.0", "Some=13.0"])
}

@Test func datedRowsThatMakeNoLineAreCounted() throws {
  let suits = list("Filed,Court,Judge,Topic,Party,Code", rows: 19) {
    "2020-01-\(10 + $0),\($0 % 3 == 0 ? "High" : "Low"),J\($0),T\($0),P\($0),\($0 % 3)"
  }
  #expect(try words(suits).hasPrefix("Bar chart of 19 rows by 'Court'"))
  let polls = list("Date,Firm,Lead", rows: 28) {
    "2020-01-\(10 + $0 * 3 / 4),\($0 % 8 < 6 ? "Low" : "High"),\($0 * 7 % 11)"
  }
  #expect(try words(polls).hasPrefix("Bar chart of 28 rows by 'Firm'"))
}

@Test func aLongWordyTableIsAListThoughItsRowsHaveNames() throws {
  let text = list("Name,Side,Seat,Town,Won,Votes", rows: 120) {
    "N\($0),\($0 % 3 == 0 ? "Red" : "Blue"),S\($0 % 2),T\($0 % 2),W\($0 % 2),\($0 * 7 % 50)"
  }
  #expect(try read(text).series[0].pairs == ["Red=40.0", "Blue=80.0"])
}

@Test func aFigureThatItsLabelsTellApartIsGivenByThem() throws {
  // Tax is 60, 63 and so on to 87, and Ban is the twenty numbers from 1 to 29 that 3 does not divide.
  let text = list("Plan,Firm,Place,Month asked,Backing") {
    "\($0 % 3 == 0 ? "Tax" : "Ban"),F\($0),P\($0),M\($0),\($0 % 3 == 0 ? 60 + $0 : $0)"
  }
  #expect(
    try words(text).hasSuffix(
      "the median is highest for 'Tax', at 73.5, and lowest for 'Ban', at 15."))
}

@Test func aListIsCountedDespiteADateThatASpreadsheetMangled() throws {
  let text = list("Name,Side,Current?,Team,Joined,Outings") {
    "N\($0),\($0 % 3 == 0 ? "Red" : "Blue"),H\($0),T\($0),\($0 == 20 ? "3-Feb" : "Sep-\(60 + $0)"),\($0 * 7 % 31)"
  }
  #expect(try read(text).series[0].pairs == ["Red=10.0", "Blue=20.0"])
}

@Test func aListWhoseOnlyFiguresPlaceItsRowsIsCounted() throws {
  let text = list("Town,Side,lat,lng") {
    "T\($0),\($0 % 3 == 0 ? "Red" : "Blue"),4\($0).5,-7\($0).25"
  }
  #expect(try read(text).series[0].pairs == ["Red=10.0", "Blue=20.0"])
}

@Test func aRowIsCalledByItsNameBeforeItsCode() throws {
  let text = list("Year,Key,Film,Side,Maker,Cost") {
    "200\($0 % 4),tt0\($0),Film \($0),\($0 % 3 == 0 ? "Red" : "Blue"),M\($0),\($0 * 7 % 31)"
  }
  #expect(try words(text).contains("Film 22 is highest"))
}

@Test func aListIsNotCountedByItsLinks() throws {
  let text = list("Link,Side,Note") {
    "https://example.org/\($0 % 7 == 0 ? 1 : 2),\($0 % 3 == 0 ? "Red" : "Blue"),N\($0)"
  }
  #expect(try read(text).series[0].pairs == ["Red=10.0", "Blue=20.0"])
}

@Test func aRepeatedHeaderIsNoRecord() throws {
  let text = list("Club,Town,Name") {
    $0 == 15 ? "Club,Town,Name" : "\($0 < 10 ? "Oak" : "Elm"),Rye,N\($0)"
  }
  #expect(try read(text).series[0].pairs == ["Oak=10.0", "Elm=19.0"])
}

@Test func aCodeForTheCountedColumnIsNotToldAgain() throws {
  let text = list("Club,Short,Name") {
    ["Oak,o", "Elm,e", "Oak,o", "Ash,a", "Elm,e", "Oak,o"][$0 % 6] + ",N\($0)"
  }
  #expect(try !words(text).contains("Short"))
}

@Test func answersWithTheirTimesAreCounted() throws {
  let text = list("Stamp,Vote,Sex,Home,Job,Car,Weight") { row in
    let answers = [3, 2, 4, 5, 7].map { row % $0 == 0 ? "Some" : "Most" }
    return "2024-03-05 10:\(10 + row):00,\(answers.joined(separator: ",")),0.\(10 + row * 7 % 31)"
  }
  #expect(try words(text).contains("30 rows by 'Vote'"))
}

@Test func wordsAreCountedBeforeCodesAndADashIsNoValue() throws {
  let text = list("Sex,Kind,Note,Name", rows: 60) {
    "\($0 % 5 < 3 ? "F" : "M"),\($0 % 4 > 0 || $0 < 40 && $0 % 8 > 0 ? "Seal" : "K\($0)"),\($0 < 50 ? "-" : "Old"),N\($0)"
  }
  let told = try words(text)
  #expect(told.contains("60 rows by 'Kind'") && !told.contains("'-'"), "\(told)")
}

@Test func aColumnThatManyRowsLackIsNotTheOneCounted() throws {
  let text = list("Firm,Land,Name", rows: 100) {
    "\($0 < 60 ? ["Oak", "Elm", "Oak"][$0 % 3] : ""),\($0 < 30 ? "West" : "East"),N\($0)"
  }
  #expect(try words(text).contains("100 rows by 'Land'"))
}

@Test func aRecordCalledTotalCountsInAMedian() throws {
  let text = list("Land,Sector,Form,Size,Firm,Staff") {
    "\($0 < 20 ? "Rye" : "Ely"),\($0 % 3 == 0 ? "Oil" : "Gas"),\($0 % 4 == 0 ? "Ltd" : "Plc"),\($0 % 5 == 0 ? "Big" : "Small"),"
      + "\($0 == 7 ? "Total" : "F\($0)x"),\(100 + $0 * 7 % 30 * 2)"
  }
  // The staff are 100 to 158, in twos.
  #expect(try words(text).contains("the median is 129"))
}

@Test func aColumnThatIsNearlyAllOneValueIsNotTheOneCounted() throws {
  let text = list("Source,Club") { "\($0 < 28 ? "Census" : "Survey"),\($0 < 20 ? "Oak" : "Elm")" }
  #expect(try words(text).hasPrefix("Bar chart of 30 rows by 'Club'"))
}
