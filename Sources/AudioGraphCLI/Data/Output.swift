import AudioGraphIO
import AudioGraphImport
import AudioGraphRequest

/// Guards on what is written.
enum Output {
  /// Refuses an output that would take the place of data, which may be someone's only copy.
  static func protect(_ output: String, inputs: [String]) throws(Failure) {
    if inputs.contains(where: { OutputFile.isSame(input: $0, output: output) }) {
      throw .outputIsInput(output)
    }
    guard output != "-", FileKind(at: output) == .regular else { return }
    var options = ImportOptions()
    options.skipsBadRows = true
    do {
      _ = try Import(path: output, options: options)
    } catch {
      // Data that we cannot read is still data, if its name or the place of its flaw says so.
      let isNamed = [output, OutputFile.resolved(output)].contains(where: Folder.isNamedAsData)
      let isKnown = error.cause == .oldWorkbook || error.isOfStatement
      guard error.cause != .empty, isNamed || error.line != nil || isKnown
      else { return }
    }
    throw .outputIsData(output)
  }
}
