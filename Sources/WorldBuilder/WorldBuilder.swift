import Foundation
import JSONText
import MappedStorage
import PlaceAssembly
import PlaceIndex
import PlaceRecords
import Places

/// Builds the embedded index from the recipe's records. `Recipe/rebuild` runs it.
@main
struct WorldBuilder {
  private struct Failure: Error, CustomStringConvertible {
    var description: String
  }

  private static let attribution = [
    "Towns, regions and countries: GeoNames (geonames.org), CC BY 4.0",
    "Airports: airportsdata by Mike Borsetti, MIT License; OurAirports, public domain",
    "Names of countries and regions: Unicode CLDR, Unicode License; iso-codes, LGPL 2.1 or later",
  ]

  private let records: [PlaceRecord]
  private let scratch = ScratchSpace(directory: FileManager.default.temporaryDirectory.path)

  static func main() {
    let paths = Array(CommandLine.arguments.dropFirst())
    do {
      guard paths.count >= 2 else { throw Failure(description: "usage: WorldBuilder RECORDS OUTPUT [EXTRACT]...") }
      let dataset = try WorldBuilder(recordsPath: paths[0]).build(to: paths[1])
      print("\(paths[1]): \(dataset.placeCount) places")
    } catch {
      FileHandle.standardError.write(Data("WorldBuilder: \(error)\n".utf8))
      exit(1)
    }
  }

  private init(recordsPath: String) throws {
    let lines = Array(try Data(contentsOf: URL(filePath: recordsPath))).split(separator: UInt8(ascii: "\n"))
    records = try lines.enumerated().map { number, line in
      do {
        return try PlaceRecord(recipeLine: JSON(parsing: Array(line)))
      } catch {
        throw Failure(description: "\(recordsPath):\(number + 1): \(error)")
      }
    }
  }

  private func build(to path: String) throws -> Dataset {
    let builder = try IndexBuilder(name: "world", gazetteer: nil, scratch: scratch)
    try builder.add(records)
    return try builder.write(to: path, attribution: Self.attribution) { _ in }
  }
}
