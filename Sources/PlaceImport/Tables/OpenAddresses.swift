/// The layout that OpenAddresses uses in CSV and in GeoJSON.
enum OpenAddresses {
  static func recognizes(_ names: [String]) -> Bool {
    Set(names.map { $0.lowercased() }).isSuperset(of: ["number", "street", "unit", "district", "region", "postcode"])
  }

  /// Its "district" is a county, its "id" is often missing or repeated, and it has no names.
  static func columns(among names: [String]) -> [ColumnRole: String] {
    let hasHash = names.contains { $0.lowercased() == "hash" }
    return [.county: "district", .district: "", .id: hasHash ? "hash" : "", .name: ""]
  }
}
