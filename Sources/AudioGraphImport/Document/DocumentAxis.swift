import AudioGraphKit

/// How the `x` lists of a chart document are read.
enum DocumentAxis {
  /// What `x.type` may say.
  enum Kind: String, CaseIterable {
    case date, label, number
  }

  case rows, numbers
  case labels(isOrdered: Bool)
  case dates(Form)

  enum Form {
    case iso
    /// Only where the document gives no type.
    case written(DateOrder)
    case numeric(NumericDate)

    func moment(_ field: Field) -> Moment? {
      field.withCell { cell in
        switch self {
        case .written(let order): return DateText(cell)?.moment(order)
        case .numeric(let form): return form.moment(cell)
        case .iso:
          let year = cell.bytes.prefix { $0.isDigit }.count
          guard year == 4 else { return nil }
          return cell.bytes.count == year
            ? NumericDate.year.moment(cell) : DateText(cell)?.moment(.ymd)
        }
      }
    }
  }

  /// `kind` is that of the chart to be made.
  init(_ document: ChartDocument, kind: ChartKind?, dateOrder: DateOrder?) {
    let lists = document.entries.compactMap { $0.x }
    switch document.x.type {
    case _ where lists.isEmpty: self = .rows
    case .date: self = .dates(.iso)
    case .label: self = .labels(isOrdered: kind == .line)
    case .number: self = .numbers
    case nil:
      let fields = lists.flatMap { $0.elements.map { $0.field } }
      self =
        Self.ofNumbers(fields, called: document.x.name ?? "", kind: kind)
        ?? Self.ofDates(fields, order: dateOrder)
        ?? .labels(isOrdered: kind == .line || fields.allSatisfy { PeriodLabel($0.text) != nil })
    }
  }

  /// With no type, numbers are what they would be in the column that `--x` names.
  private static func ofNumbers(_ fields: [Field], called name: String, kind: ChartKind?) -> Self? {
    guard fields.allSatisfy({ Double($0.text)?.isFinite == true }) else { return nil }
    guard kind != .scatter else { return .numbers }
    let (sample, isTime) = (
      Array(fields.prefix(40)), Horizontal.timeRoles.contains(Headings.role(of: name))
    )
    if isTime || NumericDate.areLikely(sample),
      let form = NumericDate(guessing: sample, isNamed: true),
      fields.allSatisfy({ $0.withCell(form.moment) != nil })
    {
      return .dates(.numeric(form))
    }
    return isTime ? .labels(isOrdered: true) : .numbers
  }

  /// With no type, text is dates if it can be read in just one way.
  private static func ofDates(_ fields: [Field], order: DateOrder?) -> Self? {
    // A day that does not exist is an error, and no reason to take the rest for labels.
    func looksLikeISO(_ field: Field) -> Bool {
      String(field.text.map { $0.isNumber ? "0" : $0 }) == "0000-00-00"
    }
    if fields.allSatisfy(looksLikeISO), fields.contains(where: { Form.iso.moment($0) != nil }) {
      return .dates(.iso)
    }
    let readings = (order.map { [$0] } ?? [.mdy, .dmy]).compactMap { order -> (Form, [Seconds])? in
      let moments = fields.compactMap(Form.written(order).moment)
      let isWhole =
        moments.count == fields.count && Set(moments.map { max($0.precision, .day) }).count == 1
      return isWhole ? (.written(order), moments.map { $0.seconds }) : nil
    }
    return Set(readings.map { $0.1 }).count == 1 ? .dates(readings[0].0) : nil
  }
}
