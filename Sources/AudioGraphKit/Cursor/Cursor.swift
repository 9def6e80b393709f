/// A place in a chart that takes actions and answers with announcements.
///
///     var cursor = Cursor(series)
///     cursor.perform(.maximum).full.written  // "131.00, Friday, November 29, 2024, …"
///
/// It is a plain value with no effects: the caller speaks, prints or sounds what it returns.
public struct Cursor: Sendable {
  /// Whether stepping past one end goes round to the other.
  public var wraps: Bool = false
  /// The symbols, or else names, of the favorite series.
  public var favorites: Set<String> = []
  /// How numbers and dates are written.
  public var formatting: Formatting
  /// The seconds that playing the whole of ``visibleSeries`` should take.
  public var playDuration: Double = 5
  /// What `next` and `previous` step by.
  public internal(set) var rotor: Rotor = .point
  /// The position of the current series among those given.
  public internal(set) var seriesIndex: Int = 0
  /// The index of the current point in the whole series.
  public internal(set) var index: Int = 0

  var views: [View]
  var zoom: ClosedRange<Seconds>?
  var markKey: Seconds?
  var lastAnnouncement: Announcement?

  /// Creates a cursor on the first point of a series. It can change to any of `others`.
  public init(_ series: Series, others: [Series] = [], formatting: Formatting = .init()) {
    views = ([series] + others).map(View.init)
    self.formatting = formatting
  }

  /// The current series.
  public var series: Series { view.series }
  /// The part of the current series that the cursor is confined to.
  public var visibleSeries: Series { view.part.series }
  /// The indices of the points in ``visibleSeries``.
  public var visibleRange: ClosedRange<Int> { view.bounds }
  /// The current point.
  public var point: DataPoint { series[index] }
  /// The current point's place between the lowest and highest visible value, from 0 to 1.
  public var fraction: Double { view.part.scale.fraction(of: series.values[index]) }

  /// The rotors that apply to what is visible.
  public var availableRotors: [Rotor] {
    var view = view
    return Rotor.all.filter { view.offers($0) }
  }

  /// Returns the words to begin with: the latest value, where the cursor is, and a hint if asked.
  public func opening(withHint hint: Bool = false) -> Announcement { tell(.opening(hint: hint)) }

  /// Does what is asked, and returns what to say and sound.
  @discardableResult
  public mutating func perform(_ action: Action) -> Announcement {
    let announcement = respond(to: action.kind)
    lastAnnouncement = announcement
    lastAnnouncement?.stretch = nil
    return announcement
  }

  /// Follows a typed command such as "next 5" or "goto 5 mar 2024". A mistake keeps the place.
  @discardableResult
  public mutating func perform(command: String) -> Announcement {
    perform(Action(CommandParser.parse(command)))
  }

  /// Replaces the current series, as when new prices arrive.
  ///
  /// The cursor keeps its date, or takes the last point before it. The zoom and mark are kept.
  public mutating func replaceSeries(with series: Series) {
    let (old, key) = (self.series, self.series.keys[index])
    if (old.precision == nil) != (series.precision == nil) { (zoom, markKey) = (nil, nil) }
    views[seriesIndex] = View(series)
    applyZoom()
    settle(on: key, from: old)
    lastAnnouncement = nil
  }

  var view: View {
    get { views[seriesIndex] }
    _modify { yield &views[seriesIndex] }
  }

  package var analysis: Analysis { view.whole }
  package var visibleAnalysis: Analysis { view.part }
  package var hasMark: Bool { markKey != nil }
  package var seriesNames: [String] { views.map(\.series.identifier) }

  /// Returns the points that a rotor lands on. The point rotor lists none.
  package mutating func stops(of rotor: Rotor) -> [Int] { view.stops(rotor) }

  func tell(_ answer: Answer, previous: Int? = nil) -> Announcement {
    let situation = Situation(
      view: view, index: index, previous: previous ?? index, rotor: rotor, formatting: formatting)
    let language = formatting.language
    var announcement = Announcement(
      terse: language.say(answer, in: situation, terse: true),
      full: language.say(answer, in: situation, terse: false), point: point)
    if case .mistake = answer { announcement.isError = true }
    return announcement
  }

