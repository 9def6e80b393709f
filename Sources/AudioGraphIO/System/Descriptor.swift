#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// Whole reads and writes on a file descriptor, which the system may cut short or interrupt.
package enum Descriptor {
  /// Writes every byte. Returns the error number, or nil on success.
  package static func writeAll(_ bytes: UnsafeRawBufferPointer, to descriptor: Int32) -> Int32? {
    var done = 0
    while let start = bytes.baseAddress, done < bytes.count {
      let count = write(descriptor, start + done, bytes.count - done)
      if count >= 0 {
        done += count
      } else if errno == EAGAIN {
        _ = isReady(descriptor, toWrite: true, within: 1)
      } else if errno != EINTR {
        return errno
      }
    }
    return nil
  }

  package static func writeAll(_ text: String, to descriptor: Int32) -> Int32? {
    var text = text
    return text.withUTF8 { writeAll(UnsafeRawBufferPointer($0), to: descriptor) }
  }

  /// Waits for some bytes. Returns none at the end, and nil on an error.
  package static func readSome(from descriptor: Int32, limit: Int = 1 << 16) -> [UInt8]? {
    var bytes = [UInt8](repeating: 0, count: limit)
    while true {
      let count = read(descriptor, &bytes, limit)
      if count >= 0 { return Array(bytes[..<count]) }
      guard errno == EINTR || errno == EAGAIN else { return nil }
      _ = isReady(descriptor, within: 1)
    }
  }

  /// Waits with `select`, since on macOS `poll` fails on /dev/tty.
  package static func isReady(_ descriptor: Int32, toWrite: Bool = false, within seconds: Double)
    -> Bool
  {
    // Swift has no FD_SET. On a little-endian machine, a set is one bit for each descriptor.
    let bit = Int(descriptor)
    var sets = [fd_set](repeating: fd_set(), count: bit / 8 / MemoryLayout<fd_set>.size + 1)
    sets.withUnsafeMutableBytes { $0[bit / 8] = 1 << (bit % 8) }
    var limit = timeval(tv_sec: Int(seconds), tv_usec: .init(Int(seconds * 1e6) % 1_000_000))
    return sets.withUnsafeMutableBufferPointer {
      let set = $0.baseAddress
      return select(descriptor + 1, toWrite ? nil : set, toWrite ? set : nil, nil, &limit) > 0
    }
  }
}

/// Returns an environment variable, unless it is unset or empty.
package func environmentValue(_ name: String) -> String? {
  getenv(name).map { String(cString: $0) }.flatMap { $0.isEmpty ? nil : $0 }
}
