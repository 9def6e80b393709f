import AudioGraphKit
import AudioGraphSound
import Dispatch

/// How a score is to be heard, apart from its notes.
package struct Listening: Sendable {
  package var sampleRate: Int = 48_000
  package var isMono: Bool = false
  package var volume: Double = 1
  package var speaker: Speaker = Speaker()

  package init() {}

  package func synthesizer(for score: Score) throws(SoundError) -> Synthesizer {
    var synthesizer = try Synthesizer(score, sampleRate: sampleRate, isMono: isMono)
    synthesizer.volume = volume
    return synthesizer
  }
}

/// Plays one sound at a time, in the background. A new sound cuts off the last, so none queues.
package final class Player: @unchecked Sendable {
  package struct Status: Sendable {
    fileprivate var turn: Int = 0
    package fileprivate(set) var isPlaying: Bool = false
    /// How much of the latest sound has been heard, not counting speech.
    package fileprivate(set) var seconds: Double = 0
    fileprivate var failure: (any Error)?
    /// How often the sound in hand has been found where it was, or nil if there is none.
    fileprivate var stillLooks: Int?
  }

  /// Touched only on `queue`.
  private let device: any SoundDevice
  private let queue: DispatchQueue = DispatchQueue(label: "player")
  private let shared: Locked<Status> = Locked(Status())
  private let listening: Listening
  private let sounds: DispatchGroup = DispatchGroup()
  private let watch: any DispatchSourceTimer

  /// An interactive player keeps less in hand, so that it answers a key sooner.
  package init(_ listening: Listening, isInteractive: Bool) throws(Problem) {
    let format = DeviceFormat(
      sampleRate: listening.sampleRate, channelCount: listening.isMono ? 1 : 2,
      bufferSeconds: isInteractive ? 0.06 : 0.1)
    guard let device = format.open() else { throw .noSoundDevice }
    (self.device, self.listening) = (device, listening)
    // A suspended device neither takes samples nor fails. Looks are counted, and not seconds,
    // since the clock also runs while this program is suspended. Headphones may take a few to wake.
    watch = DispatchSource.makeTimerSource()
    watch.setEventHandler { [shared] in
      shared.update { status in
        status.stillLooks? += 1
        if status.stillLooks == 10 {
          (status.failure, status.isPlaying) = (Problem.soundStopped, false)
        }
      }
    }
    watch.schedule(deadline: .now() + 0.5, repeating: 0.5)
    watch.activate()
  }

  deinit { watch.cancel() }

  package var status: Status { shared.value }

  /// Starts a score and returns at once.
  package func start(_ score: Score) throws(SoundError) {
    let synthesizer = try listening.synthesizer(for: score)
    let turn = shared.update { status in
      (status.turn, status.isPlaying, status.seconds) = (status.turn + 1, true, 0)
      return status.turn
    }
    queue.async(group: sounds) { [self] in
      do {
        try sound(synthesizer, turn: turn)
      } catch {
        shared.update { $0.failure = error }
      }
      shared.update { ($0.isPlaying, $0.stillLooks) = ($0.isPlaying && $0.turn != turn, nil) }
    }
  }

  package func stop() {
    shared.update { ($0.turn, $0.isPlaying) = ($0.turn + 1, false) }
  }

  /// Plays a score to its end.
  package func play(_ score: Score) throws {
    try start(score)
    try wait()
  }

  package func wait() throws {
    while sounds.wait(timeout: .now() + 0.5) == .timedOut { try check() }
    try check()
  }

  /// Throws, once, whatever has gone wrong in the background.
  package func check() throws {
    if let failure = shared.update({ $0.failure.take() }) { throw failure }
  }

  private func sound(_ synthesizer: Synthesizer, turn: Int) throws {
    var (synthesizer, written, spoken) = (synthesizer, 0.0, 0.0)
    let rate = listening.sampleRate
    func isWanted(backlog: Double? = nil) -> Bool {
      shared.update { status in
        status.stillLooks = 0
        if status.turn == turn, let backlog {
          status.seconds = max(status.seconds, written - spoken - backlog)
        }
        return status.turn == turn
      }
    }
    func speak(_ words: Phrase) throws -> [Float] {
      try listening.speaker.samples(of: words, sampleRate: rate) { isWanted() }
    }
    // Blocks of 10 ms, since a new sound must wait for the block in hand.
    while isWanted(backlog: written > 0 ? device.backlog : nil),
      let block = try synthesizer.next(frames: rate / 100, speak: speak)
    {
      try device.write(block)
      let seconds = Double(block.count / synthesizer.channelCount) / Double(rate)
      (written, spoken) = (written + seconds, spoken + (synthesizer.isSpeaking ? seconds : 0))
    }
    if written > 0, isWanted() { try device.drain { isWanted(backlog: $0) } }
    if written > 0, !isWanted() { device.discard() }
  }
}
