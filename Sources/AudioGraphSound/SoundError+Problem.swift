import AudioGraphKit

extension SoundError {
  package var problem: Problem { Problem(.text(description)) }
}
