import AudioGraphKit

/// What a picture shows at any size: its ink, and the words that want a place beside it.
struct Drawing {
  /// A point that is ringed and named.
  struct Note {
    let spot: Spot
    /// From the fullest to the shortest.
    let texts: [String]
    let isAbove: Bool
    var style: String = "extreme"
  }

  /// The figure of a bar or a cell.
  struct Tag {
    let spot: Spot
    let texts: [String]
  }

  /// The last point of a line. A line that is alone needs no name.
  struct End {
    let spot: Spot
    let names: [String]
    let level: String
    let style: String
  }

  let figure: any Figure
  let words: PictureWords
  let marks: [Mark]
  let across: Side
  let up: Side
  /// The ems that each name gets, if bars lie on their sides so that long names can be read.
  let rowHeight: Double?
  private(set) var paths: [Path] = []
  private(set) var notes: [Note] = []
  private(set) var ends: [End] = []
  /// The value of each bar or cell.
  private(set) var values: [Tag] = []
  private(set) var key: [(style: String, text: Message)] = []
  private(set) var phases: [(span: ClosedRange<Double>, text: String)] = []
  private(set) var largestVolume: Double?
  /// What is drawn beside the marks, in words.
  private(set) var extras: [Message] = []
  /// What must be said under the plot, lest it mislead.
  private(set) var remark: Message?

  /// The share of the height that volume takes, and the share up to the foot of the prices.
  static let volume: (top: Double, floor: Double) = (0.14, 0.19)
  /// As many lines as have a colour and dashes of their own.
  private static let mostNamed: Int = 10
  /// The most bars that each have a figure and an outline, and the most cells that have a figure.
  private static let mostTagged: Int = 60
  private static let mostCellsTagged: Int = 600
  /// The most bars that lie on their sides, each under its name.
  private static let mostTurned: Int = 120
  /// Bars stand upright if there are this many, with names no longer, that fit in so many ems or
  /// are dates enough to be read from ticks.
  private static let upright: (bars: Int, letters: Int, ems: Double, dates: Int) = (5, 4, 15, 12)
  /// Upright bars beyond this many have their highest and lowest named.
  private static let mostUnnoted: Int = 24
  /// The most points of a line that each have a dot, and the most doubts that are ringed.
  private static let mostDotted: Int = 30
  private static let mostRinged: Int = 40

  /// Returns nil if the figure has no picture of its own.
  init?(_ figure: any Figure, pointLimit: Int, _ language: Language) {
    let (study, axes) = (figure.study, figure.axes)
    // Dashes are lost in a line that turns at every pixel.
    let marks = figure.marks(
      pointLimit: figure.members.count > 1 ? min(pointLimit, 200) : pointLimit)
    guard let form = marks.first?.form else { return nil }
    (self.figure, self.marks, words) = (figure, marks, PictureWords(language: language))
    var across = Side(axes.across, words, room: form == .dots || form == .boxes ? 0.04 : 0.01)
    // Candles and volumes stand in equal slots.
    if study.series.bars.isEmpty { across.spaceByTime() }
    let measured = marks[0].boxes.filter { $0.overflow == nil }
    if let first = measured.first, let last = measured.last, measured.count < marks[0].boxes.count {
      across.ticked =
        across.place(first.x.lowerBound) - 1e-9...across.place(last.x.upperBound) + 1e-9
    }
    self.across = across
    let isOneLine = marks.count == 1 && form == .line
    let trading =
      isOneLine && across.domain != nil && study.series.measure.isPrice ? Trading(study) : nil
    up = Side(
      axes.up, words, extra: trading?.levels ?? [], room: isOneLine ? 0.12 : 0.04,
      floor: trading?.largestVolume == nil ? 0 : Self.volume.floor)
    let names = form == .bars || form == .stack ? across.names ?? [] : []
    let abreast = form == .stack ? 1 : marks.count
    // Dates in a row are read from their ticks, but a name that is left out is lost.
    let isTurned =
      !names.isEmpty && (form != .stack || study.isOfNames)
      && names.count * abreast <= (study.isOfNames ? Self.mostTurned : Self.mostTagged)
      && (abreast > 1 || marks[0].boxes.first?.share != nil || names.count < Self.upright.bars
        || names.contains { $0.count > Self.upright.letters }
        || ((names.count < Self.upright.dates || study.isOfNames)
          && names.reduce(0) { $0 + $1.ems + 0.7 } > Self.upright.ems))
    rowHeight = isTurned ? Self.nameHeight + 1.5 * Double(abreast) : nil
    if isOneLine { addPhases() }
    if let trading {
      paths += trading.paths(on: up)
      (key, extras, largestVolume) = (trading.key, trading.extras, trading.largestVolume)
    }
    for (number, mark) in marks.enumerated() {
      switch mark.form {
      case .line: addLine(mark, number: number, isInked: trading?.candles.isEmpty != false)
      case .dots:
        paths.append(
          Path(style: "dots c\(number % Self.mostNamed)", runs: mark.points.map { [spot($0)] }))
      case .bars: addBars(mark, number: number)
      case .cells: addCells(mark)
      case .stack: addStack(mark, number: number)
      case .boxes: addBoxes(mark)
      }
    }
    if figure.members.count == 1 {
      addNotes(withExtremes: isOneLine || (names.count > Self.mostUnnoted && !isTurned))
    }
  }

