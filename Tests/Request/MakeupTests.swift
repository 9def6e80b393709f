import Testing

@Test func moneyPaidInIsNotHeardAsGrowth() throws {
  let rows = ["2020,100,104,4", "2021,200,189,-11", "2022,300,295,-5", "2023,400,380,-20"]
  let words = try text("Year,Paid in,Value,Gain\n" + rows.joined(separator: "\n"))
  #expect(
    words.contains("in 2023 is made up of 400 from 'Paid in' and minus 20 from 'Gain'."), "\(words)"
  )
}

@Test(arguments: ["", "-"])
func aPensionsChangeIsToldByItsCauses(sign: String) throws {
  func table(_ last: Int) -> String {
    "Year,Payments,Growth,Fees,Value\n2020,50,15,\(sign)2,463\n2021,52,40,\(sign)3,552\n"
      + "2022,54,-70,\(sign)3,533\n2023,56,32,\(sign)4,\(last)"
  }
  let words = try text(table(617))
  #expect(
    words.contains(
      "2020 to 2023 is made up of 162 from 'Payments', 2 from 'Growth' and minus 10 from 'Fees'."),
    "\(words)")
  #expect(try !text(table(640)).contains("made up"))
  #expect(try !text(table(617), [.to: "2022"]).contains("made up"))
}
