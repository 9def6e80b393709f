import AudioGraphKit
import AudioGraphRequest

/// The app's own words. Those that are there before a file is open are in `Web/app.html`.
enum AppWords {
  static let problem: String = "Problem"
  static let question: String = "Question"
  static let notes: String = "Notes"
  static let news: String = "News"
  static let allNews: String = "All the news"
  static let wholePortfolio: String = "Portfolio in full"
  static let options: String = "Options"
  static let favorites: String = "Favorites"
  static let apply: String = "Apply"
  static let page: String = "a page"

  static let doubted: String =
    "Some data may be wrong, as the description says; --skip-doubts leaves it out."
  static let undatedSummary: String =
    "The dates confine the charts. The portfolio's summary is of its latest day."

  static let nothingOpen: Failure = Failure("There is no chart to save. Open a file first.")

  static func tooLong(minutes: Int) -> Failure {
    Failure(
      "The limit for a sound file here is \(minutes) minutes. Choose fewer series with --series, or lower --duration."
    )
  }

  static func change(_ field: Field) -> String { "Go to \(field.label)" }

  static func saved(_ file: String, caption: String = "") -> String {
    "Saved \(file). \(caption)".trimmed
  }
}
