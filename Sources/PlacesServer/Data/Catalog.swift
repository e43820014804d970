import Places
import PlacesProtocol

/// The datasets that a server answers from.
package protocol Catalog {
  var source: any PlaceSource { get }
  var datasets: [Dataset] { get }

  func streetLines(in region: Region, limit: Int) throws(PlaceError) -> StreetLines

  /// Takes up datasets that came, went or changed, and says whether any did.
  mutating func refresh() -> Bool
}
