import AudioGraphKit

#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

extension English {
  package static func outputName(_ path: String) -> String {
    path == "-" ? "Standard output" : fileName(path)
  }

  static func interrupted(_ path: String) -> String {
    "\(outputName(path)): interrupted, so nothing was written."
  }
}

extension AudioFileError: CustomStringConvertible {
  /// The file, what failed, and what to do.
  public var description: String {
    switch cause {
    case .unknownFormat:
      let endings = AudioFormat.all.map { "." + $0.name }.joined(separator: ", ")
      return
        "\(English.outputName(path)): the name gives no audio format. End it with one of \(endings)."
    case .sound(let error): return "\(English.outputName(path)): \(error)"
    case .output(let error): return error.description
    }
  }
}

extension IOError: CustomStringConvertible {
  /// What failed, why, and what to do.
  package var description: String {
    switch self {
    case .unwritable(let path, let code):
      let remedy =
        [ENOSPC, EDQUOT, EFBIG].contains(code)
        ? "Free some space, or write it elsewhere"
        : code == EISDIR
          ? "Give the name of a file" : "Check that the folder exists and can be written to"
      return
        "\(English.outputName(path)): cannot be written: \(English.systemError(code)). \(remedy)."
    case .closedPipe: return "The pipe was closed."
    case .encoder(let path, let reason):
      return
        """
        \(English.outputName(path)): libsndfile cannot encode this, and says \
        \(English.quoted(reason, limit: 200)). Try another format or sample rate.
        """
    case .tooLongForWAV(let path):
      return
        """
        \(English.outputName(path)): this is over WAV's limit of 4 gigabytes. Use FLAC, or a \
        lower duration or sample rate.
        """
    case .noSoundDevice:
      return
        "No sound device. Start PipeWire or PulseAudio, or write a file with audiograph render."
    case .soundStopped:
      return "The sound system stopped or is suspended. Restart it, and try again."
    case .noProgram("espeak-ng"):
      return
        """
        Speech needs espeak-ng. Install that package, or name another engine with \
        --speech-command.
        """
    case .noProgram(let name):
      return "The program \(English.quoted(name)) cannot be run. Check its name and permissions."
    case .programFailed(let name, let said):
      let quote = said.isEmpty ? "" : ", saying \(English.quoted(said, limit: 200))"
      return "The program \(English.quoted(name)) failed\(quote). Check its voice and options."
    case .programHung(let name):
      return
        """
        The program \(English.quoted(name)) did not finish in time, and was stopped. Check that \
        it works by itself.
        """
    case .notAudio(let name):
      return
        """
        The program \(English.quoted(name)) gave no audio. It must write a WAV file to standard \
        output.
        """
    }
  }
}
