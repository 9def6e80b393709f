import AudioGraphIO

#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// Where settings are kept.
struct SettingsFile {
  private let folder: String
  var path: String { folder + "/settings.json" }

  private static let mostBytes: Int = 1 << 24

  init() throws(Failure) {
    // The XDG rules say to ignore a relative path.
    let stated = environmentValue("XDG_CONFIG_HOME").flatMap { $0.hasPrefix("/") ? $0 : nil }
    guard let base = stated ?? environmentValue("HOME").map({ $0 + "/.config" }) else {
      throw .noHome
    }
    folder = base + "/audiograph"
  }

  func read() throws(Failure) -> Settings {
    let descriptor = open(path, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else {
      if errno == ENOENT || errno == ENOTDIR { return Settings() }
      throw .unreadableSettings(path: path, code: errno)
    }
    defer { close(descriptor) }
    var bytes: [UInt8] = []
    while let more = Descriptor.readSome(from: descriptor) {
      if more.isEmpty { return try Settings(bytes: bytes, path: path) }
      bytes += more
      guard bytes.count <= Self.mostBytes else { throw .damagedSettings(path: path) }
    }
    throw .unreadableSettings(path: path, code: errno)
  }

  /// Reads, changes and saves under a lock, so that two programs saving at once lose nothing.
  func update(_ change: (inout Settings) throws -> Void) throws {
    for end in folder.indices.dropFirst() where folder[end] == "/" {
      mkdir(String(folder[..<end]), 0o700)
    }
    let madeError = mkdir(folder, 0o700) == 0 || errno == EEXIST ? nil : errno
    // The folder is what is locked, since the file is replaced on each save.
    let lock = open(folder, O_RDONLY | O_CLOEXEC)
    guard lock >= 0 else { throw IOError.unwritable(path: path, code: madeError ?? errno) }
    defer { close(lock) }
    while flock(lock, LOCK_EX) != 0 {
      guard errno == EINTR else { throw IOError.unwritable(path: path, code: errno) }
    }
    var settings = try read()
    try change(&settings)
    try OutputFile.write(settings.text, to: path)
  }
}

extension Arguments {
  /// Adds the saved settings. A file that cannot be used is reported, and the defaults stand.
  func withSettings() -> Arguments {
    var arguments = self
    do {
      arguments.settings = try SettingsFile().read()
    } catch {
      if error != .noHome { Console.note(error.description) }
    }
    return arguments
  }
}
