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
      return (word: word, fields: fields, size: fields.reduce(0) { $0 + segment[$1].count(of: word.ranges) })
    }
    guard conditions.allSatisfy({ $0.size > 0 }) else { return BitSet(empty: 0) }
    var candidates = remaining
    // The rarest word first. The few pieces that it leaves are sooner read than a common word's postings.
    for (word, fields, size) in conditions.sorted(by: { $0.size < $1.size }) {
      if isSoonerRead(candidates, in: fields, thanPostings: size) {
        for index in candidates
        where !fields.contains(where: { segment.contents.terms(in: $0, of: index).contains(where: word.contains) }) {
          candidates.remove(index)
        }
      } else {
        var holders = BitSet(empty: segment.entries.count)
        for field in fields { segment[field].addPieces(with: word.ranges, to: &holders) }
        candidates.formIntersection(holders)
      }
      if candidates.isEmpty { break }
    }
    return candidates
  }

  private func isSoonerRead(_ pieces: BitSet, in fields: [Segment.Field], thanPostings size: Int) -> Bool {
    // Measured in postings, which lie end to end and cost about a nanosecond each.
    let (costOfPiece, costOfTerm) = (100, 4)
    guard pieces.count * costOfPiece < size else { return false }
    let terms = pieces.reduce(0) { sum, index in
      fields.reduce(sum) { $0 + segment.contents.positions(of: $1, in: index).count }
    }
    return terms * costOfTerm < size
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
    let (all, whole) = segment.terms.terms(beginningWith: word.letters)
    guard fit == .typo, word.allowedTypos > 0 else { return [fit == .whole ? whole : all] }
    // Only a word that begins no term may have two typos.
    return segment.terms.terms(beginningNear: word.letters, limit: all.isEmpty ? word.allowedTypos : 1)
  }
}
