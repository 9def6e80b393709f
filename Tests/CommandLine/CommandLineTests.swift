import AudioGraphKit
import AudioGraphRequest
import Testing

@testable import AudioGraphCLI

private func arguments(_ line: String) throws -> Arguments {
  let words = line.split(separator: " ").map(String.init)
  return try Arguments(try #require(Command(rawValue: words[0])), words.dropFirst())
}

@Test func optionsComeInEveryUsualForm() throws {
  let parsed = try arguments("render a --duration=3 --min -5 -o - --series X --series Y - -- --odd")
  #expect(parsed.operands == ["a", "-", "--odd"] && parsed.all(.series) == ["X", "Y"])
  #expect(parsed.number(.duration) == 3 && parsed.number(.minimum) == -5 && parsed[.output] == "-")
}

@Test(arguments: [
  ("descibe a", "'descibe' is not a command. Did you mean describe?"),
  ("play a --duraton 3", "'--duraton' is not an option of play. Did you mean --duration?"),
  ("play a --duration nan", "--duration cannot be 'nan'. Give a number from 0.01 to 14,400."),
  ("play a --mode candle", "--mode cannot be 'candle'. Did you mean candles?"),
  ("play a --title --mono", "--title needs a value: some text."),
  ("play a --mono=1", "--mono takes no value. Give it alone."),
])
func wrongUsageSaysWhatToDo(line: String, words: String) {
  let error = #expect(throws: Failure.self) {
    try Invocation(line.split(separator: " ").map(String.init))
  }
  #expect(error?.description == words)
}

@Test(arguments: Command.allCases) func everyExampleParsesAndEveryOptionIsInHelp(command: Command)
  throws
{
  for example in command.examples {
    #expect(try arguments(String(example.dropFirst(11))).command == command)
  }
  #expect(Set(command.options).count == command.options.count)
  for option in command.options where option != .help {
    #expect(command.help.includes(option.flag))
  }
}

@Test func pythonGetsAProblemAsValues() {
  var (problem, python) = (Problem.outputIsData("a.csv"), Language.english)
  (problem.place, python.surface) = (.line(3), .python)
  #expect(
    problem.json(in: python).text == """
      {"message":"a.csv, line 3: this is a data file, and is left as it is. Give output= another \
      name.","caption":null,\
      "kind":"error","text":"line 3: this is a data file, and is left as it is. Give output= \
      another name.","file":"a.csv","line":3,"cause":"cli-output-is-data","remedies":[{"text":\
      "Give output= another name.","option":"output","values":[]}]}
      """)
}

@Test func aSpeechCommandIsSplitWithNoShell() {
  #expect(
    Arguments.commandWords(#"say -v "a b" '' $HOME;x"#) == ["say", "-v", "a b", "", "$HOME;x"])
  #expect(Arguments.commandWords("say 'open") == nil)
}

@Test(arguments: [
  ("\u{1B}[C", Key.right), ("\u{1B}OD", .left), ("\u{1B}[1;5A", .up), ("\u{1B}[4~", .end),
  ("\u{1B}[6~", .pageDown),
  ("\u{1B}[15~", .unknown), ("\u{1B}[[A", .unknown), ("\u{1B}", .escape), ("é", .unknown),
  ("\r", .enter),
])
func keysAreDecodedWhole(text: String, key: Key) {
  var bytes = Array(text.utf8)[...]
  #expect(Key(bytes.removeFirst()) { bytes.popFirst() } == key && bytes.isEmpty)
}

@Test func everyKeyHasALetterAndOneMeaning() {
  for table in [Binding.inChart, Binding.inList] {
    #expect(Set(table.flatMap(\.keys)).count == table.flatMap(\.keys).count)
    for binding in table {
      #expect(
        binding.keys.contains {
          if case .character(let key) = $0 { key.properties.isAlphabetic } else { false }
        })
    }
  }
}

/// A file as the first release wrote it. Every later release must open it whole.
@Test func settingsOfVersionOneOpenWhole() throws {
  let text = """
    {
      "version": 1,
      "low": 220,
      "high": 880.5,
      "volume": 0.5,
      "mono": true,
      "instrument": "reed",
      "duration": 8,
      "voice": "en-gb",
      "rate": 300,
      "speech-command": "piper -f -",
      "verbosity": "full",
      "hints": false,
      "favorites": ["ACME","Dune, Inc."],
      "later": {"kept":[1]}
    }

    """
  var parsed = try arguments("play a --low 300")
  parsed.settings = try Settings(bytes: Array(text.utf8), path: "")
  #expect(parsed.settings.text == text)
  let (options, listening) = (try parsed.soundOptions(), try parsed.listening())
  #expect(
    [options.lowHertz, options.highHertz, options.duration, listening.volume] == [
      300, 880.5, 8, 0.5,
    ] && listening.isMono)
}

@Test(arguments: [
  "", "{", "[]", "{}", #"{"version":1,"low":"x"}"#, #"{"version":1,"favorites":[1]}"#,
  "// mine\n{\"version\":1}",
])
func damagedSettingsAreRefused(text: String) {
  #expect(throws: Failure.damagedSettings(path: "p")) {
    try Settings(bytes: Array(text.utf8), path: "p")
  }
}
