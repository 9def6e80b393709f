import AudioGraphKit
import Testing

@testable import AudioGraphImport

private func vega(_ mark: String, _ encoding: String, _ more: String = "") -> String {
  """
  {"mark":"\(mark)",\(more)"encoding":{\(encoding)},"data":{"values":[
  {"k":"b","g":"U","drawn":2,"price":70},{"k":"a","g":"U","drawn":"1","price":80},
  {"k":"c","g":"V","drawn":3,"price":90}]}}
  """
}

private let drawn: String = #""field":"drawn","type":"quantitative""#
private let upright: String = #""x":{"field":"k"},"y":{\#(drawn)}"#

private let followed: [(String, ChartKind, [[Double]])] = [
  (vega("line", upright), .line, [[1, 2, 3]]),
  (vega("line", #""x":{"field":"k","sort":["c","b","a"]},"y":{\#(drawn)}"#), .line, [[3, 2, 1]]),
  (vega("bar", #""y":{"field":"k"},"x":{\#(drawn)}"#), .bars, [[2, 1, 3]]),
  (vega("bar", upright + #","color":{"field":"g"}"#), .stack, [[2, 1], [3]]),
  (vega("arc", #""color":{"field":"k"},"theta":{\#(drawn)}"#), .shares, [[2, 1, 3]]),
  (
    #"{"data":[{"x":["2024-01-02","2024-01-03"],"y":[4,5]},{"y":[9,9],"visible":"legendonly"}],"layout":{}}"#,
    .line, [[4, 5]]
  ),
  // Python's struct.pack("<2h", -2, 300) and struct.pack("<2d", 1.5, 2).
  (
    #"{"data":[{"type":"bar","x":["a","b"],"y":{"dtype":"i2","bdata":"/v8sAQ=="}}]}"#, .bars,
    [[-2, 300]]
  ),
  (
    #"{"data":[{"y":{"dtype":"f8","bdata":"AAAAAAAA+D8AAAAAAAAAQA=="}}],"layout":{}}"#, .line,
    [[1.5, 2]]
  ),
  (
    #"{"type":"bar","data":{"labels":["a","b"],"datasets":[{"data":[1,2,3]},{"data":[7,8],"hidden":true}]}}"#,
    .bars, [[1, 2]]
  ),
  (
    #"{"type":"scatter","data":{"datasets":[{"data":[{"x":3,"y":1}]},{"data":[{"x":2,"y":5}]}]}}"#,
    .scatter,
    [[3, 2], [1, 5]]
  ),
]

@Test(arguments: followed)
func aSpecificationIsReadByWhatItDraws(text: String, kind: ChartKind, values: [[Double]]) throws {
  let found = try read(text)
  #expect(found.report.statedKind == kind)
  #expect(found.series.map { $0.map(\.value) } == values)
}

private let refused: [(String, String)] = [
  (vega("bar", upright, #""transform":[{"filter":"datum.drawn > 1"}],"#), "'transform'"),
  (vega("bar", #""x":{"field":"g"},"y":{\#(drawn),"aggregate":"mean"}"#), "'aggregate'"),
  (vega("bar", #""x":{"field":"g"},"y":{\#(drawn)}"#), "several values at one place"),
  (vega("bar", upright + #","row":{"field":"g"}"#), "'row'"),
  (vega("boxplot", upright), "'boxplot'"),
  (
    #"{"layer":[{"mark":"line"}],"data":{"values":[{"a":1}]}}"#,
    "Vega-Lite specification uses 'layer'"
  ),
  (#"{"mark":"line","encoding":{},"data":{"url":"prices.csv"}}"#, "'url'"),
  (#"{"data":[{"type":"histogram","x":[1,2,2]}]}"#, "Plotly specification uses 'histogram'"),
  (#"{"data":[{"y":[1,2]},{"y":[3,4],"yaxis":"y2"}],"layout":{}}"#, "'yaxis'"),
  (#"{"data":[{"y":[1,2,3]}],"layout":{"xaxis":{"range":[0,1]}}}"#, "'range'"),
  (
    #"{"type":"radar","data":{"labels":["a"],"datasets":[{"data":[1]}]}}"#,
    "Chart.js specification uses 'radar'"
  ),
]

@Test(arguments: refused)
func whatIsNotFollowedIsRefusedByName(text: String, words: String) {
  let error = #expect(throws: ImportError.self) { try read(text) }
  #expect(error?.description.includes(words) == true, "\(error?.description ?? "")")
}

@Test(arguments: [
  vega("bar", #""x":{"field":"k"},"y":{\#(drawn),"axis":{"format":".0%"}}"#),
  #"{"data":[{"type":"bar","x":["b","a","c"],"y":[2,1,3]}],"layout":{"yaxis":{"tickformat":"%"}}}"#,
  #"{"type":"bar","data":{"labels":["b","a","c"],"datasets":[{"data":[2,1,3]}]},"options":{"scales":{"y":{"ticks":{"format":{"style":"percent"}}}}}}"#,
])
func anAxisInPercentShowsFractionsAHundredTimesOver(text: String) throws {
  let series = try read(text).series[0]
  #expect(series.map(\.value) == [200, 100, 300] && series.measure.isPercentage)
}

@Test(arguments: [
  (#""tickprefix":"€""#, "€5"), (#""tickprefix":"$","ticksuffix":"bn""#, "$5 billion"),
  (#""ticksuffix":"%""#, "5%"), (#""tickformat":"$,.0f","title":"In $ million""#, "$5 million"),
])
func whatStandsBesideTheTicksIsTheUnit(axis: String, said: String) throws {
  let found = try read(
    #"{"data":[{"type":"bar","x":["a","b"],"y":[4,5]}],"layout":{"yaxis":{\#(axis)}}}"#)
  #expect(Summary(of: found.series[0]).text.contains("b is highest at \(said)."))
}

@Test(arguments: [
  vega(
    "bar", #""x":{"field":"k"},"y":{\#(drawn),"axis":{"format":"$"}}"#, #""config":{"locale":{}},"#),
  #"{"type":"pie","data":{"labels":["b","a","c"],"datasets":[{"data":[2,1,3]}]},"options":{"scales":{"y":{"ticks":{"format":{"style":"percent"}}}}}}"#,
])
func aFormatThatIsNotDrawnAsItReadsGivesNoUnit(text: String) throws {
  let series = try read(text).series[0]
  #expect(series.map(\.value) == [2, 1, 3] && series.currency == nil)
}
