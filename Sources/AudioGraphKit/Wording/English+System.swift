#if canImport(Darwin)
  import Darwin
#elseif !hasFeature(Embedded)
  import Glibc
#endif

extension English {
  /// Returns what to call a path in a message.
  package static func fileName(_ path: String) -> String {
    path == "-" ? "Standard input" : String(path.printable.suffix(200))
  }

  /// Returns the system's words for an error number, to go inside a sentence.
  package static func systemError(_ code: Int32) -> String {
    #if hasFeature(Embedded)
      "error \(code)"
    #else
      String(cString: strerror(code)).withoutCapital
    #endif
  }
}
