extension English {
  static func returns(of name: String) -> String { "\(name) return" }
  static func against(_ y: String, _ x: String) -> String { "\(y) against \(x)" }
}

extension EnglishWriter {
  /// The subject is what goes up the picture, and `x` what goes across.
  func scatter(_ fact: ScatterFact, x: EnglishWriter) -> Phrase {
    func dot(_ dot: Dot) -> Phrase { "\(x.name) \(x.level(dot.x)) and \(name) \(level(dot.y))" }
    switch fact {
    case .form(let form, let isOfBody, let length):
      return
        "\(titled("Scatter plot of \(name) against \(x.name)")): \(isOfBody ? "outliers aside, " : "")\(words(for: form, x: x, length))."
    case .slope(let change, let step):
      let size = amount(change.magnitude, digits: Digits(change.magnitude))
      return
        "On average, \(name) is \(size) \(change > 0 ? "higher" : "lower") for each \(x.amount(step, digits: Digits(step))) more in \(x.name)."
    case .clusters(let clusters):
      let items = clusters.prefix(6).map { cluster -> Phrase in
        "\(portion(cluster.percent)) near \(dot(cluster.centre))"
      }
      return "From the left: \(Phrase(joining: items, with: "; "))."
    case .within(let r):
      return r.map { "Within the clusters there is, on the whole, \(Self.link($0))." }
        ?? "Within the clusters there is no clear link."
    case .withinEach(let links):
      let ways = links.map { r -> Phrase in
        guard let r else { return "unclear" }
        return r > 0 ? "upward" : "downward"
      }
      return "Within the clusters, from the left, the link is \(English.list(ways))."
    case .outliers(let named, let count):
      let lead = count == 1 ? "One point lies" : "\(English.count(count, "point")) lie"
      let items = named.map { point -> Phrase in
        "\(point.name.map { "\(label($0)), with" as Phrase } ?? "at") \(dot(point.dot))"
      }
      let list: Phrase =
        named.isEmpty
        ? ""
        : "\(count > named.count ? ", the furthest" : ":") \(Phrase(joining: items, with: "; "))"
      return "\(lead) far from the rest\(list)."
    case .correlation(let r, let body):
      return
        "The correlation is \(Self.coefficient(r))\(body.map { ", or \(Self.coefficient($0)) without outliers" } ?? "")."
    case .extent(let count, let across, let up):
      return
        "There are \(English.count(count, "point")), with \(x.name) \(x.extent(across)), and \(name) \(extent(up))."
    case .unpaired(let count):
      return
        "\(English.count(count, "row")) with no pair of values \(count == 1 ? "is" : "are") left out."
    case .sound(let across):
      return "Each note is a point. Left to right is \(x.name), \(x.extent(across))."
    case .remark(let name, let isOutlier):
      return Phrase(
        joining: [name.map(label), isOutlier ? "outlier" : nil].compactMap { $0 }, with: ", ")
    case .row: return "scatter plot against \(x.name)"
    }
  }

  func extent(_ range: ClosedRange<Double>) -> Phrase {
    range.lowerBound == range.upperBound
      ? "always \(level(range.lowerBound))"
      : "from \(level(range.lowerBound)) to \(level(range.upperBound))"
  }

  private func words(for form: Relation.Form, x: EnglishWriter, _ length: Length) -> Phrase {
    switch form {
    case .none(let isUnsure):
      return isUnsure ? "too few points to be sure of a link" : "no clear link"
    case .clusters(let clusters, _): return "\(English.whole(clusters.count)) separate clusters"
    case .line(let r, _):
      let gloss: Phrase = ", with \(name) \(r > 0 ? "higher" : "lower") where \(x.name) is higher"
      return "\(Self.link(r))\(length == .long ? gloss : "")"
    case .curve(.oneWay(let way, let steeper)):
      let pace = steeper.map {
        $0 == .lowest ? " steeply at first, then flattens" : " gently at first, then steeply"
      }
      return "a curve that \(Self.verb(way))\(pace ?? " unevenly")"
    case .curve(.turning(let way, let turns)):
      guard turns.count == 1 else {
        return "a wave that first \(Self.verb(way)), and turns \(English.whole(turns.count)) times"
      }
      let place: Phrase = length == .long ? " near \(x.name) \(x.level(turns[0]))" : ""
      return way == .rising
        ? "a curve that rises to a peak\(place), then falls"
        : "a curve that falls to a low\(place), then rises"
    }
  }

  static func verb(_ way: Direction) -> String { way == .rising ? "rises" : "falls" }

  private static func link(_ r: Double) -> String {
    let strength = [(0.9, "very strong"), (0.7, "strong"), (0.4, "moderate")].first {
      r.magnitude >= $0.0
    }?.1
    return "a \(strength ?? "weak") \(r > 0 ? "upward" : "downward") straight-line link"
  }

  private static func coefficient(_ r: Double) -> String {
    let digits = Digits(r).rounded(places: 2)
    return (digits.isNegative ? "minus " : "") + English.number(digits, minimumPlaces: 2)
  }
}
