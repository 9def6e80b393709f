import AudioGraphKit
import Foundation
import TestSupport
import Testing

private typealias Pair = (x: Double, y: Double)

private func line(through dots: [Pair]) -> (r: Double, slope: Double) {
  let (x, y) = (dots.map(\.x).mean, dots.map(\.y).mean)
  let sums = [
    dots.map { ($0.x - x) * ($0.y - y) }, dots.map { pow($0.x - x, 2) },
    dots.map { pow($0.y - y, 2) },
  ].map(\.sum)
  return (sums[0] / (sums[1] * sums[2]).squareRoot(), sums[0] / sums[1])
}

private func claims(_ dots: [Pair], outliers: [Pair]) -> [Claim] {
  let body = dots.filter { dot in !outliers.contains { $0 == dot } }.sorted { $0.x < $1.x }
  let (fit, xs, ys) = (line(through: body), dots.map(\.x), dots.map(\.y))
  let thirds = (0..<3).map { Array(body[$0 * body.count / 3..<($0 + 1) * body.count / 3]) }
  let slopes = thirds.map { line(through: $0).slope }
  let strengths: [String: Range<Double>] = [
    "weak": 0.15..<0.4, "moderate": 0.4..<0.7, "strong": 0.7..<0.9, "very strong": 0.9..<1.01,
  ]
  func sign(_ word: Said) -> Double { ["upward", "higher", "rises"].contains(word.text) ? 1 : -1 }
  func nearest(_ centres: [Pair], to dot: Pair) -> Int? {
    centres.indices.min {
      hypot(centres[$0].x - dot.x, centres[$0].y - dot.y)
        < hypot(centres[$1].x - dot.x, centres[$1].y - dot.y)
    }
  }
  let halves = [body.filter { $0.x < 5 }, body.filter { $0.x >= 5 }]
  let lead = "Scatter plot of Yield against Depth: (?:outliers aside, )?"
  return [
    Claim(
      "\(lead)a @ (upward|downward) straight-line link(?:, with Yield (higher|lower) where Depth is higher)?"
    ) { said in
      strengths[said[0].text]?.contains(fit.r * sign(said[1])) == true
        && (said[2].isEmpty || sign(said[2]) == sign(said[1]))
        && body.indices.allSatisfy {
          line(through: Array(body[..<$0] + body[($0 + 1)...])).r / fit.r > 0.5
        }
    },
    Claim("\(lead)no clear link") { _ in
      !(abs(fit.r) >= max(0.15, min(0.5, 3.5 / Double(body.count).squareRoot())))
    },
    Claim("\(lead)too few points to be sure of a link") { _ in body.count < 40 },
    Claim(
      "\(lead)a curve that (rises|falls) to a (?:peak|low)(?: near Depth #)?, then (?:falls|rises)"
    ) { said in
      let split = said[1].isEmpty ? body[body.count / 2].x : said[1].number
      return line(through: body.filter { $0.x <= split }).slope * sign(said[0]) > 0
        && line(through: body.filter { $0.x >= split }).slope * sign(said[0]) < 0
    },
    Claim(
      "\(lead)a curve that (rises|falls) (steeply at first, then flattens|gently at first, then steeply)"
    ) {
      fit.slope * sign($0[0]) > 0
        && (abs(slopes[0]) > abs(slopes[2])) == $0[1].text.hasPrefix("steeply")
    },
    Claim("\(lead)2 separate clusters") { _ in
      halves[1].map(\.x).least - halves[0].map(\.x).most > 1
    },
    Claim("From the left: # near Depth # and Yield #; # near Depth # and Yield #") { said in
      let centres = [(said[1].number, said[2].number), (said[4].number, said[5].number)]
      return [0, 1].allSatisfy { place in
        let own = body.filter { nearest(centres, to: $0) == place }
        return said[3 * place].rounds(100 * Double(own.count) / Double(body.count))
          && said[3 * place + 1].rounds(own.map(\.x).mean)
          && said[3 * place + 2].rounds(own.map(\.y).mean)
      }
    },
    Claim("Within the clusters there is no clear link") { _ in
      halves.allSatisfy { abs(line(through: $0).r) < 4 / Double($0.count).squareRoot() }
    },
    Claim("On average, Yield is # (higher|lower) for each # more in Depth") {
      abs($0[0].number * sign($0[1]) / $0[2].number / fit.slope - 1) <= 0.05
    },
    Claim(#"(One|\d+) points? lies? far from the rest(?:(?::|, the furthest) @)?"#) { said in
      said[0].equals(outliers.count)
        && said[1].items("; ").allSatisfy {
          Said(text: $0).holds("at Depth # and Yield #") { at in
            outliers.contains { at[0].equals($0.x) && at[1].equals($0.y) }
          }
        }
    },
    Claim("The correlation is #(?:, or # without outliers)?") {
      $0[0].rounds(line(through: dots).r) && ($0[1].isEmpty || $0[1].rounds(fit.r))
    },
    Claim("There are # points, with Depth from # to #, and Yield from # to #") {
      zip($0, [Double(dots.count), xs.least, xs.most, ys.least, ys.most]).allSatisfy {
        $0.equals($1)
      }
    },
  ]
}

