import AudioGraphKit
import TestSupport
import Testing

/// `whole` and `rest` are the values of bars called World and Other.
func barClaims(
  name: String, _ values: [Double], names: [String] = letters, whole: Double? = nil,
  rest: Double? = nil
) -> [Claim] {
  let all = values + [whole, rest].compactMap { $0 }
  let isSunk = all.most < 0 && whole == nil && rest ?? 0 > values.least
  let ranks = isSunk ? Set(values).sorted() : Set(values).sorted(by: >)
  func labels(_ value: Double) -> [String] {
    values.indices.filter { values[$0] == value }.map { names[$0] }
  }
  return [
    Claim(
      "Bar chart of \(name): (?:World is at #, and of the rest, )?@ (is|are joint) highest at #(?:, # above @)?(, apart from Other)?"
    ) {
      (whole == nil ? $0[0].isEmpty : $0[0].equals(whole)) && $0[1].covers(labels(ranks[0]))
        && ($0[2].text == "is") == (labels(ranks[0]).count == 1) && $0[3].equals(ranks[0])
        && ($0[4].isEmpty || $0[4].equals(ranks[0] - ranks[1]) && $0[5].covers(labels(ranks[1])))
        && $0[6].isEmpty == (rest ?? -.infinity < ranks[0])
    },
    Claim("Bar chart of \(name): all # bars are below zero, the longest being @ at #") {
      all.most < 0 && $0[0].equals(all.count) && $0[1].covers(labels(all.least))
        && $0[2].equals(all.least)
    },
    Claim("Nearest to zero: @ at #") { $0[0].covers(labels(all.most)) && $0[1].equals(all.most) },
    Claim("Not ranked: Other at #") { $0[0].equals(rest) },
    Claim("Bar chart of \(name): all # bars are level at #") {
      ranks.count == 1 && $0[0].equals(values.count) && $0[1].equals(ranks[0])
    },
    Claim("Bar chart of \(name): its only bar is Ax at #") {
      values.count == 1 && $0[0].equals(ranks[0])
    },
    Claim("Next comes? (.+?)(, apart from Other)?") { said in
      let items =
        said[0].text.contains(";")
        ? said[0].items("; ")
        : said[0].text.components(separatedBy: " at ").count > 2 ? said[0].names : [said[0].text]
      let isPassed = rest.map { ($0 - ranks[0]) * ($0 - ranks[items.count]) < 0 } == true
      return said[1].isEmpty != isPassed
        && zip(items, ranks.dropFirst()).allSatisfy { item, value in
          Said(text: item).holds("@ at #") { $0[0].covers(labels(value)) && $0[1].equals(value) }
        }
    },
    Claim("The (?:joint )?lowest( named)? (?:are|is) @ at #") {
      $0[0].isEmpty == (rest ?? .infinity > values.least) && $0[1].covers(labels(values.least))
        && $0[2].equals(values.least)
    },
    Claim("The highest is about # times the lowest") {
      all.least > 0 && abs($0[0].number * all.least / all.most - 1) < 0.05
    },
    Claim("The bars are close: the lowest is within # of the highest") {
      $0[0].number <= 15 && all.least >= all.most * (1 - $0[0].number / 100) - 1e-9
    },
    Claim("# of the # bars (?:is|are) below zero") {
      $0[0].equals(all.count { $0 < 0 }) && $0[1].equals(all.count)
    },
    Claim("All # bars are below zero") { all.most < 0 && $0[0].equals(all.count) },
    Claim("The middle half lie from # to #") { values.haveMiddleHalf(from: $0[0], to: $0[1]) },
    Claim("There are # bars") { $0[0].equals(all.count) },
  ]
}

private func heights(_ count: Int, _ chance: inout Seeded) -> [Double] {
  let range = chance.pick([1...4, 90...100, -20...30, 1...900])
  return (0..<count).map { _ in Double(chance.int(range)) / 4 }
}

@Test(arguments: 0..<40) func everySentenceAboutBarsIsTrue(seed: Int) throws {
  var chance = Seeded(seed)
  let values = heights(chance.int(1...20), &chance)
  let series = try Series(
    name: "Sales", labels: Array(letters.prefix(values.count)), values: values)
  audit({ Summary(of: series, detail: $0) }, by: barClaims(name: "Sales", values))
}

@Test(arguments: 0..<10) func outgoingsAreToldFromTheLongestBar(seed: Int) throws {
  var chance = Seeded(seed)
  let values = (0..<chance.int(4...12)).map { _ in -Double(chance.int(1...900)) }
  let series = try Series(
    name: "Sales", labels: Array(letters.prefix(values.count)), values: values)
  audit({ Summary(of: series, detail: $0) }, by: barClaims(name: "Sales", values))
  #expect(Summary(of: series, detail: .brief).text.contains("minus \(Int(-values.least))"))
}

