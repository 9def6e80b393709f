import AudioGraphKit
import Foundation
import TestSupport

/// An account whose deals are all at the day's close, kept by plain arithmetic.
struct Account {
  let names: [String]
  let records: [Record]
  /// The shares of each stock at the end of each day.
  let shares: [[Double]]
  let cash: Double

  var last: Int { records[0].last }
  var held: [Int] { names.indices.filter { shares[$0][last] > 0 } }
  var total: Double { held.reduce(cash) { $0 + value($1) } }

  func close(_ stock: Int, _ day: Int) -> Double { Double(records[stock].cents[day]) / 100 }
  func value(_ stock: Int) -> Double { shares[stock][last] * close(stock, last) }

  func made(_ stock: Int, since start: Int) -> Double {
    (start..<last).reduce(0) { $0 + shares[stock][$1] * (close(stock, $1 + 1) - close(stock, $1)) }
  }

  func cost(_ stock: Int) -> Double {
    (0...last).reduce(0) { cost, day in
      let (before, after) = (day == 0 ? 0 : shares[stock][day - 1], shares[stock][day])
      return after >= before ? cost + (after - before) * close(stock, day) : cost * after / before
    }
  }

  /// The time-weighted return, in percent.
  var growth: Double {
    func worth(of day: Int, at prices: Int) -> Double {
      names.indices.reduce(0) { $0 + shares[$1][day] * close($1, prices) }
    }
    return (0..<last).reduce(100) { $0 * worth(of: $1, at: $1 + 1) / worth(of: $1, at: $1) } - 100
  }
}

/// Checks the sentences of a portfolio and of its news. Words that it does not know are false.
struct BooksAuditor {
  let account: Account

  private var last: Int { account.last }
  private func day(_ stock: Int) -> Double { account.made(stock, since: last - 1) }
  private func stock(_ name: String) -> Int? { account.names.firstIndex(of: name) }

  private func items(_ list: String) -> [String] {
    list.replacingOccurrences(of: "; and ", with: "; ").components(separatedBy: "; ")
  }

  private func isDay(_ text: String, _ index: Int) -> Bool {
    var dates = DateReader(account.records[0])
    _ = dates.points(String(account.records[0].times[last].day.year))
    return dates.points(text) == [index]
  }

  private func isSum(_ text: String, _ sum: Double) -> Bool {
    text.fit("<value>") != nil && abs(Record.number(text).value - sum) < 0.0051
  }

  private func isPercent(_ text: String, _ percent: Double) -> Bool {
    if let bound = text.fit("(?:less than|under) <value>%") {
      return percent < Record.number(bound[0]).value
    }
    return text.fit("<value>%") != nil && Record.isRounding(text, of: percent)
  }

  /// Whether "up 1.20" or "down 1.20, 3%," is a gain, on a base if it has one.
  private func isGain(_ text: String, _ gain: Double, on base: Double = .nan) -> Bool {
    if text == "unchanged" { return abs(gain) < 0.0051 }
    guard let said = text.fit("(up|down) <value>(?:, (.*%),)?") else { return false }
    return (said[0] == "up") == (gain > 0) && isSum(said[1], abs(gain))
      && (base.isNaN ? said[2].isEmpty : isPercent(said[2], abs(gain) / base * 100))
  }

  /// Whether some stocks are those with the most of something, in order.
  private func lead(_ told: [Int], by size: (Int) -> Double) -> Bool {
    let ranked = account.held.map(size).sorted(by: >)
    return Set(told).count == told.count
      && zip(told, ranked).allSatisfy { abs(size($0) - $1) < 1e-6 }
  }

