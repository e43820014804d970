import MappedStorage

/// Folded words in sorted order, as UTF-16 so that a typo in any alphabet is one edit. Those with one beginning are one
/// range, which makes the list a trie.
struct TermList: Sendable {
  private var letters: [UInt16] = []
  private var starts: [UInt32] = [0]

  /// No more than one typo is looked for in so many first letters, where nearly every branch would have to be tried.
  private static let guardedLetters = 3

  init(sorted terms: some Sequence<[UInt16]>) {
    for term in terms {
      letters += term
      starts.append(UInt32(letters.count))
    }
  }

  var count: Int { starts.count - 1 }

  func terms(beginningWith typed: [UInt16]) -> Range<Int> {
    var range = 0..<count
    for (depth, wanted) in typed.enumerated() where !range.isEmpty {
      let first = range.partitionPoint { letter(of: $0, at: depth) >= Int(wanted) }
      range = first..<(first..<range.upperBound).partitionPoint { letter(of: $0, at: depth) > Int(wanted) }
    }
    return range
  }

  func length(of term: Int) -> Int { Int(starts[term + 1] - starts[term]) }

  /// The terms that begin within `limit` insertions, deletions, substitutions and swaps of `typed`, in order.
  func terms(beginningNear typed: [UInt16], limit: Int) -> [Range<Int>] {
    let width = typed.count + 1
    // The usual table of edit distances, with a row for each letter on the way down.
    var table = [Int](repeating: 0, count: (width + limit + 1) * width)
    table.replaceSubrange(0..<width, with: 0..<width)
    var found: [Range<Int>] = []

    func descend(into range: Range<Int>, depth: Int, lastLetter: Int) {
      var start = range.lowerBound + (length(of: range.lowerBound) == depth ? 1 : 0)
      let (above, row) = (depth * width, (depth + 1) * width)
      while start < range.upperBound {
        let next = letter(of: start, at: depth)
        let branch = start..<(start + 1..<range.upperBound).partitionPoint { letter(of: $0, at: depth) > next }
        start = branch.upperBound
        table[row] = depth + 1
        var least = depth + 1
        for column in 1..<width {
          let substitution = table[above + column - 1] + (typed[column - 1] == next ? 0 : 1)
          var edits = min(substitution, min(table[above + column], table[row + column - 1]) + 1)
          if column > 1, typed[column - 1] == lastLetter, typed[column - 2] == next {
            edits = min(edits, table[above - width + column - 2] + 1)
          }
          table[row + column] = edits
          least = min(least, edits)
        }
        if table[row + width - 1] <= limit {
          found.append(branch)
        } else if least <= (depth < Self.guardedLetters ? 1 : limit) {
          descend(into: branch, depth: depth + 1, lastLetter: next)
        }
      }
    }
    if count > 0 { descend(into: 0..<count, depth: 0, lastLetter: -1) }
    return found
  }

  /// -1 past the term's end.
  private func letter(of term: Int, at depth: Int) -> Int {
    depth < length(of: term) ? Int(letters[Int(starts[term]) + depth]) : -1
  }
}
