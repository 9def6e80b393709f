import AudioGraphKit
import Testing

@Test(arguments: [
  ("Return (%)", "28,-18,26,25", Series.Kind.return), ("Total Return", "2,31,12,25", .return),
  ("Return", "0.28,-0.18,0.26,0.25", .scale), ("Total Return", "100,104,109,107", .quantity),
  ("Cumulative return (%)", "2,31,12,25", .rate),
])
func aColumnOfReturnsIsNotAPrice(heading: String, values: String, kind: Series.Kind) throws {
  let rows = zip(2021..., values.split(separator: ",")).map { "\($0),\($1)\n" }
  #expect(try read("Year,\(heading)\n" + rows.joined()).series[0].kind == kind)
}

@Test(arguments: [("100,101,0,102", 1), ("29,16,0,13", 0), ("5,0,7,6", 0)])
func aZeroIsMissingUnlessPricesSwingNearIt(values: String, missing: Int) throws {
  let rows = zip(2021..., values.split(separator: ",")).map { "\($0),\($1)\n" }
  #expect(try read("Year,Close\n" + rows.joined()).series[0].domain.missingCount == missing)
}
