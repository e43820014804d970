import CommandLineTool
import Foundation

let tool = Tool(
  version: "1.0.0",
  main: .serve,
  commands: [
    // One line for each command, in the order of the help.
    .import
  ])

exit(tool.run(Array(CommandLine.arguments.dropFirst())).rawValue)
