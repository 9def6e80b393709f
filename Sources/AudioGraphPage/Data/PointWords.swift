import AudioGraphKit

/// All that can be said of one point. Its value and date are kept once, and poured into the rest.
struct PointWords {
  let value: String
  let date: String

  static let names: [String] = [
    "value", "date", "jump", "next", "previous", "slider", "details", "series", "mention0",
    "mention1", "mention2",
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

  /// Returns one text for each of `names`. A step that says the same as a jump has none.
  func texts(at index: Int, in panel: Panel, isAlone: Bool) -> [String] {
    let (cursor, window) = (panel.cursor(at: index), panel.study.window)
    let jump = panel.answer(to: .move(to: index), from: index)
    let steps = [(Cursor.Action.next, index - 1), (.previous, index + 1)].map { action, start in
      panel.isTerse && window.contains(start) ? panel.answer(to: action, from: start) : jump
    }
    let words =
      [jump] + steps.map { $0 == jump ? "" : $0 } + [
        Self.slider(at: cursor), panel.answer(to: .details, from: index),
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
