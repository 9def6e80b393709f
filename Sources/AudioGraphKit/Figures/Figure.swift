/// A title made of names has so many of them, each of at most so many characters.
enum TitleLimit {
  static let names: Int = 4
  static let characters: Int = 60
}

/// One kind of chart. Words, cursor, sound and page ask it for what they need, and never which
/// kind it is.
package protocol Figure: AnyObject, Sendable {
  /// The series that a cursor stands on. Of several, it is the first.
  var study: Study { get }
  /// One figure for each series shown.
  var members: [any Figure] { get }
  /// The series that it was made from, which its statements are about.
  var sources: [Study] { get }
  /// Whether its members are in an order that a list must keep.
  var isRanked: Bool { get }
  var kind: ChartKind { get }
  /// What its user or its source called it.
  var givenTitle: String? { get }
  /// What it shows, for want of a given title.
  var names: Message { get }
  /// What it adds to a description in JSON.
  var json: [(String, JSON)] { get }

  /// Returns what to say.
  func sections(_ detail: Summary.Detail) -> [Section]
  /// What a list says of it, after its name.
  var row: Fact { get }
  /// The story, one part to a statement, for a narration to play as it tells.
  var chapters: [Statement] { get }

  /// Returns the points that a rotor lands on, ascending, or nil if this kind has no such rotor.
  func stops(of rotor: Rotor) -> [Int]?
  /// Returns what is to be said on coming to one of a rotor's stops.
  func landing(on index: Int, by rotor: Rotor) -> Landing
  /// Returns the move that ends at a point, where points follow on from one another.
  func step(to index: Int) -> Move?
  /// Returns what there is to add to a point's value and place.
  func remark(on index: Int) -> Fact?
  /// Returns the point that some typed text means, if that is not simply its label.
  func point(named text: String) -> Int?
  /// Returns the names that `point(named:)` takes for a point, folded and without commas.
  func aliases(of index: Int) -> [String]
  /// The least number that `point(named:)` takes for each point, if it takes numbers.
  var thresholds: [Double]? { get }
  /// The rows and columns, if the cursor moves in two dimensions.
  var lattice: Lattice? { get }
  /// Returns a figure of the same kind and title, or nil if the window holds too little for one.
  ///
  /// Through a span, or a length of a dated study, its points keep their indices.
  func confined(to window: Window) -> (any Figure)?

  /// What a picture of it shows, if that is less than its words tell.
  var drawn: any Figure { get }
  /// The heights at which the study's points are drawn and sounded, if not at their values.
  var heights: Study? { get }
  var tracks: Tracks { get }
  /// Returns what to draw, with about so many points to a mark at most.
  func marks(pointLimit: Int) -> [Mark]
  /// What the fractions of the marks stand for.
  var axes: (across: Axis, up: Axis) { get }
  /// Returns where one of the study's points is drawn.
  func place(of index: Int) -> (x: Double, y: Double)
}

extension Figure {
  package var members: [any Figure] { [self] }
  package var sources: [Study] { members.map { $0.study } }
  package var isRanked: Bool { false }
  package var kind: ChartKind { .line }
  /// What to head it with.
  package var title: Message { givenTitle.map { .text($0.printable) } ?? names }
  /// JSON names the series where there is no given title, as it was released.
  package var jsonTitle: Message { givenTitle == nil ? sourceNames : title }
  package var names: Message { sourceNames }
  var sourceNames: Message {
    sources.count == 1
      ? sources[0].subject.title
      : .sample(
        sources.map {
          $0.series.naming?.message
            ?? .text($0.series.name.printable.wholeWords(within: TitleLimit.characters))
        }, limit: TitleLimit.names)
  }
  package var json: [(String, JSON)] { [] }
  package var chapters: [Statement] { [] }
  package func stops(of rotor: Rotor) -> [Int]? { nil }
  package func landing(on index: Int, by rotor: Rotor) -> Landing { .jump }
  package func step(to index: Int) -> Move? { nil }
  package func remark(on index: Int) -> Fact? { nil }
  package func point(named text: String) -> Int? { nil }
  package func aliases(of index: Int) -> [String] { [] }
  package var thresholds: [Double]? { nil }
  package var lattice: Lattice? { nil }
  package var drawn: any Figure { self }
  package var heights: Study? { nil }
  package var tracks: Tracks { Tracks([study]) }

  package var axes: (across: Axis, up: Axis) {
    let tracks = tracks
    let (first, extent) = (tracks.members[0], tracks.extent)
    let shared = tracks.members.count > 1 ? tracks.sharedAxis().domain : first.series.domain
    // Without dates, a shared axis only counts, so a series that fills it lends it its own names.
    let own = tracks.members.map { $0.series.domain }.first {
      !shared.isDated && !$0.isDated && $0.count == shared.count
    }
    return (
      Axis(scale: .points(own ?? shared)),
      Axis(scale: tracks.isRebased ? .percentChange(extent) : .values(extent, first.subject))
    )
  }

  package func place(of index: Int) -> (x: Double, y: Double) {
    (study.slot(of: index), study.scale.fraction(of: study.values[index]))
  }
}
