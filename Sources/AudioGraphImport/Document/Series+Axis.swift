import AudioGraphKit

extension Series {
  /// Takes what the values are from their axis: its unit, and else what its name says.
  mutating func measure(as name: String, unit stated: String?) {
    let (words, role) = (Quantity(name), Headings.read(name)?.role)
    let plain: Kind = role == .close ? .close : role?.isPrice == true ? .price : .quantity
    if let stated {
      currency = Currency.code(for: stated)
      kind = currency == nil ? .of(unit: stated) ?? (words.kind == .scale ? .scale : plain) : plain
      unit = currency == nil && kind != .rate ? stated : nil
    } else if words.kind == .percentage,
      words.isStated || values.count(where: { $0.magnitude > 200 }) * 2 < count
    {
      // Only a market's yield is taken more than once a year.
      kind = words.isBareYield && domain.precision ?? .year == .year ? .scale : .rate
    } else if words.kind == .scale {
      (kind, unit) = (.scale, words.unit)
    } else if let multiple = words.multiple, let currency = words.currency {
      (kind, unit) = (plain, "\(multiple) \(currency)")
    } else {
      (kind, unit, currency) = (plain, words.unit, words.unit == nil ? words.currency : nil)
    }
    // Returns are unlike an index of them, whose values follow on from one another.
    let size = values.reduce(0) { Swift.max($0, $1.magnitude) }
    guard Quantity.isReturn(name),
      kind == .rate || (words.kind == nil && stated == nil && size < 300)
    else { return }
    let steps = zip(values, values.dropFirst()).reduce(0) { $0 + ($1.1 - $1.0).magnitude }
    if values.contains(where: { $0 < 0 }) || steps * 4 > values.reduce(0, +) {
      // Unmarked fractions may or may not be percentages, and their plain difference is true.
      kind = kind == .rate || size > 1 ? .return : .scale
    }
  }
}
