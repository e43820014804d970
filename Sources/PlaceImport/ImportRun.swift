import PlaceRecords

/// Where every reader sends its records, bad rows and remarks.
final class ImportRun {
  private static let mostRemarks = 50

  let options: ImportOptions
  let progress: (ImportProgress) -> Void
  /// The archive's file that is being read, if any.
  var member = ""
  private(set) var report = ImportReport()
  /// Why the first of an archive's files was passed over.
  private(set) var firstSkippedMember: String?
  private let source: ByteStream
  private var unpackedCount = 0
  private let sink: ([PlaceRecord]) throws -> Void

  init(
    of source: ByteStream, options: ImportOptions, progress: @escaping (ImportProgress) -> Void,
    sink: @escaping ([PlaceRecord]) throws -> Void
  ) {
    self.source = source
    self.options = options
    self.progress = progress
    self.sink = sink
  }

  func deliver(_ batch: RecordBatch) throws {
    for var row in batch.badRows {
      if options.isStrict { throw ImportError("line \(row.line): \(row.cause)") }
      row.member = member
      report.badRowCount += 1
      if report.badRows.count < ImportReport.shownBadRows { report.badRows.append(row) }
    }
    guard !batch.records.isEmpty else { return }
    report.recordCount += batch.records.count
    try sink(batch.records)
  }

  /// Keeps apart the ids of files that number their rows alike.
  var keyPrefix: String { options.keyPrefix + member }

  /// The same bytes, as long as they stay in proportion to the file that they are unpacked from.
  func limitingExpansion(of unpacked: ByteStream) -> ByteStream {
    ByteStream { [self] in
      guard let bytes = try unpacked.next() else { return nil }
      unpackedCount += bytes.count
      guard unpackedCount <= FileLimits.freeExpansion + FileLimits.expansionRatio * source.producedCount else {
        throw ImportError(
          "it unpacks to over \(FileLimits.expansionRatio) times its size; if that is right, unpack it first")
      }
      return Array(bytes)
    }
  }

  func skipMember(because error: ImportError) {
    firstSkippedMember = firstSkippedMember ?? "\(member): \(error)"
    note("passed over \(member): \(error)")
  }

  func found(format: String) { remark(format, in: \.formats) }
  func note(_ note: String) { remark(note, in: \.notes) }
  func credit(_ credit: String) { remark(credit, in: \.attribution) }

  private func remark(_ text: String, in list: WritableKeyPath<ImportReport, [String]>) {
    if report[keyPath: list].count < Self.mostRemarks, !report[keyPath: list].contains(text) {
      report[keyPath: list].append(text)
    }
  }
}
