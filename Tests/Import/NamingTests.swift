import AudioGraphImport
import AudioGraphKit
import Testing

// Which columns name, date or number the rows, and so are no figures.

@Test func rowsAreCalledByWordsAndNotByCodes() throws {
  let text = list("key,town,Height", rows: 12) { "t00\($0),Town \(letter($0)),\(50 + $0 * 7 % 12)" }
  #expect(try read(text).series[0].map(\.x).prefix(2) == ["Town A", "Town B"])
}

@Test func aNumberThatStandsBeforeTheNamesIsNoFigure() throws {
  let text = list("pid,player,Shots,Goals,Fouls,Games", rows: 12) {
    "\(900 + $0 * 37 % 101),Player \(letter($0)),\(30 + $0 % 7),\($0 % 5),\(9 - $0 % 4),\(20 + $0 % 3)"
  }
  let found = try read(text).series
  #expect(found.map(\.name) == ["Shots", "Goals", "Fouls", "Games"])
  #expect(Summary(of: found).text.contains("The column 'pid' is left out"))
}

@Test func coordinatesAreNotChartedBesideFigures() throws {
  let found = try read("Town,Latitude,Longitude,Rain\nEly,52.4,0.3,560\nAyr,55.5,-4.6,990\n").series
  #expect(found.map(\.name) == ["Rain"])
}

@Test func yearsAreKnownByTheirValues() throws {
  let named = list(",AcqYear,Born", rows: 12) { "\($0 + 1),\(1990 + $0),\($0 * 5 % 7)" }
  let gapped = "label,Seats\n2010,5\n2011,7\n2013,6\n2014,9\n2015,8\n"
  for (text, first) in [(named, 1990), (gapped, 2010)] {
    let found = try read(text).series
    #expect(found.count == 1 && found[0][0].time?.year == first)
  }
}

@Test func aFigureBelowZeroIsNoAdjustedClose() throws {
  let text = "Date,Output,Adjusted\n2024-01-01,5,-0.2\n2024-02-01,6,0.1\n2024-03-01,8,0.3\n"
  #expect(try read(text).series.map(\.name) == ["Output", "Adjusted"])
}

@Test func aCountIsOneOfManyFiguresForAName() throws {
  let text = "Film,Count,Cast,Crew,Days\nOak,40,3,7,20\nElm,9,5,6,31\nAsh,2,4,9,12\n"
  #expect(try read(text).series.map(\.name) == ["Count", "Cast", "Crew", "Days"])
}

private func letter(_ place: Int) -> Character { Character(Unicode.Scalar(UInt8(65 + place))) }

@Test func numberedThingsAreNamesUnlessTheirFiguresFollowOn() throws {
  let loose = list("Ward,Turnout,Support", rows: 20) { "\($0 + 1),\($0 * 7 % 13),\($0 * 5 % 9)" }
  let traced = list("Lap,Fuel,Wear", rows: 20) { "\($0 + 1),\(90 - 4 * $0),\(2 * $0)" }
  #expect(try read(loose).series[0][2].x == "Ward 3")
  #expect(try read(traced).series[0].domain.isOrdered)
}

@Test func rowsOfYearsAreCalledByWordsAndNotByNumbers() throws {
  let text = "id,School,2020,2021,2022\n711510,Oak,1,2,3\n711520,Elm,4,5,7\n"
  #expect(try read(text).series.map(\.name) == ["Oak", "Elm"])
}

@Test func aNameThatTwoRowsShareComesBeforeItsPlace() throws {
  let text = list("Who,Where,Views", rows: 12) {
    "Ann \(letter(max(1, $0))),Town \(letter($0)),\(40 + $0 * 5 % 12)"
  }
  #expect(try read(text).series[0][0].x == "Ann B in Town A")
}

@Test(arguments: [",Men,,Women,\n", ",Men,,Women,\nCountry", "Country,Men,Men,Women,Women\n"])
func yearsUnderWiderHeadingsAreNoData(top: String) throws {
  let text = top + ",2003,2013,2003,2013\nRye,1,2,3,4\nEly,5,6,7,9\nAyr,2,2,1,1\n"
  let found = try read(text).series
  #expect(found.map(\.name) == ["Men 2003", "Men 2013", "Women 2003", "Women 2013"])
  #expect(found[3].pairs == ["Rye=4.0", "Ely=9.0", "Ayr=1.0"])
}

@Test func oneMistypedYearKeepsItsPlace() throws {
  let text = "Year,Fare\n219,5\n2018,4\n2017,6\n2016,3\n2015,2\n"
  #expect(try read(text).series[0].map(\.x).last == "219")
}

@Test func anUnnamedFirstColumnThatAscendsIsNoLine() throws {
  let found = try read(",School,College\n18,3,-8\n19,9,-17\n20,18,-2\n21,25,30\n").series
  #expect(found.map(\.name) == ["School", "College"] && found[0][0].x == "18")
  #expect(try read(",x,Crop\n0,-5,3\n2,0,4\n4,5,2\n").series.map(\.name) == ["Crop"])
}

@Test func aTotalOfFractionsIsInPercentAsItsRowsAre() throws {
  let text =
    ",In,Out,Off\nTotal,0.25,0.4,0.35\nOak,0.3,0.4,0.3\nElm,0.1,0.5,0.4\nAsh,0.2,0.45,0.35\n"
  let words = Summary(of: try read(text).series).text
  #expect(words.contains("Total is 25% for In, 40% for Out and 35% for Off."), "\(words)")
}

@Test func yearsAreValuesUnderHeadingsOfTheirOwn() throws {
  let found = try read("Mayor,Start,End\nAnn,1993,2001\nBo,2001,2009\nCy,2009,2017\n").series
  #expect(found.last?.name == "End" && found.last?.values.array == [2001, 2009, 2017])
}

@Test func aShortTableHasYearsAndRowNumbersToo() throws {
  let text = "No,Player,Draft year,Points\n1,Ann,2003,25.7\n2,Bo,2009,26.4\n3,Cy,2018,33.9\n"
  #expect(try read(text).series.map(\.name) == ["Points"])
}

@Test func aColumnThatOnlyCountsUpIsNamedAsLeftOut() throws {
  let text = list("Year,Sales,Shops", rows: 12) { "\(2000 + $0),\(50 + $0 * 5 % 12),\($0 + 1)" }
  #expect(Summary(of: try read(text).series).text.contains("The column 'Shops' is left out"))
}

@Test func pricesThatLookLikeYearsAreKept() throws {
  let text =
    "Date,Year end gold,Silver\n2020-12-31,1890,26\n2021-12-31,1820,23\n2022-12-31,1812,24\n"
  #expect(try read(text).series.map(\.name) == ["Year end gold", "Silver"])
}
