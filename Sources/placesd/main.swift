import CommandLineTool
import Foundation
import PlacesServer

let tool = Tool(
  version: Configuration.version,
  main: .serve,
  commands: [
    // One line for each command, in the order of the help.
    .browse,
    .search,
    .reverse,
    .geocode,
    .download,
    .update,
    .import,
    .list,
    .remove,
    .verify,
    .export,
    .replay,
  ])

exit(tool.run(Array(CommandLine.arguments.dropFirst())).rawValue)
