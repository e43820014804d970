import MappedStorage
import Places

/// The terms of one segment that a typed word stands for.
struct WordTerms {
  var word: PieceQuery.Word
  /// In order, and apart.
  var ranges: [Range<Int>]

  func contains(_ term: UInt32) -> Bool {
    let next = ranges.indices.partitionPoint { ranges[$0].upperBound > term }
    return next < ranges.count && ranges[next].lowerBound <= term
  }
}

/// One query's way through one segment, tier by tier.
struct SegmentSearch {
  private let query: PieceQuery
  private let segment: Segment
  private let collection: String
  private var remaining: BitSet
  private var termsByFit: [Tier.Fit: [WordTerms]] = [:]

  init(_ query: PieceQuery, in segment: Segment, among living: BitSet, collection: String) {
    (self.query, self.segment, self.collection, remaining) = (query, segment, collection, living)
  }

  /// The tier's best pieces, but for those that an earlier call gave.
  mutating func take(_ count: Int, from tier: Tier, where admits: (Coordinate?) -> Bool) -> [Match] {
    let words = termsByFit[tier.fit] ?? terms(fitting: tier.fit)
    termsByFit[tier.fit] = words
    guard !words.isEmpty else { return [] }
    var matches: [Match] = []
    for index in candidates(for: words, in: tier) where admits(segment.coordinates[index]) {
      remaining.remove(index)
      matches.append(Match(segment: segment, index: index, collection: collection, words: words))
      if matches.count == count { break }
    }
    return matches
  }

  private func candidates(for words: [WordTerms], in tier: Tier) -> BitSet {
    let conditions = words.enumerated().map { position, word in
      let fields = position == 0 && tier.leadsTitle ? [.firstWord] : tier.fields
      return word.ranges.flatMap { terms in fields.map { segment.pieces(with: terms, in: $0) } }
    }
    var candidates = remaining
    // The rarest word first, which often leaves nothing to look for.
    let sizes = conditions.map { $0.reduce(0) { $0 + $1.count } }
    for position in sizes.indices.sorted(by: { sizes[$0] < sizes[$1] }) {
      var holders = BitSet(empty: segment.entries.count)
      for pieces in conditions[position] { holders.insert(contentsOf: pieces) }
      candidates.formIntersection(holders)
      if candidates.isEmpty { break }
    }
    return candidates
  }

  /// Empty when a word stands for no term.
  private func terms(fitting fit: Tier.Fit) -> [WordTerms] {
    var words: [WordTerms] = []
    for word in query.words {
      let ranges = ranges(of: word, fitting: fit).filter { !$0.isEmpty }
      if ranges.isEmpty { return [] }
      words.append(WordTerms(word: word, ranges: ranges))
    }
    return words
  }

  private func ranges(of word: PieceQuery.Word, fitting fit: Tier.Fit) -> [Range<Int>] {
    if fit == .typo, word.allowedTypos > 0 {
      return segment.terms.terms(beginningNear: word.letters, limit: word.allowedTypos)
    }
    let range = segment.terms.terms(beginningWith: word.letters)
    guard fit == .whole, let first = range.first else { return [range] }
    return segment.terms.length(of: first) == word.letters.count ? [range.prefix(1)] : []
  }
}
