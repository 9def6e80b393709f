import AudioGraphKit

/// A place in a checked JSON document.
struct JSONValue {
  let document: JSONDocument
  let offset: Int

  var isObject: Bool { document[offset] == "{" }
  var isArray: Bool { document[offset] == "[" }
  var isString: Bool { document[offset] == "\"" }
  var isScalar: Bool { !isObject && !isArray }
  var isNull: Bool { document[offset] == "n" }

  /// The members of an object, or with no keys the elements of an array, read as they are reached.
  var children: some Sequence<(key: JSONValue?, value: JSONValue)> {
    let (document, isObject) = (document, isObject)
    return sequence(state: isScalar ? -1 : offset + 1) {
      (position: inout Int) -> (key: JSONValue?, value: JSONValue)? in
      guard position >= 0 else { return nil }
      // The value before is passed over only now, so a first look at a large one costs nothing.
      if position > offset + 1 { position = document.endOfValue(position - 1) }
      position = document.skipSpace(position)
      if document[position] == "," { position = document.skipSpace(position + 1) }
      guard document[position] != "]", document[position] != "}" else { return nil }
      var key: JSONValue?
      if isObject {
        key = JSONValue(document: document, offset: position)
        position = document.skipSpace(document.skipSpace(document.endOfString(position)) + 1)
      }
      defer { position += 1 }
      return (key, JSONValue(document: document, offset: position))
    }
  }

  var elements: some Sequence<JSONValue> { children.lazy.map { $0.value } }
  var first: JSONValue? { children.first { _ in true }?.value }

  subscript(key: String) -> JSONValue? { children.first { $0.key?.text == key }?.value }

  /// A string's text, or a number or keyword as written. Null and containers have none.
  var text: String { withBytes { String(decoding: $0, as: UTF8.self) } }

  var field: Field { Field(text: text, isNumber: !isString) }

  func withBytes<Result>(_ body: (UnsafeBufferPointer<UInt8>) -> Result) -> Result {
    guard isString else {
      let end = isScalar && !isNull ? document.endOfWord(offset) : offset
      return body(UnsafeBufferPointer(rebasing: document.bytes[offset..<end]))
    }
    let inner = document.bytes[offset + 1..<document.endOfString(offset) - 1]
    guard inner.contains(UInt8(ascii: "\\")) else { return body(.init(rebasing: inner)) }
    return Self.unescaped(Array(inner)).withUnsafeBufferPointer(body)
  }

  private static func unescaped(_ bytes: [UInt8]) -> [UInt8] {
    var result: [UInt8] = []
    var units: [UInt16] = []
    var index = 0
    while index < bytes.count {
      let isEscape = bytes[index] == UInt8(ascii: "\\") && index + 1 < bytes.count
      let byte = bytes[isEscape ? index + 1 : index]
      index += isEscape ? 2 : 1
      if isEscape, byte == UInt8(ascii: "u"), index + 4 <= bytes.count,
        let unit = UInt16(String(decoding: bytes[index..<index + 4], as: UTF8.self), radix: 16)
      {
        // Units are gathered because one character may take two.
        units.append(unit)
        index += 4
        continue
      }
      if !units.isEmpty { result += String(decoding: units, as: UTF16.self).utf8 }
      units.removeAll()
      let controls: [UInt8: UInt8] = [0x6E: 0x0A, 0x72: 0x0D, 0x74: 0x09, 0x62: 0x08, 0x66: 0x0C]
      result.append(isEscape ? controls[byte] ?? byte : byte)
    }
    return result + String(decoding: units, as: UTF16.self).utf8
  }
}

/// Values from anywhere in a document, with their keys. Embedded Swift cannot compile `AnySequence`.
struct JSONRecords: Sequence {
  typealias Element = (key: JSONValue?, value: JSONValue)

  struct Iterator: IteratorProtocol {
    let advance: () -> Element?

    func next() -> Element? { advance() }
  }

  private let start: () -> Iterator

  init(_ records: some Sequence<Element>) {
    start = {
      var iterator = records.makeIterator()
      return Iterator { iterator.next() }
    }
  }

  func makeIterator() -> Iterator { start() }
}
