import AudioGraphKit

extension String {
  /// A heading without the sources that it cites in brackets, as "(WHO, 2018)" and
  /// "(based on Lee (2016))" are.
  package var withoutSource: String {
    var (kept, aside, depth): (String, String, Int) = ("", "", 0)
    for character in self {
      if character == "(" { depth += 1 }
      if depth == 0 { kept.append(character) } else { aside.append(character) }
      guard character == ")", depth > 0 else { continue }
      depth -= 1
      guard depth == 0 else { continue }
      kept = !kept.isEmpty && aside.isCitation ? kept.trimmed : kept + aside
      aside = ""
    }
    return kept + aside
  }

  private var isCitation: Bool {
    let years = dropFirst().words.dropFirst().filter { word in
      word.split { !$0.isNumber }.contains { $0.count == 4 }
    }
    return years.contains { $0.first == "(" }
      || (!years.isEmpty && dropFirst().first?.isUppercase == true && !contains("=")
        && StatedUnit(self).currency == nil)
  }
}
