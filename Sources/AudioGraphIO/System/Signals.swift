import AudioGraphKit
import Dispatch

#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// Undoes unfinished work when a signal ends or suspends the program.
///
/// Signals are blocked and taken by a thread of their own, so the undoing may be any code.
package enum Signals {
  package struct Duty: Sendable {
    let atEnd: @Sendable () -> Void
    /// Runs before a suspension, and returns what to run after it.
    let atSuspension: (@Sendable () -> @Sendable () -> Void)?

    package init(
      atEnd: @escaping @Sendable () -> Void,
      atSuspension: (@Sendable () -> @Sendable () -> Void)? = nil
    ) {
      self.atEnd = atEnd
      self.atSuspension = atSuspension
    }
  }

  private static let duties: Locked<(next: Int, all: [Int: Duty])> = Locked((0, [:]))
  /// How a duty says what it undid.
  static let teller: Locked<@Sendable (Problem) -> Void> = Locked({ _ in })

  /// Call once, before any other thread starts.
  package static func watch(telling tell: @escaping @Sendable (Problem) -> Void) {
    teller.update { $0 = tell }
    // As errors from `write`, these two can be reported and cleaned up after.
    signal(SIGPIPE, SIG_IGN)
    signal(SIGXFSZ, SIG_IGN)
    let numbers = [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP].filter { !isIgnored($0) }
    var blocked = set(of: numbers)
    pthread_sigmask(SIG_BLOCK, &blocked, nil)
    DispatchQueue(label: "signals").async {
      var (watched, number) = (set(of: numbers), Int32(0))
      while sigwait(&watched, &number) == 0 {
        if number == SIGTSTP { suspend() } else { end(by: number) }
      }
    }
  }

  /// Runs `start`, and takes on its duty before any signal can come between the two.
  package static func add(_ start: () -> Duty?) -> Int {
    duties.update {
      $0.next += 1
      $0.all[$0.next] = start()
      return $0.next
    }
  }

  /// Runs `finish`, and drops a duty before any signal can come between the two.
  package static func remove(_ ticket: Int, after finish: () -> Void = {}) {
    duties.update {
      finish()
      $0.all[ticket] = nil
    }
  }

  /// Runs `work` unless a signal is being handled, so that it cannot undo a duty.
  package static func exclusively(_ work: () -> Void) { duties.update { _ in work() } }

  /// Does every duty, then dies of the signal so that a shell or script sees why.
  package static func end(by number: Int32) -> Never {
    duties.update {
      for (_, duty) in $0.all.sorted(by: { $0.key > $1.key }) { duty.atEnd() }
      deliver(number)
    }
    _exit(128 + number)
  }

  static func set(of numbers: [Int32]) -> sigset_t {
    var set = sigset_t()
    sigemptyset(&set)
    for number in numbers { sigaddset(&set, number) }
    return set
  }

  private static func suspend() {
    duties.update {
      let resumptions = $0.all.values.compactMap { $0.atSuspension?() }
      deliver(SIGTSTP)
      for resume in resumptions { resume() }
    }
  }

  private static func deliver(_ number: Int32) {
    var only = set(of: [number])
    signal(number, SIG_DFL)
    pthread_sigmask(SIG_UNBLOCK, &only, nil)
    raise(number)
    pthread_sigmask(SIG_BLOCK, &only, nil)
  }

  /// A signal that the parent turned off, as `nohup` does, stays off.
  private static func isIgnored(_ number: Int32) -> Bool {
    let old = signal(number, SIG_IGN)
    signal(number, old)
    return unsafeBitCast(old, to: Int.self) == unsafeBitCast(SIG_IGN, to: Int.self)
  }
}
