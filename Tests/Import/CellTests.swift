import AudioGraphImport
import AudioGraphKit
import TestSupport
import Testing

@Test(arguments: ["48 b", "48 p", "48 bep", "48 B", "48e", "48 (r)", "48*", "48 [note 1]", "48†"])
func aFlagIsNoUnit(cell: String) throws {
  let series = try read("Year,Value\n2021,41\n2022,43\n2023,\(cell)\n").series[0]
  #expect(series.values.array == [41, 43, 48] && series.currency == nil)
}

@Test func lettersAreUnitsWhereTheColumnHasThem() throws {
  #expect(try read("Year,Sales\n2022,900 m\n2023,1.2 b\n").series[0].values.array == [9e8, 1.2e9])
  #expect(try read("Year,Price\n2022,90 p\n2023,95 p\n").series[0].currency == "GBX")
}

@Test(arguments: [
  ": c", ":", "#DIV/0!", "#VALUE!", "#NAME?", "#¡REF!", "#N/D", "Err:502", "[x]", "(D)",
])
func errorsAndFlaggedGapsAreMissing(cell: String) throws {
  let found = try read("Year,Value\n2021,41\n2022,\(cell)\n2023,48\n")
  #expect(found.series[0].pairs == ["2021=41.0", "2023=48.0"])
  #expect(found.explanation()[0].english.contains("1 missing"))
}
