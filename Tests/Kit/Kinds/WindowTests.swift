import AudioGraphKit
import TestSupport
import Testing

private func texts(of figure: any Figure) -> [String] {
  Summary.Detail.allCases.map { Summary(of: figure, detail: $0).text }
}

private func zoomed(_ figure: any Figure, toLast count: Int) -> Cursor {
  var cursor = Cursor(among: [figure])
  let series = cursor.series
  cursor.perform(command: "zoom \(series[series.count - count].x) to \(series[series.count - 1].x)")
  return cursor
}

@Test(arguments: Specimen.allCases, 1...3)
func aWindowKeepsTheKindAndTitle(specimen: Specimen, seed: Int) throws {
  let whole = try specimen.figure(seed: seed)
  let length: Lookback = whole.sources[0].domain.isDated ? .months(3) : .points(4)
  let part = try #require(whole.confined(to: .last(length)))
  #expect(whole.kind == specimen.kind && type(of: part) == type(of: whole))
  #expect(part.title == whole.title && part.sources[0].series.count < whole.sources[0].series.count)
  #expect(texts(of: part) == texts(of: try specimen.figure(seed: seed, last: length)))
}

@Test(arguments: Specimen.allCases.filter { $0.isDated }, 1...3)
func aZoomToALengthSaysWhatLastSays(specimen: Specimen, seed: Int) throws {
  let last = try specimen.figure(seed: seed, last: .months(3))
  var cursor = Cursor(among: try specimen.figure(seed: seed).members)
  cursor.perform(command: "zoom 3m")
  for member in last.members {
    #expect(texts(of: cursor.figure) == texts(of: member))
    #expect(cursor.visibleSeries.pairs == member.study.series.pairs)
    cursor.perform(.nextSeries)
  }
}

@Test(
  arguments: [Specimen.curve, .bars, .groupedBars, .shares, .countedHistogram, .scatter, .grid],
  1...4)
func aZoomToSomeRowsSaysWhatLastSays(specimen: Specimen, seed: Int) throws {
  let last = try specimen.figure(seed: seed, last: .points(4)).members[0]
  let cursor = zoomed(try specimen.figure(seed: seed).members[0], toLast: last.study.series.count)
  #expect(cursor.figure.kind == specimen.kind)
  #expect(cursor.visibleSeries.pairs == last.study.series.pairs)
  #expect(texts(of: cursor.figure) == texts(of: last))
}

@Test(arguments: 1...4)
func theHistogramOfAWindowIsOfTheValuesInIt(seed: Int) throws {
  let whole = try Specimen.histogram.figure(seed: seed)
  let values = whole.sources[0].series.map(\.value)
  let last = try #require(Specimen.histogram.figure(seed: seed, last: .points(50)) as? Histogram)
  #expect(abs(last.quartiles[1] - Array(values.suffix(50)).quantile(0.5)) < 1e-9)

  let bins = try #require(whole as? Histogram).bins
  let edge = Position.step(bins.count - 2)
  let top = try #require(whole.confined(to: .span(Span(from: edge))) as? Histogram)
  let inside = values.filter { $0 >= bins[bins.count - 3].from }
  #expect(top.bins == bins.suffix(3) && top.bins.map(\.count).sum == Double(inside.count))
  #expect(abs(top.quartiles[1] - inside.quantile(0.5)) < 1e-9)
}

@Test(arguments: 1...3)
func aZoomOnPairsKeepsTheirDates(seed: Int) throws {
  let whole = try Specimen.pairedScatter.figure(seed: seed)
  var (all, part) = (Cursor(among: [whole]), Cursor(among: [whole]))
  part.perform(command: "zoom 40 points")
  #expect(part.figure.title == whole.title && part.visibleSeries.count == 40)
  let dates = [all.perform(.last), part.perform(.last)].map {
    $0.full.written.firstMatch(of: /[A-Z][a-z]+ \d+, 2019/)?.output
  }
  #expect(dates[0] != nil && dates[0] == dates[1])
}

@Test func aPartKeepsItsShareOfTheWholeInAZoom() throws {
  let fund = try Series(
    name: "Fund", labels: ["Stocks", "Bonds", "Gold", "Cash"], values: [120, 50, 20, 10])
  var cursor = zoomed(try ShareChart(of: fund), toLast: 3)
  #expect(cursor.perform(.first).full.written.contains("25% of the total"))
  let text = Summary(of: cursor.figure).text
  #expect(text.contains("Bonds at 50, 25% of the total") && text.contains("The total is 200."))
}

@Test func aStretchOfTimeHasATotalOfItsOwn() throws {
  let whole = try ShareChart(of: daily([120, 50, 20, 10], kind: .quantity))
  let part = try #require(whole.confined(to: .last(.points(3))) as? ShareChart)
  #expect(part.total == 80 && part.parts[0].share == 0.625)
}

@Test func aWindowOnAStockAndItsAverageIsNoRace() throws {
  let text = Summary(of: try Specimen.overlay.figure(seed: 1, last: .months(1))).text
  #expect(text.hasPrefix("Alder closed at") && text.contains("20-day average"))
}

private let scripts: [[String]] = [
  "Ольха Берёза Кедр Ель Рябина Орех Лион Мец Ницца Осло Пиза Рига Сиена Турин Виго",
  "赤楊 白樺 杉 唐松 花楸 榛 里昂 梅斯 尼斯 奥斯陆 比萨 里加 锡耶纳 都灵 维戈",
  "نغت بتولا أرز لاركس غبيراء بندق ليون متز نيس أوسلو بيزا ريغا سيينا تورينو فيغو",
  "up down Mark high low close Apr May lowest the at of to part point",
].map { $0.split(separator: " ").map(String.init) }

@Test(arguments: Specimen.allCases, 1...2)
func renamingChangesOnlyTheNames(specimen: Specimen, seed: Int) throws {
  func said(_ names: [String]) throws -> [String] {
    let figure = try specimen.figure(seed: seed, names: names)
    var cursor = Cursor(among: figure.members)
    let moves = [Cursor.Action.next, .maximum, .minimum].map { cursor.perform($0).full.written }
    return texts(of: figure) + moves + [Language.english.text(figure.title)]
  }
  let latin = try said(Specimen.latin)
  for names in scripts {
    let renamed = latin.map { text in
      zip(Specimen.latin, names).reduce(text) { $0.replacing($1.0, with: $1.1) }
    }
    #expect(try said(names) == renamed)
  }
}