  var form: Mark.Form { marks[0].form }
  /// The ems above each row of bars, which its name stands in.
  static let nameHeight: Double = 1.6

  /// Returns where one of the figure's places is drawn.
  func spot(_ place: Spot) -> Spot {
    guard let rowHeight, let count = across.names?.count else {
      return (across.place(place.x), up.place(place.y))
    }
    let (slots, head) = (place.x * Double(count), Self.nameHeight / rowHeight)
    let row = slots.rounded(.down)
    return (up.place(place.y), 1 - (row + head + (slots - row) * (1 - head)) / Double(count))
  }

  func spot(of index: Int) -> Spot { spot(figure.place(of: index)) }

  private func corners(_ box: Mark.Box) -> (Spot, Spot) {
    (spot((box.x.lowerBound, box.y.lowerBound)), spot((box.x.upperBound, box.y.upperBound)))
  }

  private mutating func addLine(_ mark: Mark, number: Int, isInked: Bool) {
    guard let last = mark.points.last else { return }
    let points = mark.points.map(spot)
    guard marks.count > 1 else {
      if isInked { paths.append(Path(style: "line c0", runs: [points])) }
      if isInked, points.count <= Self.mostDotted {
        paths.append(Path(style: "dots solid c0", runs: points.map { [$0] }))
      }
      let latest = words(figure.study.writer().value(figure.study.values[figure.study.last]))
      if across.domain != nil {
        ends = [End(spot: spot(last), names: [], level: latest, style: "c0")]
      }
      return
    }
    // Of too many lines, those that end highest and lowest are named, and the rest are grey.
    let rank = marks.indices.count { ((marks[$0].points.last?.y ?? 0), number) > (last.y, $0) }
    let (isCrowded, fromEnd) = (marks.count > Self.mostNamed, marks.count - 1 - rank)
    guard !isCrowded || min(rank, fromEnd) < 3 else {
      paths.insert(Path(style: "line crowd", runs: [points]), at: 0)
      return
    }
    let style = "c\(!isCrowded ? number : rank < 3 ? rank : 3 + fromEnd)"
    paths.append(Path(style: "line " + style, runs: [points]))
    let names = [words(mark.subject.writer().name), mark.subject.symbol?.printable].compactMap {
      $0
    }
    let level = words.level(up.value(at: last.y), on: up.axis)
    ends.append(End(spot: spot(last), names: names, level: level, style: style))
  }

  private mutating func addBars(_ mark: Mark, number: Int) {
    let (style, name) = (
      "bar c\(number % Self.mostNamed)" + (mark.boxes.count <= Self.mostTagged ? " apart" : ""),
      mark.subject.writer().name
    )
    let isSigned = marks.count == 1
    let open = mark.boxes.filter { $0.overflow != nil }
    let plain = mark.boxes.filter { $0.overflow == nil && (!isSigned || $0.value >= 0) }
    paths.append(.boxes(style, plain.map(corners)))
    for (box, side) in zip(open, open.count == 2 ? ["c2", "c1"] : ["c1"]) {
      paths.append(.boxes("bar apart " + side, [corners(box)]))
      key.append(("bar " + side, mark.subject.writer().label(box.overflow ?? "")))
    }
    if isSigned { paths.append(.boxes("bar c1", mark.boxes.filter { $0.value < 0 }.map(corners))) }
    if marks.count > 1 { key.append((style, name)) }
    guard mark.boxes.count <= Self.mostTagged || rowHeight != nil else { return }
    values += mark.boxes.enumerated().map { row, box in
      let (from, to) = corners(box)
      let spot = rowHeight == nil ? ((from.x + to.x) / 2, to.y) : (to.x, (from.y + to.y) / 2)
      return Tag(
        spot: spot,
        texts: words.figures(of: box, mark.subject, named: marks.count > 1 && row == 0 ? name : nil)
      )
    }
  }

