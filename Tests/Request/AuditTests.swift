import AudioGraphKit
import TestSupport
import Testing

// Sentences that only a file gives rise to, checked against its cells.

private let names = ["Ash", "Bay", "Elm", "Fig", "Fir", "Oak", "Yew", "Box", "Gum", "Ivy"]

private func sentences(of rows: [String], _ detail: Summary.Detail) throws -> [String] {
  let figure = try Asking(["Trees.csv": rows.joined(separator: "\n")]).input().figure
  return Summary(of: figure, detail: detail).sentences.map(\.phrase.written)
}

@Test(arguments: 0..<24) func everySentenceAboutRowsInUnlikeUnitsIsTrue(seed: Int) throws {
  var chance = Seeded(seed)
  let (count, columns) = (chance.int(3...10), seed % 2 == 0 ? ["Mine"] : ["Mine", "Yours"])
  let units = (0..<count).map { ["kg", "%", "km"][$0 % 3] }
  let values = units.map { _ in columns.map { _ in Double(chance.int(11...999)) / 10 } }
  let labels = zip(names, units).map { "\($0) (\($1))" }
  let table =
    [(["Item"] + columns).joined(separator: ",")]
    + (0..<count).map { row in
      ([names[row]] + values[row].map { "\($0) \(units[row])" }).joined(separator: ",")
    }
  let claims = [
    Claim("Bar chart of (Mine|Yours): @") { said in
      let (column, items) = (said[0].text == "Mine" ? 0 : 1, said[1].items("; "))
      return items.indices.allSatisfy { row in
        let item = Said(text: items[row])
        return item.holds("# others?") { $0[0].equals(count - row) && row == items.count - 1 }
          || item.holds("@ at #") {
            $0[0].text == labels[row] && $0[1].equals(values[row][column])
              && (row < items.count - 1 || row == count - 1)
          }
      }
    },
    Claim("(?:Grouped bar chart of .+?: )?@ is at # for Mine and # for Yours") { said in
      labels.firstIndex(of: said[0].text).map { values[$0] } == said[1...].map(\.number)
    },
    Claim("It has # rows") { $0[0].equals(count) },
    Claim("The rows are in different units") { _ in true },
  ]
  for detail in [Summary.Detail.brief, .standard, .full] {
    let all = try sentences(of: table, detail)
    #expect(all.contains("The rows are in different units."))
    for sentence in all { #expect(claims.contains { $0.accepts(sentence) }, "\(sentence)") }
  }
}

@Test(arguments: 0..<20) func theEndsOfPercentagesBesideBarsAreTrue(seed: Int) throws {
  var chance = Seeded(seed)
  let moves = (0..<chance.int(3...10)).map { _ in Double(chance.int(-20...20)) / 2 }
  let rows = zip(names, moves).map { "\($0),\(chance.int(5...900)),\($1)%" }
  let told = try sentences(of: ["Name,Price,% Change"] + rows, .standard)
    .filter { $0.hasPrefix("Under") }
  let ends = [moves.max(), moves.min()].map { end in zip(names, moves).filter { $1 == end } }
  let claim = Claim("Under '% Change', the highest is @, at #, and the lowest @, at #") { said in
    (0..<2).allSatisfy {
      said[2 * $0].text == ends[$0][0].0 && said[2 * $0 + 1].equals(ends[$0][0].1)
    }
  }
  #expect(told.count == (ends.allSatisfy { $0.count == 1 } ? 1 : 0))
  #expect(told.allSatisfy(claim.accepts), "\(told)")
}

@Test(arguments: 0..<12) func theCausesOfABalancesChangeAreTrue(seed: Int) throws {
  var chance = Seeded(seed)
  let years = (0..<chance.int(4...9)).map { _ in
    (paid: chance.int(20...60), grown: chance.int(-40...70))
  }
  var balance = 400
  let rows = years.enumerated().map { year, flow -> String in
    balance += flow.paid + flow.grown
    return "\(2010 + year),\(flow.paid),\(flow.grown),\(balance)"
  }
  let claim = Claim(
    "Its change from 2010 to # is made up of # from 'Payments' and # from 'Growth'"
  ) { said in
    said[0].equals(2009 + years.count)
      && said[1].equals(years.dropFirst().map(\.paid).reduce(0, +))
      && said[2].equals(years.dropFirst().map(\.grown).reduce(0, +))
  }
  let told = try sentences(of: ["Year,Payments,Growth,Value"] + rows, .standard)
  #expect(told.count(where: claim.accepts) == 1, "\(told)")
}

@Test(arguments: 0..<24) func everyLegOfACurveWithAStayIsTrue(seed: Int) throws {
  var chance = Seeded(seed)
  let (top, lead, held) = (chance.int(50...90), chance.int(0...4), chance.int(3...6))
  let values =
    [Int](repeating: 5, count: lead) + [5, 20, 40] + [Int](repeating: top, count: held) + [30, 9]
  let rows = ["Dose,Gain"] + values.enumerated().map { "\($0 * 10),\($1)" }
  let course = try sentences(of: rows, .standard)[0]
  let legs = course.matches(of: /(?:(\d+) at|(as far as)) Dose (\d+)/)
  var last = 0
  for leg in legs {
    let place = try #require(Int(leg.3)) / 10
    let holds = leg.1.map { Int($0) == values[place] } ?? (Set(values[last...place]).count == 1)
    #expect(holds, "\(course)")
    last = place
  }
  #expect(course.contains("as far as Dose \((lead + 2 + held) * 10), then falls"), "\(course)")
}
