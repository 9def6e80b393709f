import AudioGraphKit
import AudioGraphRequest
import TestSupport
import Testing

// Data sets as they are downloaded, with codes, identifiers and unlike quantities side by side.

@Test func oneYearAfterABlankRowIsAHeading() throws {
  let words = try text(
    "Dataset:,Exports,\nFrequency:,Annual,\n,,\nTIME,2022,\nGEO,,\nChile,37.5,e\nPeru,60.8,\nCuba,9.3,p"
  )
  #expect(words.contains("Peru is highest at 60.8") && !words.contains("2,022"), "\(words)")
}

@Test func theBaseOfAnIndexDoesNotDateAPlace() throws {
  let words = try text(
    "Country,Time,Reference period,Value\nChile,2021,2015,40\nPeru,2021,2010,30\nCuba,2021,2015,20")
  #expect(words.contains("in 2021") && !words.contains("2015"), "\(words)")
}

@Test func yearsBCMayComeLate() throws {
  let rows = (1951...2000).map { "\nArden,\($0),\($0 - 1900)" } + ["\nBrill,-500,1\nBrill,2000,7"]
  #expect(try text("Entity,Year,Herds" + rows.joined()).contains("100"))
}

@Test func monthsMayBeHeadedByTheirNumbers() throws {
  let rows = (2021...2023).map { year in
    "\n\(year)" + [1, 2, 5, 9, 14, 18, 21, 20, 15, 10, 5, 3].map { ",\($0)" }.joined()
  }
  let words = try text("Year," + (1...12).map(String.init).joined(separator: ",") + rows.joined())
  #expect(words.contains("3 in December 2023") && words.contains("peaking in July"), "\(words)")
}

@Test func recordsAreNoLinesAlongTheirID() throws {
  let rows = (1...20).map { "\n\($0),\($0 * 7 % 11),\($0 * 5 % 13),\($0 * 3 % 7)" }
  #expect(try text("Id,Length,Width,Depth" + rows.joined()).hasPrefix("Scatter plot of Width"))
}

@Test func rowsAreCalledByTheirNamesAndNotTheirCodes() throws {
  let names = "ABCDEFGHIJKL".enumerated().map { "\nE\(400 + $0),\($1)ton,\($0 * 5 % 13)" }
  #expect(try text("Code,Name,Debt" + names.joined()).contains("Fton is highest"))
  let tickers = "ABCDEFGHIJKL".enumerated().map { "\n\($1)XY,\($1)ton,\($0 * 5 % 13)" }
  #expect(try text("Code,Name,Debt" + tickers.joined()).contains("FXY is highest"))
  let across = [("P1", "Pears", 1), ("F2", "Figs", 9)].flatMap { code, name, size in
    ["North", "South"].map { "\n\(code),\(name),\($0)" + (1...4).map { ",\($0 * size)" }.joined() }
  }
  let words = try text("Crop code,Crop,Farm,2020,2021,2022,2023" + across.joined())
  #expect(words.contains("Figs, North") && !words.contains("F2"), "\(words)")
  let lone = try text("Code,Year,Births\n01,2021,5\n01,2022,7\n01,2023,8")
  #expect(lone.hasPrefix("Births was 8"), "\(lone)")
}

@Test func theBaseOfASurveyIsNoAnswer() throws {
  let rows = (1...5).map {
    "\n202\($0),\(30 + $0),\(60 - $0),\(1700 + $0 * 37 % 50),\(1690 + $0 * 31 % 40)"
  }
  let words = try text("Year,For,Against,Unweighted base,Base" + rows.joined())
  #expect(
    words.contains("'Base' are left out") && words.contains("Against ended highest"), "\(words)")
}

@Test func aColumnThatIsMostlyUnansweredIsNotCounted() throws {
  let rows = (0..<30).map {
    "\nItem \($0),\($0 % 5 == 0 ? "Lot \($0 % 2)" : "NA"),\($0 % 3 == 0 ? "Dry" : "Washed")"
  }
  #expect(try text("Item,Lot,Method" + rows.joined()).contains("the commonest is Washed, in 20"))
}

@Test func unlikeQuantitiesAreNoRivals() throws {
  let rows = (1...6).map { "\n200\($0),\(120 - $0),\(80 + $0),\(40 + $0)" }
  let words = try text("Year,Population,Life expectancy,Median age" + rows.joined())
  #expect(words.contains("Median age ended at 46") && !words.contains("highest"), "\(words)")
}

@Test func ofTwoQuantitiesForManyPlacesOneIsTold() throws {
  let towns = ["Arden", "Brill", "Corby", "Dover"]
  let headings = towns.map { ",Temperature \($0),Rainfall \($0)" }
  let rows = (1...5).map { year in
    "\n202\(year)" + towns.indices.map { ",\(10 + $0 + year),\(60 + $0 - year)" }.joined()
  }
  let words = try text("Year" + headings.joined() + rows.joined())
  #expect(
    words.contains("Temperature Dover") && words.contains("another unit: Rainfall"), "\(words)")
}

