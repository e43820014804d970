import MappedStorage
import PlaceCategories
import PlaceRecords
import Places

/// Reads GeoNames' dumps and postal codes, which are tables with tabs and no header.
enum GeoNamesReader {
  enum Layout {
    case places, postalCodes
  }

  private enum PlaceColumn: Int {
    case id, name, asciiName, otherNames, latitude, longitude, featureClass, featureCode, country
    case population = 14
    case timeZone = 17
    case modified
  }

  private enum PostalColumn: Int {
    case country, code, place, region, regionCode, county
    case latitude = 9
    case longitude
  }

  private static let kinds: [String: StoredKind] = [
    "PPLX": .subLocality, "ADM1": .administrativeArea, "ADM2": .subAdministrativeArea, "PCL": .country,
    "PCLI": .country, "PCLD": .country, "PCLF": .country, "PCLS": .country, "PCLIX": .country,
  ]
  /// Historical, abandoned and destroyed places.
  private static let goneCodes: Set = ["PPLH", "PPLQ", "PPLW", "PPLCH", "PCLH"]

  /// `nil` for any other text.
  static func layout(of head: ArraySlice<UInt8>) throws(ImportError) -> Layout? {
    let lines = head.split(maxSplits: 200, whereSeparator: \.isLineBreak).filter { $0.first != UInt8(ascii: "#") }
    // One broken row at the top must not hide the format, but a header means a table of the user's own.
    for line in lines.prefix(10) where line.contains(.tab) {
      let cells = line.split(separator: .tab, maxSplits: 30, omittingEmptySubsequences: false).map {
        String(decoding: $0, as: UTF8.self).singleLine
      }
      if let layout = try layout(of: cells) { return layout }
      if cells.contains(where: { ColumnName($0).role == .latitude }) { return nil }
    }
    return nil
  }

  private static func layout(of cells: [String]) throws(ImportError) -> Layout? {
    func holdsPosition(at column: Int) -> Bool {
      cells.count > column + 1 && cells[column...column + 1].allSatisfy { Double(decimal: $0.utf8) != nil }
    }
    guard cells.count >= 4 else { return nil }
    if cells.count >= 19, Int(cells[0].withoutZeroFraction) != nil, cells[6].count <= 1, holdsPosition(at: 4) {
      return .places
    }
    let beginsWithCountry = String(countryCode: cells[0]) == cells[0]
    if cells.dropFirst(12).allSatisfy(\.isEmpty), beginsWithCountry, holdsPosition(at: 9) { return .postalCodes }
    let isRegionList = cells.count == 4 && cells[0].dropFirst(2).first == "." && Int(cells[3]) != nil
    guard isRegionList || beginsWithCountry && cells.count >= 17 && cells[1].count == 3 && cells[9].hasPrefix(".")
    else {
      return nil
    }
    throw .foreign("this GeoNames table has no positions; import a country's dump or cities1000 instead")
  }

  static func read(_ stream: ByteStream, layout: Layout, run: ImportRun) throws {
    run.found(format: layout == .places ? "GeoNames" : "GeoNames postal codes")
    run.credit(Attribution.geoNames)
    try processInOrder(next: CSVChunks(stream, dialect: CSVDialect(separator: .tab, usesQuotes: false)).next) { chunk in
      var batch = RecordBatch()
      chunk.forEachRow { row in
        guard row.bytes(of: 0).first != UInt8(ascii: "#") else { return }
        batch.add(line: row.line) { () throws(ImportError) in
          if layout == .places { return try place { row.line(of: $0.rawValue) } }
          return try postalCode { row.line(of: $0.rawValue) }
        }
      }
      return batch
    } consume: {
      try run.deliver($0)
    }
  }

  private static func place(_ cell: (PlaceColumn) -> String) throws(ImportError) -> PlaceRecord? {
    guard let id = Int64(cell(.id).withoutZeroFraction), !cell(.name).isEmpty else {
      throw ImportError("no id or no name")
    }
    let (featureClass, code) = (cell(.featureClass), cell(.featureCode))
    guard !goneCodes.contains(code), featureClass != "A" || kinds[code] != nil else { return nil }
    let isNatural = ["H", "T", "U", "V"].contains(featureClass)
    let kind = kinds[code] ?? (featureClass == "P" ? .locality : isNatural ? .physicalFeature : .pointOfInterest)
    let coordinate = try Coordinate(latitude: cell(.latitude), longitude: cell(.longitude))
    var record = PlaceRecord(key: PlaceKey(.geoNames, id), kind: kind, name: cell(.name), coordinate: coordinate)
    record.otherNames = cell(.otherNames).split(separator: ",").map { PlaceRecord.Name(String($0)) }
    record.address.countryCode = String(countryCode: cell(.country)) ?? ""
    if kind == .country { record.codes = [record.address.countryCode] }
    if !kind.isAdministrative { record.categories = Taxonomy.shared.category(named: code).map { [$0] } ?? [] }
    record.population = Int(cell(.population).withoutZeroFraction) ?? 0
    record.isCapital = code == "PPLC"
    record.timeZone = cell(.timeZone)
    return record
  }

  private static func postalCode(_ cell: (PostalColumn) -> String) throws(ImportError) -> PlaceRecord {
    guard !cell(.code).isEmpty else { throw ImportError("no postal code") }
    let key = PlaceKey(hashing: [cell(.country), cell(.code), cell(.place)].joined(separator: "\t").utf8)
    let coordinate = try Coordinate(latitude: cell(.latitude), longitude: cell(.longitude))
    var record = PlaceRecord(key: key, kind: .postalCode, name: cell(.code).withoutZeroFraction, coordinate: coordinate)
    record.address.locality = cell(.place)
    record.address.subAdministrativeArea = cell(.county)
    record.address.administrativeArea = cell(.region)
    record.address.countryCode = String(countryCode: cell(.country)) ?? ""
    return record
  }
}
