import CExpat

/// Owns an expat parser, and turns its callbacks into events.
final class XMLReader {
  struct Attributes {
    fileprivate let pairs: UnsafeMutablePointer<UnsafePointer<XML_Char>?>?

    subscript(name: String) -> String? {
      var pair = pairs
      while let key = pair?[0], let value = pair?[1] {
        if XMLReader.localName(key) == name { return String(cString: value) }
        pair = pair?.advanced(by: 2)
      }
      return nil
    }
  }

  enum Event {
    case start(String, Attributes)
    case text(UnsafeRawBufferPointer)
    case end(String)
  }

  private let parser: XML_Parser
  private var handler: ((Event) throws(ImportError) -> Bool)?
  private var failure: ImportError?

  private init() throws(ImportError) {
    guard let parser = XML_ParserCreate(nil) else { throw ImportError(.damagedWorkbook) }
    self.parser = parser
    XML_SetUserData(parser, Unmanaged.passUnretained(self).toOpaque())
    XML_SetStartElementHandler(parser) { reader, name, attributes in
      XMLReader.send(.start(XMLReader.localName(name), Attributes(pairs: attributes)), to: reader)
    }
    XML_SetEndElementHandler(parser) { reader, name in
      XMLReader.send(.end(XMLReader.localName(name)), to: reader)
    }
    XML_SetCharacterDataHandler(parser) { reader, text, count in
      XMLReader.send(.text(UnsafeRawBufferPointer(start: text, count: Int(count))), to: reader)
    }
    // A workbook has no document type, and one could define entities that expand without end.
    XML_SetStartDoctypeDeclHandler(parser) { reader, _, _, _, _ in
      XMLReader.from(reader)?.stop(ImportError(.damagedWorkbook))
    }
  }

  deinit { XML_ParserFree(parser) }

  /// Gives each event to `handler` until it returns false or the document ends.
  static func read(_ source: any ByteSource, _ handler: (Event) throws(ImportError) -> Bool)
    throws(ImportError)
  {
    let reader = try XMLReader()
    try withoutActuallyEscaping(handler) { handler throws(ImportError) in
      reader.handler = handler
      defer { reader.handler = nil }
      try source.read { chunk throws(ImportError) in try reader.parse(chunk, isLast: false) }
      if reader.handler != nil { _ = try reader.parse(.init(start: nil, count: 0), isLast: true) }
    }
  }

  /// Visits the start of each element, in a part that may be absent.
  static func elements(
    of source: (any ByteSource)?, _ visit: (String, Attributes) throws(ImportError) -> Void
  )
    throws(ImportError)
  {
    guard let source else { return }
    try read(source) { event throws(ImportError) in
      if case .start(let name, let attributes) = event { try visit(name, attributes) }
      return true
    }
  }

  private func parse(_ chunk: UnsafeBufferPointer<UInt8>, isLast: Bool) throws(ImportError) -> Bool
  {
    let text = UnsafeRawPointer(chunk.baseAddress)?.assumingMemoryBound(to: CChar.self)
    let status = XML_Parse(parser, text, Int32(chunk.count), isLast ? 1 : 0)
    if let failure { throw failure }
    guard handler != nil else { return false }
    guard status == XML_STATUS_OK else { throw ImportError(.damagedWorkbook) }
    return true
  }

  private func stop(_ error: ImportError?) {
    (failure, handler) = (error, nil)
    XML_StopParser(parser, 0)
  }

  private static func from(_ pointer: UnsafeMutableRawPointer?) -> XMLReader? {
    pointer.map { Unmanaged<XMLReader>.fromOpaque($0).takeUnretainedValue() }
  }

  private static func send(_ event: Event, to pointer: UnsafeMutableRawPointer?) {
    guard let reader = from(pointer), let handler = reader.handler else { return }
    do {
      if try !handler(event) { reader.stop(nil) }
    } catch {
      reader.stop(error)
    }
  }

  /// Returns a name without its namespace prefix, which differs from writer to writer.
  private static func localName(_ name: UnsafePointer<XML_Char>?) -> String {
    guard var start = name else { return "" }
    var cursor = start
    while cursor.pointee != 0 {
      if cursor.pointee == 0x3A { start = cursor + 1 }
      cursor += 1
    }
    return String(cString: start)
  }
}
