import MappedStorage
import PlaceRecords
import Places

/// Reads the `stops.txt` of a transit feed. A station stands for its platforms and entrances.
enum GTFSStops {
  private static let required = ["stop_id", "stop_name", "stop_lat", "stop_lon"]

  /// The feed's other files. Some hold positions, but none holds places.
  static let otherTables = Set<String>(
    """
    areas attributions calendar calendar_dates fare_attributes fare_rules feed_info frequencies levels pathways routes
    shapes stop_times transfers translations trips
    """.split(whereSeparator: \.isWhitespace).map { "\($0).txt" })

  static func creditAgencies(in stream: ByteStream, run: ImportRun) throws {
    let table = try CSVTable(stream.decodingText(), chosen: [:])
    guard let column = table.headers.firstIndex(of: "agency_name") else { return }
    for row in table.sample.prefix(5) where !row[column].isEmpty { run.credit(row[column]) }
  }

  static func recognizes(_ table: CSVTable) -> Bool {
    Set(table.headers.map { $0.lowercased() }).isSuperset(of: required)
  }

  static func read(_ table: CSVTable, run: ImportRun) throws {
    run.found(format: "GTFS stops")
    let (headers, keyPrefix) = (table.headers.map { $0.lowercased() }, run.keyPrefix)
    try processInOrder(next: table.chunks.next) { chunk in
      var batch = RecordBatch()
      for row in chunk.rows() {
        batch.add(line: row.line) { () throws(ImportError) in
          if row.hasRunawayQuote { throw .runawayQuote }
          return try record(Dictionary(zip(headers, row.cells.map(\.singleLine))) { first, _ in first }, keyPrefix)
        }
      }
      return batch
    } consume: {
      try run.deliver($0)
    }
  }

  private static func record(_ stop: [String: String], _ keyPrefix: String) throws(ImportError) -> PlaceRecord? {
    let type = stop["location_type", default: ""].withoutZeroFraction
    guard type == "1" || ["", "0"].contains(type) && stop["parent_station", default: ""].isEmpty else { return nil }
    let coordinate = try Coordinate(latitude: stop["stop_lat", default: ""], longitude: stop["stop_lon", default: ""])
    guard let name = stop["stop_name"], !name.isEmpty else { throw ImportError("no stop_name") }
    let key = PlaceKey(hashing: "\(keyPrefix)\n\(stop["stop_id", default: ""])".utf8)
    var record = PlaceRecord(key: key, kind: .pointOfInterest, name: name, coordinate: coordinate)
    record.categories = ["publicTransport"]
    record.url = stop["stop_url", default: ""]
    record.timeZone = stop["stop_timezone", default: ""]
    var payload = PayloadWriter()
    for field in ["stop_id", "stop_code", "stop_desc", "zone_id", "wheelchair_boarding"] {
      payload.add(field, stop[field, default: ""])
    }
    record.payload = payload.finish()
    return record
  }
}
