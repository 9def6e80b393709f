/// A place in a list of stocks, favorites first, any of which can be opened and explored.
package struct WatchlistCursor: Sendable {
  package var cursor: Cursor
  /// Whether commands go to the cursor and not to the list.
  package private(set) var isOpen: Bool = false
  private var lastAnnouncement: Announcement?
  /// Where each stock was left.
  private var places: [Int: Int] = [:]
  /// Each stock as the list has it, whatever measure it was left on.
  private let listed: [any Figure]
  private let startsAtEnd: Bool
  /// Whether it is a portfolio's list, in which favorites do not come first.
  private let isRanked: Bool

  /// The cursor's series must already be in the order of `Watchlist.ordered(_:favorites:)`.
  package init(_ cursor: Cursor, startsAtEnd: Bool, isRanked: Bool = false) {
    (self.cursor, self.startsAtEnd, self.isRanked) = (cursor, startsAtEnd, isRanked)
    listed = cursor.homes
    select(0)
  }

  package func opening(withHint hint: Bool) -> Announcement {
    cursor.tell(
      words: Message(
        "watchlist-opening",
        [
          "row": row(after: nil), "holdings": .flag(isRanked), "count": .plain(cursor.homes.count),
          "hint": .flag(hint),
        ]))
  }

  package mutating func perform(_ action: Cursor.Action) -> Announcement {
    if isOpen {
      switch action.kind {
      case .open, .back:
        cursor.homes = listed
        cursor.show(seriesAt: cursor.seriesIndex)
        places[cursor.seriesIndex] = cursor.index
      default: return cursor.perform(action)
      }
      isOpen = false
    }
    let announcement = respond(to: action.kind)
    lastAnnouncement = announcement
    return announcement
  }

  private var rows: [Int] {
    cursor.homes.indices.filter(isFavorite) + cursor.homes.indices.filter { !isFavorite($0) }
  }

  private func isFavorite(_ position: Int) -> Bool {
    !isRanked && cursor.favorites.contains(cursor.homes[position].study.series.identifier)
  }

  /// Returns the current row, with its heading if that differs from the one before.
  private func row(after previous: Int?) -> Message {
    let favorite = isFavorite(cursor.seriesIndex)
    let text = cursor.study.writer(cursor.formatting).row(cursor.figure.row)
    guard previous.map(isFavorite) != favorite, cursor.homes.indices.contains(where: isFavorite)
    else { return text }
    return Message("titled", ["title": Watchlist.heading(isFavorites: favorite), "opening": text])
  }

  private mutating func respond(to action: ActionKind) -> Announcement {
    let rows = rows
    let place = rows.firstIndex(of: cursor.seriesIndex) ?? 0
    switch action {
    case .step(let count), .turnSeries(let count):
      let count = count.clamped(to: -rows.count...rows.count)
      let target =
        cursor.wraps
        ? (place + count + rows.count) % rows.count
        : (place + count).clamped(to: 0...rows.count - 1)
      guard target != place || cursor.wraps else { return refuse(isForward: count > 0) }
      return move(to: rows[target])
    case .first: return move(to: rows[0])
    case .last: return move(to: rows[rows.count - 1])
    case .back, .position: return move(to: cursor.seriesIndex, isFresh: true)
    case .open(.some(let name)), .series(let name):
      guard let found = cursor.position(ofSeries: name) else {
        return cursor.tell(.mistake(.unknownSeries(name, names: cursor.seriesNames)))
      }
      select(found)
      return open()
    case .open(nil): return open()
    case .repeatLast: return lastAnnouncement ?? opening(withHint: false)
    case .help, .helpOn: return cursor.tell(words: Message("watchlist-help"))
    case .summary, .braille, .favorite, .details, .play, .faster, .slower, .quit, .mistake:
      return cursor.perform(Cursor.Action(action))
    default: return cursor.tell(.mistake(.notOpen))
    }
  }

  /// A row is about the latest point, whatever zoom was left on.
  private mutating func select(_ position: Int) {
    (cursor.seriesIndex, cursor.zoom, cursor.mark) = (position, nil, nil)
    cursor.show(cursor.homes[position])
    cursor.index = cursor.study.last
  }

  private mutating func move(to position: Int, isFresh: Bool = false) -> Announcement {
    let previous = cursor.seriesIndex
    select(position)
    return cursor.tell(words: row(after: isFresh ? nil : previous))
  }

  private func refuse(isForward: Bool) -> Announcement {
    let end = Message(
      "watchlist-end", ["forward": .flag(isForward), "row": row(after: cursor.seriesIndex)])
    var announcement = cursor.tell(words: end)
    (announcement.isBoundary, announcement.cue) = (true, .boundary)
    return announcement
  }

  private mutating func open() -> Announcement {
    isOpen = true
    cursor.index =
      places[cursor.seriesIndex] ?? (startsAtEnd ? cursor.study.last : cursor.study.first)
    cursor.rotor = .point
    cursor.lastAnnouncement = nil
    return cursor.opening()
  }
}
