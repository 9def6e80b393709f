#if !hasFeature(Embedded)
  #if canImport(Darwin)
    import Darwin
  #else
    import Glibc
  #endif

  extension Message {
    /// Returns the reason for an error number. A rare one is in the system's own words.
    package static func system(_ code: Int32) -> Message {
      let usual: [Int32: String] = [
        ENOENT: "missing", EACCES: "denied", EPERM: "forbidden", EISDIR: "folder",
        ENOTDIR: "no-folder", ENOSPC: "full", EDQUOT: "quota", EFBIG: "large", EROFS: "read-only",
        EIO: "device", ENAMETOOLONG: "long-name", EMFILE: "many-files",
      ]
      return usual[code].map { Message("system-error", ["reason": .choice($0)]) }
        ?? .text(String(cString: strerror(code)).withoutCapital)
    }
  }
#endif
