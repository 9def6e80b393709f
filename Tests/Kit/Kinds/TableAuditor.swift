import AudioGraphKit
import TestSupport

/// Tests sentences about a table of labels by labels, whichever way round they tell it.
struct TableAuditor {
  let rows: [String]
  let columns: [String]
  /// By row and then by column. A NaN is missing.
  let values: [[Double]]

  private static let place: String = #"(?:for|in) (\w+)"#

  private func value(_ first: String, _ second: String) -> Double {
    let names = [first, second].map { $0 == "total" ? "Total" : $0 }
    guard let row = rows.firstIndex(where: names.contains),
      let column = columns.firstIndex(where: names.contains)
    else { return .nan }
    return values[row][column]
  }

  /// Returns the labels on the other side of the table from one, but for a whole.
  private func across(_ name: String) -> [String] {
    (rows.contains(name) ? columns : rows).filter { $0 != "Total" && $0 != "World" }
  }

  private func beside(_ name: String) -> [String] { across(across(name)[0]) }

  /// Returns the labels that are ranked in a place, from the highest, with ties together.
  private func ranks(in place: String) -> [(names: [String], value: Double)] {
    let parts = across(place == "total" ? "Total" : place).filter { $0 != "Other" }
    return Set(parts.map { value($0, place) }.filter { !$0.isNaN }).sorted(by: >).map { level in
      (parts.filter { value($0, place) == level }, level)
    }
  }

  private func rest(in place: String) -> Double {
    across(place == "total" ? "Total" : place).contains("Other") ? value("Other", place) : .nan
  }

  /// Whether "up from 5 in 2020" is true of a label's value in some place.
  private func isSince(_ said: Said, _ name: String, _ place: String) -> Bool {
    let (start, now) = (beside(place)[0], value(name, place))
    return said.isEmpty
      || said.holds("(up|down) from # in \(start)") {
        $0[1].equals(value(name, start)) && $0[1].number != now
          && ($0[0].text == "up") == (now > $0[1].number)
      } || said.holds("the same as in \(start)") { _ in now == value(name, start) }
  }

  private func steps(from start: String, to end: String) -> [(name: String, size: Double)] {
    across(start).map { ($0, value($0, end) - value($0, start)) }.filter { !$0.1.isNaN }
  }

  private var timeline: [String] { Int(rows[0]) == nil ? columns : rows }

  var claims: [Claim] { ranking + patterns + overall + data }

