import AudioGraphImport
import AudioGraphKit

extension [Series] {
  /// More lines than this, of several measures for several places, make no one chart.
  static let mostMixed: Int = 6

  /// Among more places than this, a few groups of them are no rivals of the rest.
  private static let fewPlaces: Int = 8

  /// So few other measures can each have a word.
  private static let mostGlimpsed: Int = 2

  /// So few places can be told side by side.
  private static let mostSideBySide: Int = 3
  /// Parts of an amount are all above what a rate or a score may be, and within this factor.
  private static let leastAmount: Double = 1000
  private static let mostUnlike: Double = 20

  /// One of several like measures stands out if it is over this many times a middling one.
  private static let dominance: Double = 2

  /// What rounded percentages add up to.
  private static let whole: ClosedRange<Double> = 98...102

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
    guard headings.count > 1, most > 1, count > Self.mostMixed else { return nil }
    // A measure that few places have, or that ends at zero in most, would hide most of the table.
    let usual = headings.filter { counts[$0] ?? 0 > most / 2 }
    let varied = usual.filter(varies)
    let common = varied.isEmpty ? usual : varied
    func isTelling(_ heading: String) -> Bool {
      self.count { $0.column == heading && $0.values[$0.count - 1] != 0 } > most / 2
    }
    // A place's height or area stands beside each of its readings.
    func moves(_ heading: String) -> Bool {
      contains { $0.column == heading && $0.values.min() != $0.values.max() }
    }
    func isTotal(_ heading: String) -> Bool {
      Lexicon.keys(in: heading).first.map { WordList.total.has($0) || WordList.sumOf.has($0) }
        == true
    }
    // The word for the rest may follow what all the headings say, as in "Deaths - Other causes".
    let named = common.filter {
      !$0.words.split(separator: "-").contains {
        HeadingSense.isRemainder($0.joined(separator: " "))
      }
    }
    let echoes = named.filter { HeadingSense.echoes($0.withoutSource, title) && isTelling($0) }
    let choices: [String?] = [
      common.first { WordList.outturn.has(anyOf: Lexicon.keys(in: $0)) },
      Self.heading(among: named, namedBy: title),
      echoes.count * 2 <= common.count ? echoes.first(where: isTotal) ?? echoes.first : nil,
      common.first(where: HeadingSense.isWhole), common.first(where: isTotal),
      common.first { WordList.mean.has(Lexicon.key($0)) }, largestPart(among: common),
      largestWhole?.column.flatMap { common.contains($0) ? $0 : nil },
      common.first { isTelling($0) && moves($0) },
      common.first(where: isTelling), common.first,
    ]
    guard let kept = choices.compactMap({ $0 }).first else { return nil }
    let chosen = filter { $0.column == kept }.map { series in
      var named = series
      named.name = series.owner ?? series.name
      return named
    }
    return (chosen, kept, headings.filter { $0 != kept })
  }

  /// Does as much for a table whose measures are named down a column, and calls each series by its place.
  func ofOneMeasure(title: String, takesAll: Bool) -> [Series] {
    guard allSatisfy({ $0.facet != nil && ($0.owner == nil || $0.column == self[0].column) })
    else { return self }
    let spread = map { series in
      var own = series
      (own.owner, own.column, own.topic) = (
        series.facet?.place, series.facet?.measure, series.facet?.measure
      )
      return own
    }
    guard !takesAll, let (kept, _, others) = spread.narrowed(title: title) else {
      return Set(spread.map { $0.column }).count == 1 ? spread : self
    }
    let note = Message(
      "omitted-measures", ["count": .count(others.count), "name": Self.quoted(others[0])])
    return kept.map { series in
      var noted = series
      noted.omissions.append(note)
      return noted
    }
  }

  /// Whether a measure sets any places apart. The base of their shares is the same for all at each date.
  private func varies(_ heading: String) -> Bool {
    var ends: [String: Double] = [:]
    for point in lazy.filter({ $0.column == heading }).map({ $0[$0.count - 1] }) {
      if ends.updateValue(point.value, forKey: point.x) ?? point.value != point.value {
        return true
      }
    }
    return ends.count == count { $0.column == heading }
  }

  /// Returns the largest of three or more measures, if each place's latest values add up to 100.
  private func largestPart(among headings: [String]) -> String? {
    var (places, parts): ([String?: Double], [String?: Double]) = ([:], [:])
    for series in self {
      places[series.owner, default: 0] += series.values[series.count - 1]
      parts[series.column, default: 0] += series.values[series.count - 1]
    }
    return headings.count > 2 && places.values.allSatisfy(Self.whole.contains)
      ? headings.filter { !HeadingSense.isRemainder($0) }.max { parts[$0] ?? 0 < parts[$1] ?? 0 }
      : nil
  }

  /// Says which measures are left out and, of one or two, who is highest in each at the last.
  func notes(on others: [String], beside kept: String) -> [Message] {
    // Lines have more to tell than bars, and so less room.
    let most = allSatisfy { $0.count == 1 } ? Self.mostGlimpsed : 1
    let short = others.map { $0.withoutSource }
    let names = Set(short + [kept.withoutSource]).count > others.count ? short : others
    let leaders = zip(others, names).prefix(others.count > most ? 0 : others.count)
      .compactMap { heading, name in
        filter { $0.column == heading }.withoutBlocs.leader(under: name)
      }
    return leaders.count == others.count
      ? leaders : largest + [.omitted(columns: names)]
  }

  /// The whole in the measure in which it ends highest, if they are all of one thing, as deaths by cause are.
  private var largestWhole: Series? {
    let wholes = filter { HeadingSense.isEverything($0.owner ?? "") && $0.domain.isDated }
    let ends = wholes.map { $0[$0.count - 1] }
    guard wholes.count > Self.mostGlimpsed, Set(ends.map { $0.x }).count == 1,
      Set(wholes.map { $0.measure.notation }).count == 1,
      Set(wholes.map { Lexicon.keys(in: $0.column?.withoutSource ?? "").last }).count == 1,
      let top = ends.indices.max(by: { ends[$0].value < ends[$1].value }),
      ends[top].value > Self.dominance * ends.map({ $0.value }).sorted()[(ends.count - 1) / 2],
      ends.count(where: { $0.value == ends[top].value }) == 1, wholes[top].doubts?.isEmpty != false
    else { return nil }
    return wholes[top]
  }

  private var largest: [Message] {
    guard let whole = largestWhole, let heading = whole.column, let owner = whole.owner,
      !HeadingSense.hintsAtWhole(heading)
    else { return [] }
    let value = Study(of: whole).writer(.rough).value(whole.values[whole.count - 1])
    return [
      Message(
        "omitted-largest",
        [
          "heading": Self.quoted(heading.withoutSource), "name": .text(owner.printable),
          "value": value,
        ])
    ]
  }

  private static func quoted(_ heading: String) -> Message {
    .quoted(heading, limit: heading.wholeWords(within: 60).count)
  }

  /// Gives the course of the whole, if there is one, and else the leader.
  private func leader(under heading: String) -> Message? {
    let heading = Self.quoted(heading)
    if let whole = first(where: { HeadingSense.isEverything($0.owner ?? "") }), whole.count > 1,
      whole.domain.isDated, whole.doubts?.isEmpty != false, let owner = whole.owner
    {
      let (writer, from, to) = (Study(of: whole).writer(.rough), whole[0], whole[whole.count - 1])
      return Message(
        "omitted-whole",
        [
          "heading": heading, "name": .text(owner.printable),
          "first": writer.value(from.value), "from": writer.date(from),
          "value": writer.value(to.value), "to": writer.date(to),
        ])
    }
    let places = filter { !HeadingSense.hintsAtWhole($0.owner ?? "") && $0.domain.isDated }
    let ends = places.compactMap { $0[$0.count - 1].time }.sorted()
    // A survey's one value may be of any year, but a line that ended long ago leads nothing.
    let current = places.filter {
      $0.count == 1 || $0[$0.count - 1].time.map { $0 >= ends[ends.count / 2] } == true
    }
    .sorted { $0.values[$0.count - 1] > $1.values[$1.count - 1] }
    guard current.count > 1, let owner = current[0].owner,
      case let top = current[0][current[0].count - 1],
      top.value > current[1].values[current[1].count - 1], current[0].doubts?.isEmpty != false
    else { return nil }
    let writer = Study(of: current[0]).writer(.rough)
    return Message(
      "omitted-measure",
      [
        "heading": heading, "name": .text(owner.printable),
        "value": writer.value(top.value), "date": writer.date(top),
      ])
  }

  /// Returns the one heading that is most like a title, if they share half of their words. Words that
  /// every heading has tell none from the rest.
  private static func heading(among headings: [String], namedBy title: String) -> String? {
    let all = headings.map { HeadingSense.stems(in: $0.withoutSource) }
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
    for owner in compactMap({ $0.owner }) where !owners.contains(owner) {
      guard owners.count < Self.mostSideBySide else { return nil }
      owners.append(owner)
    }
    let places = owners.map { owner in filter { $0.owner == owner } }
    let totals = places.first?.indices.map { part in
      places.reduce(0) { $0 + ($1.count > part ? $1[part].values[0] : 0) }
    }
    guard let least = totals?.min(), let most = totals?.max(),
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
      series?.unitNote = self[0].unitNote
      series?.omissions = [period] + self[0].omissions
      return series
    }
    return turned.count == owners.count ? turned : nil
  }

  /// The countries of a table that has a few regions or groups too, which would top any ranking.
  var withoutBlocs: [Series] {
    // With years across the top, each place is a column of its own.
    let isWide = allSatisfy { $0.owner == nil }
    func place(_ series: Series) -> String? { isWide ? series.name : series.owner }
    let owners = compactMap(place)
    // Beside the world and its regions, any other total is that of some group.
    let hasWorld =
      owners.contains(where: HeadingSense.isEverything)
      && owners.contains(where: HeadingSense.isBloc)
    func isBloc(_ series: Series) -> Bool {
      guard let name = place(series) else { return false }
      return HeadingSense.isBloc(name)
        || (hasWorld && HeadingSense.hintsAtWhole(name) && !HeadingSense.isEverything(name))
    }
    let blocs = filter(isBloc)
    guard count > Self.fewPlaces, blocs.count * 3 < count, let name = blocs.first.flatMap(place),
      allSatisfy({ (isWide || $0.column == self[0].column) && !$0.measure.isPrice })
    else { return self }
    let note = Message("omitted-groups", ["count": .count(blocs.count), "name": .quoted(name)])
    return filter { !isBloc($0) }.map { series in
      var noted = series
      noted.omissions.append(note)
      return noted
    }
  }
}
