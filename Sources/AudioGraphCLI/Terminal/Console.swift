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

/// A few words now and then about work that is taking long, on a terminal only.
struct Progress: Sendable {
  enum Work: Sendable {
    case reading, writing
  }

  private let work: Work
  private let due: Locked<Double>?

  init(_ work: Work) {
    self.work = work
    due = isatty(STDERR_FILENO) == 1 ? Locked(uptime + 2) : nil
  }

  func report(_ fraction: Double?) {
    due?.update { due in
      guard uptime >= due else { return }
      due = uptime + 5
      Console.note(English.progress(work, fraction: fraction))
    }
  }
}