  private var ranking: [Claim] {
    let (place, lead) = (Self.place, "(?:(?:Grouped bar chart|Stacked chart|Grid) of Sales: )?")
    let since = #"(?:, ((?:up|down) from [^,]+|the same as in \d+))?"#
    func areNext(_ said: Said, in place: String, apart: Said) -> Bool {
      let isPlain = said.text.components(separatedBy: " at ").count == 2
      let items = said.text.contains(";") ? said.items("; ") : isPlain ? [said.text] : said.names
      return items.count < ranks(in: place).count
        && apart.isEmpty
          != (rest(in: place) < ranks(in: place)[0].value
            && rest(in: place) > ranks(in: place)[items.count].value)
        && zip(items, ranks(in: place).dropFirst()).allSatisfy { item, rank in
          Said(text: item).holds("@ at #") { $0[0].covers(rank.names) && $0[1].equals(rank.value) }
        }
    }
    return [
      Claim(
        "\(lead)(?:Of the rest, )?@ (?:is|are joint) highest ((?:for|in) .+?)\(since)(?:, and for # more)?(, apart from Other)?"
      ) { said in
        let led = said[1].text.matches(of: /(?:for|in) (\w+), at ((?:minus )?[\d.]+)/).map {
          (place: String($0.1), value: Said(text: String($0.2)))
        }
        guard let first = led.first, let names = ranks(in: first.place).first?.names else {
          return false
        }
        let all = beside(first.place == "total" ? "Total" : first.place).filter {
          ranks(in: $0).first?.names == names
        }
        return led.allSatisfy { place, value in
          ranks(in: place).first.map { said[0].covers($0.names) && value.equals($0.value) } == true
            && (!said[4].isEmpty || !(rest(in: place) >= value.number))
        } && (said[2].isEmpty || isSince(said[2], said[0].text, first.place))
          && (said[3].isEmpty || said[3].equals(all.count - led.count))
          && (said[4].isEmpty
            || (all + [first.place]).contains { rest(in: $0) >= ranks(in: $0)[0].value })
      },
      Claim("In order, \(place)(?: and \(place))?: @") { said in
        let bands = said[2].text.components(separatedBy: "; ")
        return bands.count == across(said[0].text).count
          && zip(bands, across(said[0].text)).allSatisfy { band, row in
            Said(text: band).holds("#(?: and #)? for \(row)") {
              $0[0].equals(value(row, said[0].text))
                && (said[1].isEmpty ? $0[1].isEmpty : $0[1].equals(value(row, said[1].text)))
            }
          }
      },
      Claim("In order, \(place): @") { said in
        let (column, steps) = (said[0].text, said[1].text.components(separatedBy: "; "))
        let names = steps.map { $0.words.last ?? "" }
        let told = names.map { value($0, column) }
        return across(column).filter(names.contains) == names && names[0] == across(column).first
          && names.last == across(column).last
          && steps.indices.allSatisfy { step in
            let way = step == 0 ? "" : told[step] > told[step - 1] ? "rising to " : "falling to "
            return Said(text: steps[step]).holds(way + #"# for \w+"#) { $0[0].equals(told[step]) }
          }
      },
      Claim(#"(?:For|In) (\w+), (?:all|# of the) # are below zero"#) { said in
        let all = across(said[0].text).map { value($0, said[0].text) }
        return said[2].equals(all.count)
          && said[said[1].isEmpty ? 2 : 1].equals(all.count { $0 < 0 })
      },
      Claim("Next \(place) comes? (.+?)(, apart from Other)?") {
        areNext($0[1], in: $0[0].text, apart: $0[2])
      },
      Claim("Next comes? (.+?)(, apart from Other)?") { said in
        (rows + columns).contains { areNext(said[0], in: $0, apart: said[1]) }
      },
      Claim("The (?:joint )?lowest( named)?(?: \(place))? (?:is|are) @ at #") { said in
        (said[1].isEmpty ? rows + columns : [said[1].text]).contains { place in
          guard let last = ranks(in: place).last else { return false }
          return said[2].covers(last.names) && said[3].equals(last.value)
            && said[0].isEmpty == !(rest(in: place) <= last.value)
        }
      },
      Claim(#"\#(lead)(\w+) is at @\#(since)"#) { said in
        said[1].names.allSatisfy { item in
          Said(text: item).holds("# \(place)") {
            $0[0].equals(value(said[0].text, $0[1].text))
              && (said[2].isEmpty || isSince(said[2], said[0].text, $0[1].text))
          }
        }
      },
    ]
  }

  private var patterns: [Claim] {
    let (place, counted) = (Self.place, "#( that can be compared)?")
    func isCount(_ said: [Said], _ count: Int, of all: Int) -> Bool {
      said[0].equals(count) && said[1].isEmpty == (count == all)
    }
    return [
      Claim(
        #"(?:[\w ]+ of Sales: )?(\w+) is above (the others|\w+) for (?:all|# of the) \#(counted)(?: except @)?"#
      ) {
        said in
        let (name, rivals) = (said[0].text, beside(said[0].text).filter { $0 != said[0].text })
        let full = across(name).filter { row in beside(name).allSatisfy { !value(row, $0).isNaN } }
        let misses = full.filter { row in rivals.contains { value(row, $0) >= value(row, name) } }
        return (said[1].text == "the others" || [said[1].text] == rivals)
          && isCount([said[3], said[4]], full.count, of: across(name).count)
          && (said[2].isEmpty ? said[5].names == misses : said[2].equals(full.count - misses.count))
      },
      Claim(#"(?:[\w ]+ of Sales: )?(\w+) is above (?:the others|\w+) for both"#) { said in
        let (name, rivals) = (said[0].text, beside(said[0].text).filter { $0 != said[0].text })
        let full = across(name).filter { row in beside(name).allSatisfy { !value(row, $0).isNaN } }
        return full.count == 2
          && full.allSatisfy { row in rivals.allSatisfy { value(row, $0) < value(row, name) } }
      },
      Claim(
        #"(?:[\w ]+ of Sales: )?(\w+) is above (\w+) for # of the \#(counted), and (?:never below it|below it only for @)"#
      ) { said in
        let gaps = steps(from: said[1].text, to: said[0].text)
        return said[2].equals(gaps.count { $0.size > 0 })
          && isCount([said[3], said[4]], gaps.count, of: across(said[0].text).count)
          && said[5].names == gaps.filter { $0.size < 0 }.map(\.name)
      },
      Claim(#"The widest gap is for (\w+): # \#(place), against # \#(place)"#) { said in
        let gaps = steps(from: said[4].text, to: said[2].text).filter { $0.name != "Other" }
        return said[1].equals(value(said[0].text, said[2].text))
          && said[3].equals(value(said[0].text, said[4].text))
          && gaps.map { abs($0.size) }.most == said[1].number - said[3].number
      },
      Claim(#"The other way, it is for (\w+): #, against #"#) { said in
        let pair = across(said[0].text).sorted { value(said[0].text, $0) > value(said[0].text, $1) }
        let gaps = steps(from: pair[1], to: pair[0]).filter { $0.name != "Other" }.map(\.size)
        return said[1].equals(value(said[0].text, pair[0]))
          && said[2].equals(value(said[0].text, pair[1]))
          && gaps.most == said[1].number - said[2].number && -gaps.least > gaps.most
      },
      Claim(
        #"From (\d+) to (\d+), (?:all|# of the) \#(counted) (?:is|are) (up|down|unchanged)(?: except @|, and # (?:up|down))?"#
      ) { said in
        let all = steps(from: said[0].text, to: said[1].text)
        let sign: Double = ["up": 1, "down": -1][said[5].text] ?? 0
        let misses = all.filter { sign == 0 ? $0.size != 0 : $0.size * sign <= 0 }
        return isCount([said[3], said[4]], all.count, of: across(said[0].text).count)
          && (said[2].isEmpty
            ? said[6].names == misses.map(\.name)
            : said[2].equals(all.count - misses.count)
              && (said[7].isEmpty ? 0 : Int(said[7].number)) == all.count { $0.size * sign < 0 })
      },
      Claim(#"From (\d+) to (\d+), both are (up|down|unchanged)"#) { said in
        let ways = steps(from: said[0].text, to: said[1].text).map {
          $0.size > 0 ? "up" : $0.size < 0 ? "down" : "unchanged"
        }
        return ways == [said[2].text, said[2].text]
      },
      Claim(#"(\w+) (?:is (up|down) most|has the largest move further below zero), from # to #"#) {
        said in
        let (start, end) = (timeline[0], timeline[timeline.count - 1])
        let sizes = steps(from: start, to: end).filter { $0.name != "Other" }.map(\.size)
        let size = said[3].number - said[2].number
        return said[2].equals(value(said[0].text, start))
          && said[3].equals(value(said[0].text, end))
          && said[1].isEmpty == (size < 0 && said[2].number < 0)
          && (said[1].text == "up"
            ? size > 0 && size == sizes.most : size < 0 && size == sizes.least)
      },
      Claim(#"(\w+) (peaks at|dips to) # in (\d+)"#) { said in
        let all = timeline.map { value(said[0].text, $0) }.filter { !$0.isNaN }
        return said[2].equals(value(said[0].text, said[3].text))
          && said[2].equals(said[1].text == "peaks at" ? all.most : all.least)
      },
      Claim(#"Altogether, (\w+) makes up # of #"#) { said in
        func sum(_ name: String) -> Double {
          across(name).map { value(name, $0) }.filter { !$0.isNaN }.sum
        }
        let total = beside(said[0].text).map(sum).sum
        return said[1].rounds(100 * sum(said[0].text) / total) && said[2].equals(total)
      },
    ]
  }

  private var overall: [Claim] {
    let (place, lead) = (Self.place, #"(?:[\w ]+ of Sales: )?"#)
    func all(_ name: String) -> [Double] {
      across(name).map { value(name, $0) }.filter { !$0.isNaN }
    }
    func means(beside name: String) -> [Double] {
      beside(name).filter { $0 != "Other" }.map { all($0).mean }.sorted(by: >)
    }
    func isTop(_ name: String) -> Bool {
      beside(name).allSatisfy { $0 == name || !(all($0).mean >= all(name).mean) }
    }
    func isRange(_ said: ArraySlice<Said>, of name: String) -> Bool {
      let said = Array(said)
      return said[0].equals(all(name).least) && said[0].equals(value(name, said[1].text))
        && said[2].equals(all(name).most) && said[2].equals(value(name, said[3].text))
    }
    func isPlaced(_ text: String, at rank: @escaping (Int) -> Int) -> Bool {
      Said(text: text).holds(#"(\w+), at #, # and #"#) { said in
        let (own, means) = (all(said[0].text), means(beside: said[0].text))
        return abs(own.mean - means[rank(means.count)]) < 1e-9 && said[1...].map(\.number) == own
      }
        || Said(text: text).holds(#"(\w+), (?:at|between) #(?: and #)?"#) { said in
          let (own, means) = (all(said[0].text), means(beside: said[0].text))
          return abs(own.mean - means[rank(means.count)]) < 1e-9 && said[1].equals(own.least)
            && said[said[2].isEmpty ? 1 : 2].equals(own.most)
        }
    }
    func wins(_ name: String) -> Int {
      across(name).count { row in
        beside(name).allSatisfy { $0 == name || value(row, $0) < value(row, name) }
      }
    }
    let range = "from # \(place) to # \(place)"
    return [
      Claim(#"\#(lead)(\w+) is highest on average, ranging \#(range)"#) {
        isTop($0[0].text) && isRange($0[1...], of: $0[0].text)
      },
      Claim(#"\#(lead)(\w+) is highest on average, at @"#) { said in
        isTop(said[0].text) && said[1].names.count == all(said[0].text).count
          && said[1].names.allSatisfy {
            Said(text: $0).holds("# \(place)") { $0[0].equals(value(said[0].text, $0[1].text)) }
          }
      },
      Claim("Next comes? @") { said in
        said[0].items("; ").enumerated().allSatisfy { rank, item in isPlaced(item) { _ in rank + 1 }
        }
      },
      Claim("Next comes? @") { said in
        (rows + columns).filter { beside($0).count == 2 }.contains { key in
          let other = beside(key).filter { $0 != key }[0]
          return zip(said[0].items("; "), ranks(in: key).dropFirst()).allSatisfy { item, rank in
            Said(text: item).holds("\(rank.names[0]), at # and #") {
              $0[0].equals(rank.value) && $0[1].equals(value(rank.names[0], other))
            }
          }
        }
      },
      Claim(#"The lowest( named)? is ((\w+), .+)"#) { said in
        let rest = beside(said[2].text).contains("Other") ? all("Other").mean : .nan
        return isPlaced(said[1].text) { $0 - 1 }
          && said[0].isEmpty == !(rest <= all(said[2].text).mean)
      },
      Claim(#"On average, (\w+) is highest, at #, and (\w+) lowest, at #"#) { said in
        let means = means(beside: said[0].text)
        return zip([said[0], said[2]], [said[1], said[3]]).allSatisfy {
          $1.rounds(all($0.text).mean)
        }
          && [said[0], said[2]].map { all($0.text).mean } == [means[0], means[means.count - 1]]
      },
      Claim("The averages are @") { said in
        said[0].names.allSatisfy {
          Said(text: $0).holds("# for (.+)") { $0[0].rounds(all($0[1].text).mean) }
        }
      },
      Claim(#"(\w+) ranges \#(range)"#) { isRange($0[1...], of: $0[0].text) },
      Claim(#"(\w+) (rises|falls) \#(range)"#) { said in
        let (own, rises) = (all(said[0].text), said[1].text == "rises")
        return isRange(rises ? said[2...] : said[4...] + said[2...3], of: said[0].text)
          && [said[2].number, said[4].number] == [own.first, own.last]
      },
      Claim(#"Where (\w+) is higher, (\w+) tends to be (higher|lower)"#) { said in
        let dots = Array(zip(all(said[0].text), all(said[1].text)))
        let pairs = dots.flatMap { one in dots.map { (one.0 - $0.0) * (one.1 - $0.1) } }
        let (with, against) = (pairs.count { $0 > 0 }, pairs.count { $0 < 0 })
        return said[2].text == "higher" ? with > 2 * against : against > 2 * with
      },
      Claim("The middle half(?: \(place))? lie from # to #") { said in
        (said[0].isEmpty ? rows + columns : [said[0].text]).contains {
          all($0).haveMiddleHalf(from: said[1], to: said[2])
        }
      },
      Claim(#"\#(lead)(\w+) is above the others for # of the #, against @"#) { said in
        said[1].equals(wins(said[0].text)) && said[2].equals(across(said[0].text).count)
          && said[3].names.allSatisfy {
            Said(text: $0).holds(#"# for (\w+)"#) { $0[0].equals(wins($0[1].text)) }
          }
      },
    ]
  }

  private var data: [Claim] {
    let missing = values.joined().count { $0.isNaN }
    return [
      Claim("# values? (?:is|are) missing") { $0[0].equals(missing) },
      Claim("There (?:is no bar|are no bars) for @") { said in
        said[0].names.count == missing
          && said[0].names.allSatisfy {
            Said(text: $0).holds("@ in @") { value($0[0].text, $0[1].text).isNaN }
          }
      },
      Claim("It has # rows(?:, with values for @)?(, which add up to 100%)?") { said in
        let sides = [across(rows[0]), across(columns[0])]
        guard let first = said[1].names.first else {
          return sides.contains { said[0].equals($0.count) }
        }
        return said[1].names == beside(first) && said[0].equals(across(first).count)
          && (said[2].isEmpty
            || across(first).allSatisfy { row in beside(first).map { value(row, $0) }.sum == 100 })
      },
    ]
  }
}
