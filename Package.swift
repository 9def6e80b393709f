// swift-tools-version: 6.0
import PackageDescription

/// A C library, with the packages that provide it on Debian and with Homebrew.
func system(_ name: String, apt: String, brew: String, pkgConfig: String? = nil) -> Target {
  .systemLibrary(name: name, pkgConfig: pkgConfig, providers: [.apt([apt]), .brew([brew])])
}

let package = Package(
  name: "audiograph",
  platforms: [.iOS(.v15), .macOS(.v12)],
  products: [
    .library(name: "AudioGraphKit", targets: ["AudioGraphKit"]),
    .library(name: "AudioGraphSound", targets: ["AudioGraphSound"]),
  ],
  targets: [
    .target(name: "AudioGraphKit"),
    .target(name: "AudioGraphSound", dependencies: ["AudioGraphKit"]),
    .target(name: "AudioGraphImport", dependencies: ["AudioGraphKit", "CZlib", "CExpat", "CIconv"]),
    system("CZlib", apt: "zlib1g-dev", brew: "zlib"),
    system("CExpat", apt: "libexpat1-dev", brew: "expat"),
    .systemLibrary(name: "CIconv"),
  ]
)
