#if canImport(SwiftUI) && canImport(Accessibility)
  import Accessibility
  import AudioGraphKit
  import SwiftUI

  /// Copies a chart's description to VoiceOver's audio graph.
  struct ChartDescriptor: AXChartDescriptorRepresentable {
    let graph: ChartPresenter.Graph

    func makeChartDescriptor() -> AXChartDescriptor {
      let chart = graph.chart
      let categories = chart.xAxis.categories
      let lines = chart.lines.map { line in
        let points = zip(line.positions, line.values).map { x, y in
          categories.map { AXDataPoint(x: $0[Int(x)], y: y) }
            ?? AXDataPoint(x: x, y: y, additionalValues: [], label: nil)
        }
        return AXDataSeriesDescriptor(
          name: line.name, isContinuous: line.isContinuous, dataPoints: points)
      }
      return AXChartDescriptor(
        title: chart.title, summary: chart.summary, xAxis: axis(chart.xAxis),
        yAxis: numeric(chart.yAxis), series: lines)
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

    private func axis(_ axis: ChartDescription.Axis) -> any AXDataAxisDescriptor {
      guard let categories = axis.categories else { return numeric(axis) }
      return AXCategoricalDataAxisDescriptor(title: axis.title, categoryOrder: categories)
    }

    private func numeric(_ axis: ChartDescription.Axis) -> AXNumericDataAxisDescriptor {
      AXNumericDataAxisDescriptor(
        title: axis.title, range: axis.range, gridlinePositions: [],
        valueDescriptionProvider: axis.describe)
    }
  }
#endif
