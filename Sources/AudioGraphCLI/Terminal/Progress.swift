import AudioGraphIO
import AudioGraphKit
import Dispatch

#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// A few words now and then about work that is taking long, on a terminal only.
///
/// They come by the clock, from the first report until this ends, so a long step is not silent.
final class Progress: Sendable {
  enum Work: String, Sendable {
    case reading, writing
  }

  private let work: Work
  private let state: Locked<(hasBegun: Bool, fraction: Double?)>?

  init(_ work: Work) {
    self.work = work
    state = isatty(STDERR_FILENO) == 1 ? Locked((false, nil)) : nil
  }

  func report(_ fraction: Double?) {
    state?.update { state in
      if !state.hasBegun { tell(after: 2) }
      state = (true, fraction)
    }
  }

  private func tell(after seconds: Double) {
    // A queue of its own gets a thread even while the work has every core.
    DispatchQueue(label: "progress").asyncAfter(deadline: .now() + seconds) { [weak self] in
      guard let self else { return }
      // A file that has all been read may still take a while to understand.
      let fraction = state?.update { $0.fraction.take() }.flatMap { $0 < 1 ? $0 : nil }
      let percent = fraction.map { Message.plain(min(99, Int($0 * 100))) }
      Console.note(Message("cli-progress", ["work": .choice(work.rawValue), "percent": percent]))
      tell(after: 5)
    }
  }
}
