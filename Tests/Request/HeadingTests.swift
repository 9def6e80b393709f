import Testing

// What a heading seems to say, beside what its column shows.

@Test func wardsThatAreNumberedByDistrictAreNoMeasure() throws {
  let codes = Array(101...108) + Array(201...209) + Array(301...307)
  let rows = codes.enumerated().map {
    "\($1),Ward \(String(UnicodeScalar(UInt8(90 - $0)))),\(7 * $0 % 24).5"
  }
  let words = try text((["wd,Ward,Rate"] + rows).joined(separator: "\n"))
  #expect(words.hasPrefix("Bar chart of Rate: Ward I is highest at 23.5."), "\(words)")
}

@Test func aFewNumbersInARowBeforeTheirDatesAreNoMeasure() throws {
  let words = try text(
    "Bill,Date,Sum\n507,2024-01-05,90\n508,2024-01-19,30\n509,2024-02-02,70\n510,2024-03-08,20")
  #expect(words.hasPrefix("Sum was 20 ") && !words.contains("510"), "\(words)")
}

@Test func aShareThatCreepsUpByOnesCountsNoRows() throws {
  let rows = ([0.5, 9.5] + (40...55).map(Double.init)).enumerated().map {
    "\(2020 + $0 / 12)-\($0 % 12 + 1)-01,\(60 + $0 * 2),\($1)"
  }
  let words = try text((["Date,Urban,Rural"] + rows).joined(separator: "\n"))
  #expect(words.contains("Rural at 55, up from 0.5"), "\(words)")
}

@Test func aSumToDateIsNoDate() throws {
  let words = try text("Year,Saved to date,Worth\n2021,500,480\n2022,900,990\n2023,1400,1710")
  #expect(words.contains("Saved to date at 1,400, up from 500"), "\(words)")
}

@Test func whatStandsBesideAClosingValueIsNamed() throws {
  let words = try text("Year,Gifts,Closing value\n2021,50,480\n2022,90,990\n2023,14,1710")
  #expect(words.contains("The column 'Gifts' is left out"), "\(words)")
}

@Test(arguments: [
  "Month,Litres,Price,Paid\nJan,1200,0.50,600.00\nFeb,1100,0.50,550.00\nMar,800,0.40,320.00",
  "Month;Litres;Price;Paid\nJan;1.200;0,50;600,00\nFeb;1.100;0,50;550,00\nMar;800;0,40;320,00",
])
func billsByMonthAreToldByWhatTheyCameTo(file: String) throws {
  #expect(try text(file).hasPrefix("Paid was 320 in Mar"))
}

@Test func theYearlyPricesOfGoodsAreToldByTheirLevels() throws {
  let words = try text("Year,Rye price,Oat price\n2020,200,90\n2021,210,120\n2022,220,150")
  #expect(words.contains("Rye ended highest, at 220") && !words.contains(" led"), "\(words)")
}

@Test func aYearlyPriceHidesNoOtherFigure() throws {
  let words = try text("Year,Tin price,Output\n2020,20,90\n2021,21,120\n2022,22,150")
  #expect(words.contains(" 150") && words.contains(" 22") && !words.contains("left out"))
}

@Test func initialsOverRoughFiguresAreNoTickers() throws {
  let rows = zip([0.1, 4.2, 9.5, 3.3, 0.2], [0.2, 1.1, 2.8, 1.5, 0.1]).enumerated().map {
    "2024-03-\(11 + $0),\($1.0),\($1.1)"
  }
  let words = try text((["Date,RSV,HMPV"] + rows).joined(separator: "\n"))
  #expect(words.contains("RSV peaked at 9.5 on March 13, as did HMPV at 2.8."), "\(words)")
}

@Test func aLineHeadedAsAForecastIsNeverAFact() throws {
  let rows = (2018...2034).map {
    "\($0),\($0 <= 2022 ? String($0 - 2000) : ""),\($0 >= 2022 ? String($0 - 2000) : "")"
  }
  let words = try text((["Year,Output,Projected"] + rows).joined(separator: "\n"), in: 2026)
  #expect(words.contains("Output was 22 in 2022") && words.contains("Projected at 34"), "\(words)")
  #expect(!words.contains("ended"), "\(words)")
}

