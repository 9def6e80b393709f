import AudioGraphKit

// Why an OFX file cannot be read.
extension Problem {
  private static let otherwise: Message = Message("ofx-remedy")

  static let ofxCutOff: Problem = Problem(Message("ofx-cut-off"), remedy: otherwise)
  static let ofxNoStatement: Problem = Problem(
    Message("ofx-no-statement"), remedy: Message("ofx-no-statement-remedy"))
  static let ofxNoBalance: Problem = Problem(
    Message("ofx-no-balance"),
    remedy: Message("ofx-no-balance-remedy", ["option": .option("column", value: "Amount")]),
    options: ["column"], values: ["Amount"])

  static func ofxStrayTag(_ name: String) -> Problem {
    Problem(Message("ofx-stray-tag", ["tag": .quoted(name)]), remedy: otherwise)
  }

  static func ofxMissing(_ tag: String, in parent: String) -> Problem {
    Problem(
      Message("ofx-missing", ["tag": .text(tag), "parent": .quoted(parent)]), remedy: otherwise)
  }

  static func ofxBadValue(_ value: OFXElement, kind: String) -> Problem {
    Problem(
      Message(
        "ofx-bad-value",
        ["kind": .choice(kind), "text": .quoted(value.text), "tag": .text(value.name)]),
      remedy: otherwise)
  }

  static func ofxRepeatedAccount(_ names: [String]) -> Problem {
    Problem(
      Message("ofx-repeated-account"),
      remedy: Message("ofx-repeated-account-remedy", ["names": .sample(names)]), options: ["sheet"],
      values: names
    ).asQuestion
  }
}

// What an OFX file says that its tables do not.
extension Problem {
  static let ofxUnlisted: Problem = note(Message("ofx-unlisted"))

  static func ofxOtherAccounts(read: [String], others: [String]) -> Problem {
    Problem(
      Message("ofx-other-accounts", ["names": .sample(read, limit: 5)]), as: .note,
      remedy: Message(
        "import-others-remedy", ["others": .sample(others, limit: 5), "option": .option("sheet")]),
      options: ["sheet"], values: read + others)
  }

  static func ofxNoPositions(_ account: String) -> Problem {
    note(Message("ofx-no-positions", ["name": .quoted(account)]))
  }

  static func ofxUncounted(_ balance: String, _ amount: Double, at place: Place) -> Problem {
    note(
      Message(
        "ofx-uncounted",
        [
          "balance": .choice(balance), "amount": .text(Field(number: amount).text),
          "place": place.message,
        ]))
  }

  static func ofxSweptCash(at place: Place) -> Problem {
    note(Message("ofx-swept-cash", ["place": place.message]))
  }

  static func ofxBalanceApart(on day: String, end: String) -> Problem {
    note(Message("ofx-balance-apart", ["date": .text(day), "end": .text(end)]))
  }

  static func ofxConverted(count: Int, first: Place) -> Problem {
    note(Message("ofx-converted", ["count": .count(count), "place": first.message]))
  }
}
