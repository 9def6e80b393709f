// Provisional: this has not been compiled, since it cannot be on Linux. It only copies fields
// from AudioGraphKit, where they are tested.
#if canImport(SwiftUI) && canImport(Accessibility)
  import Accessibility
  import AudioGraphKit
  import SwiftUI

  extension View {
    /// Makes a chart one adjustable accessibility element, with an audio graph and custom actions.
    ///
    ///     chart.audioGraph($cursor, play: { announcement in /* play its stretch */ })
    ///
    /// This is provisional, and has not been compiled or run on an Apple platform.
    ///
    /// - Parameters:
    ///   - cursor: The place in the chart, which swipes and actions move.
    ///   - announce: Called after each swipe or action, to sound it. VoiceOver reads the new value
    ///     after a swipe, but the words of a custom action are for the app to post.
    ///   - play: Called on a magic tap, or the Play action on macOS, with the stretch to play.
    public func audioGraph(
      _ cursor: Binding<Cursor>, announce: @escaping (Announcement) -> Void = { _ in },
      play: @escaping (Announcement) -> Void
    ) -> some View {
      modifier(AudioGraphModifier(cursor: cursor, announce: announce, play: play))
    }
  }

  private struct AudioGraphModifier: ViewModifier {
    @Binding var cursor: Cursor
    let announce: (Announcement) -> Void
    let play: (Announcement) -> Void

    func body(content: Content) -> some View {
      let element = ElementDescription(chart: cursor)
      let described =
        content
        .accessibilityElement(children: .ignore)
        .accessibilityLabel(Text(verbatim: element.label.spoken))
        .accessibilityValue(Text(verbatim: element.value.written))
        .accessibilityHint(Text(verbatim: element.hint.written))
        .accessibilitySortPriority(element.sortPriority)
        .accessibilityChartDescriptor(
          Descriptor(series: cursor.visibleSeries, formatting: cursor.formatting)
        )
        .accessibilityAdjustableAction { direction in
          announce(cursor.perform(direction == .increment ? .next : .previous))
        }
      // One call takes a list of actions only from iOS 16. The last one applied is read first.
      let acting = element.customActions.reversed().reduce(AnyView(described)) { view, custom in
        AnyView(
          view.accessibilityAction(named: Text(verbatim: custom.name)) {
            announce(cursor.perform(custom.action))
          })
      }
      #if os(macOS)
        let name = ElementDescription.CustomAction(.play, cursor.formatting).name
        return acting.accessibilityAction(named: Text(verbatim: name)) {
          play(cursor.perform(.play))
        }
      #else
        return acting.accessibilityAction(.magicTap) { play(cursor.perform(.play)) }
      #endif
    }
  }

  private struct Descriptor: AXChartDescriptorRepresentable {
    let series: Series
    let formatting: Formatting

    func makeChartDescriptor() -> AXChartDescriptor {
      let chart = ChartDescription(of: series, formatting: formatting)
      let lines = chart.lines.map { line in
        AXDataSeriesDescriptor(
          name: line.name, isContinuous: line.isContinuous,
          dataPoints: line.values.enumerated().map {
            AXDataPoint(x: Double($0.offset), y: $0.element)
          })
      }
      return AXChartDescriptor(
        title: chart.title, summary: chart.summary, xAxis: axis(chart.xAxis),
        yAxis: axis(chart.yAxis),
        additionalAxes: [], series: lines)
    }

    /// SwiftUI keeps the first descriptor, so every field must be copied or it goes stale.
    func updateChartDescriptor(_ descriptor: AXChartDescriptor) {
      let fresh = makeChartDescriptor()
      descriptor.title = fresh.title
      descriptor.summary = fresh.summary
      descriptor.xAxis = fresh.xAxis
      descriptor.yAxis = fresh.yAxis
      descriptor.series = fresh.series
    }

    private func axis(_ axis: ChartDescription.Axis) -> AXNumericDataAxisDescriptor {
      AXNumericDataAxisDescriptor(
        title: axis.title, range: axis.range, gridlinePositions: [],
        valueDescriptionProvider: axis.describe)
    }
  }
#endif
