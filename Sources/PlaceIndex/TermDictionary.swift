import MappedStorage
import Places

/// Every folded word of an index, sorted, so that the words with one beginning have consecutive numbers.
///
/// A trie leads to each beginning that many terms share. Below it, the few terms that remain are read one by one.
package struct TermDictionary: Sendable {
  /// The terms that begin with some letters.
  package struct Beginning: Sendable {
    package var terms: Range<Int>
    /// The length of those letters in UTF-8.
    var byteCount: Int
    /// The trie nodes for the next letter; none once few terms remain.
    var children: Range<Int>
  }

  /// A beginning with at most this many terms has no trie nodes below it.
  static var bucketSize: Int { 8 }

  private let texts: ByteTable
  /// Three numbers a node, breadth first: its letter, its first term, its first child. A last node ends the list.
  private let trie: PackedArray

  init(_ directory: SectionDirectory) throws(PlaceError) {
    texts = try directory.table(.termContents, .termOffsets)
    trie = try directory.packed(.termTrie)
  }

  package var count: Int { texts.count }

  package subscript(term: Int) -> Bytes { texts[term] }

  package var root: Beginning { Beginning(terms: 0..<count, byteCount: 0, children: children(of: 0)) }

  /// The term that is exactly the letters of `beginning`.
  package func wholeTerm(_ beginning: Beginning) -> Int? {
    let first = beginning.terms.lowerBound
    return !beginning.terms.isEmpty && texts[first].count == beginning.byteCount ? first : nil
  }

  package func follow(_ letters: some Sequence<Unicode.Scalar>, from start: Beginning) -> Beginning? {
    var beginning = start
    for letter in letters {
      guard let next = step(letter.value, from: beginning) else { return nil }
      beginning = next
    }
    return beginning
  }

  package func term(_ word: String) -> Int? { follow(word.unicodeScalars, from: root).flatMap(wholeTerm) }

  package func step(_ letter: UInt32, from parent: Beginning) -> Beginning? {
    guard parent.children.isEmpty else {
      var (node, length) = (parent.children.lowerBound, parent.children.count)
      while length > 1 {
        let half = length / 2
        node &+= trie[3 &* (node &+ half)] <= letter ? half : 0
        length &-= half
      }
      return trie[3 &* node] == letter ? child(node, letter: letter, of: parent) : nil
    }
    var found: Beginning?
    forEachStep(from: parent, among: letter...letter) { _, next in found = next }
    return found
  }

  @inline(__always)
  private func child(_ node: Int, letter: UInt32, of parent: Beginning) -> Beginning {
    let end = node &+ 1 < parent.children.upperBound ? trie[3 &* node &+ 4] : parent.terms.upperBound
    return Beginning(
      terms: min(trie[3 &* node &+ 1], end)..<end, byteCount: parent.byteCount &+ Self.width(of: letter),
      children: children(of: node))
  }

  /// Calls `body` with each of `letters` that continues `parent`, and the longer beginning that it makes.
  @inline(__always)
  package func forEachStep(
    from parent: Beginning, among letters: ClosedRange<UInt32>, _ body: (UInt32, Beginning) -> Void
  ) {
    guard parent.children.isEmpty else {
      var node = parent.children.partitionPoint { trie[3 &* $0] >= letters.lowerBound }
      while node < parent.children.upperBound, trie[3 &* node] <= letters.upperBound {
        let letter = UInt32(truncatingIfNeeded: trie[3 &* node])
        body(letter, child(node, letter: letter, of: parent))
        node &+= 1
      }
      return
    }
    var first = parent.terms.lowerBound
    let end = min(parent.terms.upperBound, first &+ Self.bucketSize)
    while first < end {
      let letter = Self.letter(in: texts[first], at: parent.byteCount)
      if letter > letters.upperBound { return }
      var last = first &+ 1
      if letter >= max(1, letters.lowerBound) {
        while last < end, Self.letter(in: texts[last], at: parent.byteCount) == letter { last &+= 1 }
        body(
          letter, Beginning(terms: first..<last, byteCount: parent.byteCount &+ Self.width(of: letter), children: 0..<0)
        )
      }
      first = last
    }
  }

  private func children(of node: Int) -> Range<Int> {
    let end = min(trie[3 &* node &+ 5], trie.count / 3)
    return min(trie[3 &* node &+ 2], end)..<end
  }

  static func width(of letter: UInt32) -> Int { letter < 0x80 ? 1 : letter < 0x800 ? 2 : letter < 0x10000 ? 3 : 4 }

  /// The character whose UTF-8 starts at `offset`; zero at the end.
  @inline(__always)
  static func letter(in text: Bytes, at offset: Int) -> UInt32 {
    guard offset < text.count else { return 0 }
    let lead = text[offset]
    guard lead >= 0x80 else { return UInt32(lead) }
    let width = max(1, (~lead).leadingZeroBitCount)
    var letter = UInt32(lead & (0x7F >> width))
    for next in 1..<width { letter = letter &<< 6 | UInt32(text[offset &+ next] & 0x3F) }
    return letter
  }
}

extension TermDictionary {
  /// The trie section for `terms`, which are sorted and distinct.
  package static func encodeTrie(of terms: ByteList) throws(StorageError) -> ScratchArray<UInt8> {
    struct Node: BitwiseCopyable {
      var letter = 0, firstTerm = 0, firstChild = 0, endTerm = 0, byteCount = 0
    }
    let nodes = ScratchArray<Node>(in: terms.contents.space)
    try nodes.append(Node(endTerm: terms.count))
    var current = 0
    while current < nodes.count {
      let parent = nodes[current]
      nodes[current].firstChild = nodes.count
      var first = parent.endTerm - parent.firstTerm > bucketSize ? parent.firstTerm : parent.endTerm
      while first < parent.endTerm {
        let letter = letter(in: terms[first], at: parent.byteCount)
        let end = (first..<parent.endTerm).partitionPoint { Self.letter(in: terms[$0], at: parent.byteCount) > letter }
        if letter != 0 {
          let byteCount = parent.byteCount + width(of: letter)
          try nodes.append(Node(letter: Int(letter), firstTerm: first, endTerm: end, byteCount: byteCount))
        }
        first = end
      }
      current += 1
    }
    try nodes.append(Node(firstChild: nodes.count))
    return try PackedArray.encode(count: 3 * nodes.count, in: nodes.space) { position in
      let node = nodes[position / 3]
      return position % 3 == 0 ? node.letter : position % 3 == 1 ? node.firstTerm : node.firstChild
    }
  }
}
