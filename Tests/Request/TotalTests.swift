import Testing

@Test func aRowThatIsHalfOfItsTotalIsNoTotal() throws {
  let words = try text("Bill,Cost\nRent,620\nFood,310\nFuel,170\nWater,140\nTotal,1240")
  #expect(words.contains("Rent is highest at 620") && words.contains("Total is 1,240"), "\(words)")
}

@Test func aRowThatEqualsTheRestInOneColumnAloneIsNoTotal() throws {
  let words = try text("Bill,Home,Away\nRent,620,620\nFood,310,300\nFuel,170,150\nWater,140,130")
  #expect(words.contains("Rent is highest"), "\(words)")
}

@Test func subtotalsUnderTheirPartsAreProvedByTheTotal() throws {
  let rows = "Place,Sales\nLeeds,50\nYork,8\nNorth,58\nBath,12\nWells,10\nWest,22\nKent,20"
  let words = try text(rows + "\nTotal,100", [.kind: "shares"])
  #expect(words.contains("Leeds") && words.contains("50% of the total"), "\(words)")
  #expect(words.contains("left out: North at 58, West at 22 and Total at 100"), "\(words)")
  // With another total, they are only chance.
  #expect(try text(rows + "\nTotal,180").contains("North is highest at 58"))
}

@Test func subtotalsOverTheirPartsAreProvedByAHundred() throws {
  let words = try text(
    "Asset,Weight\nShares,70%\nHome,25%\nAbroad,45%\nBonds,26%\nGilts,15%\nFirms,11%\nCash,4%")
  #expect(words.contains("Abroad") && words.contains("Shares at 70% and Bonds at 26%"), "\(words)")
  #expect(!words.contains("Shares is highest"), "\(words)")
}

@Test func theTotalsOfSectionsAreTold() throws {
  let words = try text(
    "Item,Sum\nPay,380\nTips,50\nTotal income,430\nRent,150\nFood,70\nTotal costs,220")
  #expect(words.contains("Total income at 430 and Total costs at 220"), "\(words)")
}

@Test func aRowThatSumsTheRestInEveryYearIsTheirWhole() throws {
  let table = "Arm,2023,2024\nShips,820,906\nRail,500,380\nOverlap,-60,-68\nGroup,1260,1218"
  let words = try text(table)
  #expect(
    words.contains("Group is at 1,218 in 2024") && words.contains("Of the rest, Ships"), "\(words)")
  #expect(try !text(table, [.kind: "stack"]).contains("2,436"))
}

@Test(arguments: [
  "Bill,Each,In all\nFood,310,3720\nRent,620,7440\nFuel,170,2040\nWater,140,1680",
  "Bill,Cost\nFood,310\nRent,620\nFuel,170\nWater,70\nNet,40\nGym,30\nTotal,1240",
])
func halfOfATotalIsNoWhole(table: String) throws {
  #expect(try text(table).contains(": Rent is highest"))
}

@Test func oneAnswerThatEqualsTwoOthersIsNoSubtotal() throws {
  let words = try text("Need,Agree\nWork,47%\nLuck,29%\nSchool,24%\nFriends,13%\nMoney,11%")
  #expect(words.contains("School at 24%") && !words.contains("left out"), "\(words)")
}

@Test func aTotalMayCountItsRowsInBrackets() throws {
  let words = try text(
    "Rank,Land,Gold,Silver\n1,Ash,16,8\n2,Elm,12,10\n3,Oak,9,4\nTotals (3 entries),,37,22")
  #expect(words.contains("Ash is highest for Gold, at 16"), "\(words)")
}

@Test func theTotalsOfSectionsOverYearsAreNoRivalsOfTheirParts() throws {
  let words = try text(
    "Item,2023,2024\nCash,48,12\nStock,38,56\nTotal current assets,86,68\nPlant,182,210\n"
      + "Total assets,268,278\nBills,33,41\nLoans,120,165\nTotal debts,153,206")
  #expect(words.contains("Total assets is at 278 in 2024, up from 268 in 2023."), "\(words)")
  #expect(words.contains("Of the rest, Plant is highest in 2024, at 210"), "\(words)")
}

@Test func ofSeveralTotalsTheOneOfEverythingComesFirst() throws {
  let rows = (0..<5).map { year -> String in
    let (shop, post, bar, inn) = (30 + 4 * year, 6 + year, 50 - year, 8 + 3 * year)
    return
      "\(2020 + year),\(shop),\(post),\(shop + post),\(bar),\(inn),\(bar + inn),\(shop + post + bar + inn)"
  }
  let header = "Year,Shops,Post,Total at home,Bars,Inns,Total away,Total spending"
  let words = try text(([header] + rows).joined(separator: "\n"))
  #expect(words.hasPrefix("Total spending was 122 in 2024"), "\(words)")
}

@Test func exportsAreNotTheWholeOfImportsAndADeficit() throws {
  let words = try text(
    "Year,Exports,Imports,Gap\n2020,142,159,-17\n2021,175,203,-28\n2022,206,247,-41\n2023,202,254,-52"
  )
  #expect(
    words.contains("52 below Imports") && !words.contains("other 2"), "\(words)")
}

