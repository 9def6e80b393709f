import AudioGraphImport
import AudioGraphKit
import AudioGraphSound

// What the options mean to the importer, the wording and the sound.
extension Request {
  package var importOptions: ImportOptions {
    var options = ImportOptions()
    (options.column, options.series, options.x) = (all(.column).first, all(.series), self[.x])
    options.otherColumns = Array(all(.column).dropFirst())
    options.dateOrder = self[.dateOrder].flatMap(DateOrder.init)
    options.decimal = self[.decimal].flatMap(DecimalMark.init)
    options.delimiter = self[.delimiter].flatMap(Delimiter.init(name:))
    (options.encoding, options.sheet) = (self[.encoding], self[.sheet])
    (options.adjustsSplits, options.skipsBadRows) = (!isOn(.raw), isOn(.skipBadRows))
    options.roles = all(.role).compactMap(ColumnRole.init)
    options.minorUnit = currency.flatMap { Money(1, $0).inWholeUnits.currency == $0 ? nil : $0 }
    options.keepsRows = [Option.from, .to, .last, .every, .measure].contains(where: isGiven)
    options.skipsDoubts = isOn(.skipDoubts)
    (options.kind, options.language) = (kind, language)
    return options
  }

  package var formatting: Formatting { Formatting(language: language) }

  package func named(_ all: [Series]) throws(Failure) -> [Series] {
    if all.count > 1, isGiven(.symbol) {
      throw .severalSeries(.symbol, names: all.map { $0.identifier })
    }
    return all.map { series in
      var series = series
      if let symbol = self[.symbol]?.printable {
        let untitled = Import.title(of: "-", in: language)
        if series.name == series.symbol || series.name == untitled { series.name = symbol }
        series.symbol = symbol
      }
      if all.count == 1, let title = self[.title] {
        if let rows = series.counted {
          series.call(title, counting: rows)
        } else {
          series.name = title.printable
        }
      }
      describe(&series)
      return series
    }
  }

  /// Gives a series the currency and unit that were asked for.
  package func describe(_ series: inout Series) {
    series.currency = currency ?? series.currency
    guard let unit = self[.unit] else { return }
    let kind = Series.Kind.of(unit: unit)
    series.kind = kind ?? series.kind
    // The file's figures are still in millions, whatever they are millions of.
    let multiples = [series.unit, unit].map { text in
      ScaledUnit.multiples.first { $0.word == text?.words.first }?.word
    }
    let kept = multiples[1] == nil ? multiples[0].map { $0 + " " } : nil
    if kind != .rate { series.unit = (kept ?? "") + unit.printable }
  }

  var currency: String? { self[.currency].flatMap(Currency.code(stated:)) }
  package var kind: ChartKind? { self[.kind].flatMap(ChartKind.init) }
  package var detail: Summary.Detail { self[.detail].flatMap(Summary.Detail.init) ?? .standard }
  package var volume: Double { self[.volume].flatMap(Option.level(ofVolume:)) ?? 1 }

  package var brailleSize: Dots.Size {
    let usual = Dots.Size()
    return Dots.Size(
      cells: self[.cells].flatMap { Int($0) } ?? usual.cells,
      rows: self[.rows].flatMap { Int($0) } ?? usual.rows)
  }

  /// Its `events` are still to be taken from the files.
  package func soundOptions() throws(Failure) -> SoundOptions {
    var options = SoundOptions()
    options.duration = number(.duration) ?? options.duration
    options.mode = self[.mode].flatMap(SoundOptions.Mode.init) ?? options.mode
    options.lowHertz = number(.low) ?? options.lowHertz
    options.highHertz = number(.high) ?? options.highHertz
    (options.minimum, options.maximum) = (number(.minimum), number(.maximum))
    options.isLogarithmic = self[.scale] == "log"
    options.instrument = self[.instrument].flatMap(Instrument.init) ?? options.instrument
    options.ticks = self[.ticks].flatMap(SoundOptions.Ticks.init) ?? options.ticks
    options.reference = self[.reference].map { Double($0).map { .value($0) } ?? .first }
    options.sweeps = self[.pan] != "none"
    options.spacesByTime = self[.spacing] == "time"
    options.playsTogether = isOn(.together)
    options.percentPerOctave = number(.octave)
    (options.playsVolume, options.marksEvents) = (isOn(.withVolume), isOn(.events))
    for other in [Option.minimum, .maximum, .scale] { try forbid(.octave, with: other) }
    for other in [Option.withVolume, .events] { try forbid(.together, with: other) }
    guard options.lowHertz < options.highHertz else { throw .notBelow(.low, .high) }
    guard options.minimum ?? -.infinity < options.maximum ?? .infinity else {
      throw .notBelow(.minimum, .maximum)
    }
    return options
  }
}

extension Delimiter {
  /// Reads a name, such as "tab", or the mark itself.
  package init?(name text: String) {
    let name =
      ["\\t": "tab", "pipe": "bar", " ": "space", "spaces": "space"][text] ?? text.lowercased()
    if let known = Delimiter.named.first(where: { $0.key == name }) {
      self = known.value
      return
    }
    guard text.utf8.count == 1, let character = text.first, character != "\"",
      character.isPunctuation || character.isSymbol || character == "\t",
      let byte = character.asciiValue
    else { return nil }
    self = .byte(byte)
  }
}
