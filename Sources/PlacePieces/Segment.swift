import MappedStorage
import Places

/// An immutable index of some pieces.
final class Segment: Sendable {
  struct Entry {
    var piece: Piece
    /// Its position among everything that the collection was given.
    var arrival: Int

    /// Among equally good matches the shortest title comes first, then the piece that was given first.
    var rank: (Int, Int) { (piece.title.utf8.count, arrival) }
  }

  enum Field: Int, CaseIterable {
    case firstWord, title, keywords, subtitle, text
  }

  /// By rank, so that the first pieces found in a tier are its best.
  let entries: [Entry]
  /// Apart from the entries, since a strict region may have to test them all.
  let coordinates: [Coordinate?]
  let indexOfID: [String: Int]
  let terms: TermList
  let contents: PieceContents
  private let postings: [PostingLists]

  init(_ unsorted: [Entry]) {
    let ranks = unsorted.map(\.rank)
    entries = ranks.indices.sorted { ranks[$0] < ranks[$1] }.map { unsorted[$0] }
    coordinates = entries.map(\.piece.coordinate)
    indexOfID = Dictionary(uniqueKeysWithValues: zip(entries.lazy.map(\.piece.id), 0...))
    let (contents, terms) = PieceContents.read(entries.map(\.piece))
    (self.contents, self.terms) = (contents, terms)
    postings = Field.allCases.concurrentMap { PostingLists($0, of: contents, termCount: terms.count) }
  }

  subscript(field: Field) -> PostingLists { postings[field.rawValue] }
}
