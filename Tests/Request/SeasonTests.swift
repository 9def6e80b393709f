import Testing

@Test func numberedStepsAreSaidWithTheirHeading() throws {
  let words = try text("Day,Tea,Ale\n1,5,2\n2,6,3\n3,8,4")
  #expect(words.hasPrefix("From Day 1 to Day 3"), "\(words)")
}
