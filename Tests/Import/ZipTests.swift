import AudioGraphKit
import TestSupport
import Testing

@testable import AudioGraphImport

private let prices: String = "Date,Close\n2024-01-02,5\n2024-01-03,6\n"

private func contents(_ name: String, of bytes: [UInt8]) throws -> String? {
  try ZipArchive(bytes).source(name).map { String(decoding: try $0.all(), as: UTF8.self) }
}

@Test(arguments: 0..<16) func eachWayOfWritingAnArchiveGivesItsFilesBack(choices: Int) throws {
  var zip = Zip()
  (zip.method, zip.flags) = (choices & 8, choices & 4 == 0 ? 0 : 8)
  (zip.isWide, zip.comment) = (choices & 2 != 0, choices & 1 == 0 ? "" : "Made on Tuesday")
  let long = String(repeating: "0123456789", count: 15_000)
  let bytes = zip.archive(["a.txt": "one", "empty": "", "in/Long.txt": long])
  #expect(try ZipArchive(bytes).files == ["a.txt", "empty", "in/Long.txt"])
  #expect(try ["a.txt", "empty", "b"].map { try contents($0, of: bytes) } == ["one", "", nil])
  #expect(try contents("in/Long.txt", of: bytes) == long)
}

@Test func namesMatchWhateverTheirCaseSlashesAndEscapes() throws {
  let bytes = Zip().archive(["XL\\My Sheet.xml": "x"])
  #expect(try contents("xl/my%20sheet.xml", of: bytes) == "x")
}

@Test func anArchiveCutAnywhereIsRefused() {
  let bytes = Zip().archive(["a": prices])
  for count in 0..<bytes.count - 2 {
    #expect(throws: ImportError(.damagedArchive)) { try contents("a", of: Array(bytes[..<count])) }
  }
}

@Test(arguments: [false, true]) func aChangedByteNeverGivesOtherContents(isWide: Bool) {
  var zip = Zip()
  (zip.method, zip.isWide) = (8, isWide)
  let bytes = zip.archive(["a": prices])
  for index in bytes.indices {
    var changed = bytes
    changed[index] ^= 0xFF
    #expect([nil, prices].contains(try? contents("a", of: changed)))
  }
}

@Test(arguments: [(1, 0, Problem.locked), (0, 14, .unknownPacking)])
func anEntryThatCannotBeUnpackedSaysWhy(flags: Int, method: Int, cause: Problem) {
  var zip = Zip()
  (zip.flags, zip.method) = (flags, method)
  #expect(throws: ImportError(cause)) { try contents("a", of: zip.archive(["a": prices])) }
}

@Test func theFindersOwnFilesArePassedOver() throws {
  var zip = Zip()
  (zip.flags, zip.method) = (8, 8)
  let bytes = zip.archive([
    "Prices/": "", "Prices/.DS_Store": "\0", "__MACOSX/Prices/._.DS_Store": "\0",
    "Prices/ACME.csv": prices, "__MACOSX/Prices/._ACME.csv": "\0", "Prices/Icon\r": "",
  ])
  let found = try Import(bytes: bytes, title: "T", options: ImportOptions())
  #expect(found.series.map(\.pairs) == [["2024-01-02=5.0", "2024-01-03=6.0"]])
}

@Test func anArchiveOfSeveralFilesNamesThem() {
  let bytes = Zip().archive(["A.csv": prices, "B.csv": prices])
  #expect(throws: ImportError(.notAWorkbook(holding: ["A.csv", "B.csv"]))) {
    try Import(bytes: bytes, title: "T", options: ImportOptions())
  }
}
