#if canImport(SwiftUI) && canImport(Accessibility)
  import AudioGraphKit
  import SwiftUI

  extension View {
    /// Makes a chart one adjustable accessibility element, with an audio graph and actions.
    ///
    ///     PriceChart(prices).audioGraph(prices) { announcement, cursor in
    ///       player.play(try? Score(for: announcement, of: cursor))
    ///     }
    ///
    /// A line opens on its latest point. When the data changes, the listener keeps their place.
    /// This is provisional, and has not been built with Apple's SDK.
    ///
    /// - Parameters:
    ///   - series: What the chart shows, or nil while it is loading.
    ///   - actions: The actions to offer, in order, in place of the usual ones. Those that do not
    ///     apply to this chart are left out.
    ///   - formatting: How numbers and dates are written.
    ///   - play: Called after each swipe or action, to sound it. Without it, there is no Play.
    ///   - speak: Takes the words that would otherwise be given to VoiceOver to announce.
    public func audioGraph(
      _ series: Series?, actions: [Cursor.Action]? = nil, formatting: Formatting = .init(),
      play: ((Announcement, Cursor) -> Void)? = nil, speak: ((Phrase) -> Void)? = nil
    ) -> some View {
      audioGraph(
        series.map { [$0] } ?? [], actions: actions, formatting: formatting, play: play,
        speak: speak)
    }

    /// Makes a chart of several series accessible. There may be none while it is loading.
    ///
    /// The summary and the audio graph compare them all, and swipes step through one at a time.
    public func audioGraph(
      _ all: [Series], actions: [Cursor.Action]? = nil, formatting: Formatting = .init(),
      play: ((Announcement, Cursor) -> Void)? = nil, speak: ((Phrase) -> Void)? = nil
    ) -> some View {
      modifier(
        AudioGraphModifier(
          source: .series(all, formatting), actions: actions, play: play, speak: speak))
    }

    /// Makes bars, shares, a histogram, a scatter plot or a grid accessible.
    ///
    /// Keep the plot in your model, since one that is made afresh is studied afresh.
    public func audioGraph(
      _ plot: (some AudioPlot)?, actions: [Cursor.Action]? = nil, formatting: Formatting = .init(),
      play: ((Announcement, Cursor) -> Void)? = nil, speak: ((Phrase) -> Void)? = nil
    ) -> some View {
      let source: ChartPresenter.Source =
        plot.map { .plot($0.content, formatting) } ?? .series([], formatting)
      return modifier(
        AudioGraphModifier(source: source, actions: actions, play: play, speak: speak))
    }

    /// Makes a chart accessible through a cursor that the app keeps, and may move too.
    ///
    /// - Parameters:
    ///   - cursor: The place in the chart, which swipes and actions move.
    ///   - actions: The actions to offer, in order, in place of the usual ones.
    ///   - announce: Called after each swipe, and each action but Play. If it is given, the words
    ///     of an action are for the app to post.
    ///   - play: Called on Play or a magic tap, with the stretch to play.
    public func audioGraph(
      _ cursor: Binding<Cursor>, actions: [Cursor.Action]? = nil,
      announce: ((Announcement) -> Void)? = nil, play: @escaping (Announcement) -> Void
    ) -> some View {
      modifier(
        AudioGraphModifier(
          source: .cursor(cursor.wrappedValue), actions: actions,
          play: { announcement, moved in
            cursor.wrappedValue = moved
            if announcement.stretch == nil { announce?(announcement) } else { play(announcement) }
          }, speak: announce == nil ? nil : { _ in }))
    }
  }
#endif
