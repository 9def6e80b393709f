import Foundation
import Testing

/// Thirty towns of growing size. Birch wins each third one and Alder the rest.
private func towns(_ tail: (_ votes: [Int]) -> String, under headings: String) -> String {
  let rows = (1...30).map { town -> String in
    let (won, lost) = (town * 700, town * 450)
    let votes = [
      town * 3 + town % 4, town % 3 == 0 ? lost : won, town * 2 + town % 5,
      town % 3 == 0 ? won : lost,
    ]
    return "\(name(town))," + votes.map(String.init).joined(separator: ",") + tail(votes)
  }
  return (["Town,Fern,Alder,Moss,Birch" + headings] + rows).joined(separator: "\n")
}

private func name(_ town: Int) -> String {
  ["Ash", "Bay", "Elm", "Fir", "Oak", "Yew"][town % 6]
    + ["ford", "ham", "ley", "ton", "wick", "by"][town / 6]
}

@Test func talliesAreToldByWhoWinsAndNotByTheirFirstColumn() throws {
  let words = try text(towns({ _ in "" }, under: ""))
  #expect(words.contains(": Alder is above the others for 20 of the 30, against 10 for Birch."))
  #expect(words.contains("Yewwick is highest for Alder, at 20,300."), "\(words)")
  #expect(!words.contains("highest for Fern"), "\(words)")
}

@Test func talliesEndWhereTheyAddUpToALaterColumn() throws {
  let words = try text(
    towns({ ",\($0.reduce(0, +) * 3),\($0.reduce(0, +)),33.3" }, under: ",Electors,Voted,Turnout"))
  #expect(words.contains("Alder is above the others for 20 of the 30"), "\(words)")
  #expect(words.contains("The columns 'Electors' and 'Turnout' are left out"), "\(words)")
}

@Test func partsAndTheirTotalAreToldWithoutWhatIsMadeOfThem() throws {
  let words = try text(
    towns({ ",\($0[1] - $0[3]),\($0.reduce(0, +)),\($0[0] % 7).5" }, under: ",Lead,Total,Swing"))
  #expect(words.contains("Ashby is highest in total, at 34,652."), "\(words)")
  #expect(words.contains("for 20 of the 30, against 10 for Birch."), "\(words)")
  #expect(words.contains("The columns 'Lead' and 'Swing' are left out"), "\(words)")
}

@Test func aColumnThatDwarfsAnotherIsNotItsRival() throws {
  let rows = (1...12).map { "\(name($0)),\($0 * 900),\($0 * 20 + $0 % 3)" }
  let words = try text((["Town,Homes,Fires"] + rows).joined(separator: "\n"))
  #expect(!words.contains("is above") && !words.contains("gap"), "\(words)")
  #expect(words.contains("for Homes, at 10,800, and for Fires, at 240."), "\(words)")
}

@Test func aYearMayBeRunOnToItsMeasure() throws {
  let words = try text("Town,Pop2010,Pop2020\nAshby,400,450\nBayford,800,620\nElmet,300,390")
  #expect(words.contains("Bayford is highest in 2020, at 620, down from 800 in 2010"), "\(words)")
}

@Test func zerosAloneAreNoTicks() throws {
  let rows = (1...12).map { "\(name($0)),0,0,0,0" }
  let words = try text((["Town,Fern,Alder,Moss,Birch"] + rows).joined(separator: "\n"))
  #expect(!words.contains("1 most often"), "\(words)")
}

@Test func aLargeLastColumnIsNoBaseToLeaveOut() throws {
  let words = try text(towns({ ",\($0.reduce(0, +) * 3)" }, under: ",Cedar"))
  #expect(!words.contains("left out") && words.contains("Cedar"), "\(words)")
}

@Test func numbersOfModelsAreNoYears() throws {
  let words = try text("Game,Card2060,Card2070\nAshby,90,110\nBayford,60,75\nElmet,70,95")
  #expect(!words.contains("in 2070"), "\(words)")
}

@Test func rowsOfZerosMakeNoLink() throws {
  let rows = (1...30).map {
    "\(name($0))," + ($0 > 16 ? "0%,0" : "\(30 + $0 * 7 % 16)%,\(900 + $0 * 5 % 16 * 40)")
  }
  let words = try text((["Town,Turnout,Voters"] + rows).joined(separator: "\n"))
  #expect(!words.contains("tends to be higher"), "\(words)")
}

@Test func aSideThatIsDrawnBelowZeroIsNotSaidToBeLower() throws {
  let words = try text("Age,Men,Women\n0-19,-90,85\n20-39,-96,92\n40-59,-80,84\n60+,-50,70")
  #expect(!words.contains("Women is above Men"), "\(words)")
}

@Test func anAmountAfterASumIsNotLeftOut() throws {
  let words = try text(
    towns({ ",\($0.reduce(0, +)),\($0.reduce(0, +) * 6 / 5)" }, under: ",Subtotal,Due"))
  #expect(!words.contains("left out"), "\(words)")
}
