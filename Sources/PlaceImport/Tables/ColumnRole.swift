import Foundation

/// What a table's column, or a feature's property, says about a place. `--column` takes the cases' names.
package enum ColumnRole: UInt8, CaseIterable, CustomStringConvertible, Sendable {
  case name, latitude, longitude, position, id
  /// A street with its number, and perhaps more.
  case address
  case number, street, postcode, district, city, county, region, country
  case category, brand, phone, url, hours, timezone, aliases

  /// In the order of the cases. Reflection would slow every start, since the help lists them.
  package static let names = [
    "name", "latitude", "longitude", "position", "id", "address", "number", "street", "postcode", "district", "city",
    "county", "region", "country", "category", "brand", "phone", "url", "hours", "timezone", "aliases",
  ]

  package init?(name: String) {
    guard let index = Self.names.firstIndex(of: name) else { return nil }
    self = Self.allCases[index]
  }

  package var description: String { Self.names[index] }

  var index: Int { Int(rawValue) }
}

/// A column's header without its case, accents, punctuation and unit.
struct ColumnName: Equatable {
  private static let longest = 80
  private static let units: Set = ["wgs", "wgs84", "84", "4326", "deg", "degrees", "dd", "decimal", "dec", "grad"]

  let words: [String]

  init(_ header: String) {
    var spaced = ""
    for character in header.prefix(Self.longest) {
      if character.isUppercase, spaced.last?.isLowercase == true { spaced.append(" ") }
      spaced.append(character.isLetter || character.isNumber ? character : " ")
    }
    var words = spaced.lowercased().folding(options: .diacriticInsensitive, locale: nil).split(separator: " ")
    while words.count > 1, let last = words.last, Self.units.contains(String(last)) { words.removeLast() }
    self.words = words.map { String($0).replacingOccurrences(of: "ß", with: "ss") }
  }

  /// The role that the header suggests, and how surely: a lower rank is surer.
  var match: (role: ColumnRole, rank: Int)? {
    for dropped in words.indices.prefix(5) {
      guard let entry = ColumnVocabulary.entries[words[dropped...].joined()] else { continue }
      return dropped == 0 || !entry.standsAlone ? (entry.role, entry.rank + dropped * 1000) : nil
    }
    return nil
  }

  var role: ColumnRole? { match?.role }

  /// The role of a header that is a known name as a whole.
  var exactRole: ColumnRole? { ColumnVocabulary.entries[words.joined()]?.role }

  /// Whether it names an axis (x, y), which files take for latitude or longitude as they please.
  var isAxis: Bool { words.contains { ["x", "y", "xcoord", "ycoord"].contains($0) } }
}
