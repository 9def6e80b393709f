import AudioGraphImport
import AudioGraphKit

// What the series of one table are called, and what they are all about.
extension [Series] {
  /// A heading with no more telling words than this may need its file's name, as "Wheat" does.
  private static let mostTerse: Int = 3

  /// Says what a bare percentage or some lines are of, if their headings do not.
  func about(_ title: String, isWholeFile: Bool, in language: Language) -> [Series] {
    guard Lexicon.keys(in: title).count(where: { !WordList.anyTitle.has($0) }) > 1 else {
      return self
    }
    if count == 1, !self[0].domain.isOrdered, self[0].measure.isPercentage,
      WordList.percentage.has(Lexicon.key(self[0].name))
    {
      var named = self[0]
      named.shorten(to: title)
      return [named]
    }
    guard count > 1, allSatisfy({ $0.topic != nil && $0.symbol == nil || $0.owner != nil }),
      let topic = compactMap({ $0.topic }).first
    else { return self }
    let isShared = allSatisfy { $0.topic == topic }
    let subject = isShared ? Self.subject(topic, in: title, isOnly: isWholeFile, language) : title
    return map { series in
      var told = series
      if !isShared, series.naming == nil { told.shorten(to: series.name) }
      told.topic = subject
      return told
    }
  }

  /// Returns a heading, or a file's name that says all that it does and more, or both if it is terse. Only the one
  /// measure of a file can go unnamed.
  private static func subject(
    _ heading: String, in title: String, isOnly: Bool, _ language: Language
  ) -> String {
    let (own, named) = (HeadingSense.stems(in: heading), HeadingSense.stems(in: title))
    if isOnly, own.isStrictSubset(of: named), !own.isEmpty,
      !heading.contains(where: { $0.isNumber })
    {
      return title
    }
    // One of several headings may say only what tells it from the rest.
    guard own.count <= (isOnly ? mostTerse : 2 * mostTerse), named.count <= 2 * mostTerse,
      own.intersection(named).count < 2,
      !HeadingSense.echoes(heading, title)
    else { return heading }
    return language.text(Message("titled", ["title": .text(title), "opening": .text(heading)]))
  }

  /// Calls each by only what tells it from the rest: its place, or its measure without what all the
  /// headings start or end with.
  var calledShort: [Series] {
    let topics: [[String]] = compactMap {
      // A place's "Total" is no subject, but still tells its series from the rest.
      ($0.topic ?? ($0.owner == nil ? nil : $0.column?.withoutSource))?.words
    }
    guard count > 1, topics.count == count else { return self }
    let isOnePlace = allSatisfy { $0.owner == self[0].owner }
    // One among many that is in another unit is not charted, and need not be worded alike.
    let alike = indices.filter { self[$0].measure.notation == self[0].measure.notation }
    if isOnePlace, count > Self.mostMixed, alike.count == count - 1 {
      var all = self
      for (place, short) in zip(alike, alike.map { self[$0] }.calledShort) { all[place] = short }
      return all
    }
    guard isOnePlace || allSatisfy({ $0.column == self[0].column }) else { return self }
    let stem = isOnePlace ? Self.shared(by: topics, atStart: true) : 0
    let tail =
      isOnePlace ? Self.shared(by: topics.map { [String]($0.dropFirst(stem)) }, atStart: false) : 0
    let isJoined = stem > 0 && WordList.joining.has(topics[0][stem - 1])
    return zip(self, topics).map { series, topic in
      var short = series
      if stem + tail > 0 {
        short.shorten(to: Self.bare(topic.dropFirst(stem).dropLast(tail)))
        short.topic = Self.bare(topic.prefix(stem - (isJoined ? 1 : 0)) + topic.suffix(tail))
      } else if let owner = series.owner {
        short.shorten(to: isOnePlace ? topic.joined(separator: " ") : owner)
      }
      return short
    }
  }

  /// Counts the words at one end that all the headings have, as far as some mark or small word
  /// that parts them.
  private static func shared(by all: [[String]], atStart: Bool) -> Int {
    func part(_ words: [String], _ count: Int) -> ArraySlice<String> {
      atStart ? words.prefix(count) : words.suffix(count)
    }
    func isParted(_ words: [String], _ count: Int) -> Bool {
      let cut = atStart ? count : words.count - count
      return words[cut - 1] == "-" || words[cut].hasPrefix("(")
        || words[cut - 1].hasSuffix(atStart ? ":" : ",")
        || (atStart && count > 1 && WordList.joining.has(words[cut - 1]))
    }
    return (0..<(all.map { $0.count }.min() ?? 0)).last { count in
      count > 0 && all.allSatisfy { part($0, count) == part(all[0], count) && isParted($0, count) }
    } ?? 0
  }

  /// Joins words that were cut from a heading, without the marks that parted them from the rest.
  private static func bare(_ words: ArraySlice<String>) -> String {
    let text = words.joined(separator: " ").filter { !"()".contains($0) }
    return String(text.reversed().drop { ",:- ".contains($0) }.reversed())
  }
}

extension String {
  /// A file's name without the source that it cites last, as "Catch - Lee (2016)" and
  /// "Catch (Lee, 2016)" do.
  var uncited: String {
    let words = unnumbered.words
    let starts = [
      words.lastIndex { $0 == "-" || $0 == "–" },
      words.lastIndex { $0.first == "(" && $0.dropFirst().first?.isUppercase == true },
    ]
    for case let start? in starts where start > 0 {
      let years = words.indices.filter {
        words[$0].contains(")") && words[$0].count(where: { $0.isNumber }) == 4
      }
      // A name stands before the year.
      if years.last ?? 0 > start + (words[start].count == 1 ? 1 : 0) {
        return words[..<start].joined(separator: " ")
      }
    }
    return unnumbered
  }
}
