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
    var contents = PieceContents()
    var numbers: [String: UInt32] = [:]
    var folded = FoldedText()
    func beginRun(at offset: Int = 0) {
      contents.runs.append(Run(firstTerm: UInt32(contents.terms.count), offset: UInt32(offset)))
    }
    func add(_ text: String) {
      folded.fold(text)
      for word in folded.words.indices {
        let term = String(decoding: folded[word], as: UTF8.self)
        contents.terms.append(numbers[term] ?? number(newTerm: term))
      }
    }
    func number(newTerm term: String) -> UInt32 {
      numbers[term] = UInt32(numbers.count)
      return UInt32(numbers.count - 1)
    }
    for piece in pieces {
      contents.firstRunOfPiece.append(contents.runs.count)
      beginRun()
      add(piece.title)
      Spellings.variants(of: piece.title, folded: folded, romanizing: true).forEach(add)
      beginRun()
      piece.keywords.forEach(add)
      beginRun()
      add(piece.subtitle ?? "")
      var rest = Array((piece.text ?? "").utf8)[...]
      while !rest.isEmpty {
        let end = rest.dropFirst(passageBytes).firstIndex(where: beginsPassage) ?? rest.endIndex
        beginRun(at: rest.startIndex)
        add(String(decoding: rest[..<end], as: UTF8.self))
        rest = rest[end...]
      }
    }
    contents.firstRunOfPiece.append(contents.runs.count)
    beginRun()

    let sorted = numbers.map { (letters: Array($0.key.utf16), number: $0.value) }
      .sorted { $0.letters.lexicographicallyPrecedes($1.letters) }
    var renumbered = [UInt32](repeating: 0, count: sorted.count)
    for (position, term) in sorted.enumerated() { renumbered[Int(term.number)] = UInt32(position) }
    contents.terms = contents.terms.map { renumbered[Int($0)] }
    return (contents, TermList(sorted: sorted.lazy.map(\.letters)))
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
