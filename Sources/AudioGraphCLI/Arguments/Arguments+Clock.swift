import AudioGraphKit

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

extension Arguments {
  var presentYear: Int? { Timestamp(seconds: Seconds(Date().timeIntervalSince1970)).year }
}
