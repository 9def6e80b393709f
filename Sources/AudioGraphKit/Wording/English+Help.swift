extension English {
  /// Returns one short group of commands, or with nil, the way to the groups.
  static func help(on topic: HelpTopic?) -> String {
    switch topic {
    case nil:
      "Try next, max, summary or quit. For more, type help and then move, find, rotor, ask, view or sound."
    case .move:
      """
      next and previous, with a count or without. first and last. goto and a date, such as 5 March \
      or 1 week ago. In a grid, up and down.
      """
    case .find: "max and min. best and worst, for the largest moves. above or below, and a price."
    case .rotor:
      "rotor and a name sets what next steps by: \(sample(Rotor.allCases.map { $0.name }, limit: 30))."
    case .ask:
      "summary, details, where, repeat and braille. mark, and later compare. compare and a price or a date."
    case .view:
      "zoom and two dates, or a length such as 6 months or ytd. zoom out. series or measure, and a name. favorite."
    case .sound: "play, from here to the end. faster and slower set its pace."
    }
  }
}
