// The `missing` rotor, which any kind of chart may offer.
extension Study {
  var gapStops: [Int] { Set(domain.pointsAfterMissing.filter(window.contains) + holes).sorted() }

  func gapLanding(on index: Int) -> Landing {
    let rows = domain.missingRows(beside: index)
    return .gap(
      since: followsHole(index) ? whole[index - 1] : nil, missingBefore: rows.before,
      missingAfter: rows.after)
  }
}
