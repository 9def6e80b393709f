import AudioGraphIO
import AudioGraphImport
import AudioGraphKit
import AudioGraphRequest

// A command line that cannot be followed.
extension Failure {
  private static var commands: [String] { Command.allCases.map(\.rawValue) }

  static var noCommand: Failure {
    Failure(
      usage: "Give a command: \(English.alternatives(commands)). For more, run audiograph --help.")
  }

  static func unknownCommand(_ text: String) -> Failure {
    let nearest = text.nearest(among: commands + ["--help", "--version"])
    return Failure(
      usage: "\(English.quoted(text)) is not a command. "
        + English.suggestion(nearest, else: "Start with \(English.alternatives(commands))."))
  }

  static func unknownOption(_ text: String, _ command: Command) -> Failure {
    let nearest = text.drop { $0 == "-" }.nearest(among: command.options.map(\.name))
    return Failure(
      usage: "\(English.quoted(text)) is not an option of \(command). "
        + English.suggestion(
          nearest.map { "--" + $0 }, else: "Run audiograph \(command) --help for its options."))
  }

  static func unknownSetting(_ text: String) -> Failure {
    let known = ["speed": "duration", "speech-rate": "rate"][text]
    return Failure(
      usage: "\(English.quoted(text)) is not a setting. "
        + English.suggestion(
          known ?? text.nearest(among: Settings.names),
          else: "The names are \(English.sample(Settings.names, limit: 20))."))
  }

  static func needsValue(_ option: Option) -> Failure {
    Failure(usage: "\(option.flag) needs a value: \(option.wanted).")
  }

  static func takesNoValue(_ option: Option) -> Failure {
    Failure(usage: "\(option.flag) takes no value. Give it alone.")
  }

  static func needsFile(_ command: Command) -> Failure {
    Failure(usage: "\(command) needs a file, as in: \(command.examples[0])")
  }

  static func extraOperand(_ text: String, _ command: Command) -> Failure {
    Failure(
      usage: command == .play
        ? "--follow reads standard input. Leave out \(English.quoted(text))."
        : "\(English.quoted(text)) is one too many. Usage: \(command.usage)")
  }

  static func needsOutput(_ command: Command) -> Failure {
    Failure(usage: "\(command) needs -o and a file to write, as in: \(command.examples[0])")
  }

  static func unknownExtension(_ path: String) -> Failure {
    let endings = English.alternatives(AudioFormat.all.map { "." + $0.name })
    return Failure(
      usage: "\(English.fileName(path)): the name gives no audio format. End it with \(endings).")
  }

  static func sampleRate(_ format: AudioFormat) -> Failure {
    let rates = English.alternatives((format.sampleRates ?? []).map(String.init))
    return Failure(usage: "For \(format), --sample-rate must be \(rates).")
  }

  static let twoFormats: Failure = Failure(
    usage: "--format differs from the extension of the output. Make them agree.")
  static let needsNameSlot: Failure = Failure(
    usage:
      "--each needs a percent sign in -o, to stand for each file's name, as in -o %.svg or -o %.mp3."
  )
  static let audioToTerminal: Failure = Failure(
    usage: "Audio cannot go to a terminal. Pipe it to a program, or give -o a file.")
  static let rateTooLow: Failure = Failure(
    usage: "--sample-rate must be well over twice --high. Raise it, or lower the pitch.")
}

// Files, settings and standard input.
extension Failure {
  private static let kept: String = "It is left as it is, and not used."

  static func outputIsInput(_ path: String) -> Failure {
    Failure("\(English.outputName(path)): this is also the input. Give -o another name.")
  }

  static func sameOutput(_ output: String, of paths: [String]) -> Failure {
    let both = English.list(paths.map { Phrase(English.fileName($0)) })
    return Failure("\(English.outputName(output)): both \(both) would be written here. Rename one.")
  }

  static func outputIsData(_ path: String) -> Failure {
    Failure(
      "\(English.outputName(path)): this is a data file, and is left as it is. Give -o another name."
    )
  }

  static func emptyFolder(_ path: String) -> Failure {
    Failure(
      "\(English.fileName(path)): the folder has no CSV, JSON, xlsx or ods files. Name the files themselves."
    )
  }

  static func damagedSettings(path: String) -> Failure {
    Failure(
      "\(English.fileName(path)): the settings file is damaged. \(kept) Mend it or remove it.")
  }

  static func newerSettings(path: String) -> Failure {
    Failure(
      """
      \(English.fileName(path)): the settings file is from a newer audiograph. \(kept) Upgrade, \
      or move it away.
      """)
  }

  static func unreadableSettings(path: String, code: Int32) -> Failure {
    Failure(
      """
      \(English.fileName(path)): the settings file cannot be read: \(English.systemError(code)). \
      Check its permissions.
      """)
  }

  static let noHome: Failure = Failure(
    "There is nowhere to keep settings. Set HOME or XDG_CONFIG_HOME.")
  static let noValues: Failure = Failure("Standard input: no values came. Send one number a line.")
  static let longLine: Failure = Failure(
    """
    Standard input: a line is longer than the limit of \(Limits.lineBytes >> 20) megabyte. \
    Send shorter lines.
    """)
}
