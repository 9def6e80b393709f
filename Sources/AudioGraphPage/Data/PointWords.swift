import AudioGraphKit

/// All that can be said of one point. Its value and date are kept once, and poured into the rest.
struct PointWords {
  let value: String
  let date: String

  static let names: [String] = [
    "value", "date", "full", "slider", "details", "series", "mention0", "mention1", "mention2",
  ]

  init(at cursor: Cursor) {
    let subject = cursor.study.subject
    (value, date) = (
      subject.say(.value(cursor.point.value)).written, English.date(of: cursor.point, in: subject)
    )
  }

  func pattern(_ words: String) -> Pattern {
    Pattern(words).without(value, as: .value).without(date, as: .date)
  }

  /// Returns one text for each of `names`.
  func texts(at cursor: Cursor, full: String, isAlone: Bool) -> [String] {
    var asked = cursor
    let words = [
      full, Self.slider(at: cursor), asked.perform(.details).full.written,
      isAlone ? "" : cursor.words(.landed(.series(isSameDate: true))),
    ]
    return [value, date]
      + (words + English.mentions(of: cursor.point, in: cursor.study.subject)).map {
        pattern($0).text
      }
  }

  /// The full announcement without its weekday, so that value and date fit 32 cells of braille.
  static func slider(at cursor: Cursor) -> String {
    let subject = cursor.study.subject
    var cursor = cursor
    cursor.formatting = Formatting(date: { subject.say(.date(.time($0))).written })
    return cursor.words(.landed(.jump))
  }
}
