import CommandLineTool
import Foundation
import PlacesServer

extension Option {
  fileprivate static let update = Option("update", help: "Accept the differences, and write them into the file.")
}

extension Command {
  static let replay = Command(
    "replay", summary: "Play recorded sessions again, and show what differs.",
    details: """
      FILE is what 'placesd --record FILE' wrote, or a script of messages that --update turns into that.
      It is played to a scripted server with no provider. The exit status is 1 when an answer differs.
      """,
    operands: .oneOrMore("FILE"), options: [.update]
  ) { arguments in
    var allMatch = true
    for path in arguments.operands {
      do {
        allMatch = try Replay(path: path).run(updating: arguments.has(.update)) && allMatch
      } catch {
        DataOptions.log("\(path): \(error)")
        allMatch = false
      }
    }
    if !allMatch { throw ExitStatus.failed }
  }
}

private struct Replay {
  let path: String

  /// A file may come from anyone, so it cannot name a provider, or a file to write.
  private static let server = Command(
    "placesd", summary: "", options: [.index, .noDefaultData, .now, .spinner, .scripted]
  ) { _ in }
  private static let differencesShown = 8

  /// Returns whether the file now matches the server.
  func run(updating: Bool) throws -> Bool {
    guard let data = FileManager.default.contents(atPath: path) else {
      throw CommandFailure("cannot read it: \(String(cString: strerror(errno)))")
    }
    let recorded = try Transcript(parsing: data)
    let replayed = recorded.replayed(with: try configuration(for: recorded.header))
    let changes = zip(recorded.exchanges, replayed.exchanges).map { ($0, $0.differences(from: $1)) }.filter {
      !$1.isEmpty
    }
    if changes.isEmpty {
      try show("\(path): no difference")
    } else if updating {
      try replayed.text.write(
        to: URL(fileURLWithPath: path).resolvingSymlinksInPath(), atomically: true, encoding: .utf8)
      try show("\(path): updated")
    } else {
      for (exchange, differences) in changes {
        try show("\(path):\(exchange.line): after \(exchange.sent.prefix(160))")
        for difference in differences.prefix(Self.differencesShown) { try show("  \(difference)") }
        if differences.count > Self.differencesShown {
          try show("  and \(differences.count - Self.differencesShown) more")
        }
      }
      try show("\(path): differs. If that is right, accept it with --update.")
    }
    return changes.isEmpty || updating
  }

  private func configuration(for header: Transcript.Header) throws -> Configuration {
    let folder = URL(fileURLWithPath: path).deletingLastPathComponent()
    let words = zip([""] + header.arguments, header.arguments).map { previous, word in
      previous == "--index" ? URL(fileURLWithPath: word, relativeTo: folder).path : word
    }
    let arguments = try Arguments(parsing: words + ["--scripted"], for: Self.server)
    var settings = try header.settings.map(Settings.init(json:)) ?? Settings()
    settings.providers = nil
    return try Configuration(serving: DataOptions(arguments, directories: .none, settings: settings), with: arguments)
  }

  private func show(_ line: String) throws { try Console.print(line.terminalSafe) }
}
