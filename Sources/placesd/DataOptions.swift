import CommandLineTool
import Foundation
import PlaceProviders
import Places
import PlacesServer
import UserFiles

extension Option {
  static let index = Option("index", value: "FILE", isRepeatable: true, help: "Also search this index.")
  static let noDefaultData = Option("no-default-data", help: "Leave out the embedded world.")
  static let provider = Option(
    "provider", value: "NAME[=URL]", isRepeatable: true, help: "Also ask this online service.")
  static let config = Option("config", value: "FILE", help: "Read the settings from this file.")
  static let now = Option("now", value: "TIME", help: "Judge opening hours at this time, such as 2025-01-15T12:00:00Z.")

  /// The options of every command that searches.
  static let data: [Option] = [.index, .noDefaultData, .provider, .config]
}

/// What `Option.data` and the settings say to search.
struct DataOptions {
  let catalog: IndexCatalog
  let settings: Settings
  let directories: UserDirectories
  private let arguments: Arguments

  init(_ arguments: Arguments, directories: UserDirectories = UserDirectories(), settings: Settings? = nil) throws {
    self.arguments = arguments
    self.directories = directories
    self.settings = try settings ?? Self.settings(arguments, directories: directories)
    self.settings.warnings.forEach(Self.log)
    catalog = try IndexCatalog(
      paths: arguments.values(of: .index), directories: directories, includesEmbedded: !arguments.has(.noDefaultData),
      log: Self.log)
  }

  static func settings(_ arguments: Arguments, directories: UserDirectories = UserDirectories()) throws -> Settings {
    let named = arguments.value(of: .config)
    return try (named ?? directories.settingsFile).map { try Settings(path: $0, mustExist: named != nil) } ?? Settings()
  }

  static func log(_ message: String) { Console.log("placesd: \(message)") }

  func remoteSources() throws -> [any RemoteSource] {
    guard arguments.has(.provider) || settings.providers != nil else { return [] }
    let environment = ProcessInfo.processInfo.environment
    do {
      try Providers.check(flags: arguments.values(of: .provider))
    } catch {
      throw UsageError(error.description)
    }
    return try Providers.make(
      flags: arguments.values(of: .provider), settings: settings.providers, environment: environment)
  }

  /// A name that the data lacks today must not stop the server, so it is only reported.
  var homeRegion: Region? {
    do {
      return try settings.region?.region(in: catalog.source)
    } catch {
      Self.log("ignoring the region in the settings: \(error)")
      return nil
    }
  }

  func configuration() throws -> Configuration {
    var configuration = Configuration(catalog: catalog)
    configuration.remoteSources = try remoteSources()
    configuration.region = homeRegion
    configuration.language = settings.language ?? ""
    configuration.editorSettings = settings.lsp
    configuration.log = Self.log
    if let now = try arguments.time() { configuration.now = { now } }
    return configuration
  }
}

extension Arguments {
  func time() throws(UsageError) -> Date? {
    try value(of: .now, expecting: "a time with its zone, such as 2025-01-15T12:00:00Z") { text in
      // ISO 8601 lets the seconds be left out.
      let withSeconds = text.prefix(16) + ":00" + text.dropFirst(16)
      let styles = [false, true].map { Date.ISO8601FormatStyle(includingFractionalSeconds: $0) }
      return [text, String(withSeconds)].lazy.flatMap { text in styles.compactMap { try? $0.parse(text) } }.first
    }
  }
}
