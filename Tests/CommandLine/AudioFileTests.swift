import AudioGraphIO
import AudioGraphKit
import AudioGraphSound
import Foundation
import Testing

private func score() throws -> Score { try Score(of: Series(name: "A", values: [1, 2, 3])) }

@Test(arguments: [("wav", "RIFF"), ("FLAC", "fLaC"), ("ogg", "OggS"), ("opus", "OggS")])
func aScoreIsWrittenInTheFormatThatItsNameGives(ending: String, magic: String) throws {
  let file = FileManager.default.temporaryDirectory.appendingPathComponent("\(UUID()).\(ending)")
  defer { try? FileManager.default.removeItem(at: file) }
  var options = AudioFileOptions()
  (options.sampleRate, options.isMono) = (8000, true)
  #expect(try score().write(to: file.path, options: options) == 5)
  #expect(try Data(contentsOf: file).starts(with: magic.utf8))
}

@Test(arguments: [
  ("a.txt", 44_100, "a.txt: the name gives no audio format."),
  ("/no/such/a.wav", 44_100, "/no/such/a.wav: cannot be written: no such file"),
  ("/no/such/a.wav", 10, "sample rate"),
])
func aFileThatCannotBeWrittenSaysWhy(path: String, rate: Int, words: String) {
  var options = AudioFileOptions()
  options.sampleRate = rate
  let error = #expect(throws: AudioFileError.self) { try score().write(to: path, options: options) }
  #expect(error?.path == path && error?.description.contains(words) == true)
  #expect((error?.cause == .unwritable) == words.contains("cannot be written"))
  #expect((error?.cause == .unknownFormat) == words.contains("format"))
}
