import AudioGraphImport
import AudioGraphKit
import Foundation
import TestSupport
import Testing

/// A calm series over consecutive periods, and one way that a person might write it.
private struct Typed {
  var chance: Seeded
  var labels: [String] = []
  var cells: [String]
  /// What each point's x should be.
  var places: [String] = []
  let values: [Double]
  let isDated: Bool

  init(seed: Int) {
    var chance = Seeded(seed)
    var cents = chance.int(30_000...90_000)
    values = (0..<chance.int(14...22)).map { _ in
      cents += cents * chance.int(-15...15) / 1000
      return Double(cents) / 100
    }
    cells = values.map { String(format: "%.2f", $0) }
    let (form, start) = (chance.int(0...12), chance.int(0...11))
    for index in values.indices {
      let step = start + index
      let (year, month, quarter) = (1990 + step, step % 12 + 1, step % 4 + 1)
      let (name, two) = (Day.monthNames[month - 1].prefix(3), String(format: "%02d", month))
      let (monthYear, quarterYear) = (2018 + step / 12, 2011 + step / 4)
      let iso = ("\(monthYear)-\(two)", String(format: "%d-%02d", quarterYear, quarter * 3 - 2))
      let forms: [(String, String?)] = [
        ("\(year)", "\(year)"), (String(format: "'%02d", year % 100), "\(year)"),
        ("\(name) '\(monthYear % 100)", iso.0), ("\(two)/\(monthYear % 100)", iso.0),
        ("\(monthYear) \(name.uppercased())", iso.0), ("\(monthYear)M\(two)", iso.0),
        ("Q\(quarter) \(quarterYear)", iso.1), ("\(quarter)Q\(quarterYear % 100)", iso.1),
        (Day.weekdays[step].iso, Day.weekdays[step].iso),
        ("Q\(quarter) FY\(quarterYear % 100)", nil), ("H\(step % 2 + 1) \(2001 + step / 2)", nil),
        (String(format: "%d/%02d", year, (year + 1) % 100), nil),
        (String(format: "%d-W%02d", 2023 + (step + 40) / 52, (step + 40) % 52 + 1), nil),
      ]
      labels.append(forms[form].0)
      places.append(forms[form].1 ?? forms[form].0)
    }
    (self.chance, isDated) = (chance, form <= 8)
  }

  var pairs: [String] { zip(places, values).map { "\($0)=\($1)" } }

  /// Writes it down the side, across the top or as part of a long table, in either order.
  mutating func text(withTotal: Bool) -> String {
    var rows = Array(zip(labels, cells))
    if chance.pick([true, false]) { rows.reverse() }
    let sum = String(format: "%.2f", values.reduce(0, +))
    let top = chance.pick(["", "Our figures\n\n"])
    switch chance.int(0...2) {
    case 0:
      if withTotal { rows.append((chance.pick(["Total", "Altogether", "Sum", ""]), sum)) }
      return top + "Period,Sales\n" + rows.map { "\($0),\($1)\n" }.joined()
    case 1:
      if withTotal {
        rows.insert(contentsOf: [("Total", sum), ("", "")], at: chance.int(2...rows.count))
      }
      return top + "Item" + rows.map { ",\($0.0)" }.joined() + "\nSales"
        + rows.map { ",\($0.1)" }.joined() + "\n"
    default:
      let later = chance.pick([["North"], ["NORTH", " north", "North"], [""]])
      let own = rows.indices.map {
        "\($0 == 0 ? "North" : chance.pick(later)),\(rows[$0].0),\(rows[$0].1)\n"
      }
      return top + "Region,Period,Sales\n" + own.joined()
        + rows.map { "South,\($0.0),7\n" }.joined()
    }
  }
}

@Test(arguments: 0..<400) func everyLayoutGivesTheSeriesBack(seed: Int) throws {
  var typed = Typed(seed: seed)
  typed.cells[3] += typed.chance.pick(["", " p", " b", "*", " (r)"])
  if typed.isDated {
    typed.labels[typed.labels.count - 1] += typed.chance.pick(["", "*", " (est.)"])
  }
  let text = typed.text(withTotal: typed.chance.pick([true, false]))
  let series = try read(text).series[0]
  #expect(
    series.pairs == typed.pairs && series.doubts == [] && series.domain.isOrdered, "\(text)")
}

@Test(arguments: 0..<400) func aSingleFlawIsReadRightlyOrDoubted(seed: Int) throws {
  var typed = Typed(seed: seed)
  let row = typed.chance.int(1...typed.values.count - 1)
  let value = typed.values[row]
  let slips = [10, 100, 1000, 0.1, 0.01].map { String(format: "%.4f", value * $0) }
  typed.cells[row] = typed.chance.pick(
    slips + ["-999", "99999", "0", "\(value)%", "#DIV/0!", ": c"])
  let text = typed.text(withTotal: false)
  var sound = typed.pairs
  sound.remove(at: row)
  let series = try read(text).series[0]
  #expect(series.pairs == sound || series.doubts?.map(\.points) == [row...row], "\(text)")
  if let line = series.doubts?.first?.source?.numbers.lowerBound {
    #expect(
      text.components(separatedBy: "\n")[line - 1].contains("," + typed.cells[row]), "\(text)")
  }
  #expect(try read(text) { $0.skipsDoubts = true }.series[0].pairs == sound, "\(text)")
}
