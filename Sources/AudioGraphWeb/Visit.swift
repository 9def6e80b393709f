import AudioGraphKit
import AudioGraphRequest

/// Where the news of kept files starts: at the newest price that the last visit had.
struct Visit {
  /// The day of the newest price, and the day that its news was counted from. Zero is none.
  private(set) var seen: Seconds
  private(set) var before: Seconds

  /// Returns nil unless the files are kept.
  init?(_ request: FormRequest) {
    guard let seen = request.typed("seen").last.flatMap({ Seconds($0) }) else { return nil }
    (self.seen, before) = (seen, request.typed("before").last.flatMap { Seconds($0) } ?? 0)
  }

  /// Files that are not yet kept may be, and this is then their first visit.
  init(firstTo files: DataFiles) {
    (seen, before) = (files.series.compactMap { $0.last?.time?.midnight.seconds }.max() ?? 0, 0)
  }

  /// With no newer prices, it is the last visit's news again.
  mutating func news(_ latest: News, of files: DataFiles) -> News {
    let newest = latest.to.seconds
    if seen != newest { before = seen < newest ? seen : 0 }
    seen = newest
    guard before != 0, before != latest.from.seconds else { return latest }
    let watched = files.portfolio?.others ?? files.series
    return News(watched, since: Timestamp(seconds: before), portfolio: files.portfolio) ?? latest
  }

  var json: JSON { .object(["seen": .string(String(seen)), "before": .string(String(before))]) }
}
