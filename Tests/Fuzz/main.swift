import AudioGraphIO

typealias Entry = @convention(c) (UnsafePointer<UInt8>?, Int) -> Int32
typealias ArgumentList = UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>

// The package manager supplies its own main, so libFuzzer is started by hand.
@_silgen_name("LLVMFuzzerRunDriver")
func runDriver(
  _ count: UnsafeMutablePointer<Int32>, _ arguments: UnsafeMutablePointer<ArgumentList>,
  _ entry: Entry
) -> Int32

var (count, arguments) = (CommandLine.argc, CommandLine.unsafeArgv)
_ = runDriver(&count, &arguments) { bytes, count in
  Target.chosen.run(Array(UnsafeBufferPointer(start: bytes, count: count)))
  return 0
}
