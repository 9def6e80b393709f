import Testing

@Test func moneyPaidInIsNotHeardAsGrowth() throws {
  let rows = ["2020,100,104,4", "2021,200,189,-11", "2022,300,295,-5", "2023,400,380,-20"]
  let words = try text("Year,Paid in,Value,Gain\n" + rows.joined(separator: "\n"))
  #expect(
    words.contains("Of its value in 2023, 'Paid in' added 400 and 'Gain' took away 20."), "\(words)"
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
      "from 2020 to 2023, 'Payments' added 162, 'Growth' added 2 and 'Fees' took away 10."),
    "\(words)")
  #expect(try !text(table(640)).contains("added"))
}
