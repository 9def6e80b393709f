import Testing

@testable import AudioGraphKit

private let catalog: String = """
  # A comment.
  number-group = .
  number-point = ,
  list-and = ,{ " " }
      .last = { " " }y{ " " }
  -thing = barra
  bars =
      { $count ->
          [0] Ninguna { -thing }
          [one] Una { -thing }
         *[other] { $count } { -thing }s
      }
  closed = { $name ->
      [none] Cerró
     *[other] { CAPITAL($name) } cerró
   } { DATE($date, form: "on") }.
  date-on =
      { $kind ->
          [day] el { $date }
         *[other] en { $date }
      }
  sum = { $value }{ "\\u00A0" }€
      .spoken = { $value } euros
  ring = { ring }
  """
private let spanish: Language = Language(source: Array(catalog.utf8))

@Test(arguments: [
  (Message("bars", ["count": .count(0)]), "Ninguna barra"),
  (Message("bars", ["count": .count(1)]), "Una barra"),
  (Message("bars", ["count": .count(12_345)]), "12.345 barras"),
  (Message("bars", ["count": .number(Digits(1), places: 1)]), "1,0 barras"),
  (.list([.text("a"), .text("b"), .text("c")]), "a, b y c"),
  (Message("closed", ["name": nil, "date": .date(.text("5"), kind: "day")]), "Cerró el 5."),
  (
    Message("closed", ["name": .text("él"), "date": .date(.plain(2024), kind: "year")]),
    "Él cerró en 2024."
  ),
])
func aCatalogChoosesItsOwnForms(message: Message, words: String) {
  #expect(spanish.text(message) == words)
}

@Test func aMessageMayBeSpokenOtherwiseThanItIsWritten() {
  let phrase = spanish.say(Message("sum", ["value": .count(5)]))
  #expect(phrase.written == "5\u{A0}€" && phrase.spoken == "5 euros")
}

@Test func aMissingMessageIsSaidInEnglish() {
  #expect(spanish.text(Message("more", ["count": .count(2000)])) == "2.000 more")
}

@Test func usersTextIsNeverReadAsATemplate() {
  let name: Message = .text("{ $date } { -thing }")
  let words = spanish.text(Message("closed", ["name": name, "date": .text("hoy")]))
  #expect(words == "{ $date } { -thing } cerró hoy.")
}

@Test func aMessageThatNamesItselfEnds() {
  #expect(spanish.text(Message("ring")) == "ring")
}
