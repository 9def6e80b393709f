#if canImport(SwiftUI) && canImport(Accessibility)
  import Accessibility
  import AudioGraphKit
  import Foundation
  import SwiftUI

  #if canImport(UIKit)
    import UIKit
  #else
    import AppKit
  #endif

  extension Text {
    /// Creates a phrase's written form, with its symbols marked for VoiceOver to spell.
    ///
    /// Without the label, every `Text("…")` in an app would be ambiguous.
    public init(phrase: Phrase) {
      var text = AttributedString()
      for run in phrase.runs {
        var piece = AttributedString(run.text)
        if run.isSpelled { piece.accessibilitySpeechSpellsOutCharacters = true }
        text.append(piece)
      }
      self.init(text)
    }
  }

  extension Phrase {
    /// Has VoiceOver say the phrase, if it is running.
    @MainActor public func announce() {
      #if canImport(UIKit)
        let text = NSMutableAttributedString(string: "")
        for run in runs {
          // It waits its turn behind VoiceOver's own response to the action.
          let attributes: [NSAttributedString.Key: Any] = [
            .accessibilitySpeechQueueAnnouncement: true,
            .accessibilitySpeechSpellOut: run.isSpelled,
          ]
          text.append(NSAttributedString(string: run.text, attributes: attributes))
        }
        UIAccessibility.post(notification: .announcement, argument: text)
      #else
        NSAccessibility.post(
          element: NSApplication.shared.mainWindow as Any, notification: .announcementRequested,
          userInfo: [.announcement: written, .priority: NSAccessibilityPriorityLevel.high.rawValue])
      #endif
    }
  }
#endif
