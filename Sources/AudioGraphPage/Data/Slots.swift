import AudioGraphKit

// The places that `pour`, in the script, fills.
extension Message.Slot {
  /// Of the point that the cursor is on.
  static let value: Self = Self(code: 1)
  static let date: Self = Self(code: 2)
  /// Where a change starts and ends, and its size.
  static let from: Self = Self(code: 3)
  static let to: Self = Self(code: 4)
  static let amount: Self = Self(code: 5)
  static let percent: Self = Self(code: 6)
  static let number: Self = Self(code: 7)
  static let typed: Self = Self(code: 8)
  /// An answer that this one goes on from.
  static let words: Self = Self(code: 9)
}

extension Message {
  /// Leaves open the arguments that have some names.
  func opening(_ slots: [String: Message]) -> Message {
    replacing { _, name in name.flatMap { slots[$0] } }
  }

  /// Leaves a date open, and keeps its preposition.
  func openingDate(as slot: Slot) -> Message {
    replacing { part, _ in
      if case .date(_, let kind) = part { .date(.slot(slot), kind: kind) } else { nil }
    }
  }

  /// Leaves open the digits of a value.
  var openingNumber: Message {
    replacing { part, _ in if case .number = part { .slot(.number) } else { nil } }
  }
}
