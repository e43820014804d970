import Places

extension PieceLibrary: PlaceSource {
  package func complete(_ fragment: String, in scope: SearchScope) -> CompletionList {
    let matches = matches(for: fragment, in: scope, needsCoordinate: false)
    return CompletionList(completions: matches.map { $0.row.completion(in: scope, caption: Caption($0)) })
  }

  /// Only pieces with a coordinate can stand on a map.
  package func search(_ subject: SearchSubject, in scope: SearchScope) throws(PlaceError) -> SearchResponse {
    let rows: [PieceRow] =
      switch subject {
      case .text(let text): matches(for: text, in: scope, needsCoordinate: true).map(\.row)
      case .completion(let id): [try row(id: id)]
      case .category: []
      }
    return SearchResponse(mapItems: rows.compactMap { $0.mapItem(in: scope) })
  }

  package func retrieve(id: String, in scope: SearchScope) throws(PlaceError) -> SearchResponse {
    guard let item = try row(id: id).mapItem(in: scope) else {
      throw PlaceError(.invalidParams, "this piece has no coordinate, so it is not a place")
    }
    return SearchResponse(mapItems: [item])
  }

  package func reverseGeocode(_ coordinate: Coordinate, in scope: SearchScope) -> SearchResponse { SearchResponse() }

  /// The row of a piece, with no highlights.
  package func completion(id: String, in scope: SearchScope) throws(PlaceError) -> Completion {
    let row = try row(id: id)
    return row.completion(in: scope, caption: Caption(subtitle: row.piece.subtitle ?? ""))
  }

  private func row(id: String) throws(PlaceError) -> PieceRow {
    guard let (name, pieceID) = PieceRow.parts(ofID: id), let piece = collections[name]?.piece(id: pieceID) else {
      throw PlaceError(.placeNotFound, "no piece has this id")
    }
    return PieceRow(piece: piece, collection: name)
  }

  private func matches(for text: String, in scope: SearchScope, needsCoordinate: Bool) -> [Match] {
    guard !isEmpty, scope.limit > 0, scope.filter.allows(.piece), let query = PieceQuery(text) else { return [] }
    let box = scope.priority == .required ? scope.region : nil
    func admits(_ coordinate: Coordinate?) -> Bool { coordinate.map { box?.contains($0) ?? true } ?? !needsCoordinate }

    var searches = collections.flatMap { name, collection in
      collection.parts.map { SegmentSearch(query, in: $0.segment, among: $0.living, collection: name) }
    }
    var matches: [Match] = []
    var isUnderstood = false
    for tier in Tier.all where matches.count < scope.limit && !(tier.fit == .typo && isUnderstood) {
      let room = scope.limit - matches.count
      let found = searches.indices.flatMap { searches[$0].take(room, from: tier, where: admits) }
      // Words that a title or a keyword holds are taken at their word. A text may hold them by chance.
      if !found.isEmpty, tier.fit != .typo, !tier.fields.contains(.text) { isUnderstood = true }
      matches += found.sorted(by: Match.precedes).prefix(room)
    }
    return matches
  }
}
