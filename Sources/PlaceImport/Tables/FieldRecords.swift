import PlaceCategories
import PlaceRecords
import Places

/// Makes records of rows and features whose fields have roles. One serves one thread.
struct FieldRecords {
  private static let settlementWords: [String: PlaceRecord.SettlementSize] = [
    "city": .city, "town": .town, "village": .village, "hamlet": .hamlet,
  ]

  private static let longestNumber = 6

  private let keyPrefix: String
  /// A file repeats few categories many times.
  private var categoryIDs: [String: [String]] = [:]
  /// The fields of the last record that said more than it could hold, and so belong in its payload.
  private(set) var unused: [ColumnRole] = []

  init(keyPrefix: String) { self.keyPrefix = keyPrefix }

  /// `field` gives one tidy line for a role, which is empty if the row has none.
  @inline(__always)
  mutating func record(at geometry: Geometry, field: (ColumnRole) -> String) throws(ImportError) -> PlaceRecord {
    unused.removeAll(keepingCapacity: true)
    var record = PlaceRecord(key: PlaceKey(rawValue: 0), kind: .pointOfInterest, name: field(.name), geometry: geometry)
    record.address.houseNumber = field(.number)
    record.address.street = field(.street)
    record.address.postalCode = field(.postcode)
    record.address.subLocality = field(.district)
    record.address.locality = field(.city)
    record.address.subAdministrativeArea = field(.county)
    record.address.administrativeArea = field(.region)
    record.brand = field(.brand)
    record.phoneNumber = field(.phone)
    record.url = field(.url)
    record.openingHours = field(.hours)
    record.timeZone = field(.timezone)
    add(addressLine: field(.address), to: &record.address)
    add(country: field(.country), to: &record.address)
    add(category: field(.category), to: &record)
    if case let aliases = field(.aliases), !aliases.isEmpty {
      record.otherNames = aliases.split(whereSeparator: ";|,".contains).map { PlaceRecord.Name(String($0).singleLine) }
    }
    if record.name.isEmpty { try Self.settleKind(ofUnnamed: &record) }
    let id = field(.id)
    record.key = id.isEmpty ? PlaceKey(contentOf: record) : PlaceKey(hashing: "\(keyPrefix)\n\(id)".utf8)
    return record
  }

  private mutating func add(addressLine line: String, to address: inout PlaceRecord.Address) {
    if line.isEmpty {
      if address.houseNumber.isEmpty, !address.street.isEmpty, let split = StreetLine(address.street) {
        (address.houseNumber, address.street) = (split.number, split.street)
      } else if address.houseNumber.utf8.count > Self.longestNumber, let split = StreetLine(address.houseNumber),
        let other = StreetLine(address.street), other.number == split.number
      {
        // Some sources put the whole line into both columns.
        (address.houseNumber, address.street) = (other.number, other.street)
      }
      return
    }
    if line.utf8.contains(UInt8(ascii: ",")) || !address.street.isEmpty { unused.append(.address) }
    address.add(line: line)
  }

  /// A country's name is left to the position.
  private mutating func add(country: String, to address: inout PlaceRecord.Address) {
    guard !country.isEmpty else { return }
    if let code = String(countryCode: country) { address.countryCode = code } else { unused.append(.country) }
  }

  private mutating func add(category text: String, to record: inout PlaceRecord) {
    guard !text.isEmpty else { return }
    record.categories = categoryIDs[text] ?? learn(category: text)
    guard record.categories.isEmpty else { return }
    unused.append(.category)
    if let size = Self.settlementWords[text.lowercased()], !record.name.isEmpty {
      (record.kind, record.settlementSize) = (.locality, size)
    }
  }

  private mutating func learn(category text: String) -> [String] {
    let names = text.split(whereSeparator: ";|,".contains).prefix(8).map { String($0).singleLine }
    let ids = Taxonomy.shared.category(named: text).map { [$0] } ?? names.compactMap(Taxonomy.shared.category(named:))
    categoryIDs[text] = ids
    return ids
  }

  /// A row without a name is the smallest thing that it does name.
  private static func settleKind(ofUnnamed record: inout PlaceRecord) throws(ImportError) {
    if !record.brand.isEmpty || !record.categories.isEmpty {
      record.name = record.brand
    } else if !record.address.houseNumber.isEmpty {
      record.kind = .address
    } else if !record.address.street.isEmpty {
      (record.kind, record.name) = (.street, record.address.street)
    } else {
      throw .noName
    }
  }
}

extension PlaceKey {
  /// A row without an id is known by what and where it is.
  init(contentOf record: borrowing PlaceRecord) {
    var hash = StableHash()
    hash.combine(record.name.utf8)
    hash.combine(record.address.houseNumber.utf8)
    hash.combine(record.address.street.utf8)
    if record.name.isEmpty, let category = record.categories.first { hash.combine(category.utf8) }
    hash.combine(Int((record.coordinate.latitude * 1e6).rounded()))
    hash.combine(Int((record.coordinate.longitude * 1e6).rounded()))
    self.init(hash)
  }
}

extension ImportError {
  static let noName = ImportError("no name, address or known category")
}
