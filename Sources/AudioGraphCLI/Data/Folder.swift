import AudioGraphIO
import AudioGraphImport
import AudioGraphRequest

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// Finds the data files in a folder.
enum Folder {
  /// Returns a folder's data files in order of name, or any other path as it is.
  static func dataFiles(at path: String) throws(Failure) -> [String] {
    guard path != "-", FileKind(at: path) == .folder,
      let names = try? FileManager.default.contentsOfDirectory(atPath: path)
    else { return [path] }
    // Notes, audio and pages are not worth an error each, nor is the lock file, starting "~$",
    // beside an open workbook. A pipe would wait for ever.
    let files = names.filter { !$0.hasPrefix(".") && !$0.hasPrefix("~$") && isNamedAsData($0) }
      .sorted { ($0.lowercased(), $0) < ($1.lowercased(), $1) }
      .map { path + (path.hasSuffix("/") ? "" : "/") + $0 }
      .filter { FileKind(at: $0) == .regular }
    guard !files.isEmpty else { throw .emptyFolder(path) }
    return files
  }

  static func isNamedAsData(_ path: String) -> Bool {
    let name = path.lowercased()
    return Import.extensions.contains { name.hasSuffix("." + $0) }
  }
}
