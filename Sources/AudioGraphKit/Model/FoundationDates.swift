// Foundation's dates come in only here, since a browser has none.
#if !hasFeature(Embedded)
  #if canImport(FoundationEssentials)
    import FoundationEssentials
  #else
    import Foundation
  #endif

  extension Timestamp {
    /// Creates the time that clocks in `timeZone` show at `date`, or nil outside the years 1 to 9999.
    public init?(_ date: Date, timeZone: TimeZone) {
      guard date.timeIntervalSince1970.magnitude < 1e12 else { return nil }
      let offset = Seconds(timeZone.secondsFromGMT(for: date))
      self.init(seconds: Seconds(date.timeIntervalSince1970.rounded(.down)) + offset)
      guard Self.supportedSeconds.contains(seconds) else { return nil }
    }

    /// Returns the instant at which clocks in `timeZone` show this time.
    public func date(in timeZone: TimeZone) -> Date {
      func instant(offsetAt date: Date) -> Date {
        Date(timeIntervalSince1970: Double(seconds - Seconds(timeZone.secondsFromGMT(for: date))))
      }
      return instant(offsetAt: instant(offsetAt: Date(timeIntervalSince1970: Double(seconds))))
    }
  }

  extension Series {
    /// Creates a series from dates, in any order, and their values.
    ///
    /// Dates are said as clocks in `timeZone` show them, so give the exchange's zone. With one
    /// point a day, times are left out.
    public init(
      name: String, dates: [Date], values: [Double], timeZone: TimeZone, kind: Kind = .price
    ) throws(SeriesError) {
      var times: [Timestamp] = []
      for (index, date) in dates.enumerated() {
        guard let time = Timestamp(date, timeZone: timeZone) else {
          throw SeriesError(.dateOutOfRange, at: index)
        }
        times.append(time)
      }
      let order = dates.indices.sorted { (dates[$0], $0) < (dates[$1], $1) }
      try self.init(name: name, kind: kind, rows: Rows(times: times, order: order, values: values))
    }
  }
#endif
