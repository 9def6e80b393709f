extension Writer {
  func forecast(_ forecast: Forecast) -> Message {
    // Part of a year is no fall from a whole one.
    if forecast.meaning.isPartYear { return forecasts([(subject: subject, forecast: forecast)]) }
    let turn = forecast.turn.map {
      Message(
        "forecast-turn", ["end": .end($0.end), "value": value($0.point), "date": date($0.point)])
    }
    return Message(
      "forecast",
      [
        "figures": figures(of: forecast), "turn": turn, "way": .way(forecast.move.change.direction),
        "value": value(forecast.move.to), "date": date(forecast.move.to),
      ])
  }

  /// Tells where some forecasts end, all at one date.
  func forecasts(_ all: [(subject: Subject, forecast: Forecast)]) -> Message {
    let each = all.map { subject, forecast in
      let own = about(subject)
      let turns = forecast.turn.map { end, point in
        [
          Message(
            "levels-turn",
            [
              "extreme": .flag(false), "end": .end(end), "value": own.value(point),
              "date": date(point),
            ])
        ]
      }
      let level = Message(
        "levels-journey",
        ["level": own.value(forecast.move.to), "when": nil, "turns": .list(turns ?? [])])
      return Message("levels-follower", ["name": own.name, "level": level])
    }
    return Message(
      "forecasts",
      [
        "figures": figures(of: all[0].forecast), "date": date(all[0].forecast.move.to),
        "all": .list(each),
      ])
  }

  private func figures(of forecast: Forecast) -> Message {
    let key =
      switch forecast.meaning {
      case .forecast: "forecast"
      case .estimate: "estimate"
      case .future: "future"
      default: "sign"
      }
    return Message(
      "forecast-figures", ["meaning": .choice(key), "how": forecast.meaning.message(count: 2)])
  }
}
