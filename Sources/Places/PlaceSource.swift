import Foundation

/// Everything beside its text that shapes an answer.
package struct SearchScope: Hashable, Sendable {
  package var region: Region?
  package var priority: RegionPriority
  package var proximity: Coordinate?
  package var filter: PlaceFilter
  /// BCP 47; empty for each source's main name.
  package var language: String
  package var limit: Int
  /// The moment at which opening hours are judged.
  package var now: Date

  package init(
    region: Region? = nil, priority: RegionPriority = .default, proximity: Coordinate? = nil,
    filter: PlaceFilter = PlaceFilter(), language: String = "", limit: Int = 10, now: Date
  ) {
    self.region = region
    self.priority = priority
    self.proximity = proximity
    self.filter = filter
    self.language = language
    self.limit = limit
    self.now = now
  }

  /// Where reported distances are measured from.
  package var distanceOrigin: Coordinate? { proximity ?? region?.center }

  /// Where ranking starts: at the user, unless the map looks elsewhere.
  package var rankingOrigin: Coordinate? {
    if let proximity, region?.contains(proximity) ?? true { return proximity }
    return region?.center
  }
}

/// What a search looks for.
package enum SearchSubject: Hashable, Sendable {
  case text(String)
  case completion(id: String)
  case category(id: String)
}

/// Anything that can answer questions about places.
package protocol PlaceSource: Sendable {
  /// The rows for a fragment that is still being typed. An empty fragment gives suggestions.
  func complete(_ fragment: String, in scope: SearchScope) throws(PlaceError) -> CompletionList

  /// Throws `placeNotFound` for a completion id that is not this source's.
  func search(_ subject: SearchSubject, in scope: SearchScope) throws(PlaceError) -> SearchResponse

  /// A response with exactly one item. Throws `placeNotFound` for an id that is not this source's, and
  /// `invalidParams` for a row that is not one place.
  func retrieve(id: String, in scope: SearchScope) throws(PlaceError) -> SearchResponse

  /// What is at `coordinate`, among the kinds of the scope's filter.
  func reverseGeocode(_ coordinate: Coordinate, in scope: SearchScope) throws(PlaceError) -> SearchResponse
}
