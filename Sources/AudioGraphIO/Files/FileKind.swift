#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// What a path leads to, with links followed, which `FileManager` does not tell.
package enum FileKind {
  case regular, folder
  /// A pipe, socket or device.
  case stream

  package init?(at path: String) {
    var status = stat()
    guard stat(path, &status) == 0 else { return nil }
    self = [S_IFREG: .regular, S_IFDIR: .folder][status.st_mode & S_IFMT] ?? .stream
  }
}
