import AudioGraphCLI
import AudioGraphIO
import AudioGraphRequest

// Writes the manual page, the command reference and the completions into a folder.
let folder: String = CommandLine.arguments.dropFirst().first ?? "."
let files: KeyValuePairs<String, String> = [
  "commands.md": Reference.markdown, "audiograph.1": Reference.roff,
  "audiograph.bash": Completions.bash, "_audiograph": Completions.zsh,
  "audiograph.fish": Completions.fish,
]
for (name, text) in files { try OutputFile.write(text + "\n", to: "\(folder)/\(name)") }
