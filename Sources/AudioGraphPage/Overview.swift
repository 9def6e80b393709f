import AudioGraphKit

/// Several series together over one range: what is said of them all, and their shared picture.
struct Overview {
  let figure: any Figure
  let drawing: Drawing?

  private let language: Language

  init(_ figure: any Figure, _ language: Language) {
    (self.figure, self.language) = (figure, language)
    drawing = Drawing(figure, pointLimit: 300, language)
  }

  var markup: Markup {
    .all([
      .tag("p", .text(Summary(of: figure, formatting: Formatting(language: language)).text)),
      drawing.map(Picture.markup),
      drawing == nil ? nil : .tag("p", ["class": "readout", "aria-hidden": "true"]),
    ])
  }

  /// Each series has a row, which opens it. Favorites come first.
  static func list(of members: [any Figure], favorites: Set<String>, _ language: Language) -> Markup
  {
    let all = members.enumerated().map {
      (number: $0, member: $1, isFavorite: favorites.contains($1.study.series.identifier))
    }
    let rows = (all.filter { $0.isFavorite } + all.filter { !$0.isFavorite }).map {
      number, member, isFavorite in
      let words = language.text(member.study.writer().row(member.row, isFavorite: isFavorite))
      let picture: Markup? = member.study.series.count > 1 ? Picture.sparkline(of: member) : nil
      return Markup.tag(
        "li", Contents.link(toSeries: number, [.tag("span", .text(words)), .all([picture])]))
    }
    return .tag(
      "ul", ["class": "stocks", "aria-label": language.text(Message("page-list"))], all: rows)
  }

  /// The markup, and which point of which series is drawn where, for a pointer to find.
  var json: JSON {
    let members = figure.members
    var targets: [(spot: Spot, series: Int, index: Int)] = []
    for mark in drawing?.marks ?? [] where members.count <= Contents.mostWithRanges {
      let tops = mark.boxes.map {
        Spot(
          ($0.x.lowerBound + $0.x.upperBound) / 2, $0.value < 0 ? $0.y.lowerBound : $0.y.upperBound)
      }
      for place in mark.points + tops {
        guard let drawing, let position = drawing.across.position(at: place.x) else { continue }
        // A mark is a series, or else each of its bars is one.
        let isWhole = drawing.marks.count == 1
        guard
          let series = members.firstIndex(where: {
            isWhole
              ? .label($0.study.series.name) == position : $0.study.series.name == mark.subject.name
          }),
          let index = isWhole
            ? members[series].study.last : members[series].study.domain.index(atOrBefore: position)
        else { continue }
        targets.append((drawing.spot(place), series, index))
      }
    }
    return .object([
      "html": .string(markup.html), "across": .steps(targets.map { $0.spot.x }, per: 1e3),
      "heights": .steps(targets.map { $0.spot.y }, per: 1e3),
      "series": .steps(targets.map { Double($0.series) }),
      "indices": .steps(targets.map { Double($0.index) }),
    ])
  }
}
