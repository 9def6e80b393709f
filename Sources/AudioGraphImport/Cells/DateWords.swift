import AudioGraphKit

/// The words that may stand in a date, in the main languages.
enum DateWord: Equatable {
  case month(Int)
  case morning, afternoon, quarter
  /// A word that adds nothing, such as a weekday or "of".
  case filler
  /// A mark that follows the year, so that the year is known to come first.
  case yearMark

  init?(_ text: String) {
    guard let word = Self.known[text.lowercased()] else { return nil }
    self = word
  }

  static let weekdays: [String] = "monday tuesday wednesday thursday friday saturday sunday".words

  private static let months: [String] = [
    """
    january januar jänner janvier enero gennaio janeiro januari styczeń stycznia ocak январь \
    января
    """,
    """
    february februar février fevrier febrero febbraio fevereiro februari luty lutego şubat \
    февраль февраля
    """,
    "march märz maerz mrz mars marzo março maart mrt marzec marca mart март марта",
    "april avril abril aprile kwiecień kwietnia nisan апрель апреля",
    "may mai mayo maggio maio mei maj maja mayıs май мая",
    "june juni juin junio giugno junho czerwiec czerwca haziran июнь июня",
    "july juli juillet julio luglio julho lipiec lipca temmuz июль июля",
    "august août aout agosto augustus augusti sierpień sierpnia ağustos август августа",
    "september septembre septiembre settembre setembro wrzesień września eylül сентябрь сентября",
    "october oktober octobre octubre ottobre outubro październik października ekim октябрь октября",
    "november novembre noviembre novembro listopad listopada kasım ноябрь ноября",
    """
    december dezember décembre decembre diciembre dicembre dezembro grudzień grudnia aralık \
    декабрь декабря
    """,
  ]

  private static let known: [String: DateWord] = {
    var words: [String: DateWord] = [:]
    let fillers = """
      mon tue tues wed thu thur thurs fri sat sun mo di mi do fr sa so montag dienstag mittwoch \
      donnerstag freitag samstag sonntag st nd rd th er of at de del t m г 月 日 월 일
      """
    for word in fillers.words + weekdays { words[word] = .filler }
    for (index, names) in months.enumerated() {
      for name in names.words {
        for length in [3, 4, name.count] { words[String(name.prefix(length))] = .month(index + 1) }
      }
    }
    // French June and July start alike.
    words["jui"] = nil
    for word in ["am", "上午", "午前", "오전"] { words[word] = .morning }
    for word in ["pm", "下午", "午後", "오후"] { words[word] = .afternoon }
    (words["q"], words["年"], words["년"]) = (.quarter, .yearMark, .yearMark)
    return words
  }()
}
