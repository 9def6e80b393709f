import AudioGraphIO
import AudioGraphImport
import AudioGraphKit

extension English {
  static func alternatives(_ all: [String]) -> String {
    all.count < 2
      ? all.joined() : all.dropLast().joined(separator: ", ") + " or " + all[all.count - 1]
  }
}

extension UsageError: CustomStringConvertible {
  package var description: String {
    func suggestion(_ name: String?, else advice: String) -> String {
      name.map { "Did you mean \($0)?" } ?? advice
    }
    let commands = Command.allCases.map(\.rawValue)
    switch self {
    case .noCommand:
      return "Give a command: \(English.alternatives(commands)). For more, run audiograph --help."
    case .unknownCommand(let text):
      let nearest = text.nearest(among: commands + ["--help", "--version"])
      return "\(English.quoted(text)) is not a command. "
        + suggestion(nearest, else: "Start with \(English.alternatives(commands)).")
    case .unknownOption(let text, let command):
      let nearest = text.drop { $0 == "-" }.nearest(among: command.options.map(\.name)).map {
        "--" + $0
      }
      return "\(English.quoted(text)) is not an option of \(command). "
        + suggestion(nearest, else: "Run audiograph \(command) --help for its options.")
    case .unknownSetting(let text):
      let known = ["speed": "duration", "speech-rate": "rate"][text]
      return "\(English.quoted(text)) is not a setting. "
        + suggestion(
          known ?? text.nearest(among: Settings.names),
          else: "The names are \(English.sample(Settings.names, limit: 20)).")
    case .needsValue(let option): return "\(option.flag) needs a value: \(option.wanted)."
    case .takesNoValue(let option): return "\(option.flag) takes no value. Give it alone."
    case .badValue(let option, let text):
      return "\(option.flag) cannot be \(English.quoted(text)). "
        + suggestion(text.nearest(among: option.choices), else: "Give \(option.wanted).")
    case .notBelow(let first, let second):
      return
        """
        \(first.flag) must be \(first == .from ? "before" : "below") \(second.flag). Change one \
        of them.
        """
    case .conflict(.audioFormat, .output):
      return "--format differs from the extension of the output. Make them agree."
    case .conflict(let first, let second):
      return "\(first.flag) cannot go with \(second.flag). Leave one out."
    case .needsFile(let command): return "\(command) needs a file, as in: \(command.examples[0])"
    case .extraOperand(let text, .play):
      return "--follow reads standard input. Leave out \(English.quoted(text))."
    case .extraOperand(let text, let command):
      return "\(English.quoted(text)) is one too many. Usage: \(command.usage)"
    case .needsOutput(let command):
      return "\(command) needs -o and a file to write, as in: \(command.examples[0])"
    case .needsNameSlot:
      return
        "--each needs a percent sign in -o, to stand for each file's name, as in -o %.svg or -o %.mp3."
    case .unknownExtension(let path):
      return
        """
        \(English.fileName(path)): the name gives no audio format. End it with \
        \(English.alternatives(AudioFormat.all.map { "." + $0.name })).
        """
    case .audioToTerminal:
      return "Audio cannot go to a terminal. Pipe it to a program, or give -o a file."
    case .sampleRate(let format):
      return
        """
        For \(format), --sample-rate must be \
        \(English.alternatives((format.sampleRates ?? []).map(String.init))).
        """
    case .rateTooLow:
      return "--sample-rate must be well over twice --high. Raise it, or lower the pitch."
    }
  }
}

extension Failure: CustomStringConvertible {
  package var description: String {
    let kept = "It is left as it is, and not used."
    return switch self {
    case .kind(let error): English.refusal(error)
    case .outputIsInput(let path):
      "\(English.outputName(path)): this is also the input. Give -o another name."
    case .sameOutput(let output, let paths):
      "\(English.outputName(output)): both \(English.list(paths.map { Phrase(English.fileName($0)) })) would be written here. Rename one."
    case .outputIsData(let path):
      "\(English.outputName(path)): this is a data file, and is left as it is. Give -o another name."
    case .tooManySeries(let count, let command):
      """
      The limit for \(command) is \(English.number(Digits(Double(Input.mostSeriesWritten)))) \
      series, and there are \(English.number(Digits(Double(count)))). Choose some with --series, \
      or give fewer files.
      """
    case .emptyFolder(let path):
      """
      \(English.fileName(path)): the folder has no CSV, JSON, xlsx or ods files. Name the files \
      themselves.
      """
    case .noPoints(let name, let span):
      "there are no points in that span. \(name.printable) runs from \(span)."
    case .undated(let name, let option):
      "\(name.printable) has no dates. Give \(option.flag) a number of points."
    case .unknownLabel(let name, let label):
      """
      \(name.printable) has no dates, and no point \(English.quoted(label)). Give a label or a \
      point's number.
      """
    case .unknownSeries(let name, let known):
      "There is no series \(English.quoted(name)). The names are \(English.sample(known))."
    case .severalSeries(let option, let names):
      "\(option.flag) needs one series. Choose with --series from \(English.sample(names))."
    case .notHoldings(let path):
      """
      \(English.fileName(path)): there are no positions or trades here. Give a file with columns \
      such as Symbol and Quantity.
      """
    case .noHistory(let path):
      """
      \(English.fileName(path)): no holding has a price history. Give price files too, each named \
      for its symbol or ISIN.
      """
    case .noMeasure(let name, let indicator, let lack):
      "\(name.printable) \(English.words(for: lack, indicator)). Choose another --measure."
    case .ungrouped(let name): "\(name.printable) has no dates to regroup by. Leave out --every."
    case .damagedSettings(let path):
      "\(English.fileName(path)): the settings file is damaged. \(kept) Mend it or remove it."
    case .newerSettings(let path):
      """
      \(English.fileName(path)): the settings file is from a newer audiograph. \(kept) Upgrade, \
      or move it away.
      """
    case .unreadableSettings(let path, let code):
      """
      \(English.fileName(path)): the settings file cannot be read: \(English.systemError(code)). \
      Check its permissions.
      """
    case .noHome: "There is nowhere to keep settings. Set HOME or XDG_CONFIG_HOME."
    case .noValues: "Standard input: no values came. Send one number a line."
    case .longLine:
      """
      Standard input: a line is longer than the limit of \(Limits.lineBytes >> 20) megabyte. \
      Send shorter lines.
      """
    case .alreadyTold: "Some files could not be read."
    }
  }
}

extension FileFailure: CustomStringConvertible {
  var description: String {
    let more = paths.count > 1 ? " and \(English.count(paths.count - 1, "other file"))" : ""
    let text = String(describing: cause)
    return
      """
      \(English.fileName(paths[0]))\(more): \
      \(cause is Failure ? text : text.prefix(1).lowercased() + text.dropFirst())
      """
  }
}
