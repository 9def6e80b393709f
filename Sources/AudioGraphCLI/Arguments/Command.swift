/// The commands, and which options each takes.
package enum Command: String, CaseIterable, Sendable {
  case describe, play, explore, list, render, page, inspect, settings

  /// Options that go together, under one heading in help.
  package enum Group: CaseIterable, Sendable {
    case data, graph, tone, speech

    package var options: [Option] {
      switch self {
      case .data:
        [
          .from, .to, .last, .series, .column, .x, .title, .symbol, .currency, .unit, .raw,
          .dateOrder, .decimal, .delimiter, .encoding, .sheet, .skipBadRows,
        ]
      case .graph: [.mode, .minimum, .maximum, .scale, .reference, .spacing, .together, .narrate]
      case .tone: [.duration, .low, .high, .instrument, .ticks, .pan, .volume, .mono, .stereo]
      case .speech: [.voice, .rate, .speechCommand]
      }
    }
  }

  package var ownOptions: [Option] {
    switch self {
    case .describe: [.detail, .descriptionFormat, .speak, .volume]
    case .play: [.follow, .sampleRate]
    case .explore: [.start, .wrap, .verbosity, .hints, .speak, .quiet, .lines, .format]
    case .render: [.output, .audioFormat, .sampleRate]
    case .page: [.output]
    case .list, .inspect, .settings: [.format]
    }
  }

  package var groups: [Group] {
    switch self {
    case .describe: [.speech, .data]
    case .play, .render: [.tone, .graph, .speech, .data]
    case .explore: [.tone, .speech, .data]
    case .page: [.tone, .data]
    case .list, .inspect: [.data]
    case .settings: []
    }
  }

  package var options: [Option] { ownOptions + groups.flatMap(\.options) + [.help] }
}
