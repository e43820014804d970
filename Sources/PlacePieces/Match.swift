/// A piece that holds every word of a query.
struct Match {
  let segment: Segment
  let index: Int
  let collection: String
  let words: [WordTerms]
  /// Whether the title has the words next to each other, in the order typed.
  private let isPhrase: Bool

  init(segment: Segment, index: Int, collection: String, words: [WordTerms]) {
    (self.segment, self.index, self.collection, self.words) = (segment, index, collection, words)
    let title = segment.contents.terms(in: .title, of: index)
    isPhrase = title.indices.dropLast(words.count - 1).contains {
      zip(words, title[$0...]).allSatisfy { $0.contains($1) }
    }
  }

  var row: PieceRow { PieceRow(piece: segment.entries[index].piece, collection: collection) }

  /// The order within a tier.
  static func precedes(_ one: Match, _ other: Match) -> Bool {
    if one.isPhrase != other.isPhrase { return one.isPhrase }
    let (rank, otherRank) = (one.segment.entries[one.index].rank, other.segment.entries[other.index].rank)
    return rank == otherRank ? one.collection < other.collection : rank < otherRank
  }

  /// The positions of the query's words that stand in `field`.
  func words(in field: Segment.Field) -> [Int] {
    let terms = segment.contents.terms(in: field, of: index)
    return words.indices.filter { terms.contains(where: words[$0].contains) }
  }
}
