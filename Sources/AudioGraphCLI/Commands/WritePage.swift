import AudioGraphIO
import AudioGraphKit
import AudioGraphPage

/// `page`: writes a self-contained web page.
struct WritePage {
  let arguments: Arguments

  func run() throws {
    guard let path = arguments[.output] else { throw UsageError.needsOutput(.page) }
    var options = try arguments.soundOptions()
    let listening = try arguments.listening()
    if listening.isMono { options.sweeps = false }
    let input = try Input(arguments)
    let progress = Progress(.writing)
    progress.report(nil)
    defer { withExtendedLifetime(progress) {} }
    // Favorites are left out: they are private, and a page is for passing on.
    let page = try Page(
      of: input.figure, title: arguments.title(of: input.series), options: options,
      volume: listening.volume)
    try OutputFile.write(page.html, to: path)
    Console.note(English.wrotePage(path, isThinned: page.isThinned))
  }
}
