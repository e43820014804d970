/// For each term the pieces that hold it in one field, end to end, so that all terms with one beginning are one slice.
struct PostingLists: Sendable {
  private let starts: [UInt32]
  private let pieces: [UInt32]

  init(_ field: Segment.Field, of contents: PieceContents, termCount: Int) {
    var next = [UInt32](repeating: 0, count: termCount + 1)
    Self.forEachPosting(in: field, of: contents, termCount: termCount) { term, _ in next[term + 1] += 1 }
    for term in 0..<termCount { next[term + 1] += next[term] }
    starts = next
    var pieces = [UInt32](repeating: 0, count: Int(next[termCount]))
    Self.forEachPosting(in: field, of: contents, termCount: termCount) { term, piece in
      pieces[Int(next[term])] = piece
      next[term] += 1
    }
    self.pieces = pieces
  }

  /// A piece counts once for each of the terms that it holds.
  func count(of terms: [Range<Int>]) -> Int { terms.reduce(0) { $0 + positions(of: $1).count } }

  func addPieces(with terms: [Range<Int>], to set: inout BitSet) {
    for range in terms { set.insert(contentsOf: pieces[positions(of: range)]) }
  }

  private func positions(of terms: Range<Int>) -> Range<Int> {
    Int(starts[terms.lowerBound])..<Int(starts[terms.upperBound])
  }

  @inline(__always)
  private static func forEachPosting(
    in field: Segment.Field, of contents: PieceContents, termCount: Int, _ body: (_ term: Int, _ piece: UInt32) -> Void
  ) {
    var lastPiece = [UInt32](repeating: .max, count: termCount)
    for piece in 0..<UInt32(contents.pieceCount) {
      for position in contents.positions(of: field, in: Int(piece)) {
        let term = Int(contents.terms[position])
        guard lastPiece[term] != piece else { continue }
        lastPiece[term] = piece
        body(term, piece)
      }
    }
  }
}
