import PlaceText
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
    let (contents, terms) = PieceContents.read(entries.lazy.map(\.piece))
    (self.contents, self.terms) = (contents, terms)
    postings = Field.allCases.map { field in
      PostingLists(termCount: terms.count, pieceCount: ranks.count) { contents.terms(in: field, of: $0) }
    }
  }

  /// The pieces that have one of `terms` in `field`, some more than once.
  func pieces(with terms: Range<Int>, in field: Field) -> ArraySlice<UInt32> { postings[field.rawValue][terms] }
}

/// For each term the pieces that hold it, end to end, so that all terms with one beginning are one slice.
private struct PostingLists {
  private var starts: [UInt32]
  private var pieces: [UInt32] = []

  init(termCount: Int, pieceCount: Int, terms: (Int) -> ArraySlice<UInt32>) {
    func forEachPosting(_ body: (_ term: Int, _ piece: UInt32) -> Void) {
      var lastPiece = [UInt32](repeating: .max, count: termCount)
      for piece in 0..<UInt32(pieceCount) {
        for term in terms(Int(piece)) where lastPiece[Int(term)] != piece {
          lastPiece[Int(term)] = piece
          body(Int(term), piece)
        }
      }
    }
    var next = [UInt32](repeating: 0, count: termCount + 1)
    forEachPosting { term, _ in next[term + 1] += 1 }
    for term in 0..<termCount { next[term + 1] += next[term] }
    starts = next
    var pieces = [UInt32](repeating: 0, count: Int(next[termCount]))
    forEachPosting { term, piece in
      pieces[Int(next[term])] = piece
      next[term] += 1
    }
    self.pieces = pieces
  }

  subscript(terms: Range<Int>) -> ArraySlice<UInt32> {
    pieces[Int(starts[terms.lowerBound])..<Int(starts[terms.upperBound])]
  }
}
