extension Writer {
  func caveat(_ caveat: Caveat) -> Message {
    var dates = Dates(self)
    switch caveat {
    case .approximate: return Message("caveat-approximate")
    case .omitted(let sentence), .unit(let sentence): return sentence
    case .doubts(let found, let length): return doubts(found, length)
    case .doubtsAmong(let all, let length): return doubts(among: all, length)
    case .marked(.future, _, _, _, _), .markedAmong(_, .future): return Message("caveat-future")
    case .marked(let meaning, let first, let last, let count, let isRun):
      return Message(
        "marked",
        [
          "count": .count(count), "run": .flag(isRun),
          "first": count <= 2 || isRun ? dates(first) : nil, "last": dates(last),
          "how": meaning.message(count: count),
        ])
    case .markedAmong(let subjects, let meaning):
      return Message(
        "marked-among",
        ["names": names(subjects, limit: 2), "how": meaning.message(count: subjects.count)])
    case .splits(let splits, let length):
      let (adjusted, count): (Message, Message) = (
        .flag(splits[0].isAdjusted), .count(splits.count)
      )
      if length == .short {
        return Message("caveat-splits-short", ["adjusted": adjusted, "count": count])
      }
      let named = splits.map { Message("caveat-a-split", ["split": split($0, &dates)]) }
      return Message(
        "caveat-splits",
        ["adjusted": adjusted, "count": count, "named": named.count <= 2 ? .list(named) : nil])
    case .regrouped(let period, let isClose):
      return Message("caveat-regrouped", ["unit": .unit(period), "close": .flag(isClose)])
    case .basis(let basis, let length):
      let key = !basis.isFromTrades ? "holdings" : length == .short ? "short" : "long"
      return Message(
        "caveat-basis",
        [
          "basis": .choice(key), "dividends": .flag(basis.hasDividends),
          "names": .names(basis.leftOut),
        ])
    case .dividends(let all, _, isOnly: true):
      return Message("caveat-dividends", ["move": move(all[0].total)])
    case .dividends(let all, let unknown, _):
      // They run from the greatest return.
      let told = (all.count > Levels.few ? all.prefix(3) + all.suffix(1) : all[...]).map {
        Message("caveat-dividends-one", ["name": about($0.subject).name, "move": move($0.total)])
      }
      return Message(
        "caveat-dividends-among", ["all": .list(told), "unknown": names(unknown, limit: 2)])
    case .holes(let count, let longest):
      dates = Dates(following: self)
      return Message(
        "caveat-holes",
        ["count": .count(count), "from": dates(longest.from), "to": dates(longest.to)])
    case .pace(let change):
      return Message(
        "caveat-pace",
        [
          "before": Message("unit", ["unit": .unit(change.before)]),
          "date": date(.time(change.time)),
          "after": Message("unit", ["unit": .unit(change.after)]),
        ])
    case .missing(let count, let first):
      return Message("caveat-missing", ["count": .count(count), "date": date(first)])
    case .splitsAmong(let subjects, let isAdjusted):
      return Message(
        "caveat-splits-among", ["adjusted": .flag(isAdjusted), "names": names(subjects, limit: 3)])
    case .missingAmong(let counts) where counts.count > 3:
      return Message("caveat-missing-from", ["names": names(counts.map { $0.subject }, limit: 3)])
    case .missingAmong(let counts):
      let all = counts.map {
        Message("caveat-missing-in", ["count": .plain($1), "name": about($0).name])
      }
      return Message("caveat-missing-among", ["all": .list(all)])
    case .holesAmong(let subjects):
      return Message("caveat-holes-among", ["names": names(subjects, limit: 3)])
    }
  }

  /// Returns "4-for-1 split on June 10, 2024".
  func split(_ split: Split, _ dates: inout Dates) -> Message {
    Message(
      "split",
      [
        "ratio": .ratio(split.ratio), "reverse": .flag(split.ratio < 1),
        "date": dates(split.position),
      ])
  }
}

extension Remark.Meaning {
  func message(count: Int) -> Message {
    var (key, mark): (String, Message?) = ("footnote", nil)
    switch self {
    case .forecast, .future: key = "forecast"
    case .estimate: key = "estimate"
    case .provisional: key = "provisional"
    case .sign(let sign) where sign.allSatisfy { $0 == "*" }: key = "asterisk"
    case .sign(let sign) where sign.contains { $0.isASCII && $0.isLetter }:
      (key, mark) = ("letters", .text(sign))
    case .sign: break
    }
    return Message("marked-as", ["meaning": .choice(key), "count": .count(count), "sign": mark])
  }
}

extension Message {
  /// Returns the sentence that names the columns of a file that its chart leaves out.
  package static func omitted(columns: [String]) -> Message {
    let limit = 60
    let areFew = columns.count <= 3 && columns.reduce(0) { $0 + $1.count } <= limit
    let names = columns.prefix(areFew ? 3 : 1).map {
      Message.quoted($0, limit: $0.printable.wholeWords(within: limit).count)
    }
    return Message(
      "omitted-columns", ["count": .count(columns.count), "names": .few(names, of: columns.count)])
  }
}

extension [Statement] {
  /// The statements, with all that name left-out columns made one.
  var withOmissionsJoined: [Statement] {
    let found = enumerated().compactMap { place, statement -> (Int, count: Int, name: Message)? in
      guard case .caveat(.omitted(.entry("omitted-columns", let arguments))) = statement.fact,
        case .count(let count)? = arguments[0].value, case .list(let names)? = arguments[1].value
      else { return nil }
      return (place, count, names[0])
    }
    guard found.count > 1 else { return self }
    let count = found.reduce(0) { $0 + $1.count }
    let names = Message.few(found.prefix(2).map { $0.name }, of: count)
    var all = self
    all[found[0].0].fact = .caveat(
      .omitted(Message("omitted-columns", ["count": .count(count), "names": names])))
    for (place, _, _) in found.dropFirst().reversed() { all.remove(at: place) }
    return all
  }
}
