extension Writer {
  /// Puts the chart's title and what is measured before an opening, each said only once.
  func titled(_ opening: Message, topic: String?) -> Message {
    titled(opening, title: formatting.title, topic: topic, unlessIn: "")
  }

  func titled(_ opening: Message, title: String?, topic: String?, unlessIn said: String) -> Message
  {
    let isNew = topic.map { !((title ?? "") + " " + said).folded.includes($0.folded) } == true
    return [isNew ? topic : nil, title].compactMap { $0 }.reduce(opening) {
      Message("titled", ["title": label($1), "opening": $0])
    }
  }
}
