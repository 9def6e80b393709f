import Testing

// Words that look like the values' unit, and may be that of something else.

@Test(arguments: [
  "Price per kg", "Litres per 100 km", "Feed EUR/100 kg", "Cost by the kg", "Time for 5 km",
  "Area square km", "Price per unit (kg)",
])
func aUnitThatIsOfSomethingElseIsNotSaidOfTheValues(heading: String) throws {
  let words = try text("Year,\(heading)\n2020,20\n2021,22\n2022,25")
  #expect(words.contains("\(heading) was 25 in 2022"), "\(words)")
}

@Test(arguments: [
  ("EUR per 100 kg", "€25"), ("Weight - kg", "25 kg"), ("Catch 2020 kg", "25 kg"),
  ("Poids en kg", "25 kg"),
])
func aHeadingKeepsItsOwnUnit(heading: String, value: String) throws {
  #expect(try text("Year,\(heading)\n2020,20\n2021,22\n2022,25").contains("was \(value) in 2022"))
}