@Test(arguments: 0..<30) func aWholeComesFirstAndARemainderLast(seed: Int) throws {
  var chance = Seeded(seed)
  let values = heights(chance.int(4...12), &chance)
  let (whole, rest) = (seed % 3 == 0 ? nil : values[0], seed % 3 == 1 ? nil : values[1])
  let parts = Array(values.dropFirst(2))
  let asides = zip(["Other", "World"], [rest, whole]).compactMap { name, value in
    value.map { (name, $0) }
  }
  let series = try Series(
    name: "Sales", labels: asides.map(\.0) + letters.prefix(parts.count),
    values: asides.map(\.1) + parts)
  audit(
    { Summary(of: series, detail: $0) },
    by: barClaims(name: "Sales", parts, whole: whole, rest: rest))
  #expect(Summary(of: series).text.contains("Not ranked: Other") == (rest != nil))
}

@Test(arguments: [
  ("Total sales", 12.0, true), ("Total Eclipse", 30, false), ("EU average", 30, true),
  ("Average", 30, false), ("Above average", 30, false),
])
func aWholeIsKnownByItsNameOrItsSum(label: String, value: Double, isWhole: Bool) throws {
  let series = try Series(name: "Sales", labels: ["Fig", "Plum", label], values: [5, 7, value])
  #expect(Summary(of: series).text.contains("of the rest, Plum is highest") == isWhole)
}

@Test(arguments: [(2100.0, true), (2110, false)])
func theSumOfManyBarsIsTheirWholeWhateverItIsCalled(value: Double, isWhole: Bool) throws {
  let series = try Series(
    name: "Sales", labels: Array(letters.prefix(7)), values: [100, 200, value, 300, 400, 500, 600])
  #expect(Summary(of: series).text.contains("of the rest, Gx is highest") == isWhole)
}

@Test func theBarAuditorRefusesWhatIsFalseOrUnknown() {
  let known = barClaims(name: "Sales", [2, 9, 4])
  #expect(known.contains { $0.accepts("Bar chart of Sales: Bx is highest at 9, 5 above Cx.") })
  for lie in [
    "Bar chart of Sales: Bx is highest at 9, 7 above Ax.", "The lowest is Cx at 2.",
    "Sales are good.",
  ] {
    #expect(!known.contains { $0.accepts(lie) })
  }
}

@Test func groupsAreMatchedByLabelAndTheExceptionIsNamed() throws {
  let old = try Series(name: "Old", labels: ["North", "South", "East"], values: [40, 71, 18])
  let new = try Series(name: "New", labels: ["east", "North", "South"], values: [25, 52, 64])
  let text = Summary(of: [old, new]).text
  #expect(
    text.hasPrefix(
      "Grouped bar chart of Old and New: South is highest for New, at 64, and for Old, at 71."))
  #expect(text.contains("New is above Old for all 3 except South."))
}

@Test(arguments: 0..<8) func manyBarsAreToldByTheirMiddleHalf(seed: Int) throws {
  var chance = Seeded(seed)
  let values = (0..<chance.int(30...52)).map { _ in Double(chance.int(1...900)) }
  let names = Array((letters + letters.map { $0 + "y" }).prefix(values.count))
  let series = try Series(name: "Sales", labels: names, values: values)
  audit({ Summary(of: series, detail: $0) }, by: barClaims(name: "Sales", values, names: names))
  #expect(Summary(of: series).text.contains("The middle half"))
}

@Test(arguments: [
  (["Under 20", "20-39", "40 to 59", "60+"], true),
  (["1-9", "10-999", "1K to 9K", "Over 9K"], true),
  (["40-59", "Under 20", "60+", "20-39"], false), (["Mk 1", "Mk 2", "Mk 3", "Mk 4"], false),
])
func bandsAreToldInTheirOrder(labels: [String], areBands: Bool) throws {
  let text = Summary(of: try Series(name: "Pay", labels: labels, values: [4, 9, 7, 2])).text
  let list = zip([4, 9, 7, 2], labels).map { "\($0) for \($1)" }.joined(separator: "; ")
  #expect(text.hasSuffix("is highest at 9. In order: \(list).") == areBands, "\(text)")
}

@Test func barsStandOnZero() throws {
  let chart = try BarChart(of: [Series(name: "Sales", labels: ["a", "b"], values: [90, 100])])
  #expect(chart.marks(pointLimit: 10)[0].boxes.map(\.y) == [0...0.9, 0...1])
}

@Test(arguments: [(["Fig", "Plum"], true), (["Size 8", "Size 9 by 12"], false)])
func anOpeningWithFewNumbersIsTheGist(labels: [String], isGist: Bool) throws {
  let summary = Summary(of: try Series(name: "Sold", labels: labels, values: [4, 9]))
  #expect(summary.sentences[0].role == (isGist ? .gist : nil))
}

@Test func aPowerOfTenTakesNoWordAfterIt() throws {
  let series = try Series(name: "Cells", labels: ["Ax", "Bx"], values: [1e31, 3e17])
  let text = Summary(of: series).text
  #expect(text.contains("at 1 times 10 to the power 31.") && text.contains("300,000 trillion"))
}

@Test func aTieOfManyNamesItsFirst() throws {
  let series = try Series(
    name: "Sales", labels: Array(letters.prefix(9)), values: [1] + Array(repeating: 5, count: 8))
  #expect(Summary(of: series).text.contains("Bx and 7 others are joint highest at 5."))
}
