import Dispatch

/// A value that threads share. `Mutex` needs newer systems than the package supports.
package final class Locked<Value>: @unchecked Sendable {
  private let turn: DispatchSemaphore = DispatchSemaphore(value: 1)
  private var stored: Value

  package init(_ value: Value) { stored = value }

  package var value: Value { update { $0 } }

  package func update<Result>(_ body: (inout Value) -> Result) -> Result {
    turn.wait()
    defer { turn.signal() }
    return body(&stored)
  }
}

/// Seconds on a clock that never goes back.
package var uptime: Double { Double(DispatchTime.now().uptimeNanoseconds) / 1e9 }
