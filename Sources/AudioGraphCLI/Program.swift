import AudioGraphIO
import AudioGraphKit

#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// The command line: arguments in, exit status out.
package enum Program {
  package static let version: String = "0.1.0"

  package static func main(_ words: [String]) -> Never {
    Signals.watch()
    do {
      try run(Request(words))
      exit(0)
    } catch let error where isClosedPipe(error) {
      Signals.end(by: SIGPIPE)
    } catch Failure.alreadyTold {
      exit(1)
    } catch {
      Console.note(String(describing: error))
      exit(error is UsageError ? 2 : 1)
    }
  }

  static func isClosedPipe(_ error: any Error) -> Bool {
    if case IOError.closedPipe = error { return true }
    return (error as? AudioFileError)?.isClosedPipe == true
  }

  private static func run(_ request: Request) throws {
    switch request {
    case .version: try Console.print("audiograph \(version)")
    case .help(let command): try Console.print(command?.help ?? Command.overview)
    case .run(let arguments):
      switch arguments.command {
      case .render: try Each(arguments: arguments.withSettings()).run { try Render($0).run() }
      case .play: try Play(arguments: arguments.withSettings()).run()
      case .describe:
        try Each(arguments: arguments.withSettings()).run { try Describe(arguments: $0).run() }
      case .explore: try Explore(arguments.withSettings()).run()
      case .list: try List(arguments: arguments.withSettings()).run()
      case .portfolio: try TellPortfolio(arguments: arguments.withSettings()).run()
      case .news: try TellNews(arguments: arguments.withSettings()).run()
      case .page:
        try Each(arguments: arguments.withSettings()).run { try WritePage(arguments: $0).run() }
      case .inspect: try Inspect(arguments: arguments).run()
      case .settings: try EditSettings(arguments: arguments).run()
      }
    }
  }
}

/// Data or an output that failed, for a reason that no library below reports. Exit status 1.
package enum Failure: Error, Equatable {
  case outputIsInput(String)
  case kind(PlotError)
  case outputIsData(String)
  case sameOutput(String, of: [String])
  case tooManySeries(Int, Command)
  case emptyFolder(String)
  case noPoints(name: String, span: String)
  case undated(name: String, option: Option)
  case unknownLabel(name: String, label: String)
  case unknownSeries(String, known: [String])
  case severalSeries(Option, names: [String])
  case notHoldings(String)
  case noHistory(holdings: String)
  case noMeasure(name: String, Indicator, Indicator.Lack)
  case ungrouped(name: String)
  case damagedSettings(path: String)
  case newerSettings(path: String)
  case unreadableSettings(path: String, code: Int32)
  case noHome
  case noValues
  case longLine
  /// Each failure was reported as it came, and the rest of the work was done.
  case alreadyTold
}

/// A command line that cannot be followed. Exit status 2.
package enum UsageError: Error, Equatable {
  case noCommand
  case unknownCommand(String)
  case unknownOption(String, Command)
  case unknownSetting(String)
  case needsValue(Option)
  case takesNoValue(Option)
  case badValue(Option, String)
  case notBelow(Option, Option)
  case conflict(Option, Option)
  case needsFile(Command)
  case extraOperand(String, Command)
  case needsOutput(Command)
  case needsNameSlot
  case unknownExtension(String)
  case audioToTerminal
  case sampleRate(AudioFormat)
  case rateTooLow
}
