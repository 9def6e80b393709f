// Changing what the cursor is confined to: the zoom and the series.
extension Cursor {
  mutating func zoom(to span: ClosedRange<Seconds>?) -> Announcement {
    guard let span, let confined = view.confined(to: span) else { return refuse(.emptyZoom) }
    (zoom, view) = (span, confined)
    index = index.clamped(to: confined.bounds)
    return tell(.zoomed)
  }

  mutating func zoom(toTyped text: String) -> Announcement {
    var words = text.words
    let joint = words.firstIndex { ["to", "until", "-"].contains($0.lowercased()) }
    if let joint { words.remove(at: joint) }
    // "5 march 10 april" parts most evenly in the middle, so that is tried first.
    let cuts = words.indices.dropFirst().sorted {
      (2 * $0 - words.count).magnitude < (2 * $1 - words.count).magnitude
    }
    let pairs = (joint.map { [$0] } ?? cuts).map {
      (words[..<$0].joined(separator: " "), words[$0...].joined(separator: " "))
    }
    let isOneDate = joint == nil && series.precision != nil && (try? TypedDate(text)) != nil
    for (from, to) in isOneDate ? [(text, text)] : pairs {
      if let span = span(from: from, to: to) { return zoom(to: span) }
    }
    return tell(.mistake(.notASpan(text)))
  }

  mutating func changeSeries(named name: String) -> Announcement {
    guard let found = position(ofSeries: name) else {
      return tell(.mistake(.unknownSeries(name, names: seriesNames)))
    }
    return changeSeries(to: found)
  }

  /// Finds a series by its name or symbol, or by a beginning that only it has.
  func position(ofSeries name: String) -> Int? {
    if let exact = views.firstIndex(where: { $0.series.isCalled(name) }) { return exact }
    let begun = views.indices.filter { position in
      let series = views[position].series
      return [series.name, series.identifier].contains {
        $0.lowercased().hasPrefix(name.lowercased())
      }
    }
    return begun.count == 1 && !name.isEmpty ? begun[0] : nil
  }

  mutating func changeSeries(to position: Int) -> Announcement {
    let (old, key) = (series, series.keys[index])
    seriesIndex = position
    if (old.precision == nil) != (series.precision == nil) { (zoom, markKey) = (nil, nil) }
    applyZoom()
    settle(on: key, from: old)
    return land(
      on: index, .series(isSameDate: series.x(forKey: series.keys[index]) == old.x(forKey: key)))
  }

  /// Confines the current series to the zoom, which is dropped if it holds none of its points.
  mutating func applyZoom() {
    guard zoom != nil || view.isZoomed else { return }
    let confined = view.confined(to: zoom)
    if confined == nil { zoom = nil }
    view = confined ?? view.confined(to: nil) ?? view
  }

  /// Moves to the point of the current series that matches a key of another.
  mutating func settle(on key: Seconds, from old: Series) {
    var key = key
    if old.labels != nil, let same = series.key(labelled: old.x(forKey: key)) { key = same }
    // A whole day's value is its last.
    if old.precision == .day, series.precision == .second { key += Timestamp.secondsPerDay - 1 }
    index = (series.index(atOrBefore: key) ?? 0).clamped(to: view.bounds)
  }

  private func span(from: String, to: String) -> ClosedRange<Seconds>? {
    guard series.precision != nil else {
      guard let start = series.key(labelled: from), let end = series.key(labelled: to) else {
        return nil
      }
      return min(start, end)...max(start, end)
    }
    guard let first = try? TypedDate(from), let second = try? TypedDate(to) else { return nil }
    return try? TypedDate.span(from: first, to: second, in: series, near: series.keys[index])
  }
}

extension Series {
  /// Returns the row that a label or a number from 1 names, in a series without dates.
  package func key(labelled text: String) -> Seconds? {
    guard let labels else { return Seconds(text.words.last ?? "").flatMap { $0 > 0 ? $0 : nil } }
    let wanted = text.printable.lowercased()
    let found =
      labels.firstIndex(of: text) ?? labels.firstIndex { $0.printable.lowercased() == wanted }
    return found.map { Seconds($0 + 1) }
  }
}
