extension Cursor {
  mutating func land(on target: Int, _ landing: Landing) -> Announcement {
    let previous = index
    index = target
    var announcement = tell(.landed(landing), previous: previous)
    announcement.fraction = fraction
    announcement.cue = cue(after: previous, landing)
    return announcement
  }

  /// Tells why the cursor stays where it is.
  func refuse(_ answer: Answer) -> Announcement {
    var announcement = tell(answer)
    announcement.isBoundary = true
    announcement.cue = .boundary
    return announcement
  }

  mutating func step(_ count: Int) -> Announcement {
    guard count != 0 else { return land(on: index, .jump) }
    let isForward = count > 0
    guard rotor != .point else {
      guard let target = stop(count, among: view.bounds.lowerBound..<view.bounds.upperBound + 1)
      else { return refuse(.atEnd(isForward: isForward)) }
      return land(on: target, .step)
    }
    guard let target = stop(count, among: view.stops(rotor)) else {
      return refuse(.noStop(isForward: isForward))
    }
    return land(on: target, view.landing(on: target, by: rotor))
  }

  mutating func choose(_ chosen: Rotor) -> Announcement {
    guard chosen == .point || !view.stops(chosen).isEmpty else {
      return refuse(.rotorUnavailable(chosen))
    }
    rotor = chosen
    return tell(.rotorChosen)
  }

  mutating func turnRotor(by turn: Int) -> Announcement {
    let all = Rotor.all
    var place = all.firstIndex(of: rotor) ?? 0
    repeat { place = (place + turn + all.count) % all.count } while !view.offers(all[place])
    rotor = all[place]
    return tell(.rotorChosen)
  }

  mutating func goToLargestMove(isFall: Bool) -> Announcement {
    let moves = view.largestMoves()
    guard let found = isFall ? moves.fall : moves.rise else {
      return refuse(.noMove(isFall: isFall))
    }
    return land(on: view.bounds.lowerBound + found, .move(isLargest: true))
  }

  mutating func goBeyond(_ value: Double, isAbove: Bool) -> Announcement {
    guard Series.supports(value) else { return tell(.mistake(.notAPrice(String(value)))) }
    let (rest, style) = (index + 1..<view.bounds.upperBound + 1, view.whole.style)
    let sign: Double = isAbove ? 1 : -1
    let found = series.values.scan { values in
      // A value that is said as 104.00 is not above 104, whatever dust its export added.
      rest.first {
        sign * values[$0] > sign * value && sign * style.digits(values[$0]).value > sign * value
      }
    }
    guard let found else { return refuse(.noneBeyond(value, isAbove: isAbove)) }
    return land(on: found, .jump)
  }

  mutating func go(to time: Timestamp) -> Announcement {
    guard let precision = series.precision else {
      return tell(.mistake(.unknownLabel(time.iso(.day))))
    }
    let start = precision == .second ? time.seconds : time.midnight.seconds
    return go(within: start...time.seconds, toEnd: true)
  }

  mutating func go(toTyped text: String) -> Announcement {
    guard series.precision != nil else {
      guard let key = series.key(labelled: text) else { return tell(.mistake(.unknownLabel(text))) }
      return go(within: key...key, toEnd: true)
    }
    do {
      let typed = try TypedDate(text)
      let span = try typed.span(in: visibleSeries, near: series.keys[index])
      return go(within: span, toEnd: typed.namesDayOrTime)
    } catch {
      return tell(.mistake(error.mistake(text)))
    }
  }

  private mutating func go(within span: ClosedRange<Seconds>, toEnd: Bool) -> Announcement {
    let (found, offset) = (visibleSeries.indices(within: span), view.bounds.lowerBound)
    if !found.isEmpty {
      return land(on: offset + (toEnd ? found.upperBound - 1 : found.lowerBound), .jump)
    }
    return land(on: offset + max(0, found.lowerBound - 1), .near(isBefore: found.lowerBound > 0))
  }

  /// Returns the stop `count` away, or the furthest there is, or nil if there is none that way.
  private func stop<Stops: RandomAccessCollection<Int>>(_ count: Int, among stops: Stops) -> Int?
  where Stops.Index == Int {
    let total = stops.count
    let nearest =
      (count > 0 ? stops.partitionIndex { $0 > index } : stops.partitionIndex { $0 >= index } - 1)
      - stops.startIndex
    let further = count - count.signum()
    if wraps, total > 0 {
      return stops[stops.startIndex + ((nearest + further % total) % total + total) % total]
    }
    guard (0..<total).contains(nearest) else { return nil }
    let place = (nearest + further.clamped(to: -total...total)).clamped(to: 0...total - 1)
    return stops[stops.startIndex + place]
  }

  private func cue(after previous: Int, _ landing: Landing) -> Cue? {
    if case .gap = landing { return .hole }
    if (index - previous).magnitude == 1, view.followsHole(max(index, previous)) { return .hole }
    if view.part.range > 0, index == view.high { return .highest }
    if view.part.range > 0, index == view.low { return .lowest }
    return index == view.bounds.lowerBound || index == view.bounds.upperBound ? .boundary : nil
  }
}
