import AudioGraphKit
import TestSupport
import Testing

private func claims(_ values: [Double]) -> [Claim] {
  let (ranks, total) = (Set(values).sorted(by: >), values.sum)
  func labels(_ value: Double) -> [String] {
    values.indices.filter { values[$0] == value }.map { letters[$0] }
  }
  func isSlice(_ text: String, _ value: Double) -> Bool {
    Said(text: text).holds("@ at #( each)?") {
      $0[0].covers(labels(value)) && $0[1].rounds(100 * value / total)
        && $0[2].isEmpty == (labels(value).count == 1)
    }
  }
  return [
    Claim(
      "Fund, in # parts?: the (?:largest is|joint largest are) @ at #(?: each)?, # of the total"
    ) {
      $0[0].equals(values.count) && $0[1].covers(labels(ranks[0])) && $0[2].equals(ranks[0])
        && $0[3].rounds(100 * ranks[0] / total)
    },
    Claim("Next comes? @") { said in
      let items =
        said[0].text.contains(";")
        ? said[0].items("; ")
        : said[0].text.components(separatedBy: " at ").count > 2 ? said[0].names : [said[0].text]
      return zip(items, ranks.dropFirst()).allSatisfy(isSlice)
    },
    Claim("The (?:smallest is|joint smallest are) @") { isSlice($0[0].text, values.least) },
    Claim("The largest # make up #") {
      $0[1].number >= 50
        && $0[1].rounds(100 * Array(values.sorted(by: >).prefix(Int($0[0].number))).sum / total)
    },
    Claim("The total is #") { $0[0].equals(total) },
  ]
}

@Test(arguments: 0..<40) func everySentenceAboutSharesIsTrue(seed: Int) throws {
  var chance = Seeded(seed)
  let top = chance.pick([3, 40, 5000])
  let values = (0..<chance.int(1...20)).map { _ in
    Double(chance.int(1...top) * chance.int(1...3)) / 10
  }
  let chart = try ShareChart(
    of: Series(name: "Fund", labels: Array(letters.prefix(values.count)), values: values))
  audit({ Summary(of: chart, detail: $0) }, by: claims(values))
}

@Test func percentagesAreSharesOnlyIfTheyMakeAWhole() throws {
  func opening(_ values: [Double]) throws -> String {
    Summary(of: try Series(name: "Fund", labels: ["a", "b", "c"], values: values, kind: .rate))
      .sentences[0].phrase.written
  }
  #expect(try opening([33, 34, 32]) == "Fund, in 3 parts: the largest is b at 34%.")
  #expect(try opening([33, 54, 32]).hasPrefix("Bar chart"))
}

@Test func aRemainderIsNeitherTheLargestNorTheSmallestPart() throws {
  func told(other: Double) throws -> String {
    let series = try Series(
      name: "Fund", labels: ["Other", "Oil", "Gas", "Coal"], values: [other, 30, 20, 10])
    return Summary(of: try ShareChart(of: series)).text
  }
  #expect(
    try told(other: 40)
      == "Fund, in 4 parts: the largest is Oil at 30, 30% of the total, apart from Other. Next comes Gas at 20%. The smallest is Coal at 10%. Not ranked: Other at 40%. The total is 100."
  )
  #expect(
    try told(other: 4).contains("The smallest named is Coal at 16%. Not ranked: Other at 6.3%."))
}

@Test func aWholeIsNoPartOfItself() throws {
  let chart = try ShareChart(
    of: Series(name: "Mined", labels: ["World", "Peru", "Chile"], values: [8, 2, 6]))
  #expect(chart.parts.map(\.share) == [0.75, 0.25])
  #expect(Summary(of: chart).text.hasSuffix("The parts do not include World at 8."))
}

@Test func partsWithOneLabelAreAddedUp() throws {
  let chart = try ShareChart(
    of: Series(name: "Spent", labels: ["Food", "Rent", "food"], values: [30, 40, 30]))
  #expect(chart.parts.map(\.label) == ["Food", "Rent"] && chart.parts.map(\.share) == [0.6, 0.4])
  #expect(Summary(of: chart).text.hasSuffix("The 3 rows are added up by label."))
}

@Test func aNegativePartIsRefusedByName() throws {
  let series = try Series(name: "Fund", labels: ["Cash", "Loan"], values: [5, -2])
  let error = #expect(throws: PlotError.self) { try ShareChart(of: series) }
  #expect(
    error?.description
      == "Shares need values of zero or more, and that for 'Loan' is below zero. Use bars.")
}
