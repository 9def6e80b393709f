/// A paragraph, with all that it would say if there were room.
package struct Section: Sendable {
  /// Where nothing else makes room, names are cut to so many words.
  private static let shortName: Int = 5
  /// The most words and numbers in a sentence that is taken in at once.
  private static let glance: (words: Int, numbers: Int) = (22, 2)

  var heading: Heading?
  var statements: [Statement]
  var wordLimit: Int = .max
  /// The most numbers that it may have while it keeps the statements of some priority. A listener
  /// keeps few in mind.
  var numberLimits: [Int: Int] = [:]

  /// Returns the section as that of one series among several.
  func about(_ member: Int, called name: Message) -> Section {
    var section = self
    (section.heading, section.statements) = (.series(name), statements.about(member))
    return section
  }

  /// Returns the sentences that are left when enough have given way. Only if that is not enough are
  /// names cut short.
  ///
  /// They are measured in English, so that every language tells the same facts.
  func fitted(_ formatting: Formatting) -> [Summary.Sentence] {
    var formatting = formatting
    formatting.isRough = wordLimit < .max
    var (told, texts): ([Statement], [String]) = ([], [])
    let forms = statements.withOmissionsJoined.forms
    search: for nameWords in [Int.max, Self.shortName] {
      formatting.nameWordLimit = nameWords
      for form in forms {
        // A doubt or a unit comes before the story that it may spoil.
        let head = form.dropFirst(2).first?.fact.continuesRanking == true ? 3 : 2
        let rest = form.dropFirst(head)
        told =
          form.prefix(head) + rest.filter { $0.isUrgent } + rest.filter { !$0.isUrgent }
        texts = told.map { $0.message(formatting).english }
        if fits(told, as: texts) { break search }
      }
    }
    return zip(told, texts).map { statement, text in
      Summary.Sentence(
        phrase: formatting.language.say(statement.message(formatting)),
        seriesIndex: statement.member, points: statement.points,
        role: statement.isOpening && Self.isGlance(text) ? .gist : statement.role)
    }
  }

  private func fits(_ told: [Statement], as texts: [String]) -> Bool {
    // Neither a name nor a doubt may cost the story its numbers.
    let name = Set(told.first?.subject.name.words ?? [])
    let numbers = zip(told, texts).filter { $0.0.role != .doubt }.flatMap { $0.1.words }.count {
      word in word.contains { $0.isNumber } && !name.contains(word)
    }
    return texts.reduce(0) { $0 + $1.words.count } <= wordLimit
      && numbers <= numberLimits[told.lowestPriority] ?? .max
  }

  /// Whether a sentence is short enough, with few enough numbers, to take in at once.
  private static func isGlance(_ text: String) -> Bool {
    let runs = text.split { !$0.isNumber && !",.:".contains($0) }
    return text.words.count <= glance.words
      && runs.count { $0.contains { $0.isNumber } } <= glance.numbers
  }
}

extension Summary.Detail {
  /// Returns the sections for an opening, perhaps with a shorter form, and statements in order of
  /// importance. `main` are caveats that always stay, and `data` is not for a brief one.
  func sections(
    openings: [Statement], then rest: [Statement], main: [Statement] = [], data: [Statement]
  ) -> [Section] {
    let (opening, shorter) = ([openings[0]], Array(openings.dropFirst()))
    guard self != .full else {
      return [
        Section(heading: .overview, statements: opening + rest),
        Section(heading: .data, statements: main + data),
      ]
    }
    let told = Array(rest.prefix(self == .brief ? 1 : rest.count)).yieldingFromEnd
    // A shorter opening may leave room for the rest again.
    let start = shorter.isEmpty ? opening : opening.yielding(at: 1, to: shorter + told)
    return [
      Section(statements: start + told + main + (self == .brief ? [] : data), wordLimit: wordLimit)
    ]
  }
}
