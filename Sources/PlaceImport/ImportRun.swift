import PlaceRecords

/// What a stretch of a file yields.
struct RecordBatch: Sendable {
  var records: [PlaceRecord] = []
  var badRows: [ImportReport.BadRow] = []

  /// Adds the record that `make` gives, or the reason why the row at `line` gives none.
  mutating func add(line: Int, _ make: () throws(ImportError) -> PlaceRecord?) {
    do {
      if let record = try make() { records.append(record) }
    } catch {
      reject(line: line, error)
    }
  }

  mutating func reject(line: Int, _ error: ImportError) {
    badRows.append(ImportReport.BadRow(line: line, cause: error.description))
  }
}

/// Where every reader sends its records, bad rows and remarks.
final class ImportRun {
  private static let mostRemarks = 50

  let options: ImportOptions
  let progress: (ImportProgress) -> Void
  /// The archive's file that is being read, if any.
  var member = ""
  private(set) var report = ImportReport()
  private let sink: ([PlaceRecord]) throws -> Void

  init(
    options: ImportOptions, progress: @escaping (ImportProgress) -> Void,
    sink: @escaping ([PlaceRecord]) throws -> Void
  ) {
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

  func found(format: String) { remark(format, in: \.formats) }
  func note(_ note: String) { remark(note, in: \.notes) }
  func credit(_ credit: String) { remark(credit, in: \.attribution) }

  private func remark(_ text: String, in list: WritableKeyPath<ImportReport, [String]>) {
    if report[keyPath: list].count < Self.mostRemarks, !report[keyPath: list].contains(text) {
      report[keyPath: list].append(text)
    }
  }
}
