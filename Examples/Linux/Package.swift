// swift-tools-version: 6.0
import PackageDescription

let package = Package(
  name: "Briefing",
  platforms: [.macOS(.v12)],
  dependencies: [.package(name: "audiograph", path: "../..")],
  targets: [
    .executableTarget(
      name: "Briefing",
      dependencies: [
        .product(name: "AudioGraphKit", package: "audiograph"),
        .product(name: "AudioGraphSound", package: "audiograph"),
      ])
  ])