  /// The words for the current point: those of the move that came here, if it was the last action.
  var positionWords: Phrase {
    lastAnnouncement.flatMap { $0.fraction == nil ? nil : $0.full } ?? tell(.landed(.jump)).full
  }

  package func tell(words: Phrase) -> Announcement {
    Announcement(terse: words, full: words, point: point)
  }

  private mutating func respond(to action: ActionKind) -> Announcement {
    switch action {
    case .step(let count): return step(count)
    case .first: return land(on: view.bounds.lowerBound, .jump)
    case .last: return land(on: view.bounds.upperBound, .jump)
    case .minimum: return land(on: view.low, .jump)
    case .maximum: return land(on: view.high, .jump)
    case .worst, .best: return goToLargestMove(isFall: action == .worst)
    case .index(let target): return land(on: target.clamped(to: view.bounds), .jump)
    case .time(let time): return go(to: time)
    case .goTo(let text): return go(toTyped: text)
    case .beyond(let value, let isAbove): return goBeyond(value, isAbove: isAbove)
    case .rotor(let chosen): return choose(chosen)
    case .turnRotor(let turn): return turnRotor(by: turn)
    case .zoom(let span): return zoom(to: series.precision == nil ? nil : span)
    case .zoomTyped(let text): return zoom(toTyped: text)
    case .zoomOut:
      zoom = nil
      applyZoom()
      return tell(.zoomedOut)
    case .series(let name): return changeSeries(named: name)
    case .turnSeries(let turn):
      guard views.count > 1 else { return refuse(.onlySeries) }
      return changeSeries(to: (seriesIndex + turn + views.count) % views.count)
    case .details: return tell(.details)
    case .position: return tell(.position)
    case .repeatLast: return lastAnnouncement ?? opening()
    case .mark:
      markKey = series.keys[index]
      return tell(.marked)
    case .compare(let price): return compare(with: price)
    case .play: return play()
    case .faster, .slower: return changeSpeed(isFaster: action == .faster)
    case .summary: return summarize()
    case .braille: return tell(words: Phrase(written: view.part.braille(), spoken: ""))
    case .favorite:
      favorites.formSymmetricDifference([series.identifier])
      return tell(.favorite(isOn: favorites.contains(series.identifier)))
    case .help: return tell(.help)
    case .quit:
      var announcement = tell(.goodbye)
      announcement.isQuit = true
      return announcement
    case .open, .back: return tell(.mistake(.noWatchlist))
    case .mistake(let mistake): return tell(.mistake(mistake))
    }
  }

  private func compare(with price: Double?) -> Announcement {
    if let price {
      guard Series.supports(price) else { return tell(.mistake(.notAPrice(String(price)))) }
      return tell(.compared(from: price, markIndex: nil))
    }
    guard let mark = markKey.flatMap(series.index(atOrBefore:)) else {
      return tell(.mistake(.noMark))
    }
    return tell(.compared(from: series.values[mark], markIndex: mark))
  }

  private func play() -> Announcement {
    let start = index == view.bounds.upperBound ? view.bounds.lowerBound : index
    var announcement = tell(.playing(from: start))
    announcement.stretch = start...view.bounds.upperBound
    return announcement
  }

  private mutating func changeSpeed(isFaster: Bool) -> Announcement {
    let durations: [Double] = [1, 2, 3, 5, 8, 12, 20, 30, 60, 120, 300]
    let next =
      isFaster ? durations.last { $0 < playDuration } : durations.first { $0 > playDuration }
    playDuration = next ?? playDuration
    return next == nil ? refuse(.speed(seconds: playDuration)) : tell(.speed(seconds: playDuration))
  }

  private func summarize() -> Announcement {
    let summary = Summary(of: view.part, detail: .standard, formatting: formatting).phrase
    return tell(words: view.isZoomed ? "\(tell(.zoomed).terse) \(summary)" : summary)
  }
}
