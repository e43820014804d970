// swift-tools-version: 6.2

import PackageDescription

let package = Package(
  name: "placesd",
  platforms: [.macOS(.v15)],
  products: [
    .executable(name: "placesd", targets: ["placesd"]),
    .library(name: "PlacesClient", targets: ["PlacesClient"]),
    .library(name: "PlacesInProcess", targets: ["PlacesInProcess"]),
  ],
  targets: [
    .target(name: "Places"),
    .testTarget(name: "PlacesTests", dependencies: ["Places"]),
    .target(name: "TestSupport", path: "Tests/TestSupport"),

    // The engine.
    .systemLibrary(name: "CPrefetch"),
    .target(name: "MappedStorage", dependencies: ["CPrefetch"]),
    .testTarget(name: "MappedStorageTests", dependencies: ["MappedStorage", "TestSupport"]),
    .target(name: "PlaceRecords", dependencies: ["Places"]),
    .target(name: "PlaceText", dependencies: ["PlaceLanguage"]),
    .testTarget(name: "PlaceTextTests", dependencies: ["PlaceText"]),
    .target(name: "PlaceIndex", dependencies: ["CZlib", "MappedStorage", "PlaceRecords", "Places"]),
    .target(name: "PlaceAssembly", dependencies: ["PlaceCategories", "PlaceIndex", "PlaceText"]),
    .target(name: "PlaceSearch", dependencies: ["PlaceCategories", "PlaceIndex", "PlaceNotation", "PlaceText"]),
    .testTarget(name: "PlaceSearchTests", dependencies: ["PlaceAssembly", "PlaceSearch", "TestSupport"]),
    .target(name: "EmbeddedData", exclude: ["NOTICE.txt", "world.places"]),
    .target(name: "EmbeddedIndex", dependencies: ["EmbeddedData", "PlaceIndex"]),

    // Knowledge about places.
    .target(name: "PlaceLanguage", dependencies: ["Places"]),
    .testTarget(name: "PlaceLanguageTests", dependencies: ["PlaceLanguage"]),
    .target(name: "PlaceCategories", dependencies: ["Places", "PlaceLanguage"]),
    .testTarget(name: "PlaceCategoriesTests", dependencies: ["PlaceCategories"]),
    .target(name: "PlaceNotation", dependencies: ["Places"]),
    .testTarget(name: "PlaceNotationTests", dependencies: ["PlaceNotation"]),
    .target(name: "PlacePieces", dependencies: ["MappedStorage", "PlaceText", "Places"]),
    .testTarget(name: "PlacePiecesTests", dependencies: ["PlacePieces", "TestSupport"]),
    .target(
      name: "PlaceProviders",
      dependencies: [
        "HTTPTransfer", "JSONText", "PlaceCategories", "PlaceRecords", "PlaceText", "PlaceNotation", "PlaceSearch",
        "PlacesProtocol",
      ]),
    .target(name: "LoopbackServer", path: "Tests/LoopbackServer"),
    .testTarget(name: "PlaceProvidersTests", dependencies: ["LoopbackServer", "PlaceAssembly", "PlaceProviders"]),

    // Import.
    .systemLibrary(name: "CZlib", providers: [.apt(["zlib1g-dev"])]),
    .target(name: "HTTPTransfer"),
    .target(
      name: "PlaceImport",
      dependencies: ["CZlib", "JSONText", "MappedStorage", "PlaceCategories", "PlaceRecords", "Places"]),
    .target(name: "BulkGeocoding", dependencies: ["CommandLineTool", "PlaceImport"]),
    .target(
      name: "PlaceDatasets", dependencies: ["HTTPTransfer", "PlaceAssembly", "PlaceImport", "PlaceSearch", "UserFiles"]),

    // The embedded world.
    .executableTarget(
      name: "WorldBuilder",
      dependencies: [
        "JSONText", "MappedStorage", "PlaceAssembly", "PlaceImport", "PlaceIndex", "PlaceRecords", "Places",
      ], exclude: ["Recipe"]),
    .testTarget(name: "HTTPTransferTests", dependencies: ["HTTPTransfer", "LoopbackServer"]),
    .testTarget(name: "PlaceImportTests", dependencies: ["PlaceImport"]),
    .testTarget(name: "PlaceDatasetsTests", dependencies: ["LoopbackServer", "PlaceDatasets"]),
    .testTarget(name: "BulkGeocodingTests", dependencies: ["BulkGeocoding"]),

    // The clients.
    .target(name: "PlacesClient", dependencies: ["JSONRPC", "JSONText", "Places", "PlacesProtocol"]),
    .target(name: "PlacesInProcess", dependencies: ["PlacesClient", "PlacesServer"]),
    .target(name: "PlacesTerminal", dependencies: ["CommandLineTool", "PlacesClient"]),
    .testTarget(name: "PlacesClientTests", dependencies: ["PlacesClient", "PlacesInProcess"]),
    .testTarget(name: "PlacesTerminalTests", dependencies: ["PlacesTerminal"], exclude: ["Snapshots"]),

    // The server and the command line.
    .target(name: "JSONText"),
    .testTarget(name: "JSONTextTests", dependencies: ["JSONText"]),
    .target(name: "CommandLineTool"),
    .testTarget(name: "CommandLineToolTests", dependencies: ["CommandLineTool"]),
    .target(name: "UserFiles"),
    .testTarget(name: "UserFilesTests", dependencies: ["UserFiles"]),
    .target(name: "JSONRPC", dependencies: ["JSONText"]),
    .target(name: "PlacesProtocol", dependencies: ["JSONRPC", "JSONText", "Places"]),
    .target(name: "PlaceHistory", dependencies: ["PlacesProtocol", "PlaceText", "UserFiles"]),
    .target(
      name: "PlacesServer",
      dependencies: [
        "EmbeddedIndex", "PlaceCategories", "PlaceHistory", "PlaceNotation", "PlacePieces", "PlaceSearch",
        "PlacesProtocol",
      ]),
    .testTarget(name: "JSONRPCTests", dependencies: ["JSONRPC"]),
    .testTarget(name: "PlacesProtocolTests", dependencies: ["PlacesProtocol"]),
    .testTarget(name: "PlaceHistoryTests", dependencies: ["PlaceHistory"]),
    .testTarget(name: "PlacesServerTests", dependencies: ["PlacesServer", "TestSupport"]),
    .testTarget(name: "ExampleTests", dependencies: ["placesd"]),
    .executableTarget(
      name: "placesd",
      dependencies: [
        "PlacesClient", "PlacesTerminal",
        "CommandLineTool", "JSONText", "Places", "PlacesServer", "UserFiles",
        "BulkGeocoding", "EmbeddedIndex", "PlaceDatasets",
        "PlaceProviders", "CAllocator",
      ]),
    .systemLibrary(name: "CAllocator"),
  ]
)

// Debug information would double the executable and the time to build it. Debug builds, and so the tests, keep the
// run-time checks of exclusive access, which cost the hot loops a call each.
var releaseFlags = ["-Xfrontend", "-gnone", "-enforce-exclusivity=unchecked"]
#if arch(x86_64)
  // The index counts bits in its innermost loop. Every x86 processor since 2008 has the instruction.
  releaseFlags += ["-Xcc", "-mpopcnt"]
#endif

for target in package.targets where target.type != .system && target.name != "EmbeddedData" {
  let settings: [SwiftSetting] = [
    .treatAllWarnings(as: .error), .unsafeFlags(releaseFlags, .when(configuration: .release)),
  ]
  target.swiftSettings = (target.swiftSettings ?? []) + settings
}

// The symbol table adds two megabytes. A profiler needs it: build with PLACESD_SYMBOLS=1.
if Context.environment["PLACESD_SYMBOLS"] == nil, let tool = package.targets.first(where: { $0.name == "placesd" }) {
  tool.linkerSettings = [.unsafeFlags(["-Xlinker", "-s"], .when(platforms: [.linux], configuration: .release))]
}
