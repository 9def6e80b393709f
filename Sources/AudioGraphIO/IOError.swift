/// A file, speech engine or sound system that failed.
package enum IOError: Error, Equatable, Sendable {
  case unwritable(path: String, code: Int32)
  /// The reader of a pipe has gone, which is no fault and gets no message.
  case closedPipe
  case encoder(path: String, reason: String)
  case tooLongForWAV(path: String)
  case noSoundDevice
  case soundStopped
  case noProgram(String)
  case programFailed(String, said: String)
  case programHung(String)
  case notAudio(program: String)
}
