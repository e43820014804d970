/// Folded words in sorted order, as a trie whose every node stands for one range of them. The letters are UTF-16, so
/// that a typo in any alphabet is one edit.
struct TermList: Sendable {
  private struct Node {
    var letter: UInt16
    var endsTerm = false
    /// The children of one node end where those of the next begin.
    var firstChild: UInt32 = 0
    var terms: Range<UInt32>

    var range: Range<Int> { Int(terms.lowerBound)..<Int(terms.upperBound) }
  }

  /// Words are told apart by so many letters, which bounds the nodes that one of them can make.
  static let longestWord = 32
  /// No more than one typo is looked for in so many first letters, where nearly every branch would have to be tried.
  private static let guardedLetters = 3

  let count: Int
  /// Level by level, and one more to end the last node's children.
  private let nodes: [Node]

  init(sorted terms: [[UInt16]]) {
    count = terms.count
    var nodes = [Node(letter: 0, terms: 0..<UInt32(count))]
    var (parent, depth, levelEnd) = (0, 0, 1)
    while parent < nodes.count {
      if parent == levelEnd { (depth, levelEnd) = (depth + 1, nodes.count) }
      nodes[parent].firstChild = UInt32(nodes.count)
      var rest = nodes[parent].range
      nodes[parent].endsTerm = rest.first.map { terms[$0].count == depth } ?? false
      rest = rest.dropFirst(nodes[parent].endsTerm ? 1 : 0)
      while depth < Self.longestWord, let first = rest.first {
        let end = rest.first { terms[$0][depth] != terms[first][depth] } ?? rest.upperBound
        nodes.append(Node(letter: terms[first][depth], terms: UInt32(first)..<UInt32(end)))
        rest = end..<rest.upperBound
      }
      parent += 1
    }
    self.nodes = nodes + [Node(letter: 0, firstChild: UInt32(nodes.count), terms: 0..<0)]
  }

  /// The terms with this beginning, and the one among them that is no more than it.
  func terms(beginningWith typed: [UInt16]) -> (all: Range<Int>, whole: Range<Int>) {
    var node = 0
    for letter in typed {
      guard let child = children(of: node).first(where: { nodes[$0].letter == letter }) else { return (0..<0, 0..<0) }
      node = child
    }
    return (nodes[node].range, nodes[node].range.prefix(nodes[node].endsTerm ? 1 : 0))
  }

  /// The terms that begin within `limit` insertions, deletions, substitutions and swaps of `typed`, in order.
  func terms(beginningNear typed: [UInt16], limit: Int) -> [Range<Int>] {
    var table = EditTable(typed, limit: limit)
    var found: [Range<Int>] = []
    descend(from: 0, depth: 0, edits: 0, table: &table, found: &found)
    return found
  }

  private func descend(from parent: Int, depth: Int, edits: Int, table: inout EditTable, found: inout [Range<Int>]) {
    let allowed = depth < Self.guardedLetters ? 1 : table.limit
    let usefulLetters = edits < allowed ? UInt64.max : table.letters(around: depth)
    for child in children(of: parent) where usefulLetters & EditTable.bit(of: nodes[child].letter) != 0 {
      let row = table.fillRow(depth + 1, letter: nodes[child].letter, after: nodes[parent].letter)
      if row.whole <= table.limit {
        found.append(nodes[child].range)
      } else if row.least <= allowed {
        descend(from: child, depth: depth + 1, edits: row.least, table: &table, found: &found)
      }
    }
  }

  private func children(of node: Int) -> Range<Int> { Int(nodes[node].firstChild)..<Int(nodes[node + 1].firstChild) }
}

/// The usual table of edit distances from a typed word, with a row for each letter on the way down a trie. Only the
/// cells near the diagonal can be within the limit, so no others are filled.
private struct EditTable {
  let limit: Int
  private let typed: [UInt16]
  private let width: Int
  private var cells: [Int]

  init(_ typed: [UInt16], limit: Int) {
    (self.typed, self.limit, width) = (typed, limit, typed.count + 1)
    cells = Array(repeating: limit + 1, count: (width + limit + 1) * width)
    for column in 0..<width { cells[column] = column }
    for row in 0...limit { cells[row * width] = row }
  }

  static func bit(of letter: UInt16) -> UInt64 { 1 &<< UInt64(letter) }

  /// The letters that can follow `depth` others at no further cost, each as its `bit`.
  func letters(around depth: Int) -> UInt64 {
    (depth - limit..<depth + limit + 1).clamped(to: typed.indices).reduce(0) { $0 | Self.bit(of: typed[$1]) }
  }

  /// Returns the row's least distance, and its distance from the whole word.
  mutating func fillRow(_ number: Int, letter: UInt16, after previous: UInt16) -> (least: Int, whole: Int) {
    let (above, row) = ((number - 1) * width, number * width)
    var least = number
    for column in (number - limit..<number + limit + 1).clamped(to: 1..<width) {
      let substitution = cells[above + column - 1] + (typed[column - 1] == letter ? 0 : 1)
      var edits = min(substitution, min(cells[above + column], cells[row + column - 1]) + 1)
      if number > 1, column > 1, typed[column - 1] == previous, typed[column - 2] == letter {
        edits = min(edits, cells[above - width + column - 2] + 1)
      }
      cells[row + column] = edits
      least = min(least, edits)
    }
    return (least, cells[row + width - 1])
  }
}
