import Testing

@testable import AudioGraphKit

@Test(arguments: [
  (0.000_000_000_012_34, "0.00000000001234", "0 point, 10 zeros, 1 2 3 4"),
  (1.020_000_03, "1.02000003", "1 point 0 2, 5 zeros, 3"),
  (0.000_012_34, "0.00001234", "0.00001234"),
])
func aLongRunOfZerosIsCountedInSpeech(value: Double, written: String, spoken: String) {
  let phrase = Language.english.say(.number(Digits(value)))
  #expect([phrase.written, phrase.spoken, phrase.ssmlBody] == [written, spoken, spoken])
}

@Test func theDigitsOfASymbolAreSaidOneByOne() {
  #expect(
    Phrase(spelling: "600519.SS").ssmlBody
      == #"6 0 0 5 1 9 <say-as interpret-as="characters">SS</say-as>"#)
}
