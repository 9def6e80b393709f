import AudioGraphKit
import Testing

@testable import AudioGraphImport
@testable import AudioGraphWeb

private let prices: String = "Date,Close\n2024-01-02,10\n2024-01-03,12\n2024-01-04,11\n"

func engine(_ files: KeyValuePairs<String, String>) -> Engine {
  let engine = Engine()
  for (name, text) in files {
    engine.shelf.add(name, source: MemorySource(bytes: Array(text.utf8)))
  }
  return engine
}

extension Engine {
  func reply(_ words: String...) -> [String: String] { reply(words) }

  func reply(_ words: [String]) -> [String: String] {
    let answer = answer(words)
    guard case .members(let members) = answer.json else { return [:] }
    let body = words[0] == "body" ? ["result": String(decoding: answer.bytes, as: UTF8.self)] : [:]
    return members.reduce(into: body) {
      if case .string(let text) = $1.1 { $0[$1.0] = text } else { $0[$1.0 + ".json"] = $1.1.text }
    }
  }
}

@Test(arguments: [
  (
    "Date,Close\n2024-01-02,10\n2024-01-03,ten\n2024-01-04,11\n2024-01-05,12\n", [String](),
    "a.csv, line 3: 'ten' in column 'Close' is not a number. Correct it, use the Decimal mark control if its mark differs, or use the Skip bad rows control.",
    #"name="skip-bad-rows/a.csv" value="on">Skip bad rows<"#
  ),
  (
    "Date,Close\n01/02/2024,5\n03/04/2024,7\n02/05/2024,6\n", [],
    "a.csv: Dates such as '01/02/2024' are ambiguous, and were read month first. Which order are the dates in?",
    #">Month first</button><button type="button" name="date-order/a.csv" value="dmy">Day first</button></div>"#
  ),
  (
    prices, ["duration", "long"],
    "The Seconds control cannot be 'long'. Give a number from 0.01 to 14,400.", ">Go to Seconds<"
  ),
  (
    prices, ["from", "2024", "last", "1m"],
    "The From control cannot go with the Range control. Leave one out.", ">Go to From<"
  ),
]) func aControlStandsForEachFlag(file: String, form: [String], words: String, button: String) {
  guard case .members(let members) = engine(["a.csv": file]).answer(["describe"] + form).json else {
    Issue.record("The reply is no object.")
    return
  }
  let reply = Dictionary(uniqueKeysWithValues: members.map { ($0, $1.text) })
  #expect(reply["words"] == JSON.string(words).text)
  #expect(reply["focus"] == #""notes""#)
  #expect(reply["notes"]?.includes(String(JSON.string(button).text.dropFirst().dropLast())) == true)
}

@Test func aDoubtOffersItsControlAndIsThenLeftOut() {
  let rows = (10...29).map { "2024-01-\($0),\($0 == 20 ? "5010" : "50.\($0)")\n" }
  let doubted = engine(["a.csv": "Date,Close\n" + rows.joined()])
  let first = doubted.reply("describe")
  #expect(first["words"]?.includes("; the Skip doubts control leaves it out") == true)
  #expect(first["notes"]?.includes(#"name="skip-doubts" value="on""#) == true)
  #expect(doubted.reply("body")["result"]?.includes("--skip") == false)
  #expect(doubted.reply("describe", "skip-doubts", "on")["result"]?.includes("5,010") == false)
}

@Test func everyChoiceInTheFormIsOneThatItsOptionTakes() throws {
  for field in AudioGraphWeb.Field.all {
    // A value that the catalog lacks would take the label of another.
    #expect(Set(field.choices.map(\.label.english)).count == field.choices.count)
    for choice in field.choices { #expect(try field.option.checked(choice.value) == choice.value) }
  }
}

@Test func namesStayInTheFormOnceOneIsChosen() {
  let wide = engine(["a.csv": "Date,Oil,Gas\n2024-01-02,1,5\n2024-01-03,2,4\n"])
  _ = wide.reply("describe")
  let reply = wide.reply("describe", "series", "Gas")
  #expect(reply["words"]?.includes("Oil") == false)
  #expect(reply["options"]?.includes(#"name="series" value="Oil">"#) == true)
  #expect(reply["options"]?.includes(#"name="series" value="Gas" checked"#) == true)
}

@Test func holdingsAreFoundAmongTheFilesUnlessThatIsDeclined() {
  let held = engine(["ACME.csv": prices, "mine.csv": "Symbol,Quantity\nACME,3\n"])
  #expect(held.reply("describe")["words"]?.hasPrefix("Your portfolio is worth 33") == true)
  #expect(held.reply("describe", "holdings", "/")["words"]?.includes("Your portfolio") == false)
}

@Test func aBadFileIsNamedAndTheRestAreTold() {
  let reply = engine(["ACME.csv": prices, "b.csv": "%PDF"]).reply("describe")
  #expect(reply["words"]?.hasPrefix("ACME closed at 11") == true)
  #expect(
    reply["words"]?.hasSuffix("b.csv: this is a PDF document, not data. Export the data as CSV.")
      == true)
}

