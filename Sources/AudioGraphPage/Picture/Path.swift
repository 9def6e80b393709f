import AudioGraphKit

/// A place in the plot, in fractions from its bottom left.
typealias Spot = (x: Double, y: Double)

/// Lines, dots or boxes in one style.
struct Path {
  /// Its classes in the style sheet.
  let style: String
  /// Points that are joined. One alone is a dot.
  let runs: [[Spot]]
  var isClosed: Bool = false
  var opacity: Double?

  static func boxes(_ style: String, _ corners: [(Spot, Spot)]) -> Path {
    Path(style: style, runs: corners.map { [$0, ($1.x, $0.y), $1, ($0.x, $1.y)] }, isClosed: true)
  }

  /// Each step is given from the last, on a grid of so many places, which keeps the text short.
  func markup(width: Double, height: Double, places: Int) -> Markup {
    let grid = 10.0.raised(to: Double(places))
    func text(_ steps: Double) -> String { (steps / grid).text(places: places) }
    var (outline, last): (String, Spot) = ("", (0, 0))
    for run in runs {
      let spots = run.map {
        Spot(($0.x * width * grid).rounded(), ((1 - $0.y) * height * grid).rounded())
      }
      for (place, spot) in spots.enumerated() {
        outline += (place == 0 ? "m" : " ") + text(spot.x - last.x) + " " + text(spot.y - last.y)
        last = spot
      }
      if isClosed {
        (outline, last) = (outline + "z", spots[0])
      } else if run.count == 1 {
        outline += "h0"
      }
    }
    return .tag("path", ["class": style, "fill-opacity": opacity?.text(), "d": outline])
  }
}

extension Double {
  /// The number as CSS and SVG read it.
  func text(places: Int = 2) -> String {
    let scale = 10.0.raised(to: Double(places))
    let rounded = (self * scale).rounded() / scale
    return rounded == rounded.rounded() && rounded.magnitude < 1e15
      ? String(Int64(rounded)) : rounded.description
  }

  var percent: String { (self * 100).text() + "%" }
  var ems: String { text() + "em" }
}
