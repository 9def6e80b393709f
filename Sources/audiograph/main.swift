import AudioGraphCLI

Program.main(Array(CommandLine.arguments.dropFirst()))