  func isTrueOfPortfolio(_ text: String) -> Bool {
    let (total, held) = (account.total, account.held)
    if let said = text.fit("Your portfolio is worth <value>, (.*) on the day, as of <date>") {
      let change = held.map(day).reduce(0, +)
      return isSum(said[0], total) && isGain(said[1], change, on: total - change)
        && isDay(said[2], last)
    }
    if let said = text.fit("The biggest movers? (?:was|were) (.*)") {
      let told = items(said[0]).map { item in
        item.fit("([A-Z]+), (.*)").flatMap { own in
          stock(own[0]).flatMap { isGain(own[1], day($0)) ? $0 : nil }
        }
      }
      return !told.contains(nil) && lead(told.compactMap { $0 }) { abs(day($0)) }
    }
    if let said = text.fit("(?:You hold|The largest of (\\d+) holdings are) (.*)") {
      let told = items(said[1]).enumerated().map { place, item -> Int? in
        guard let own = item.fit("([A-Z]+), (.*?)( of the total)?"), let index = stock(own[0])
        else { return nil }
        if let count = own[1].fit("<value> shares?") {
          return isSum(count[0], account.shares[index][last]) ? index : nil
        }
        return isPercent(own[1], account.value(index) / total * 100)
          && own[2].isEmpty == (place > 0) ? index : nil
      }
      return !told.contains(nil) && lead(told.compactMap { $0 }, by: account.value)
        && Int(said[0]) ?? told.count == held.count
    }
    if let said = text.fit("Cash is <value>, (.*) of the total") {
      return isSum(said[0], account.cash) && isPercent(said[1], account.cash / total * 100)
    }
    if let said = text.fit("Since you bought, what you hold is (.*) on a cost of <value>") {
      let cost = held.map(account.cost).reduce(0, +)
      return isSum(said[1], cost) && isGain(said[0], total - account.cash - cost, on: cost)
    }
    if let said = text.fit(
      "The time-weighted return, which ignores money paid in, is (up|down) (.*) since <date>, without dividends"
    ) {
      return (said[0] == "up") == (account.growth > 0) && isPercent(said[1], abs(account.growth))
        && isDay(said[2], 0)
    }
    guard
      let said = text.fit(
        "([A-Z]+), <value>; (.*) of the total; (.*) on the day; <value> shares? at <value>; (.*) on cost"
      ),
      let index = stock(said[0])
    else { return false }
    let (value, cost) = (account.value(index), account.cost(index))
    return isSum(said[1], value) && isPercent(said[2], value / total * 100)
      && isGain(said[3], day(index), on: value - day(index))
      && isSum(said[4], account.shares[index][last])
      && isSum(said[5], account.close(index, last)) && isGain(said[6], value - cost, on: cost)
  }

  /// `told` are the stocks that earlier sentences have named.
  func isTrueOfNews(_ text: String, since start: Int, told: inout Set<Int>) -> Bool {
    if let said = text.fit("From <date> to <date>, what you hold is (.*)\\.") {
      let made = account.held.reduce(0) { $0 + account.made($1, since: start) }
      return isDay(said[0], start) && isDay(said[1], last) && isGain(said[2], made)
    }
    if let said = text.fit(
      "Nothing stands out for (.*), which (?:did not move|moved (?:at most )?(.*))\\.")
    {
      let rest = account.held.filter { !told.contains($0) }
      let most =
        rest.map { abs(account.close($0, last) / account.close($0, start) - 1) * 100 }.max() ?? .nan
      let names = said[0].components(separatedBy: " and ").compactMap(stock)
      let areThey = said[0].fit("(?:any of the|the other) (\\d+)").map { Int($0[0]) == rest.count }
      return (areThey ?? (names.sorted() == rest)) && most < 10
        && (said[1].isEmpty ? most == 0 : isPercent(said[1], most))
    }
    guard let said = text.fit("([A-Z]+) is <move> (?:to|at) <value>(.*)\\."),
      let index = stock(said[0]),
      told.insert(index).inserted, case let record = account.records[index]
    else { return false }
    let clauses = said[3].replacingOccurrences(
      of: ", (?=[a-z])", with: "|", options: .regularExpression)
    return record.isMove(said[1], start, last) && isSum(said[2], account.close(index, last))
      && clauses.split(separator: "|").allSatisfy { isEvent(String($0), of: index, since: start) }
  }

  private func isEvent(_ text: String, of stock: Int, since start: Int) -> Bool {
    let (cents, times) = (account.records[stock].cents, account.records[stock].times)
    if let said = text.fit("a (gain|loss) of <value>") {
      return isGain(
        (said[0] == "gain" ? "up " : "down ") + said[1], account.made(stock, since: start))
    }
    if let said = text.fit("(?:after )?a 52-week closing (high|low)(?: on <date>)?") {
      return (start + 1...last).contains { day in
        let year = cents[...day].indices.filter {
          times[day].day.number - times[$0].day.number <= 364
        }
        return (said[1].isEmpty ? day == last : isDay(said[1], day)) && year[0] > 0
          && year.allSatisfy {
            said[0] == "high" ? cents[$0] <= cents[day] : cents[$0] >= cents[day]
          }
      }
    }
    guard let said = text.fit("now (above|below) its (\\d+)-day average"), let days = Int(said[1])
    else { return false }
    func isOnThatSide(_ day: Int) -> Bool {
      (cents[day] * days - cents[...day].suffix(days).reduce(0, +)).signum()
        == (said[0] == "above" ? 1 : -1)
    }
    return isOnThatSide(last) && !isOnThatSide(start)
  }
}
