import AudioGraphKit

/// What some keys do. Help and the manual are made from the same table.
package struct Binding: Sendable {
  enum Response: Equatable, Sendable {
    case perform(ActionKind)
    case ask(Question)
    case none
    case unknown
  }

  /// A prompt, and the command that its answer completes.
  struct Question: Equatable, Sendable {
    let prompt: Message
    let command: String
  }

  package let keys: [Key]
  package let meaning: Message
  let response: Response

  init(_ keys: [Key], _ action: ActionKind, _ meaning: Message) {
    (self.keys, response, self.meaning) = (keys, .perform(action), meaning)
  }

  init(_ keys: [Key], asking question: Question, _ meaning: Message) {
    (self.keys, response, self.meaning) = (keys, .ask(question), meaning)
  }

  static func response(to key: Key, isInList: Bool, hasMark: Bool) -> Response {
    // Escape only stops the sound, as screen-reader users expect of it.
    if key == .escape { return .none }
    let found = ((isInList ? inList : []) + inChart).first { $0.keys.contains(key) }?.response
    if found == .perform(.compare), !hasMark, !isInList { return .ask(.price) }
    return found ?? .unknown
  }
}