@Test func aPartThatNeverMovesIsStillAPart() throws {
  let words = try text(
    "Item,Jan,Feb,Mar,Apr,May,Jun\nRent,900,900,900,900,900,900\nFood,41,39,44,46,49,53\n"
      + "Bus,12,13,11,12,14,13\nTotal,953,952,955,958,963,966")
  #expect(words.contains("Of the other 3, Rent ended highest, at 900"), "\(words)")
}

@Test func zerosDoNotProveAWhole() throws {
  let words = try text("Film,Votes\nAsh,90\nElm,41\nOak,7\nEnd of the World,0\nFir,0\nYew,0")
  #expect(words.contains(": Ash is highest at 90"), "\(words)")
}

@Test func theTotalOfManyColumnsIsToldByItsLargest() throws {
  let words = try text(
    "Town,Red,Blue,Green,Grey\nAsh,50,31,4,1\nBay,22,60,7,2\nCwm,41,15,3,5\nTotal,113,106,14,8")
  #expect(words.contains("Total is 113 for Red, 106 for Blue and 14 for Green."), "\(words)")
}

@Test func aBillsRunningSumsAreNoItems() throws {
  let words = try text("Item,Amount\nLabour,400\nParts,250\nNet,650\nVAT,130\nGross,780")
  #expect(words.contains("Labour is highest at 400."), "\(words)")
  #expect(words.contains("left out: Net at 650 and Gross at 780."), "\(words)")
  #expect(try text("Pet,Votes\nEel,1\nRat,2\nHen,3\nCat,8\nDog,11").contains("Dog is highest"))
}

@Test func oneColumnThatAddsUpProvesAWholeOfManyParts() throws {
  let rows = ["Ash,3,0.2", "Bay,9,0.5", "Elm,4,0.1", "Fir,7,0.8", "Oak,2,0.3", "Yew,6,0.7"]
  let words = try text(
    (["Town,Fires,Share lost"] + rows + ["All towns surveyed,31,0.49"]).joined(separator: "\n"))
  #expect(words.contains("Bay is highest for Fires, at 9"), "\(words)")
}

@Test(arguments: ["Year,Cats,Dogs", "Year,Cats,Dogs %"])
func aSecondTableOfTheSameThingsIsLeftOut(header: String) throws {
  let words = try text(
    "Year,Cats,Dogs\n2001,300,700\n2002,450,550\n2003,900,300\n,,\n\(header)\n"
      + "2001,30,70\n2002,45,55\n2003,75,25")
  #expect(words.contains("Cats ended highest, at 900"), "\(words)")
  #expect(words.contains("3 rows are left out, the first at line 7."), "\(words)")
}

@Test func rowsUnderAHeaderAgainGoOnOnlyIfItIsTheSame() throws {
  let top = "Year,Cats,Dogs\n2001,300,700\n2002,450,550\n"
  #expect(try text(top + "Year,Cats,Dogs\n2003,900,300").contains("Cats ended highest, at 900"))
  #expect(throws: (any Error).self) { try text(top + "Year,Cats,Hens\n2003,900,300") }
}

@Test func sumsByChanceAreNoBill() throws {
  let words = try text("Item,Cost\nFood,300\nFuel,100\nBills,200\nCare,600\nCar,250\nRent,850")
  #expect(words.contains("Rent is highest at 850."), "\(words)")
}

@Test(arguments: [
  ("Shop,Spent\nAsh,45\nBay,60\nElm,12\nShop,Spent\nAsh,30\nVet,900\nFir,8", "Vet is highest"),
  ("Day,Week,Km\nMon,1,3\nWed,1,4\nFri,1,5\nDay,Week,Km\nMon,2,6\nWed,2,7\nFri,2,8", " 8"),
  ("Month,Sold\nJan,10\nFeb,12\nMar,13\nMonth,Sold\nJan,15\nFeb,17", " 17"),
])
func aSecondPageIsNoSecondTable(file: String, said: String) throws {
  let words = try text(file)
  #expect(words.contains(said) && !words.contains("rows are left out"), "\(words)")
}

@Test(arguments: [(42, false), (44, true)])
func rowsAreSaidToAddUpOnlyIfTheyDo(against: Int, isSaid: Bool) throws {
  let rows = [("Men", 0), ("Women", 5), ("Young", 20), ("Old", -25)].map {
    "\($0),\(56 + $1),\(against - $1)"
  }
  let words = try text((["Group,For,Against"] + rows).joined(separator: "\n"))
  #expect(words.contains("add up to 100") == isSaid, "\(words)")
}

@Test func aNoteUnderAnEmptyHeadingIsNoHeader() throws {
  let words = try text("Year,,Dogs\n2001,3,9\n2002,5,4\nSource: survey,,\n2003,1,2\n2004,7,6")
  #expect(words.hasPrefix("From 2001 to 2004"), "\(words)")
}

@Test func aTitleWhoseOneSmallCountAddsUpIsNoTotal() throws {
  let words = try text(
    "Film,Minutes,Prizes\nRiver,90,1\nQuay,104,1\nAll at Sea,131,2\nMill,97,1\nAsh,88,3")
  #expect(words.contains("All at Sea is highest for Minutes, at 131"), "\(words)")
}
