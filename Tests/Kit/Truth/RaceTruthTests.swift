import AudioGraphKit
import Foundation
import TestSupport
import Testing

/// Prices on the first weekdays of 2019, and what is true of their race.
private struct Race {
  let names = ["Acme", "Bolt", "Core", "Dene", "Etna"]
  var prices: [[Double]]
  /// How many weekdays come before the first.
  var start = 0

  /// Walks with a market in common, of which some have a cliff.
  init(seed: Int) {
    var chance = Seeded(seed)
    let (days, own) = (chance.pick([12, 40, 60]), chance.pick([0.002, 0.01, 0.03]))
    let market = (0..<days).map { _ in 0.015 * chance.normal() }
    prices = (0..<chance.int(2...5)).map { _ in
      let (cliff, size) = (chance.int(1...3 * days), chance.pick([-0.25, 0.2]))
      var price = Double(chance.int(200...900))
      return (0..<days).map { day in
        price *= exp(market[day] + own * chance.normal() + (day == cliff ? size : 0))
        return hundredths(price)
      }
    }
  }

  var last: Int { prices[0].count - 1 }
  var ranked: [Int] { prices.indices.sorted { percent($0, 0, last) > percent($1, 0, last) } }

  func percent(_ line: Int, _ from: Int, _ to: Int) -> Double {
    100 * (prices[line][to] / prices[line][from] - 1)
  }
  func line(_ said: Said) -> Int { names.firstIndex(of: said.text) ?? 0 }
  func day(_ said: Said) -> Int {
    (0...last).first {
      let day = Day.weekdays[start + $0]
      return "\(Day.monthNames[day.month - 1]) \(day.day)" == said.text
    } ?? last + 1
  }

  /// Where each line is drawn on a day, with the height of the picture as 1.
  func heights(_ day: Int) -> [Double] {
    let all = prices.flatMap { line in line.map { log($0 / line[0]) } }
    return prices.map { log($0[day] / $0[0]) / (all.most - all.least) }
  }
  func gap(_ day: Int) -> Double { heights(day).most - heights(day).least }

  func going(_ way: String) -> Int {
    prices.count { way == "rose" ? $0[last] > $0[0] : $0[last] < $0[0] }
  }
  func allWent(_ way: Said) -> Bool { way.isEmpty || going(way.text) == prices.count }

  /// Whether some words are "Bolt, up 3%" for each of some lines.
  func stand(_ items: [String], _ lines: [Int]) -> Bool {
    items.count <= lines.count
      && zip(items, lines).allSatisfy { item, own in
        Said(text: item).holds("\(names[own]), #") { $0[0].rounds(percent(own, 0, last)) }
      }
  }

