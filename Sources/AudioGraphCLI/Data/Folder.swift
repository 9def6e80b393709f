import AudioGraphImport

#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// Finds the data files in a folder.
enum Folder {
  /// Returns a folder's data files in order of name, or any other path as it is.
  static func dataFiles(at path: String) throws(Failure) -> [String] {
    guard path != "-", let folder = opendir(path) else { return [path] }
    defer { closedir(folder) }
    var names: [String] = []
    while let entry = readdir(folder), let field = entry.pointer(to: \.d_name) {
      names.append(String(cString: UnsafeRawPointer(field).assumingMemoryBound(to: CChar.self)))
    }
    // A spreadsheet program keeps a lock file that starts "~$" beside an open workbook.
    let files = names.filter { name in
      !name.hasPrefix(".") && !name.hasPrefix("~$")
        && Import.extensions.contains { name.lowercased().hasSuffix("." + $0) }
    }
    guard !files.isEmpty else { throw .emptyFolder(path) }
    return files.sorted { ($0.lowercased(), $0) < ($1.lowercased(), $1) }.map {
      path + (path.hasSuffix("/") ? "" : "/") + $0
    }
  }
}
