import AudioGraphKit
import TestSupport
import Testing

private func claims(name: String, _ values: [Double]) -> [Claim] {
  let ranks = Set(values).sorted(by: >)
  func labels(_ value: Double) -> [String] {
    values.indices.filter { values[$0] == value }.map { letters[$0] }
  }
  return [
    Claim("Bar chart of \(name): @ (is|are joint) highest at #, # above @") {
      $0[0].covers(labels(ranks[0])) && ($0[1].text == "is") == (labels(ranks[0]).count == 1)
        && $0[2].equals(ranks[0]) && $0[3].equals(ranks[0] - ranks[1])
        && $0[4].covers(labels(ranks[1]))
    },
    Claim("Bar chart of \(name): all # bars are level at #") {
      ranks.count == 1 && $0[0].equals(values.count) && $0[1].equals(ranks[0])
    },
    Claim("Bar chart of \(name): its only bar is Ax at #") {
      values.count == 1 && $0[0].equals(ranks[0])
    },
    Claim("Next comes? @") { said in
      let items =
        said[0].text.contains(";")
        ? said[0].items("; ")
        : said[0].text.components(separatedBy: " at ").count > 2 ? said[0].names : [said[0].text]
      return zip(items, ranks.dropFirst()).allSatisfy { item, value in
        Said(text: item).holds("@ at #") { $0[0].covers(labels(value)) && $0[1].equals(value) }
      }
    },
    Claim("The (?:joint lowest are|lowest is) @ at #") {
      $0[0].covers(labels(values.least)) && $0[1].equals(values.least)
    },
    Claim("The highest is about # times the lowest") {
      values.least > 0 && abs($0[0].number * values.least / values.most - 1) < 0.05
    },
    Claim("The bars are close: the lowest is within # of the highest") {
      $0[0].number <= 15 && values.least >= values.most * (1 - $0[0].number / 100) - 1e-9
    },
    Claim("# of the # bars (?:is|are) below zero") {
      $0[0].equals(values.count { $0 < 0 }) && $0[1].equals(values.count)
    },
    Claim("All # bars are below zero") { values.most < 0 && $0[0].equals(values.count) },
    Claim("There are # bars") { $0[0].equals(values.count) },
  ]
}

/// `table` is by series and then by group.
private func claims(_ table: [[Double]], names: [String]) -> [Claim] {
  let groups = table[0].indices.map { group in table.map { $0[group] } }
  let (all, labels) = (table.flatMap { $0 }, Array(letters.prefix(groups.count)))
  func misses(_ who: String, _ end: String, isAcross: Bool) -> [String] {
    let (lines, lineNames, members) = isAcross ? (table, names, labels) : (groups, labels, names)
    guard let member = members.firstIndex(of: who) else { return ["?"] }
    return lines.indices.filter { line in
      lines[line].indices.contains {
        $0 != member
          && (end == "lowest"
            ? lines[line][$0] <= lines[line][member] : lines[line][$0] >= lines[line][member])
      }
    }.map { lineNames[$0] }
  }
  func value(_ series: String, _ group: Said) -> Double {
    names.firstIndex(of: series).flatMap { row in
      labels.firstIndex(of: group.text).map { table[row][$0] }
    } ?? .nan
  }
  func group(_ label: Said) -> [Double] { names.map { value($0, label) } }
  let lead =
    #"(?:Grouped bar chart of Sales: )?(\w+) is (?:the )?(above \w+|highest|lowest)( group)? in"#
  return [
    Claim("\(lead) every (?:group|series)(?: except @)?") {
      misses($0[0].text, $0[1].text, isAcross: !$0[2].isEmpty) == $0[3].names
    },
    Claim("\(lead) # of the # (?:groups|series)") {
      let count = $0[2].isEmpty ? groups.count : table.count
      return $0[4].equals(count)
        && $0[3].equals(count - misses($0[0].text, $0[1].text, isAcross: !$0[2].isEmpty).count)
    },
    Claim("Grouped bar chart of Sales: no one series is highest in most groups") { _ in
      names.allSatisfy { misses($0, "highest", isAcross: false).count * 2 >= groups.count }
    },
    Claim(#"In (\w+), @ (?:tie|is|are) at #(?:, against # for @)?"#) { said in
      said[1].names == names.filter { value($0, said[0]) == group(said[0]).most }
        && said[2].equals(group(said[0]).most)
        && (said[3].isEmpty || said[3].equals(value(said[4].text, said[0])))
    },
    Claim("The (highest|lowest) bar is @ in @, at #(?:, level with # others?)?") { said in
      let end = said[0].text == "highest" ? all.most : all.least
      return value(said[1].text, said[2]) == end && said[3].equals(end)
        && (said[4].isEmpty ? 0 : said[4].number) == Double(all.count { $0 == end } - 1)
    },
    Claim("The widest gap is in @, where @ is # above @") {
      $0[2].equals(groups.map { $0.most - $0.least }.most)
        && $0[2].equals(value($0[1].text, $0[0]) - value($0[3].text, $0[0]))
    },
    Claim("There (?:is|are) # groups?, with bars for @") {
      $0[0].equals(groups.count) && $0[1].names == names
    },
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
  audit({ Summary(of: series, detail: $0) }, by: claims(name: "Sales", values))
}

@Test(arguments: 0..<40) func everySentenceAboutGroupedBarsIsTrue(seed: Int) throws {
  var chance = Seeded(seed)
  let (base, names) = (
    (0..<chance.int(1...12)).map { _ in chance.int(5...15) },
    Array(["Old", "New", "Next"].prefix(chance.int(2...3)))
  )
  let table = names.indices.map { place in base.map { Double($0 + place * 2 + chance.int(0...4)) } }
  let series = try zip(names, table).map {
    try Series(name: $0, labels: Array(letters.prefix(base.count)), values: $1)
  }
  let chart = try BarChart(of: series, title: "Sales")
  audit(
    { Summary(of: chart, detail: $0) },
    by: claims(table, names: names) + zip(names, table).flatMap { claims(name: $0, $1) })
}

@Test func theBarAuditorRefusesWhatIsFalseOrUnknown() {
  let known = claims(name: "Sales", [2, 9, 4])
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
  #expect(
    Summary(of: [old, new]).text.hasPrefix(
      "Grouped bar chart of Old and New: New is above Old in every group except South. In South, Old is at 71, against 64 for New."
    ))
}

@Test func barsStandOnZero() throws {
  let chart = try BarChart(of: [Series(name: "Sales", labels: ["a", "b"], values: [90, 100])])
  #expect(chart.marks(pointLimit: 10)[0].boxes.map(\.y) == [0...0.9, 0...1])
}

@Test(arguments: [(["Fig", "Plum"], true), (["Size 8", "Size 9"], false)])
func anOpeningWithFewNumbersIsTheGist(labels: [String], isGist: Bool) throws {
  let summary = Summary(of: try Series(name: "Sold", labels: labels, values: [4, 9]))
  #expect(summary.sentences[0].role == (isGist ? .gist : nil))
}
