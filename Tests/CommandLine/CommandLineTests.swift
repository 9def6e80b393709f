import AudioGraphKit
import AudioGraphRequest
import TestSupport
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

@Test(arguments: [
  ("--last 3", "2020-02-20", "2020-02-24"), ("--last 1m", "2020-01-24", "2020-02-24"),
  ("--last ytd", "2019-12-31", "2020-02-24"),
  ("--from 2019-03 --to 2019-04", "2019-03-01", "2019-04-30"),
  ("--to 2019-06-14 --last 1w", "2019-06-07", "2019-06-14"),
  ("--from november --to january", "2019-11-01", "2020-01-31"),
])
func aPartIsSelected(options: String, first: String, last: String) throws {
  let part = try #require(
    try Selection(arguments("describe " + options)).window(of: Study(of: daily(ramp(1, 301, 300))))
  ).series
  #expect([part[0].x, part[part.count - 1].x] == [first, last])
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
