import AudioGraphKit
import AudioGraphRequest

/// `--each`: runs a command once for each file. A bad file is reported, and the rest are done.
struct Each {
  /// What stands for each file's name in `--output`.
  static let slot: Character = "%"

  let arguments: Arguments

  func run(_ command: (Arguments) throws -> Void) throws {
    guard arguments.isOn(.each) else { return try command(arguments) }
    guard !arguments.operands.isEmpty else { throw Failure.needsFile(arguments.command) }
    try arguments.forbid(.each, with: .holdings)
    let paths = try arguments.operands.flatMap(Folder.dataFiles)
    var isIncomplete = false
    for (path, output) in zip(paths, try outputs(for: paths)) {
      do {
        try command(arguments.about(path, output: output))
      } catch {
        let problem = Problem(of: error)
        if problem.isUsage || problem == .closedPipe { throw problem }
        Console.tell(problem)
        isIncomplete = true
      }
    }
    if isIncomplete { throw Failure.alreadyTold }
  }

  /// Returns each file's output, having made sure that none takes the place of another, or of data.
  private func outputs(for paths: [String]) throws -> [String?] {
    guard let pattern = arguments[.output] else { return paths.map { _ in nil } }
    guard pattern.contains(Self.slot) else { throw Failure.needsNameSlot }
    var sources: [String: String] = [:]
    return try paths.map { path in
      let output = pattern.split(separator: Self.slot, omittingEmptySubsequences: false).joined(
        separator: Self.name(of: path))
      // Some disks do not tell capitals from small letters.
      if let other = sources.updateValue(path, forKey: output.lowercased()) {
        throw Failure.sameOutput(output, of: other, and: path)
      }
      try Output.protect(output, inputs: paths)
      return output
    }
  }

  /// Returns a file's name without its ending, which can never lead to another folder.
  private static func name(of path: String) -> String {
    // A slash and an accent after it are one character, but the system still sees the slash.
    let file = String(path.unicodeScalars.split(separator: "/").last.map(Substring.init) ?? "")
    let bare = file.lowercased().hasSuffix(".gz") ? file.dropLast(3) : file[...]
    let name = bare[..<(bare.dropFirst().lastIndex(of: ".") ?? bare.endIndex)]
    return name.allSatisfy { $0 == "." } ? file : String(name)
  }
}