@Test func monthlyFiguresOfCodedPlacesAreRounded() throws {
  let rows = [("CAN", 3), ("GBR", 7)].flatMap { code, size in
    (1...5).map { "\n\(code),2020-0\($0),\(size + $0).645833" }
  }
  #expect(try text("Location,Time,Value" + rows.joined()).contains("12.65,"))
}

@Test func aFileNamedForAnotherColumnDoesNotNameThePrice() throws {
  let rows = (1...5).map { "\n2020-0\($0)-01,\(3000 + $0),58,\(30 + $0)" }
  let asking = Asking(["Market CAPE.csv": "Date,Price,Dividend,CAPE" + rows.joined()])
  let words = Summary(of: try asking.input().figure).text
  #expect(words.hasPrefix("Price was 3,005") && words.contains("'CAPE' is left out"), "\(words)")
}

@Test func aYearlyCycleIsKnownThoughItsStartIsSparser() throws {
  let days = Array(stride(from: 0, to: 730, by: 2)) + Array(730..<3650)
  let rows = days.map { day in
    let date = Timestamp(seconds: 946_684_800 + Seconds(day) * 86_400).iso(.day)
    return "\n\(date),\(10 + abs(day % 365 - 182))"
  }
  #expect(try text("Date,Ice" + rows.joined()).contains("every year"))
}

@Test func theWordTotalAloneMatchesNoTitle() {
  #expect(!HeadingSense.echoes("Population, total", "Total GDP"))
  #expect(HeadingSense.echoes("GDP (current US$)", "Total GDP"))
}

@Test func holesMayBeHeadedByTheirNumbers() throws {
  let words = try text("Player,1,2,3,4,5,6,7,8,9\nAda,4,3,5,4,4,3,6,4,5\nBen,5,4,4,3,5,4,4,5,4")
  #expect(!words.contains("Player") && words.contains("Ada"), "\(words)")
}

@Test func bandsOfAgeAreOneQuantity() throws {
  let rows = (1...6).map { "\n200\($0),\(90 - $0),\(300 + $0),\(40 + $0)" }
  #expect(
    try text("Year,Population under 18,Age 18-64,Age 65+" + rows.joined()).contains("highest"))
}

@Test(arguments: ["Lines of code,Bugs,Tests", "ID,MT,WY"])
func aCountIsNotLostForEndingAsAnIdentifierDoes(headings: String) throws {
  let rows = (1...6).map { "\n200\($0),\(1600 + 30 * $0),\(900 + $0),\(500 - $0)" }
  #expect(try text("Year,\(headings)" + rows.joined()).contains("1,780"))
}

@Test(arguments: ["Invoice No", "Order #"]) func theNumberOfAnInvoiceIsNoLine(heading: String)
  throws
{
  let rows = (1...9).map { "\n2024-03-0\($0),\(52_000 + $0 * $0 * 7),\(100 + $0 * 37 % 50)" }
  #expect(try text("Date,\(heading),Sales" + rows.joined()).hasPrefix("Sales was 133"))
}

@Test func aSourceWithANumberInItIsNoBar() throws {
  let words = try text(
    "Party,Seats,Change\nReds,34,2\nBlues,24,-20\nGreens,14,5\nSource: a poll, 2,104 adults")
  #expect(words.contains("Greens") && !words.contains("poll"), "\(words)")
}

@Test func termsInYearsMayHeadRates() throws {
  let words = try text(
    "Lender,2,3,5,10\nArden,4.5,4.4,4.2,4.9\nBrill,4.7,4.6,4.1,5.1\nCorby,4.3,4.2,4.4,4.8")
  #expect(words.contains("Brill") && !words.contains("Column"), "\(words)")
}

@Test func aRowIsStillChosenByTheCodeThatComesFirst() throws {
  let file = "ISO,Country,2020,2021,2022,2023\nCHL,Chile,1,2,3,4\nPER,Peru,5,6,7,9"
  #expect(try text(file, [.series: "PER"]).contains("was 9 in 2023"))
}

@Test func placesWithAYearOrTwoEachAreNotOneLine() throws {
  let rows =
    "ABCDEFGHIJKL".enumerated().flatMap { size, name in
      (size % 3 == 0 ? [1995] : [2019, 1995]).map { "\n\(name)land,\($0),\(100 * size + $0 % 10)" }
    } + "MNOPQR".map { "\n\($0)land,1995,7" }
  let words = try text("Territory or area,Year,Value" + rows.joined())
  #expect(words.contains("Lland") && !words.contains("rows are left out"), "\(words)")
}

@Test func aQuestionMarkIsNotCounted() throws {
  let rows = (0..<30).map { "\nItem \($0),\($0 < 12 ? "?" : $0 < 22 ? "Dry" : "Washed")" }
  #expect(try text("Item,Method" + rows.joined()).contains("the commonest is Dry, in 10"))
}

@Test func yIsAlongXAndNotAlongACountOfRows() throws {
  let rows = (1...20).map { "\n\($0),\($0 * 7 % 11),\($0 * 5 % 13)" }
  #expect(try text("Dot,x,y" + rows.joined()).hasPrefix("Scatter plot of y against x"))
}
