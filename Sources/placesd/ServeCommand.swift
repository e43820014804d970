import CommandLineTool

extension Command {
  static let serve = Command("placesd", summary: "Place search and autocomplete, offline.") { _ in
    throw UsageError("missing COMMAND")
  }
}
