import AudioGraphIO

#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// Owns the terminal's mode, and puts it back however the program ends or is suspended.
final class Terminal {
  private let original: termios
  private let ticket: Int
  private var takesKeys: Bool = false

  /// Returns nil unless standard input and output are both a terminal.
  init?() {
    var found = termios()
    guard Console.isOutputTerminal, tcgetattr(STDIN_FILENO, &found) == 0 else { return nil }
    let original = found
    self.original = original
    ticket = Signals.add {
      Signals.Duty {
        Self.set(original)
      } atSuspension: {
        var current = termios()
        tcgetattr(STDIN_FILENO, &current)
        Self.set(original)
        return { [current] in Self.set(current) }
      }
    }
  }

  deinit { Signals.remove(ticket) { Self.set(original) } }

  /// Takes keys one at a time with no echo, or goes back to whole lines.
  func takeKeys(_ takesKeys: Bool) {
    self.takesKeys = takesKeys
    var mode = original
    if takesKeys {
      mode.c_lflag &= ~tcflag_t(ICANON | ECHO)
      withUnsafeMutableBytes(of: &mode.c_cc) { ($0[Int(VMIN)], $0[Int(VTIME)]) = (1, 0) }
    }
    Signals.exclusively { Self.set(mode) }
  }

  /// Does some work in one mode, and then goes back to the mode before.
  func takingKeys<Result>(_ isWanted: Bool, _ work: () throws -> Result) rethrows -> Result {
    let before = takesKeys
    takeKeys(isWanted)
    defer { takeKeys(before) }
    return try work()
  }

  func hasKey(within seconds: Double) -> Bool { Descriptor.isReady(STDIN_FILENO, within: seconds) }

  /// Waits for a key. Returns nil at the end of input.
  func key() -> Key? {
    // One byte at a time, so that what is typed ahead of a prompt is left for it.
    func byte() -> UInt8? { Descriptor.readSome(from: STDIN_FILENO, limit: 1)?.first }
    guard let first = byte(), first != 0x04 else { return nil }
    return Key(first) { hasKey(within: 0.05) ? byte() : nil }
  }

  /// Reads from the terminal from now on, once the data has used up standard input.
  static func reopenInput() {
    let terminal = open("/dev/tty", O_RDONLY | O_CLOEXEC)
    guard terminal >= 0 else { return }
    dup2(terminal, STDIN_FILENO)
    close(terminal)
  }

  private static func set(_ mode: termios) {
    var mode = mode
    tcsetattr(STDIN_FILENO, TCSANOW, &mode)
  }
}
