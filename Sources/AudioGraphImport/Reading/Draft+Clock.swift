import AudioGraphKit

/// The clock that a file's times are on.
enum Stamp {
  case local, utc
  /// UTC with one offset added, which is an hour out for part of the year.
  case shifted
}

extension Draft {
  private static let day: Seconds = Timestamp.secondsPerDay

  /// Moves days stamped late on the evening before to their own midnights, and says if it did.
  /// The rows must be in order. The last may be a live quote, with a time of its own.
  func restoreMidnights(stamp: Stamp) -> Bool {
    func time(_ key: Seconds) -> Seconds { key - Timestamp(seconds: key).midnight.seconds }
    guard stamp != .local, offsets.isEmpty, keys.count > 1,
      keys.indices.dropFirst().dropLast().allSatisfy({ keys[$0] - keys[$0 - 1] >= Self.day - 3600 })
    else { return false }
    let regular = keys.count > 2 ? keys.dropLast() : keys[...]
    let times = Set(regular.map(time))
    guard let early = times.min(), let late = times.max(), late % 900 == 0,
      keys.count > 2 || keys[1] - keys[0] >= Self.day - 3600
    else { return false }
    // Where the clocks change, midnight is at 23:00 for part of the year and 00:00 for the rest.
    let isHourOut = late == Self.day - 3600 && times.isSubset(of: [0, late])
    if !(isHourOut && (stamp == .shifted || times.count == 2)) {
      guard stamp == .utc, late - early <= 3600, early >= 11 * 3600,
        early != 12 * 3600 || late > early
      else { return false }
      // New York's close is at Moscow's midnight, so the days themselves must show which is meant.
      let stamped = keys.map { Timestamp(seconds: $0) }
      let weekdays = Set(stamped.map { $0.weekday })
      let areMonths =
        keys.count > 2 && stamped.dropLast().allSatisfy { $0.adding(days: 1).day == 1 }
      let isNoClose = late == 23 * 3600 || late == 37 * 1800
      guard
        areMonths
          || (weekdays.contains(4)
            ? isNoClose && weekdays.contains(6) && (late > early || late % 3600 != 0)
            : weekdays.contains(6) || isNoClose)
      else { return false }
    }
    let shift = (Self.day - time(regular[regular.count - 1])) % Self.day
    func moved(_ key: Seconds) -> Seconds {
      let isUsual = time(key) % 900 == 0 && (time(key) - late).magnitude <= 3600
      if isUsual { return key + Self.day - time(key) }
      return time(key) == 0 || stamp == .shifted ? key : key + shift
    }
    guard Timestamp.supportedSeconds.contains(keys[keys.count - 1] + Self.day) else { return false }
    (keys, missing) = (keys.map(moved), missing.map(moved))
    listedSplits = listedSplits.map { (moved($0.key), $0.ratio) }
    return true
  }

  /// Puts a live quote in the place of the row for its own day, week or month, and says if it did.
  func mergeLiveRow() -> Bool {
    let (live, own) = (keys.count - 1, keys.count - 2)
    guard keys.count > 2, keys[live] > keys[own],
      keys.indices.dropFirst().dropLast().allSatisfy({ keys[$0] - keys[$0 - 1] >= Self.day - 3600 })
    else { return false }
    let times = keys.suffix(60).dropLast().map { Timestamp(seconds: $0) }
    let (start, end) = (Timestamp(seconds: keys[own]), Timestamp(seconds: keys[live]))
    let isPrice = plan.role?.isPrice == true
    let isSameDay = start.dayNumber == end.dayNumber
    if isSameDay {
      guard isPrice || times.allSatisfy({ $0.secondOfDay == 0 }) else { return false }
    } else {
      // A week or a month that is dated by its end is over, so a later quote starts a new one.
      let steps = zip(times, times.dropFirst())
      let isInWeek =
        [0, 6].contains(start.weekday) && end.dayNumber - start.dayNumber < 6
        && steps.allSatisfy { $1.dayNumber - $0.dayNumber == 7 }
      let isInMonth =
        start.day == 1 && end < start.adding(months: 1)
        && steps.allSatisfy { $0.midnight.adding(months: 1) == $1.midnight }
      guard isPrice, times.count > 2, isInWeek || isInMonth else { return false }
    }
    // The quote's other figures are of its own day, so a longer bar is only widened by them.
    for (index, extra) in plan.extras.enumerated() where !extras[index].isEmpty {
      let (old, new) = (extras[index][own], extras[index][live])
      switch extra.role {
      case .high: extras[index][live] = .maximum(old, new)
      case .low: extras[index][live] = new > 0 ? .minimum(old, new) : old
      case .volume, .dividend: extras[index][live] = .maximum(old, new)
      case .open: extras[index][live] = old.isNaN ? new : old
      default: break
      }
    }
    keys[live] = keys[own]
    select(keys.indices.filter { $0 != own })
    return true
  }
}
