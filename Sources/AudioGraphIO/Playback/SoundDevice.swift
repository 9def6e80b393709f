import AudioGraphKit

#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// A way to the loudspeakers, used by one thread at a time. Samples are interleaved.
protocol SoundDevice: AnyObject {
  /// Waits until the device has room for the samples.
  func write(_ samples: [Float]) throws(Problem)
  /// The seconds of sound written but not yet heard.
  var backlog: Double { get }
  /// Waits until all has been heard, reporting the backlog, or until `isWanted` says no.
  func drain(while isWanted: (_ backlog: Double) -> Bool) throws(Problem)
  /// Drops what has not been heard.
  func discard()
}

struct DeviceFormat {
  let sampleRate: Int
  let channelCount: Int
  /// How far ahead of the ear the device may be filled.
  let bufferSeconds: Double

  /// Opens the first sound system that works, hiding what their libraries print as they try.
  func open() -> (any SoundDevice)? {
    let (saved, null) = (dup(STDERR_FILENO), openNull())
    dup2(null, STDERR_FILENO)
    defer {
      dup2(saved, STDERR_FILENO)
      close(saved)
      close(null)
    }
    return PulseDevice(self) ?? ALSADevice(self) ?? SystemPlayer(self)
  }
}

private func openNull() -> Int32 { open("/dev/null", O_WRONLY | O_CLOEXEC) }

extension SoundDevice {
  func drain(while isWanted: (_ backlog: Double) -> Bool) throws(Problem) {
    waitForBacklog(while: isWanted)
  }

  /// The libraries' own ways to drain cannot be interrupted.
  func waitForBacklog(while isWanted: (_ backlog: Double) -> Bool) {
    let end = uptime + backlog
    while uptime < end + 0.05, isWanted(max(0, end - uptime)) { usleep(2000) }
  }
}

/// A shared library that is loaded only when needed, and then stays loaded.
struct SharedLibrary {
  private let handle: UnsafeMutableRawPointer

  init?(_ name: String) {
    guard let handle = dlopen(name, RTLD_NOW) else { return nil }
    self.handle = handle
  }

  /// `Function` must be the function's `@convention(c)` type.
  func function<Function>(_ name: String) -> Function? {
    dlsym(handle, name).map { unsafeBitCast($0, to: Function.self) }
  }
}
