import AudioGraphKit

#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// A file that appears whole or not at all.
///
/// Bytes go to a temporary file, which takes the target's place on `commit`. A pipe or device
/// cannot be replaced, so it is sent a copy instead.
package final class OutputFile {
  package let path: String
  let descriptor: Int32
  /// The regular file to replace, with links followed.
  private let target: String?
  private let temporary: String
  private let ticket: Int

  /// Starts a file, or standard output for "-".
  package init(path: String) throws(Problem) {
    var status = stat()
    let exists = path != "-" && stat(path, &status) == 0
    if exists, status.st_mode & S_IFMT == S_IFDIR { throw .unwritable(path: path, code: EISDIR) }
    if exists, access(path, W_OK) != 0 { throw .unwritable(path: path, code: errno) }
    let isStream = path == "-" || (exists && status.st_mode & S_IFMT != S_IFREG)
    let target = isStream ? nil : Self.resolved(path)
    let folder =
      target.map { String($0.reversed().drop { $0 != "/" }.reversed()) } ?? Self.scratchFolder
    let temporary = "\(folder).audiograph-\(UInt64.random(in: 0 ... .max))"
    var (opened, code): (Int32, Int32) = (-1, 0)
    let ticket = Signals.add {
      opened = open(temporary, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, isStream ? 0o600 : 0o666)
      code = errno
      guard opened >= 0 else { return nil }
      return Signals.Duty {
        unlink(temporary)
        Signals.teller.value(.interrupted(path))
      }
    }
    guard opened >= 0 else { throw .unwritable(path: isStream ? folder : path, code: code) }
    if exists, !isStream { fchmod(opened, status.st_mode & 0o777) }
    (self.path, descriptor, self.target) = (path, opened, target)
    (self.temporary, self.ticket) = (temporary, ticket)
  }

  deinit {
    Signals.remove(ticket) { unlink(temporary) }
    close(descriptor)
  }

  /// Replaces a file with some text.
  package static func write(_ text: String, to path: String) throws(Problem) {
    let file = try OutputFile(path: path)
    let failure = Descriptor.writeAll(text, to: file.descriptor)
    if let failure { throw .unwritable(path: path, code: failure) }
    try file.commit()
  }

  /// Whether two paths lead to one regular file. "-" stands for standard input or output.
  package static func isSame(input: String, output: String) -> Bool {
    var (first, second) = (stat(), stat())
    return (input == "-" ? fstat(STDIN_FILENO, &first) : stat(input, &first)) == 0
      && (output == "-" ? fstat(STDOUT_FILENO, &second) : stat(output, &second)) == 0
      && first.st_mode & S_IFMT == S_IFREG
      && (first.st_dev, first.st_ino) == (second.st_dev, second.st_ino)
  }

  static var scratchFolder: String { (environmentValue("TMPDIR") ?? "/tmp") + "/" }

  package func commit() throws(Problem) {
    guard let target else { return try send() }
    // A full disk may show only now, and a crash must not leave a name with no contents.
    var failure = fsync(descriptor) == 0 || errno == EINVAL ? nil : errno
    if failure == nil {
      Signals.remove(ticket) { if rename(temporary, target) != 0 { failure = errno } }
    }
    if let failure { throw .unwritable(path: path, code: failure) }
  }

  private func send() throws(Problem) {
    Signals.remove(ticket) { unlink(temporary) }
    let stream = path == "-" ? dup(STDOUT_FILENO) : open(path, O_WRONLY | O_CLOEXEC)
    guard stream >= 0 else { throw .unwritable(path: path, code: errno) }
    defer { close(stream) }
    lseek(descriptor, 0, SEEK_SET)
    while let bytes = Descriptor.readSome(from: descriptor) {
      if bytes.isEmpty { return }
      if let code = bytes.withUnsafeBytes({ Descriptor.writeAll($0, to: stream) }) {
        throw code == EPIPE ? .closedPipe : .unwritable(path: path, code: code)
      }
    }
    throw .unwritable(path: path, code: errno)
  }

  package static func resolved(_ path: String) -> String {
    guard let real = realpath(path, nil) else { return path }
    defer { free(real) }
    return String(cString: real)
  }
}
