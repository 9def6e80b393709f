/// The two sides of a scale of answers, which mirror each other: "Strongly agree, Agree, Neither,
/// Disagree, Strongly disagree".
struct Sides {
  /// The word that each side's answers end in, and where they stand.
  let all: [(name: String, places: Range<Int>)]

  init?(_ labels: [String]) {
    guard labels.count <= Bands.most.single + 1 else { return nil }
    let words = labels.map { Lexicon.keys(in: $0) }
    let count = words.prefix { $0.last == words[0].last }.count
    // One answer may stand between them.
    let mirrors = [count, count + 1].filter { $0 + count <= words.count }.map { $0..<$0 + count }
    guard count > 1,
      let other = mirrors.first(where: { places in
        Set(words[places].map { $0.last }).count == 1
          && words[places].reversed().map { $0.dropLast() } == words[..<count].map { $0.dropLast() }
      }),
      let one = words[0].last, let two = words[other.lowerBound].last, one != two,
      // "Neither agree nor disagree" is of no side, but "Slightly disagree" would be.
      words.indices.dropFirst(count).allSatisfy({
        other.contains($0) || words[$0].contains(one) == words[$0].contains(two)
      })
    else { return nil }
    all = [0..<count, other].map { places in
      let word = labels[places.lowerBound].split { !$0.isLetter }.last ?? ""
      return (name: word.lowercased(), places: places)
    }
  }
}

extension [Study] {
  /// The sum of each side, and the answers that are of neither, if the columns are the shares of a scale.
  var sides: (sums: [Study], neither: [String])? {
    guard let sides = Sides(map { $0.series.name }),
      allSatisfy({ $0.series.domain == self[0].series.domain && $0.lowest.value >= 0 }),
      unlikeUnits == nil, Crosstab(self).rowsAreWholes(in: self[0].series.measure)
    else { return nil }
    let sums = sides.all.map { name, places in
      let model = self[places.lowerBound].series
      var sum = model.holding(
        model.values.indices.map { row in
          self[places].reduce(0) { $0 + $1.series.values[row] }.tidied
        }, in: model.domain)
      (sum.name, sum.naming) = (name, nil)
      return Study(of: sum)
    }
    let rest = indices.filter { place in !sides.all.contains { $0.places.contains(place) } }
    // Where most take neither side, that is the picture.
    let sizes = [sums, rest.map { self[$0] }].map { $0.flatMap { $0.series.values }.reduce(0, +) }
    return sizes[0] <= sizes[1] ? nil : (sums, rest.map { self[$0].series.name })
  }
}
