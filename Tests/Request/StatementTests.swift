import Testing

@Test func theFirstRowsUnitIsNotEveryRows() throws {
  let bars = try text("Measure,Result,Unit\nSales,4200,USD\nUptime,99.5,%\nWait,5,hours")
  #expect(
    bars.contains("Sales (USD) is highest at 4,200") && bars.contains("Uptime (%) at 99.5"),
    "\(bars)")
  let line = try text("Year,Depth,Unit\n2001,4,m\n2002,5,m\n2003,19,ft")
  #expect(
    line.contains("was 19 in 2003") && line.contains("units, such as 'm' and 'ft'"), "\(line)")
}

@Test func howManyWereAskedMayStandAboveTheAnswers() throws {
  let words = try text(
    ",Men,Women\nUnweighted base,731,773\nFor,55%,41%\nAgainst,37%,45%\nUnsure,8%,14%")
  #expect(words.contains("55%") && !words.contains("773"), "\(words)")
}
