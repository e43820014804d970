import PlaceImport
import Testing

struct LimitTests {
  @Test func refusesWhatIsPastALimit() throws {
    #expect(refusal(of: Array(Samples.csv.utf8).gzipped.gzipped.gzipped.gzipped).contains("packed more than 3"))
    #expect(refusal(of: ("<kml>" + String(repeating: "<a>", count: 100)).utf8).contains("nested more than 64"))
    #expect(refusal(of: #"<!DOCTYPE a [<!ENTITY b "c">]><gpx>&b;</gpx>"#.utf8).contains("entities"))
    #expect(refusal(of: ("name,lat,lon" + String(repeating: ",a", count: 2048)).utf8).contains("2048 columns"))
    let long = try Reading(Samples.csv + String(repeating: "n", count: 4097) + ",1,1")
    #expect(long.report.badRows.map(\.cause) == ["a name or an address is longer than 4096 bytes"])
  }

  @Test(arguments: Samples.all.indices) func damageGivesAnErrorOrValidPlaces(sample: Int) {
    var seed = UInt64(sample + 1)
    func random(below limit: Int) -> Int {
      seed = seed &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
      return Int(seed >> 33) % limit
    }
    for _ in 0..<100 {
      var bytes = Samples.all[sample]
      bytes[random(below: bytes.count)] = UInt8(random(below: 256))
      bytes[random(below: bytes.count)] = bytes[random(below: bytes.count)]
      do {
        #expect(try Reading(bytes).records.allSatisfy(\.coordinate.isValid))
      } catch {
        #expect(error is ImportError && !"\(error)".contains("\n"))
      }
    }
  }
}
