import TestSupport
import Testing

@testable import AudioGraphKit

/// "The total is 1." and so on, of four words each.
private func total(_ number: Double) throws -> [Statement] {
  [Study(of: try Series(name: "Fund", values: [1, 2])).state(.shares(.total(number)))]
}

private func told(_ section: Section, _ formatting: Formatting = Formatting()) -> String {
  section.fitted(formatting).map { $0.phrase.written }.joined().filter { $0.isNumber }
}

@Test(arguments: [(16, "1234"), (15, "124"), (8, "15"), (4, "1"), (1, "1")])
func theLowestPriorityGivesWayFirst(words: Int, numbers: String) throws {
  let statements =
    try total(1) + total(2).yielding(at: 1) + total(3).yielding(at: 0)
    + total(4).yielding(at: 1, to: total(5).yielding(at: 2))
  #expect(told(Section(statements: statements, wordLimit: words)) == numbers)
}

@Test func aLimitOnNumbersHoldsOnlyWhileItsPriorityIsTold() throws {
  let statements = try total(1) + total(2).yielding(at: 1) + total(3).yielding(at: 0)
  #expect(told(Section(statements: statements, numberLimits: [0: 1])) == "12")
}

@Test func aTableMatchesMonthsThatAreDatedDifferently() throws {
  func monthly(day: Int, _ values: [Double]) throws -> Study {
    let keys = try (1...4).map { try #require(Timestamp(year: 2024, month: $0, day: day)).seconds }
    return Study(
      of: Series(
        name: "S", kind: .quantity, domain: Domain(.instants(.day), keys: keys), values: values))
  }
  let table = Crosstab([try monthly(day: 1, [1, 2, 3, 4]), try monthly(day: 28, [5, 6, 7, 8])])
  #expect(table.values == [[1, 5], [2, 6], [3, 7], [4, 8]])
}
