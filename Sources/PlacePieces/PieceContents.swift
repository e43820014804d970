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

  private var terms: [UInt32] = []
  private var runs: [Run] = []
  private var firstRunOfPiece: [Int] = []

  private static let passageBytes = 160
  private static let runsBeforeText = 3

  static func read(_ pieces: some Sequence<Piece>) -> (PieceContents, TermList) {
    var (contents, reader) = (PieceContents(), Reader())
    for piece in pieces { contents.add(piece, with: &reader) }
    contents.firstRunOfPiece.append(contents.runs.count)
    contents.beginRun()

    let words = (0..<reader.numbers.count).map { Array(String(decoding: reader.numbers[$0], as: UTF8.self).utf16) }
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

  private mutating func beginRun(at offset: Int = 0) {
    runs.append(Run(firstTerm: UInt32(terms.count), offset: UInt32(offset)))
  }

  /// White space, a comma, or the first byte of a character of a script that is written without spaces.
  private static func beginsPassage(_ byte: UInt8) -> Bool {
    byte <= UInt8(ascii: " ") || byte == UInt8(ascii: ",") || (0xE4...0xE9).contains(byte)
  }

  func terms(in field: Segment.Field, of piece: Int) -> ArraySlice<UInt32> {
    let first = firstRunOfPiece[piece]
    return switch field {
    case .firstWord: terms(inRuns: first..<first + 1).prefix(1)
    case .title: terms(inRuns: first..<first + 1)
    case .keywords: terms(inRuns: first + 1..<first + 2)
    case .subtitle: terms(inRuns: first + 2..<first + 3)
    case .text: terms(inRuns: textRuns(of: piece))
    }
  }

  func passages(of piece: Int) -> some Sequence<(offset: Int, terms: ArraySlice<UInt32>)> {
    textRuns(of: piece).lazy.map { (Int(runs[$0].offset), terms(inRuns: $0..<$0 + 1)) }
  }

  private func textRuns(of piece: Int) -> Range<Int> {
    firstRunOfPiece[piece] + Self.runsBeforeText..<firstRunOfPiece[piece + 1]
  }

  private func terms(inRuns range: Range<Int>) -> ArraySlice<UInt32> {
    terms[Int(runs[range.lowerBound].firstTerm)..<Int(runs[range.upperBound].firstTerm)]
  }
}