  var claims: [Claim] {
    let (all, count) = (prices.count == 2 ? "Both" : "All \(prices.count)", prices.count)
    let (they, date) = (count == 2 ? "The two" : "The \(count)", #"(\w+ \d+)(?:, 2019)?"#)
    return [
      Claim("\(all) (rose|fell)") { allWent($0[0]) },
      Claim("One rose and the other fell") { _ in count == 2 && going("rose") == 1 },
      Claim("# of the \(count) (rose|fell) and # (rose|fell)") {
        $0[0].equals(going($0[1].text)) && $0[2].equals(going($0[3].text))
      },
      Claim("(?:\(all) (rose|fell), moving|\(they) moved) together") {
        allWent($0[0]) && (0...last).allSatisfy { gap($0) < 0.3 }
      },
      Claim("They kept close until \(date), then parted") {
        (0...day($0[0])).allSatisfy { gap($0) < 0.3 } && gap(last) > 0.4
      },
      Claim("They were far apart on \(date), but ended close together") {
        gap(day($0[0])) > 0.4 && gap(last) < 0.2
      },
      Claim(#"(?:\#(all) (rose|fell), and )?(\w+) ended far (ahead of|behind) the rest"#) {
        let order = $0[2].text == "behind" ? ranked.reversed() : ranked
        let ends = order.map { heights(last)[$0] }
        return allWent($0[0]) && line($0[1]) == order[0]
          && abs(ends[0] - ends[1]) > abs(ends[1] - ends[count - 1])
      },
      Claim("\(they) went up and down at the same times, by different amounts") { _ in
        prices.indices.allSatisfy { line in
          (1...last).count { percent(line, $0 - 1, $0) * percent(ranked[0], $0 - 1, $0) > 0 } * 2
            > last
        }
      },
      Claim("\(all) (rose to a peak|fell to a low) around \(date), then (?:fell back|rose again)") {
        let (sign, turn) = ($0[0].text.hasPrefix("rose") ? 1.0 : -1, day($0[1]))
        return prices.allSatisfy { line in
          let near = line.indices.filter { abs($0 - turn) <= last / 8 + 1 }
          let top = near.map { sign * line[$0] }.most
          return top == line.map { sign * $0 }.most && top > max(sign * line[0], sign * line[last])
        }
      },
      Claim(#"(\w+) (led|fell least), #(?: to #)?"#) {
        line($0[0]) == ranked[0] && ($0[1].text == "led") == (going("fell") < count)
          && $0[2].rounds(percent(ranked[0], 0, last))
          && ($0[3].isEmpty || $0[3].equals(prices[ranked[0]][last]))
      },
      Claim("@ tied for the lead, #") { said in
        let best = percent(ranked[0], 0, last)
        return said[1].rounds(best)
          && said[0].names
            == prices.indices.filter { percent($0, 0, last) == best }.map { names[$0] }
      },
      Claim("Next came @") {
        let best = percent(ranked[0], 0, last)
        return stand($0[0].items("; "), ranked.filter { percent($0, 0, last) < best })
      },
      Claim("Last was @") { stand([$0[0].text], ranked.reversed()) },
      Claim(#"(\w+) lagged, #"#) {
        count == 2 && line($0[0]) == ranked[1] && $0[1].rounds(percent(ranked[1], 0, last))
      },
      Claim("That is from \(date) to \(date)") { day($0[0]) == 0 && day($0[1]) == last },
      Claim("\(all) fell between \(date) and \(date), (?:by|each by between) #(?: and #)?") {
        said in
        let falls = prices.indices.map { -percent($0, day(said[0]), day(said[1])) }
        return said[2].rounds(falls.least)
          && (said[3].isEmpty ? said[2] : said[3]).rounds(falls.most)
      },
      Claim(#"(\w+) (rose|fell) # between \#(date) and \#(date)"#) {
        $0[2].rounds(percent(line($0[0]), day($0[3]), day($0[4])) * ($0[1].text == "rose" ? 1 : -1))
      },
      Claim(#"At its (high|low), on \#(date), (\w+) was #"#) {
        let own = prices[line($0[2])]
        return own[day($0[1])] == ($0[0].text == "high" ? own.most : own.least)
          && $0[3].rounds(percent(line($0[2]), 0, day($0[1])))
      },
      Claim(
        #"Most of the (rise|fall) in (\w+) came (?:(?:after|between) \#(date))?(?: and |by |on )?(?:\#(date))?"#
      ) {
        let own = prices[line($0[1])]
        let (from, to) = ($0[2].isEmpty ? 0 : day($0[2]), $0[3].isEmpty ? last : day($0[3]))
        return (own[last] > own[0]) == ($0[0].text == "rise")
          && (own[to] - own[from]) / (own[last] - own[0]) > 0.5
      },
      Claim(#"(\w+) was behind for most of the time, and has led since \#(date)"#) { said in
        let behind = (0...last).filter { heights($0)[line(said[0])] < heights($0).most }
        return behind.last == day(said[1]) - 1 && behind.count * 2 > last
      },
    ]
  }
}

@Test(arguments: 0..<200) func everySentenceAboutARaceIsTrue(seed: Int) throws {
  let race = Race(seed: seed)
  let all = try zip(race.prices, race.names).map { try daily($0, name: $1) }
  audit({ Summary(of: all, detail: $0) }, by: race.claims, skipping: race.names)
}

@Test(arguments: 0..<20) func aTieForTheLeadIsTrue(seed: Int) throws {
  var race = Race(seed: seed)
  let (leader, other) = (race.ranked[0], race.ranked[1])
  race.prices[other] = race.prices[leader].map { $0 * 2 }
  let all = try zip(race.prices, race.names).map { try daily($0, name: $1) }
  #expect(Summary(of: all).text.contains("tied for the lead"))
  audit({ Summary(of: all, detail: $0) }, by: race.claims, skipping: race.names)
}

/// Acme pays a dividend, Bolt may start late, and Acme may end early.
@Test(arguments: 0..<80) func everySentenceAboutARaggedRaceIsTrue(seed: Int) throws {
  var chance = Seeded(seed)
  let whole = Race(seed: seed)
  let (start, end) = (chance.int(0...3), whole.last - chance.int(0...1))
  let (paid, dividend) = (whole.last / 2, 30.0)
  var race = whole
  (race.prices, race.start) = (whole.prices.map { Array($0[start...end]) }, start)
  let all = try whole.prices.indices.map { line in
    let days = (line == 1 ? start : 0)...(line == 0 ? end : whole.last)
    let bars = days.map { day in
      var bar = PriceBar(
        time: Timestamp(seconds: Seconds(Day.weekdays[day].number) * 86_400),
        close: whole.prices[line][day])
      if line == 0 { bar.dividend = day == paid ? dividend : 0 }
      return bar
    }
    return try Series(name: whole.names[line], bars: bars)
  }
  let date = #"(\w+ \d+)(?:, 2019)?"#
  let claims = [
    Claim("(?:That is from|From) \(date)(, when Bolt starts,)? to \(date)(, when Acme ends)?") {
      whole.day($0[0]) == start && whole.day($0[2]) == end && ($0[1].isEmpty || start > 0)
        && ($0[3].isEmpty || end < whole.last)
    },
    Claim("Since (?:then|their last shared date), @") { said in
      let moves = said[0].text.matches(of: /(\w+) (rose|fell) ([\d.]+)%(?:, to ([\d,.]*\d))?/)
      return !moves.isEmpty
        && moves.allSatisfy { move in
          let line = whole.line(Said(text: String(move.1)))
          let change = whole.percent(line, end, whole.last) * (move.2 == "rose" ? 1 : -1)
          return Said(text: String(move.3)).rounds(change)
            && move.4.map { Said(text: String($0)).equals(whole.prices[line].last) } != false
        }
    },
    Claim("With dividends reinvested: Acme #; those of @ are not known") {
      let own = whole.prices[0]
      return $0[0].rounds(100 * (own[end] / own[start] * (1 + dividend / own[paid]) - 1))
        && !$0[1].names.contains("Acme")
    },
  ]
  audit({ Summary(of: all, detail: $0) }, by: race.claims + claims, skipping: race.names)
}
