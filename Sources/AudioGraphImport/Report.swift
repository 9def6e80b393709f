import AudioGraphKit

/// How a file was read.
package struct Report: Sendable {
  package enum Format: String, Sendable {
    case delimited, json, xlsx, ods, chart, ofx, html
  }

  package struct ColumnUse: Sendable {
    package let number: Int
    package let name: String
    package let role: Role?
    package let reason: Reason
  }

  /// Why a column was used as it was.
  package enum Reason: String, Sendable {
    case heading, content, behaviour, option, unused

    package var message: Message { Message("inspect-reason", ["reason": .choice(rawValue)]) }
  }

  package enum SkipReason: Equatable, Sendable {
    case preamble, blank, comment, repeatedHeader, text, total, event, doubted, undated, noBalance
    case otherTable
    case otherPeriod(than: PeriodLength)
    /// The cause of the row's error.
    case bad(Message)

    package var message: Message {
      switch self {
      case .preamble: Message("skipped-preamble")
      case .blank: Message("skipped-blank")
      case .comment: Message("skipped-comment")
      case .repeatedHeader: Message("skipped-header")
      case .text: Message("skipped-text")
      case .total: Message("skipped-total")
      case .event: Message("skipped-event")
      case .doubted: Message("skipped-doubted")
      case .undated: Message("skipped-undated")
      case .noBalance: Message("skipped-no-balance")
      case .otherTable: Message("skipped-table")
      case .otherPeriod(let length): Message("skipped-period", ["length": .choice(length.name)])
      case .bad(let cause): cause
      }
    }
  }

  /// What was made of a bank statement.
  enum Bank: Sendable {
    /// How many of its steps the amounts account for.
    case balance(proved: Int, steps: Int)
    case runningTotal

    var message: Message {
      guard case .balance(let proved, let steps) = self else {
        return Message("inspect-bank-total")
      }
      return Message("inspect-bank", ["proved": .count(proved), "steps": .count(steps)])
    }
  }

  /// A run of rows left out for one reason.
  package struct Skip: Sendable {
    package let first: Place
    package var last: Int
    package var count: Int
    package let reason: SkipReason
  }

  package var format: Format = .delimited
  package var isCompressed: Bool = false
  package var encoding: String?
  package var delimiter: Delimiter?
  package var sheet: String?
  package var header: Place?
  var bank: Bank?
  package var isTransposed: Bool = false
  /// The heading of the rows' names, in a table that was turned.
  var corner: String?
  /// The heading of the column that named the rows of a table that was turned.
  var namesHeading: String?
  /// What the source itself says that its chart is, and is called.
  package var statedKind: ChartKind?
  package var statedTitle: String?
  /// The title above a table of several series that are not prices.
  package var heading: String?
  package var columns: [ColumnUse] = []
  package var dateOrder: DateOrder?
  package var decimal: DecimalMark = .point
  package var order: RowOrder = .ascending
  package var skips: [Skip] = []
  /// All rows left out, though `skips` lists only the first runs.
  package var skippedCount: Int = 0
  /// The rows that had figures of their own and are in no series, and those that summed up others.
  private(set) var lost: RowCount = RowCount()
  private(set) var totals: RowCount = RowCount()
  /// What the user must hear, whatever the command.
  package var warnings: [Problem] = []

  mutating func skip(_ place: Place, _ reason: SkipReason) {
    skippedCount += 1
    switch reason {
    case .bad, .otherPeriod, .otherTable: lost.count(place)
    case .total: totals.count(place)
    default: break
    }
    if let run = skips.last, run.reason == reason, run.last + 1 == place.number {
      skips[skips.count - 1].last = place.number
      skips[skips.count - 1].count += 1
    } else if skips.count < 100 {
      skips.append(Skip(first: place, last: place.number, count: 1, reason: reason))
    }
  }
}

/// So many rows, which need not be met in order.
struct RowCount: Sendable {
  private(set) var number: Int = 0
  private(set) var first: Place?

  mutating func count(_ place: Place, rows: Int = 1) {
    number += rows
    if place.number < first?.number ?? .max { first = place }
  }
}

package enum RowOrder: String, Sendable {
  case ascending, descending, unordered
}