private func draw(_ shape: Int, count: Int, _ chance: inout Seeded) -> [Pair] {
  (0..<count).map { index in
    let (x, noise, side) = (chance.normal(), chance.normal(), Double(index % 2) * 10)
    let dot: Pair =
      switch shape {
      case 0: (x, noise)
      case 1: (x, noise - 2 * x)
      case 2: (x, x * x + noise / 4)
      case 3: (x + side, noise + side)
      case 4: index == 2 ? (40, 40) : (x, noise)
      default: (x, exp(x) + noise / 20)
      }
    return (hundredths(dot.x), hundredths(dot.y))
  }
}

private func plot(_ dots: [Pair]) throws -> ScatterPlot {
  try ScatterPlot(
    x: Series(name: "Depth", values: dots.map(\.x)), y: Series(name: "Yield", values: dots.map(\.y))
  )
}

@Test(arguments: 0..<36) func everySentenceAboutAScatterIsTrue(seed: Int) throws {
  var chance = Seeded(seed)
  let dots = draw(seed % 6, count: chance.pick([30, 60, 120]), &chance)
  let plot = try plot(dots)
  audit({ Summary(of: plot, detail: $0) }, by: claims(dots, outliers: plot.outliers))
}

@Test(
  arguments: zip(0..<6, [ScatterPlot.Form.unrelated, .line, .curve, .clusters, .unrelated, .curve]))
func aScatterHasTheFormThatItWasDrawnFrom(shape: Int, form: ScatterPlot.Form) throws {
  var chance = Seeded(shape)
  #expect(try plot(draw(shape, count: 150, &chance)).form == form)
}

@Test func aLineThatRestsOnOnePointIsNone() throws {
  let plot = try plot([(1, 5), (2, 3), (1.5, 6), (2.5, 4), (1.2, 3.5), (2.2, 5.5), (30, 40)])
  #expect(plot.correlation ?? 0 > 0.99 && plot.form == .unrelated && plot.outliers.map(\.x) == [30])
}

@Test func aTitleComesBeforeTheAxes() throws {
  let all = try plot([(1, 5), (2, 3), (4, 6)]).sources.map(\.series)
  let text = try Summary(of: all, titled: "Trial", kind: .scatter).text
  #expect(text.hasPrefix("Trial: Scatter plot of Yield against Depth"))
}

@Test func twoStocksGiveTheirReturns() throws {
  // Both rise throughout, but one's large days are the other's small ones.
  let plot = try ScatterPlot(
    x: daily([100, 110, 111.1, 122.21, 123.4321]), y: daily([100, 101, 111.1, 112.211, 123.4321]))
  #expect(abs((plot.correlation ?? 0) + 1) < 1e-9)
}

@Test func theCursorGoesInOrderOfX() throws {
  var cursor = Cursor(try plot([(3, 1), (-1, 7), (2, 4)]))
  #expect(cursor.point.value == 7 && cursor.perform(.next).terse.written == "4, Depth 2")
  #expect(cursor.perform(command: "goto 3").point.value == 1)
}

@Test(arguments: 0..<20) func theLinkWithinClustersIsToldTruly(seed: Int) throws {
  var chance = Seeded(seed)
  func text(slopes: [Double]) throws -> String {
    let dots = (0..<90).map { index -> Pair in
      let (centre, offset) = (Double(index % 3) * 10, 6 * chance.uniform() - 3)
      return (centre + offset, centre + slopes[index % 3] * offset + 0.2 * chance.normal())
    }
    let (x, y) = (
      try Series(name: "X", values: dots.map(\.x)), try Series(name: "Y", values: dots.map(\.y))
    )
    return Summary(of: try ScatterPlot(x: x, y: y)).text
  }
  #expect(try text(slopes: [-1, -1, -1]).contains("a very strong downward"))
  #expect(try text(slopes: [-1, 1, -1]).contains("the link is downward, upward and downward"))
}