  private mutating func addStack(_ mark: Mark, number: Int) {
    let style =
      "bar c\(number % Self.mostNamed)" + (mark.boxes.count <= Self.mostTagged ? " apart" : "")
    paths.append(.boxes(style, mark.boxes.map(corners)))
    key.append((style, mark.subject.writer().name))
    guard across.names?.count ?? 0 <= Self.mostTagged || rowHeight != nil else { return }
    for box in mark.boxes {
      guard let (total, top) = box.total else { continue }
      values.append(
        Tag(
          spot: spot(((box.x.lowerBound + box.x.upperBound) / 2, top)),
          texts: [words(words.figure(total, of: figure.study.subject))]))
    }
  }

  private mutating func addBoxes(_ mark: Mark) {
    let strokes = stride(from: 0, to: mark.points.count, by: 2).map {
      [spot(mark.points[$0]), spot(mark.points[$0 + 1])]
    }
    paths.append(.boxes("box c0", mark.boxes.map(corners)))
    paths.append(Path(style: "line c0", runs: strokes))
  }

  private mutating func addCells(_ mark: Mark) {
    func style(_ box: Mark.Box) -> String { box.shade < 0 ? "cell c1" : "cell c0" }
    let shades = Dictionary(grouping: mark.boxes) { Int(($0.shade * 10).rounded(.awayFromZero)) }
    for (shade, boxes) in shades.sorted(by: { $0.key < $1.key }) {
      paths.append(.boxes(style(boxes[0]), boxes.map(corners)))
      // The darkest still shows its figure.
      paths[paths.count - 1].opacity = 0.06 + 0.05 * Double(shade.magnitude)
    }
    let ranked = mark.boxes.sorted { $0.value < $1.value }
    for (end, box) in [(Extreme.lowest, ranked[0]), (.highest, ranked[ranked.count - 1])] {
      key.append(
        (
          style(box) + (box.shade.magnitude < 0.5 ? " pale" : " deep"),
          Message(
            "picture-shade",
            [
              "end": .end(end),
              "figure": words.figure(
                mark.pooled > 1 ? Digits(box.value).rounded(significant: 3).value : box.value,
                of: mark.subject),
            ])
        ))
    }
    guard mark.pooled == 1 else {
      remark = Message("picture-pooled", ["count": .count(mark.pooled)])
      return
    }
    guard mark.boxes.count <= Self.mostCellsTagged else { return }
    values = mark.boxes.map { box in
      let (from, to) = corners(box)
      return Tag(
        spot: ((from.x + to.x) / 2, (from.y + to.y) / 2),
        texts: words.cell(box.value, among: ranked.map { $0.value }))
    }
  }

  private mutating func addPhases() {
    let study = figure.study
    // A flaw in the data is not a rise and a fall.
    guard study.hasStory, figure.stops(of: .phase)?.count ?? 0 > 1,
      !study.course.legs.contains(where: { study.doubtedPoints.contains($0.to) })
    else { return }
    for leg in study.course.legs {
      let span = spot(of: leg.from).x...spot(of: leg.to).x
      let change = study.writer().move(study.change(from: leg.from, to: leg.to))
      phases.append((span, words(leg.direction == .flat ? Message("picture-no-trend") : change)))
      guard leg.direction == .falling else { continue }
      paths.append(
        .boxes("fall", [((span.lowerBound, up.place(ofValue: -.infinity)), (span.upperBound, 1))]))
    }
  }

  private mutating func addNotes(withExtremes: Bool) {
    let study = figure.study
    let doubted = study.doubtedPoints.prefix(Self.mostRinged)
    notes = doubted.map {
      Note(
        spot: spot(of: $0),
        texts: [words(Message("picture-doubt")), words(Message("picture-doubt-short"))],
        isAbove: spot(of: $0).y > 0.5, style: "doubt"
      )
    }
    if !doubted.isEmpty { extras.append(Message("picture-doubts")) }
    guard withExtremes, study.range > 0 else { return }
    for (index, extreme) in [(study.high, Extreme.highest), (study.low, .lowest)]
    where !doubted.contains(index) {
      let (value, writer) = (study.values[index], study.writer())
      let named = writer.extreme(extreme, at: value)
      let dated = Message.clauses([named, writer.date(study.domain.position(at: index))])
      let texts = [dated, named, writer.value(value)].map { words($0) }
      notes.append(Note(spot: spot(of: index), texts: texts, isAbove: extreme == .highest))
    }
  }
}
