#if hasFeature(Embedded)
  // A browser's engine has one thread.
  private func exclusively<Result>(_ body: () -> Result) -> Result { body() }
#else
  #if canImport(Darwin)
    import Darwin
  #else
    import Glibc
  #endif

  nonisolated(unsafe) private let mutex: UnsafeMutablePointer<pthread_mutex_t> = {
    let mutex = UnsafeMutablePointer<pthread_mutex_t>.allocate(capacity: 1)
    pthread_mutex_init(mutex, nil)
    return mutex
  }()

  private func exclusively<Result>(_ body: () -> Result) -> Result {
    pthread_mutex_lock(mutex)
    defer { pthread_mutex_unlock(mutex) }
    return body()
  }
#endif

/// A finding that is made when first needed, and then shared by every copy of its owner.
final class Once<Value: Sendable>: @unchecked Sendable {
  private var kept: Value?

  /// The work is done outside the lock, since one finding may need another.
  func value(_ find: () -> Value) -> Value {
    if let found = exclusively({ kept }) { return found }
    let found = find()
    exclusively { kept = .some(found) }
    return found
  }
}
