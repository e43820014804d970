import MappedStorage
import PlaceText
import Places

/// Every piece's words as term numbers, in the order written. An excerpt is found here, without folding a long text.
struct PieceContents: Sendable {
  /// A title, the keywords, a subtitle, or one passage of a text.
  private struct Run {
    var firstTerm: UInt32
    /// For a passage, where it begins in the text's UTF-8.
    var offset: UInt32
  }

  private(set) var terms: [UInt32] = []
  private var runs: [Run] = []
  private var firstRunOfPiece: [Int] = []

  private static let passageBytes = 160
  private static let runsBeforeText = 3
  private static let fewestPiecesForACore = 200

  var pieceCount: Int { firstRunOfPiece.count - 1 }

  static func read(_ pieces: [Piece]) -> (PieceContents, TermList) {
    let shares = pieces.indices.split(into: min(Cores.count, 1 + pieces.count / fewestPiecesForACore))
    let parts = shares.concurrentMap { share in
      var (part, reader) = (PieceContents(), Reader())
      for index in share { part.add(pieces[index], with: &reader) }
      return (part, reader.numbers)
    }
    var (contents, numbers) = (PieceContents(), WordNumbers())
    for (part, ownNumbers) in parts { contents.append(part, renumbering: numbers.adopt(ownNumbers)) }
    contents.firstRunOfPiece.append(contents.runs.count)
    contents.beginRun()

    let words = (0..<numbers.count).map { Array(String(decoding: numbers[$0], as: UTF8.self).utf16) }
    let order = words.indices.sorted { words[$0].lexicographicallyPrecedes(words[$1]) }
    var renumbered = [UInt32](repeating: 0, count: words.count)
    for (position, word) in order.enumerated() { renumbered[word] = UInt32(position) }
    contents.terms = contents.terms.map { renumbered[Int($0)] }
    return (contents, TermList(sorted: order.map { words[$0] }))
  }

  private struct Reader {
    var folded = FoldedText()
    var numbers = WordNumbers()

    mutating func read(_ text: String, into terms: inout [UInt32]) {
      folded.fold(text)
      let bytes = folded.bytes
      for word in folded.words { terms.append(numbers.number(of: word.range, in: bytes)) }
    }
  }

  private mutating func add(_ piece: Piece, with reader: inout Reader) {
    firstRunOfPiece.append(runs.count)
    beginRun()
    reader.read(piece.title, into: &terms)
    for variant in Spellings.variants(of: piece.title, folded: reader.folded, romanizing: true) {
      reader.read(variant, into: &terms)
    }
    beginRun()
    for keyword in piece.keywords { reader.read(keyword, into: &terms) }
    beginRun()
    reader.read(piece.subtitle ?? "", into: &terms)
    var rest = Array((piece.text ?? "").utf8)[...]
    while !rest.isEmpty {
      let end = rest.dropFirst(Self.passageBytes).firstIndex(where: Self.beginsPassage) ?? rest.endIndex
      beginRun(at: rest.startIndex)
      reader.read(String(decoding: rest[..<end], as: UTF8.self), into: &terms)
      rest = rest[end...]
    }
  }

  private mutating func append(_ other: PieceContents, renumbering numbers: [UInt32]) {
    let (runCount, termCount) = (runs.count, UInt32(terms.count))
    firstRunOfPiece += other.firstRunOfPiece.map { runCount + $0 }
    runs += other.runs.map { Run(firstTerm: termCount + $0.firstTerm, offset: $0.offset) }
    terms += other.terms.map { numbers[Int($0)] }
  }

  private mutating func beginRun(at offset: Int = 0) {
    runs.append(Run(firstTerm: UInt32(terms.count), offset: UInt32(offset)))
  }

  /// White space, a comma, or the first byte of a character of a script that is written without spaces.
  private static func beginsPassage(_ byte: UInt8) -> Bool {
    byte <= UInt8(ascii: " ") || byte == UInt8(ascii: ",") || (0xE4...0xE9).contains(byte)
  }

  func terms(in field: Segment.Field, of piece: Int) -> ArraySlice<UInt32> { terms[positions(of: field, in: piece)] }

  /// Where in `terms` a field lies.
  func positions(of field: Segment.Field, in piece: Int) -> Range<Int> {
    let first = firstRunOfPiece[piece]
    return switch field {
    case .firstWord: positions(ofRuns: first..<first + 1).prefix(1)
    case .title: positions(ofRuns: first..<first + 1)
    case .keywords: positions(ofRuns: first + 1..<first + 2)
    case .subtitle: positions(ofRuns: first + 2..<first + 3)
    case .text: positions(ofRuns: textRuns(of: piece))
    }
  }

  func passages(of piece: Int) -> some Sequence<(offset: Int, terms: ArraySlice<UInt32>)> {
    textRuns(of: piece).lazy.map { (Int(runs[$0].offset), terms[positions(ofRuns: $0..<$0 + 1)]) }
  }

  private func textRuns(of piece: Int) -> Range<Int> {
    firstRunOfPiece[piece] + Self.runsBeforeText..<firstRunOfPiece[piece + 1]
  }

  private func positions(ofRuns range: Range<Int>) -> Range<Int> {
    Int(runs[range.lowerBound].firstTerm)..<Int(runs[range.upperBound].firstTerm)
  }
}
