import AudioGraphKit
import AudioGraphRequest
import TestSupport
import Testing

// Tables that name their measures down a column.

private let places = ["Arden", "Brill", "Corby", "Dover"]
private let measures = [("Rent", 100), ("Hourly wage", 1)]

private let long =
  "Town,Year,Indicator,Value"
  + measures.flatMap { measure, size in
    places.enumerated().flatMap { place, name in
      (1...4).map { "\n\(name),202\($0),\(measure),\(size * (place + 5 + $0))" }
    }
  }.joined()

private let across =
  "Town,Series Name,Series Code,2021,2022,2023,2024"
  + measures.flatMap { measure, size in
    places.enumerated().map { place, name in
      "\n\(name),\(measure),X.\(size)" + (1...4).map { ",\(size * (place + 5 + $0)).0" }.joined()
    }
  }.joined()

@Test(arguments: [long, across]) func oneOfTheMeasuresDownAColumnIsTold(file: String) throws {
  let words = try text(file)
  #expect(words.hasPrefix("Rent: ") && words.contains("Dover ended highest, at 1,200"), "\(words)")
  #expect(words.hasSuffix("The measure 'Hourly wage' is left out; --series gives it."), "\(words)")
}

@Test(arguments: [long, across]) func anotherMeasureIsHadByItsName(file: String) throws {
  let words = try text(file, [.series: "hourly wage"])
  #expect(
    words.hasPrefix("Hourly wage: ") && words.contains("Dover ended highest, at 12,"), "\(words)")
}

@Test(arguments: [long, across]) func onePlaceHasAllItsMeasures(file: String) throws {
  let words = try text(file, [.series: "Brill"])
  #expect(
    words.contains("1,000") && words.contains("wage") && !words.contains("left out"), "\(words)")
}

@Test func measuresThatAreAskedForAreAllKept() throws {
  #expect(try !text(long, [.series: "Rent", .series: "Hourly wage"]).contains("left out"))
}

@Test func aSeriesOfCarsIsNoMeasure() throws {
  #expect(try !text(long.replacing("Indicator", with: "Series")).contains("The measure"))
}

@Test func aMeasureThatAllRowsShareIsTheSubjectAndGivesTheUnit() throws {
  let rows = places.prefix(2).enumerated().flatMap { place, name in
    (1...4).map { "\n\(name),202\($0),Exports (US$ million),\(400 + 10 * $0 - 50 * place)" }
  }
  let words = try text("Town,Year,Indicator,Value" + rows.joined())
  #expect(words.hasPrefix("Exports") && words.contains("$440 million"), "\(words)")
}

@Test func aMeasureIsCalledByItsNameAndNotItsUnit() throws {
  let rows = [("GDP", "USD billions", 2800), ("Jobless", "Percent", 4)].flatMap {
    name, unit, size in
    (1...4).map { "\nArden,202\($0),\(name),\(unit),\(size + $0)" }
  }
  #expect(try text("Country,Year,Indicator,Unit,Value" + rows.joined()).contains("Jobless"))
}

@Test func barsAreCalledByTheMeasureThatAllRowsName() throws {
  let words = try text(
    "Region,Measure,Value\nNorth,Median pay,31\nSouth,Median pay,36\nWest,Median pay,30")
  #expect(words.hasPrefix("Bar chart of Median pay:"), "\(words)")
}

@Test func aHeadingKeepsItsUnitBesideAMeasure() throws {
  let rows = (1...4).map { "\nArden,202\($0),Smoking,1\($0)" }
  #expect(try text("Country,Year,Indicator,Value (%)" + rows.joined()).contains("14% in 2024"))
}