@Test(arguments: [
  "Year,Pot\n2080,10\n2081,12\n2082,15", "Year,Low,Top\n2080,1,5\n2081,2,7\n2082,3,9",
])
func yearsToComeAreNotSaidToBeMarked(file: String) throws {
  let words = try text(file, in: 2026)
  #expect(words.contains("years to come are not yet fact") && !words.contains("mark"), "\(words)")
}

@Test func yearsThatAreValuesAreSaidAsYears() throws {
  let words = try text("Bridge,Year built\nNorth,1894\nMill,1932\nQuay,2004")
  #expect(words.contains("Quay is highest at 2004") && words.contains("North at 1894"), "\(words)")
}

@Test(arguments: ["Debt to equity", "Unit sales"])
func aRatioOrACountIsNoSumInMillions(heading: String) throws {
  let words = try text("($ in millions)\nYear,Revenue,\(heading)\n2021,50,3\n2022,60,4\n2023,70,6")
  #expect(words.contains(" 6, up from 3") && !words.contains("$6 million"), "\(words)")
}

@Test func aCostBelowZeroIsNotSaidToBeDown() throws {
  let words = try text(
    "Item,2022,2023\nSales,400,430\nCosts,(190),(270)\nRent,(40),(41)\nGrants,20,25")
  #expect(
    words.contains("Costs has the largest move further below zero, from minus 190 to minus 270."),
    "\(words)")
}

@Test func aSmallCountBeforeItsDatesIsStillAMeasure() throws {
  let words = try text("Miles,Date,Stops\n3,2024-01-05,1\n4,2024-01-19,0\n5,2024-02-02,2")
  #expect(words.contains("Miles ended highest, at 5"), "\(words)")
}

@Test func aProductThatIsCalledAPlanIsNoForecast() throws {
  let rows = (2020...2028).map {
    "\($0),\($0 <= 2022 ? String($0 - 1900) : ""),\($0 >= 2022 ? String($0 - 2000) : "")"
  }
  let words = try text((["Year,Old plan,New plan"] + rows).joined(separator: "\n"), in: 2026)
  #expect(words.contains("New plan ended at 25, up from 22"), "\(words)")
}

@Test func sumsAtAYearsEndAreNoYears() throws {
  #expect(try text("Shop,Year end cash\nNorth,1894\nMill,1932\nQuay,2004").contains("2,004"))
}

@Test func aPriceIsNoRivalOfAnOutput() throws {
  let words = try text("Year,Tin price,Output\n2020,20,900\n2021,21,1200\n2022,22,1500")
  #expect(words.contains("Tin price ended at 22") && !words.contains("highest"), "\(words)")
}

@Test func thisYearIsNoFactBesideLaterOnes() throws {
  let rows = (2020...2030).map { "\n\($0),\($0 - 1900)" }
  #expect(try text("Year,Homes" + rows.joined(), in: 2026).hasPrefix("Homes was 125 in 2025"))
  #expect(try text("Year,Homes" + rows.joined(), in: 2030).hasPrefix("Homes was 130 in 2030"))
}

@Test func quartersThatGiveTheirMonthsAreAllWhole() throws {
  let words = try text(
    "Quarter,Fees\nQ1 (Jan - Mar),10\nQ2 (Apr - Jun),14\nQ3 (Jul - Sep),12\nQ4 (Oct - Dec),19")
  #expect(words.hasPrefix("Fees was 19"), "\(words)")
}

@Test func aRunningTotalIsNoRivalOfSeveralLines() throws {
  let words = try text(
    "Year,Gifts,Loans,So far\n2019,5,9,5\n2020,30,8,35\n2021,10,12,45\n2022,20,14,65\n2023,25,9,90")
  #expect(
    words.contains("Gifts ended highest") && words.contains("'So far' is left out"), "\(words)")
}
