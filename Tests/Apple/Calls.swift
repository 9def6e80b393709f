import AudioGraphKit
import AudioGraphUI
import SwiftUI

/// Each way to call the chart modifier must pick one overload, and the released ways must last.
struct Calls: View {
  @State var cursor: Cursor
  let series: Series
  let shares: ShareChart?
  let chart: Text = Text("Chart")

  var body: some View {
    chart.audioGraph($cursor) { print($0.isBoundary) }
    chart.audioGraph($cursor, play: { print($0.isBoundary) })
    chart.audioGraph($cursor, announce: { print($0.full) }, play: { print($0.isBoundary) })
    chart.audioGraph(nil)
    chart.audioGraph([])
    chart.audioGraph([series, series], actions: [.summary, .nextSeries])
    chart.audioGraph(series, speak: { print($0.spoken) })
    chart.audioGraph(shares) { announcement, cursor in print(announcement.full, cursor.index) }
    chart.audioGraph(Histogram(of: series))
  }
}
