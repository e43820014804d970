import PlaceRecords

/// Reads the places of a file in any format that placesd knows.
package enum PlaceFile {
  /// Hands the file's records to `sink` in batches, on the caller's thread and in a repeatable order.
  ///
  /// The path `-` is standard input. A file that yields no place is an error.
  @discardableResult
  package static func read(
    path: String, options: ImportOptions, progress: @escaping (ImportProgress) -> Void = { _ in },
    into sink: @escaping ([PlaceRecord]) throws -> Void
  ) throws -> ImportReport {
    do {
      let stream = try ByteStream(path: path) { progress(ImportProgress(stage: .reading, fraction: $0)) }
      let run = ImportRun(options: options, progress: progress, sink: sink)
      try read(stream, run: run)
      guard run.report.recordCount > 0 else {
        throw ImportError("no place in it" + (run.report.badRows.first.map { " (\($0))" } ?? ""))
      }
      return run.report
    } catch let error as ImportError {
      throw ImportError("\(path == "-" ? "standard input" : path): \(error)")
    }
  }

  private static func read(_ stream: ByteStream, run: ImportRun) throws {
    let head = try stream.peek(64)
    if head.isEmpty { throw ImportError("the file is empty") }
    if PBFReader.recognizes(head) { return try PBFReader.read(stream, run: run) }
    try CSVReader.read(stream, run: run)
  }
}
