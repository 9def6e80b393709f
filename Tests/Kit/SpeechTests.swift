import Testing

@testable import AudioGraphKit

@Test(arguments: [
  ("0.00000000001234 dollars.", "0 point, 10 zeros, 1 2 3 4 dollars."),
  ("From 1.02000003 to 2.00000.", "From 1 point 0 2, 5 zeros, 3 to 2 point, 5 zeros."),
  ("0.00001234", "0.00001234"), ("Fund 000001. At 1.5.", "Fund 000001. At 1.5."),
])
func aLongRunOfZerosIsCountedInSpeech(written: String, spoken: String) {
  let phrase = Phrase(written)
  #expect([phrase.written, phrase.spoken, phrase.ssmlBody] == [written, spoken, spoken])
}

@Test func theDigitsOfASymbolAreSaidOneByOne() {
  #expect(
    Phrase(spelling: "600519.SS").ssmlBody
      == #"6 0 0 5 1 9 <say-as interpret-as="characters">SS</say-as>"#)
}
