import AudioGraphKit

extension [Series] {
  /// More lines than this, of several measures for several places, make no one chart.
  private static let mostMixed: Int = 6

  /// Among more places than this, a few groups of them are no rivals of the rest.
  private static let fewPlaces: Int = 8

  /// So few places can be told side by side.
  private static let mostSideBySide: Int = 3
  /// Parts of an amount are all above what a rate or a score may be, and within this factor.
  private static let leastAmount: Double = 1000
  private static let mostUnlike: Double = 20

  /// A heading with no more telling words than this may need its file's name, as "Wheat" does.
  private static let mostTerse: Int = 3

  /// A title names a heading if they have this share of their words in common.
  private static let leastLikeness: Double = 0.5

  /// Returns what to chart of one table that has several measures for each of its places, and the
  /// headings of the measures that are then left out.
  func narrowed(title: String) -> (series: [Series], kept: String, others: [String])? {
    var headings: [String] = []
    var counts: [String: Int] = [:]
    for series in self {
      guard let heading = series.column, series.owner != nil, !series.measure.isPrice else {
        return nil
      }
      if counts[heading] == nil { headings.append(heading) }
      counts[heading, default: 0] += 1
    }
    let most = counts.values.max() ?? 0
    // A measure that few places have, or that is zero in most, would hide most of the table.
    let common = headings.filter { counts[$0] ?? 0 > most / 2 }
    func isTelling(_ heading: String) -> Bool {
      self.count { $0.column == heading && $0.values.contains { $0 != 0 } } > most / 2
    }
    func isTotal(_ heading: String) -> Bool {
      Lexicon.keys(in: heading).first.map(WordList.total.has) == true
    }
    guard headings.count > 1, most > 1, count > Self.mostMixed,
      let kept = Self.heading(among: common, namedBy: title)
        ?? common.first(where: HeadingSense.isWhole) ?? common.first(where: isTotal)
        ?? common.first(where: isTelling)
        ?? common.first
    else { return nil }
    let chosen = filter { $0.column == kept }.map { series in
      var named = series
      named.name = series.owner ?? series.name
      return named
    }
    return (chosen, kept, headings.filter { $0 != kept })
  }

  /// Returns the one heading that is most like a title, if they share half of their words. Words that
  /// every heading has tell none from the rest.
  private static func heading(among headings: [String], namedBy title: String) -> String? {
    let all = headings.map(HeadingSense.stems)
    let wanted = HeadingSense.stems(in: title)
    let likenesses = all.map { own -> Double in
      let telling = own.union(wanted).filter { word in !all.allSatisfy { $0.contains(word) } }
      let shared = telling.count { own.contains($0) && wanted.contains($0) }
      return Double(shared) / Double(Swift.max(1, telling.count))
    }
    guard let best = likenesses.max(), best >= leastLikeness,
      likenesses.count(where: { $0 == best }) == 1
    else { return nil }
    return likenesses.firstIndex(of: best).map { headings[$0] }
  }

  /// Returns one series for each of a few places, with a bar for each measure, if the table is of one
  /// date and its measures look like parts of one amount.
  var byMeasure: [Series]? {
    var owners: [String] = []
    for owner in compactMap({ $0.owner }) where !owners.contains(owner) { owners.append(owner) }
    let places = owners.map { owner in filter { $0.owner == owner } }
    let totals = places.first?.indices.map { part in
      places.reduce(0) { $0 + ($1.count > part ? $1[part].values[0] : 0) }
    }
    guard owners.count <= Self.mostSideBySide, let least = totals?.min(), let most = totals?.max(),
      least > Self.leastAmount, most <= Self.mostUnlike * least,
      places.allSatisfy({ $0.map { $0.column } == places[0].map { $0.column } }),
      allSatisfy({
        $0.count == 1 && $0[0].x == self[0][0].x && $0.remarks.isEmpty
          && $0.measure.notation == self[0].measure.notation
          && !HeadingSense.isRate($0.column ?? "")
      })
    else { return nil }
    let period = Message("bars-period", ["period": .span(of: Study(of: self[0]))])
    let turned = zip(owners, places).compactMap { owner, parts -> Series? in
      var series = try? Series(
        name: owner, labels: parts.map { $0.topic ?? $0.column ?? "" },
        values: parts.map { $0.values[0] }, kind: self[0].kind)
      series?.unit = self[0].unit
      series?.currency = self[0].currency
      series?.omissions = [period] + self[0].omissions
      return series
    }
    return turned.count == owners.count ? turned : nil
  }

  /// Says what a bare percentage or the measures of some places are of, if their headings do not.
  func about(_ title: String, in language: Language) -> [Series] {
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
    guard count > 1, allSatisfy({ $0.owner != nil && $0.topic != nil }) else { return self }
    var subject = title
    if let topic = self[0].topic, allSatisfy({ $0.topic == topic }) {
      // A long heading explains itself.
      let own = HeadingSense.stems(in: topic)
      guard own.count <= Self.mostTerse, own != HeadingSense.stems(in: title) else { return self }
      if own.isEmpty || !own.isSubset(of: HeadingSense.stems(in: title))
        || topic.contains(where: { $0.isNumber })
      {
        guard !HeadingSense.echoes(topic, title) else { return self }
        subject = language.text(
          Message("titled", ["title": .text(title), "opening": .text(topic)]))
      }
    } else if !allSatisfy({ $0.owner == self[0].owner && $0.naming != nil }) {
      return self
    }
    return map { series in
      var told = series
      told.topic = subject
      return told
    }
  }

  /// The countries of a table that has a few regions or groups too, which would top any ranking.
  var withoutBlocs: [Series] {
    let owners = compactMap { $0.owner }
    // Beside the world and its regions, any other total is that of some group.
    let hasWorld =
      owners.contains(where: HeadingSense.isEverything)
      && owners.contains(where: HeadingSense.isBloc)
    func isBloc(_ series: Series) -> Bool {
      guard let name = series.owner else { return false }
      return HeadingSense.isBloc(name)
        || (hasWorld && HeadingSense.hintsAtWhole(name) && !HeadingSense.isEverything(name))
    }
    let blocs = filter(isBloc)
    guard count > Self.fewPlaces, blocs.count * 3 < count, let name = blocs.first?.owner,
      allSatisfy({ $0.column == self[0].column && !$0.measure.isPrice })
    else { return self }
    let note = Message("omitted-groups", ["count": .count(blocs.count), "name": .quoted(name)])
    return filter { !isBloc($0) }.map { series in
      var noted = series
      noted.omissions.append(note)
      return noted
    }
  }

  /// Calls each by only what tells it from the rest: its place, or its measure without what all the
  /// headings start or end with.
  var calledShort: [Series] {
    let topics: [[String]] = compactMap { $0.topic?.words }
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
    let words = words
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
    return self
  }
}
