import AudioGraphKit

#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// Another program, run with no shell. It and its own children end when its owner does.
final class Child {
  private let name: String
  private var process: pid_t = 0
  /// Our ends of its standard input, output and error, or -1 once closed.
  private var ends: [Int32] = []
  private var ticket: Int = 0
  private var status: Int32?

  private static let mostOutput: Int = 1 << 27

  init(_ command: [String]) throws(Problem) {
    name = command[0]
    var theirs: [Int32] = []
    defer { for end in theirs { close(end) } }
    for stream in 0..<3 {
      var pair: [Int32] = [-1, -1]
      guard pipe(&pair) == 0 else {
        throw .programFailed(
          name, said: Message("quoted", ["text": .system(errno), "cut": .flag(false)]))
      }
      for end in pair { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
      ends.append(pair[stream == 0 ? 1 : 0])
      theirs.append(pair[stream == 0 ? 0 : 1])
    }
    _ = fcntl(ends[0], F_SETFL, O_NONBLOCK)
    ticket = Signals.add {
      guard let started = Self.spawn(command, streams: theirs) else { return nil }
      process = started
      return Signals.Duty { kill(-started, SIGKILL) }
    }
    guard process > 0 else { throw .noProgram(name) }
  }

  deinit {
    Signals.remove(ticket) { if process > 0, status == nil { kill(-process, SIGKILL) } }
    if process > 0, status == nil { waitpid(process, nil, 0) }
    for end in ends where end >= 0 { close(end) }
  }

  /// Gives the program its input and returns its output, or nil if it is no longer wanted.
  ///
  /// `patience` is the seconds that it may go without giving any output.
  func output(for input: [UInt8], patience: Double, while isWanted: () -> Bool)
    throws(Problem) -> [UInt8]?
  {
    var rest = input[...]
    var received: [[UInt8]] = [[], [], []]
    var deadline = uptime + patience
    let lastDeadline = uptime + 6 * patience
    while !hasEnded() {
      guard isWanted() else { return nil }
      guard uptime < min(deadline, lastDeadline) else { throw .programHung(name) }
      guard received[1].count < Self.mostOutput else { throw .notAudio(program: name) }
      if rest.isEmpty { closeEnd(0) }
      var requests = ends.enumerated().map {
        pollfd(fd: $1, events: Int16($0 == 0 ? POLLOUT : POLLIN), revents: 0)
      }
      guard poll(&requests, 3, ends[1] < 0 ? 1 : 5) > 0 else { continue }
      if requests[0].revents != 0 {
        let count = rest.withUnsafeBytes { write(ends[0], $0.baseAddress, $0.count) }
        rest = count >= 0 ? rest.dropFirst(count) : errno == EAGAIN ? rest : []
      }
      for stream in 1...2 where requests[stream].revents != 0 {
        let bytes = Descriptor.readSome(from: ends[stream]) ?? []
        if bytes.isEmpty { closeEnd(stream) }
        if stream == 1 { deadline = uptime + patience }
        received[stream] += bytes
      }
      received[2] = received[2].suffix(2000)
    }
    guard status == 0 else {
      let lines = String(decoding: received[2], as: UTF8.self).split(whereSeparator: \.isNewline)
      throw .programFailed(name, said: lines.last.map { .quoted(String($0), limit: 200) })
    }
    return received[1]
  }

  private func hasEnded() -> Bool {
    guard ends[1] < 0, ends[2] < 0 || !Descriptor.isReady(ends[2], within: 0) else { return false }
    var code: Int32 = 0
    if status == nil, waitpid(process, &code, WNOHANG) != 0 { status = code }
    return status != nil
  }

  private func closeEnd(_ stream: Int) {
    if ends[stream] >= 0 { close(ends[stream]) }
    ends[stream] = -1
  }

  private static func spawn(_ command: [String], streams: [Int32]) -> pid_t? {
    #if canImport(Darwin)
      var (actions, attributes): (posix_spawn_file_actions_t?, posix_spawnattr_t?) = (nil, nil)
    #else
      var (actions, attributes) = (posix_spawn_file_actions_t(), posix_spawnattr_t())
    #endif
    posix_spawn_file_actions_init(&actions)
    posix_spawnattr_init(&attributes)
    let arguments = command.map { strdup($0) }
    defer {
      posix_spawn_file_actions_destroy(&actions)
      posix_spawnattr_destroy(&attributes)
      for argument in arguments { free(argument) }
    }
    for (stream, end) in streams.enumerated() {
      posix_spawn_file_actions_adddup2(&actions, end, Int32(stream))
    }
    // It must not inherit the signals that this program blocks and ignores.
    var (none, ignored) = (Signals.set(of: []), Signals.set(of: [SIGPIPE, SIGXFSZ]))
    posix_spawnattr_setsigmask(&attributes, &none)
    posix_spawnattr_setsigdefault(&attributes, &ignored)
    posix_spawnattr_setflags(
      &attributes, Int16(POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETPGROUP))
    var process: pid_t = 0
    let failure = posix_spawnp(
      &process, command[0], &actions, &attributes, arguments + [nil], environ)
    return failure == 0 ? process : nil
  }
}
