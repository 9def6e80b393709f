import AudioGraphCLI
import AudioGraphRequest

/// Shell completions, made from the option table.
enum Completions {
  private static let commands: String = Command.allCases.map(\.rawValue).joined(separator: " ")
  private static let settings: String = Settings.names.joined(separator: " ")

  static var bash: String {
    let cases = Command.allCases.flatMap { command in
      command.options.filter { !$0.choices.isEmpty }.map {
        "    \(command):*:\($0.flag)) words='\($0.choices.joined(separator: " "))' ;;"
      } + ["    \(command):-*) words='\(command.options.map(\.flag).joined(separator: " "))' ;;"]
    }
    return """
      # shellcheck shell=bash
      _audiograph() {
        local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} words=
        [[ $word == = ]] && word=
        [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}
        case ${COMP_WORDS[1]}:$word:$before in
      \(cases.joined(separator: "\n"))
          settings:*:settings) words='\(settings)' ;;
        esac
        ((COMP_CWORD == 1)) && words='\(commands) --help --version'
        # shellcheck disable=SC2207
        COMPREPLY=($(compgen -W "$words" -- "$word"))
      }
      complete -o default -F _audiograph audiograph
      """
  }

  static var zsh: String {
    let cases = Command.allCases.map { command in
      let options = command.options.map { option -> String in
        let action =
          option.choices.isEmpty
          ? (option.letter == nil ? " " : "_files") : "(\(option.choices.joined(separator: " ")))"
        let value = option.placeholder.map { ":\($0):\(action)" } ?? ""
        return "'*\(option.flag)\(value.isEmpty ? "" : "=")[\(brief(option.purpose))]\(value)'"
      }
      let operands = command == .settings ? "'1:name:(\(settings))'" : "'*:file:_files'"
      let output = command.options.contains { $0.letter == "o" } ? ["'-o:OUT:_files'"] : []
      return "  \(command)) _arguments -S \\\n    "
        + (options + output + [operands]).joined(separator: " \\\n    ") + " ;;"
    }
    return """
      #compdef audiograph
      if ((CURRENT == 2)); then
        local -a commands=(\(Command.allCases.map { "'\($0):\(brief($0.summary))'" }.joined(separator: " ")))
        _describe command commands
        return
      fi
      shift words
      ((CURRENT--))
      case $words[1] in
      \(cases.joined(separator: "\n"))
      esac
      """
  }

  static var fish: String {
    let lines = Command.allCases.flatMap { command -> [String] in
      let condition = "complete -c audiograph -n '__fish_seen_subcommand_from \(command)'"
      let options = command.options.map { option -> String in
        let value =
          option.choices.isEmpty
          ? (option.letter == nil ? " -x" : " -r")
          : " -x -a '\(option.choices.joined(separator: " "))'"
        let letter = option.letter.map { " -s \($0)" } ?? ""
        return
          "\(condition) -l \(option.name)\(letter)\(option.placeholder == nil ? "" : value) -d '\(brief(option.purpose))'"
      }
      return [
        """
        complete -c audiograph -n __fish_use_subcommand -f -a \(command) -d \
        '\(brief(command.summary))'
        """
      ] + options
        + (command == .settings ? ["\(condition) -f -a '\(settings)'"] : [])
    }
    return lines.joined(separator: "\n")
  }

  /// The first clause, with nothing that a shell would need quoted.
  private static func brief(_ help: String) -> String {
    let words = help.split(separator: " ")
    let end = words.firstIndex { $0.hasSuffix(".") || $0.hasSuffix(":") } ?? words.count - 1
    return String(words[...end].joined(separator: " ").dropLast().filter { !"'[]:\\".contains($0) })
  }
}
