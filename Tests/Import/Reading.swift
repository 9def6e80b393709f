import AudioGraphImport

func read(_ text: String, _ change: (inout ImportOptions) -> Void = { _ in }) throws -> Import {
  var options = ImportOptions()
  change(&options)
  return try Import(bytes: Array(text.utf8), title: "T", options: options)
}
