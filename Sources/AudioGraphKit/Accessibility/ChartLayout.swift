/// Lays the tracks that a figure sounds on two axes, so that an audio graph has the same shape.
struct ChartLayout {
  typealias Arrangement = (xAxis: ChartDescription.Axis, lines: [ChartDescription.Line])

  private let tracks: Tracks
  private let axes: (across: Axis, up: Axis)
  private let lattice: Lattice?
  private let formatting: Formatting

  init(_ figure: any Figure, _ formatting: Formatting) {
    (tracks, axes, lattice) = (figure.tracks, figure.axes, figure.lattice)
    self.formatting = formatting
  }

  var title: String { say(writer.names(tracks.members.map { $0.subject })) }

  var yAxis: ChartDescription.Axis {
    guard tracks.isRebased else {
      return numbers(tracks.extent, of: lead.subject, title: say(axes.up.title ?? writer.yAxis))
    }
    let language = formatting.language
    return ChartDescription.Axis(
      title: say(Message("axis-change")), range: Self.widened(tracks.extent)
    ) { language.text(.percentChange($0.isFinite ? $0 : 0)) }
  }

  func arrange() -> Arrangement {
    if let lattice { return rows(of: lattice) }
    switch (axes.across.scale, lead.domain.ruler) {
    case (.points, _): return inOrder()
    case (.values(let range, let subject), .some):
      let lines = tracks.members.map { line(of: $0, at: $0.series.domain.numbers) }
      return (numbers(range, of: subject, title: xTitle), lines)
    default: return inCategories()
    }
  }

  private var lead: Study { tracks.members[0] }
  /// The columns of a lattice go across, whatever a picture of it has there.
  private var xTitle: String { say((lattice == nil ? axes.across.title : nil) ?? writer.xAxis) }
  private var writer: Writer { lead.writer(formatting) }
  private func say(_ message: Message) -> String { formatting.language.text(message) }

  private func say(_ label: String, _ made: MadeLabels) -> String { made[label].map(say) ?? label }

  private func inOrder() -> Arrangement {
    let (members, formatting) = (tracks.members, formatting)
    let places = members.count > 1 ? tracks.sharedAxis().places : [Array(lead.series.indices)]
    // The series with the most points has the most exact dates.
    let finest = members.indices.sorted { places[$0].count > places[$1].count }
    let axis = slots((places.joined().max() ?? 0) + 1) { place in
      for member in finest {
        let index = places[member].partitionIndex { $0 >= place }
        guard places[member].dropFirst(index).first == place else { continue }
        let study = members[member]
        return formatting.language.text(study.writer(formatting).date(study.series[index]))
      }
      return ""
    }
    return (axis, zip(members, places).map { line(of: $0, at: $1.map { Double($0) }) })
  }

  private func inCategories() -> Arrangement {
    let table = Crosstab(tracks.members)
    let lines = tracks.members.enumerated().map { column, study in
      let rows = table.rows.indices.filter { table.values[$0][column] != nil }
      return ChartDescription.Line(
        name: say(study.writer(formatting).name), isContinuous: false,
        values: rows.compactMap { table.values[$0][column] }, positions: rows.map { Double($0) })
    }
    return (categories(table.rows.map { say($0, table.made) }), lines)
  }

  private func rows(of lattice: Lattice) -> Arrangement {
    let rows = lead.window.map { lattice.row(holding: $0).clamped(to: Range(lead.window)) }
    let lines = Set(rows).sorted { $0.lowerBound < $1.lowerBound }.map { row in
      ChartDescription.Line(
        name: say(lattice.rows[lattice.cells[row.lowerBound].row], lead.subject.labels),
        isContinuous: false,
        values: row.map { lead.values[$0] }, positions: lattice.cells[row].map { Double($0.column) }
      )
    }
    return (categories(lattice.columns.map { say($0, lead.subject.labels) }), lines)
  }

  private func line(of study: Study, at positions: [Double]) -> ChartDescription.Line {
    ChartDescription.Line(
      name: say(study.writer(formatting).name), isContinuous: tracks.isJoined,
      values: study.series.values.map { tracks.level(of: $0, in: study) }, positions: positions)
  }

  private func numbers(_ range: ClosedRange<Double>, of subject: Subject, title: String)
    -> ChartDescription.Axis
  {
    ChartDescription.Axis(title: title, range: Self.widened(range)) { [formatting] in
      formatting.language.text(
        subject.writer(formatting).value($0.isFinite ? $0 : range.lowerBound))
    }
  }

  private func slots(_ count: Int, name: @escaping @Sendable (Int) -> String)
    -> ChartDescription.Axis
  {
    let last = Double(count - 1)
    return ChartDescription.Axis(title: xTitle, range: 0...max(last, 1)) {
      name($0.isNaN ? 0 : Int($0.clamped(to: 0...last).rounded()))
    }
  }

  /// A toolkit finds a category by its name, so two of one name would be heard as one.
  private func categories(_ labels: [String]) -> ChartDescription.Axis {
    var axis = slots(labels.count) { labels[$0] }
    var (taken, counts): (Set<String>, [String: Int]) = ([], [:])
    axis.categories = labels.map { label in
      var name = label
      while !taken.insert(name).inserted {
        counts[label, default: 1] += 1
        name = say(
          Message(
            "repeated-label", ["label": .text(label), "count": .plain(counts[label, default: 1])]))
      }
      return name
    }
    return axis
  }

  private static func widened(_ range: ClosedRange<Double>) -> ClosedRange<Double> {
    let value = range.lowerBound
    guard range.upperBound == value else { return range }
    let margin = value == 0 ? 1 : value.magnitude / 100
    return value - margin...value + margin
  }
}