@Test func anEncodingIsUsedOnlyForTheFileThatNeedsIt() {
  let mixed = engine(["a.csv": "Date,Zoé\n2024-01-02,1\n2024-01-03,2\n"])
  let latin = "Date,Chloé\n2024-01-02,3\n2024-01-03,4\n".unicodeScalars.map { UInt8($0.value) }
  mixed.shelf.add("b.csv", source: MemorySource(bytes: latin))
  let words = mixed.reply("describe", "encoding", "windows-1252")["words"] ?? ""
  #expect(words.includes("Zoé") && words.includes("Chloé"))
}

@Test func anAnswerAboutOneFileLeavesTheOthersAlone() {
  let both = engine([
    "a.csv": "Date;Close\n2024-01-02;1,500\n2024-01-03;1,250\n",
    "b.csv": "Date,Close\n2024-01-02,12.125\n2024-01-03,14.375\n",
  ])
  let reply = both.reply("describe", "decimal/a.csv", "comma")
  #expect(reply["words"]?.includes("14.375") == true && reply["words"]?.includes("1,250") == false)
  #expect(reply["notes"]?.includes("a.csv: Decimal mark, Decimal comma.") == true)
}

@Test func aSlipInTheFormLeavesTheChart() {
  let open = engine(["a.csv": prices])
  _ = open.reply("describe")
  #expect(open.reply("describe", "low", "5000")["problem"]?.includes("must be below") == true)
  #expect(open.reply("alt")["words"]?.hasPrefix("a closed at 11") == true)
}

@Test func aFilesTextStaysText() {
  let reply = engine(["<img>.csv": "Name,<i>\n<b>,1\n\"\"\"x\",2\n"]).reply("describe")
  for tag in ["<img", "<i>", "<b>"] {
    #expect(!["result", "notes", "options"].contains { reply[$0]?.includes(tag) != false })
  }
}

@Test func aSoundFileHasItsHeaderAndALimit() {
  let short = engine(["a.csv": prices])
  _ = short.reply("describe", "duration", "1")
  let bytes = short.answer(["wav"]).bytes
  #expect(bytes.count == 44 + 44_100 * 4)
  // 176,436 and 176,400, least byte first.
  #expect(Array(bytes[..<8]) == Array("RIFF".utf8) + [0x34, 0xB1, 2, 0])
  #expect(Array(bytes[36..<44]) == Array("data".utf8) + [0x10, 0xB1, 2, 0])
  _ = short.reply("describe", "duration", "1201")
  #expect(
    short.reply("wav")["problem"]?.hasPrefix("The limit for a sound file here is 20 minutes")
      == true)
}

@Test func aRisingFirstColumnIsOfferedAsTheAxis() {
  let opened = engine(["a.csv": "Foo,Bar\n1,2\n2,4.5\n3,5\n4,9\n5,11\n7,12\n"])
  #expect(opened.reply("describe")["words"]?.includes("If Foo is the horizontal axis") == true)
  #expect(opened.reply("describe", "x", "Foo")["words"]?.includes("by row") == false)
}

@Test func aQuestionAndItsButtonsDoNotDependOnTheirWords() {
  let catalog =
    "import-guess-remedy = Welche Folge?\napp-question = Frage\napp-date-order = { $value }\n"
  let german = Engine(language: Language(source: Array(catalog.utf8)))
  let text = "Date,Close\n01/02/2024,5\n03/04/2024,7\n02/05/2024,6\n"
  german.shelf.add("a.csv", source: MemorySource(bytes: Array(text.utf8)))
  let reply = german.reply("describe")
  #expect(reply["focus"] == "notes" && reply["words"]?.hasSuffix("Welche Folge?") == true)
  let notes = reply["notes"] ?? ""
  #expect(notes.includes(">Frage</h2>") && notes.ranges(of: "date-order/a.csv").count == 2)
}

@Test func aFlagInAFileMakesNoButton() {
  let reply = engine(["a.csv": "Please give --decimal comma now\n"]).reply("describe")
  #expect(reply["words"]?.includes("'Please give --decimal comma now'") == true)
  #expect(reply["notes"]?.includes("<button") == false)
}

@Test(arguments: ["Rent,1200\nFood,300\nFuel,90", "Name,Amount\nRent,1200\nFood,300\nFuel,90"])
func aBudgetIsNoPortfolio(text: String) {
  #expect(engine(["a.csv": text]).reply("describe")["words"]?.hasPrefix("Bar chart") == true)
}

@Test func buttonsSayWhatAColumnOfHoldingsIs() {
  let asked = engine(["a.csv": "Xa,Yo,Zu\nKite,4,30\nMoss,3,25\n"])
  var form = ["describe", "holdings", "a.csv"]
  for (heading, role) in [("Xa", "name"), ("Yo", "quantity"), ("Zu", "price")] {
    let (name, value) = ("role/a.csv/" + heading, heading + "=" + role)
    let button = #"name="\#(name)" value="\#(value)">"#
    #expect(asked.reply(form)["notes"]?.includes(button) == true)
    form += [name, value]
  }
  #expect(asked.reply(form)["words"]?.hasPrefix("Your portfolio is worth 195.00") == true)
}
