import AudioGraphIO
import AudioGraphKit

#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// Standard output and error. Lines are only ever appended.
enum Console {
  /// Writes a result.
  static func print(_ text: String) throws(IOError) {
    if let code = Descriptor.writeAll(text + "\n", to: STDOUT_FILENO) {
      throw code == EPIPE ? .closedPipe : .unwritable(path: "-", code: code)
    }
  }

  /// Writes a warning, an error or a confirmation. If that fails there is nowhere left to say so.
  static func note(_ text: String) { _ = Descriptor.writeAll(text + "\n", to: STDERR_FILENO) }

  static var isOutputTerminal: Bool { isatty(STDOUT_FILENO) == 1 }

}
