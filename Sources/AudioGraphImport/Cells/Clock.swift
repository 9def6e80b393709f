import AudioGraphKit

/// A time of day, read from text.
struct Clock {
  private(set) var secondOfDay: Int
  private(set) var offset: Int = 0
  private(set) var hasFraction: Bool = false

  /// Reads the rest of a time whose first run of digits has been read.
  init?(first: (value: Int, digits: Int), _ scanner: inout ByteScanner) {
    var (hour, minute, second) = (first.value, 0, 0)
    if first.digits <= 2, scanner.skip(":") || scanner.skip(".") {
      let minutes = scanner.number()
      guard minutes.digits == 2 else { return nil }
      minute = minutes.value
      if scanner.skip(":") || scanner.skip(".") { second = scanner.number().value }
    } else if first.digits == 6 {
      (hour, minute, second) = (hour / 10_000, hour / 100 % 100, hour % 100)
    } else if first.digits == 4 {
      (hour, minute) = (hour / 100, hour % 100)
    } else if first.digits > 2 {
      return nil
    }
    if scanner.skip(".") || scanner.skip(",") { hasFraction = scanner.number().value > 0 }
    guard hour <= 24, minute < 60, second <= 60 else { return nil }
    secondOfDay = hour * 3600 + minute * 60 + min(second, 59)
    guard secondOfDay <= Timestamp.secondsPerDay else { return nil }
  }

  mutating func set(isAfternoon: Bool) -> Bool {
    guard secondOfDay < 13 * 3600 else { return isAfternoon }
    secondOfDay = secondOfDay % 43_200 + (isAfternoon ? 43_200 : 0)
    return true
  }

  mutating func takeOffset(_ scanner: inout ByteScanner) -> Bool {
    let sign = scanner.next == UInt8(ascii: "-") ? -1 : 1
    scanner.position += 1
    let first = scanner.number()
    var (hours, minutes) =
      first.digits == 4 ? (first.value / 100, first.value % 100) : (first.value, 0)
    if scanner.skip(":") { minutes = scanner.number().value }
    guard first.digits > 0, hours < 24, minutes < 60 else { return false }
    offset = sign * (hours * 3600 + minutes * 60)
    return true
  }
}

/// A position in the bytes of a cell.
struct ByteScanner {
  let bytes: UnsafeBufferPointer<UInt8>
  var position: Int = 0

  var next: UInt8? { position < bytes.count ? bytes[position] : nil }

  mutating func skip(_ mark: Unicode.Scalar) -> Bool {
    guard next == UInt8(ascii: mark) else { return false }
    position += 1
    return true
  }

  /// Passes a no-break space, which some systems put before "PM".
  mutating func skipWideSpace() -> Bool { skip(anyOf: ["\u{A0}", "\u{202F}"]) }

  mutating func skipApostrophe() -> Bool { skip(anyOf: ["'", "’", "‘", "´", "`"]) }

  private mutating func skip(anyOf marks: [String]) -> Bool {
    for mark in marks where bytes[position...].starts(with: mark.utf8) {
      position += mark.utf8.count
      return true
    }
    return false
  }

  /// Reads a run of digits. The value of a very long run is capped.
  mutating func number() -> (value: Int, digits: Int) {
    var (value, digits) = (0, 0)
    while let byte = next, byte.isDigit {
      (value, digits) = (min(value * 10 + Int(byte - 0x30), 100_000_000), digits + 1)
      position += 1
    }
    return (value, digits)
  }

  /// Reads a run of letters, taking "a.m." as one.
  mutating func word() -> String {
    let start = position
    repeat { position += 1 } while next?.isLetter == true && next != 0xE2
    let text = String(decoding: bytes[start..<position], as: UTF8.self)
    guard position == start + 1, position + 1 < bytes.count, bytes[position] == ".",
      bytes[position + 1] | 0x20 == "m"
    else { return text }
    position += 2
    return text + "m"
  }
}
