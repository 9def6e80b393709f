import AudioGraphKit
import TestSupport
import Testing

private func outliers(of values: [Double]) -> [Double] {
  let (low, high) = (values.quantile(0.25), values.quantile(0.75))
  return values.filter { max(low - $0, $0 - high) > 1.5 * (high - low) }.sorted()
}

private func claims(_ groups: [[Double]]) -> [Claim] {
  let all = groups.flatMap { $0 }
  func group(_ name: Said) -> [Double] {
    name.isEmpty ? all : letters.firstIndex(of: name.text).map { groups[$0] } ?? [.nan]
  }
  func width(_ values: [Double]) -> Double { values.quantile(0.75) - values.quantile(0.25) }
  let medians = Set(groups.map { $0.quantile(0.5) }).sorted(by: >)
  func isMedian(_ value: Said, _ names: Said, _ median: Double) -> Bool {
    value.rounds(median)
      && names.covers(
        groups.indices.filter { groups[$0].quantile(0.5) == median }.map { letters[$0] })
  }
  let lead = "Box plot of Height:"
  return [
    Claim("\(lead) the median is #, and the middle half lie from # to #") { said in
      groups.count == 1 && zip(said, [0.5, 0.25, 0.75]).allSatisfy { $0.rounds(all.quantile($1)) }
    },
    Claim("\(lead) the highest median is # for @, and the lowest # for @") {
      isMedian($0[0], $0[1], medians.most) && isMedian($0[2], $0[3], medians.least)
    },
    Claim("\(lead) every median is #") { medians.count == 1 && $0[0].rounds(medians[0]) },
    Claim("The next highest (?:is|are) @") { said in
      zip(said[0].text.split(separator: /, (?:and )?(?=\d)/), medians.dropFirst()).allSatisfy {
        item, median in
        Said(text: String(item)).holds("# for @") { isMedian($0[0], $0[1], median) }
      }
    },
    Claim("The middle half is (widest|narrowest) for @, from # to #") {
      let (values, widths) = (group($0[1]), groups.map(width))
      return width(values) == ($0[0].text == "widest" ? widths.most : widths.least)
        && $0[2].rounds(values.quantile(0.25)) && $0[3].rounds(values.quantile(0.75))
    },
    Claim("Values run from #(?: for @)? to #(?: for @)?") {
      $0[0].equals(all.least) && $0[0].equals(group($0[1]).least) && $0[2].equals(all.most)
        && $0[2].equals(group($0[3]).most)
    },
    Claim("There (?:is one outlier,|are # outliers, the furthest) #(?: for @)?") { said in
      let distances = groups.flatMap { values in
        outliers(of: values).map { abs($0 - values.quantile(0.5)) }
      }
      return (said[0].isEmpty ? 1 : Int(said[0].number)) == distances.count
        && outliers(of: group(said[2])).contains(said[1].number)
        && abs(said[1].number - group(said[2]).quantile(0.5)) == distances.most
    },
    Claim("There (?:is|are) # box(?:es)?, of (?:# to )?# values?") {
      let counts = groups.map { Double($0.count) }
      return $0[0].equals(groups.count) && $0[2].equals(counts.most)
        && ($0[1].isEmpty ? $0[2] : $0[1]).equals(counts.least)
    },
  ]
}

@Test(arguments: 0..<30) func everySentenceAboutBoxesIsTrue(seed: Int) throws {
  var chance = Seeded(seed)
  let groups = (0..<chance.int(1...7)).map { _ in
    let (middle, reach) = (chance.pick([20, 21, 50]), chance.pick([1, 9, 40]))
    return (0..<chance.int(2...30)).map { _ in
      Double(middle + chance.int(0...reach) * chance.pick([1, 1, 1, 1, 1, 1, 5]))
    }
  }
  let records = zip(letters, groups).flatMap { name, values in values.map { (name, $0) } }
  let plot = try BoxPlot(of: [
    Series(name: "Height", labels: records.map(\.0), values: records.map(\.1))
  ])
  audit({ Summary(of: plot, detail: $0) }, by: claims(groups))
  #expect(plot.boxes.map(\.quartiles) == groups.map { [0.25, 0.5, 0.75].map($0.quantile) })
  #expect(plot.boxes.map(\.outliers) == groups.map(outliers))
}

private func ready(_ second: [Double]) throws -> any Figure {
  let columns = try zip(
    ["Min", "25%", "Median", "Q3", "Max"], zip([40.0, 55, 62, 70, 88], second)
  ).map {
    Study(of: try Series(name: $0, labels: ["Oak", "Elm"], values: [$1.0, $1.1]))
  }
  var request = Figures.Request()
  request.table = "Height"
  return try Figures.choose(columns, request).figure
}

@Test func fiveFiguresARowAreBoxesThatTheCursorStepsThrough() throws {
  let figure = try ready([35, 48, 57, 66, 95])
  #expect((figure as? BoxPlot)?.boxes.map(\.quartiles) == [[55, 62, 70], [48, 57, 66]])
  var cursor = Cursor(among: figure.members)
  let answers = ["next", "down", "next", "goto oak maximum"].map { cursor.perform(command: $0) }
  #expect(answers.map(\.point.value) == [55, 48, 57, 88])
  #expect(answers[2].full.written.contains("Elm, Median"))
}

@Test func figuresOutOfOrderAreDoubted() throws {
  let figure = try ready([35, 66, 57, 48, 95])
  #expect(
    Summary(of: figure).text.contains("The figures for Elm are out of order, so may be wrong."))
  #expect(figure.marks(pointLimit: 9)[0].boxes.count == 2)
}
