import AudioGraphKit

/// What a publisher writes after a period or a value, as in "2025E", "3670 p" and "2024 [note 2]".
struct Flag: Hashable {
  let text: String

  /// Nil for a flag that a listener need not hear, such as that a figure is actual or revised.
  var meaning: Remark.Meaning? {
    // A capital P is "projected" to an analyst and "provisional" to a statistician.
    if text == "P" { return .sign(text) }
    if let known = Self.meanings[text.lowercased()] { return known }
    guard Self.areFlags(text) else { return .sign(text) }
    return text.compactMap { Self.meanings[String($0)] ?? nil }.first
  }

  /// Whether it may be the same value in another unit, or its share.
  var isFigure: Bool { Field(text: text).withCell { NumberText($0) != nil } }

  private static let meanings: [String: Remark.Meaning?] = {
    let lists: [WordList: Remark.Meaning?] = [
      .forecast: .forecast, .estimate: .estimate, .provisional: .provisional, .actual: nil,
    ]
    return lists.reduce(into: ["ytd": .sign("YTD"), "ttm": .sign("TTM"), "ltm": .sign("LTM")]) {
      all, list in
      for word in list.key.words { all.updateValue(list.value, forKey: word) }
    }
  }()

  /// Statistical offices write up to three flags together, in the order of the alphabet.
  private static func areFlags(_ text: String) -> Bool {
    text == "B"
      || (text != "bn" && text.count <= 3 && text.allSatisfy("bcdefinprsuz".contains)
        && zip(text, text.dropFirst()).allSatisfy { $0 < $1 })
  }

  /// Parts text from the flags at its end, of which the innermost is kept. Nil if it has none.
  static func split(_ text: String) -> (core: String, flag: Flag, isSpaced: Bool)? {
    guard text.utf8.count <= 60, text.utf8.last?.isDigit == false, let last = text.last,
      !("0"..."9").contains(last)
    else {
      return nil
    }
    var start = text.endIndex
    func back(over belongs: (Character) -> Bool) {
      start = text[..<start].lastIndex { !belongs($0) }.map(text.index(after:)) ?? text.startIndex
    }
    if last == ")" || last == "]" {
      start = text.lastIndex(of: last == ")" ? "(" : "[") ?? text.startIndex
    } else if last.isLetter || last == "." {
      back { $0.isLetter || $0 == "." }
    } else {
      back(over: "*†‡⁰¹²³⁴⁵⁶⁷⁸⁹".contains)
    }
    let (core, written) = (text[..<start].trimmed, text[start...].filter { !"()[].".contains($0) })
    let isSpaced = text[..<start].last?.isWhitespace == true
    // After a degree sign, F is no forecast.
    let isKnown =
      core.last.map("°º".contains) != true
      && (meanings[written.lowercased()] != nil || (isSpaced && areFlags(written)))
    guard !core.isEmpty, !written.isEmpty, isKnown || !(last.isLetter || last == ".") else {
      return nil
    }
    return split(core) ?? (core, Flag(text: written.printable), isSpaced)
  }
}

extension Field {
  /// The field without any flag at its end.
  var unflagged: Field { Flag.split(text).map { Field(text: $0.core) } ?? self }
}
