import PlaceIndex

/// What the probes found in one branch, and from that the best that any text there can score.
///
/// Each rule here mirrors one of `TextScorer`, and may only err upwards.
struct Evidence {
  /// Where in a name a word stands, as far as that decides whether the name can be whole.
  private enum Spot: UInt32 {
    case only, first, last, onlyInOther, partOfOther
  }

  /// Every fact is a set of bits in one lane, so that adding a probe is a single vector operation.
  private enum Lane: Int {
    case requirements, found, inNames, inCategories, atEnds, inLongerOtherNames
    /// Four bits for each `Spot`: one for each of `wholeNameBonuses` that a word there allows.
    case wholeNames
  }

  private static var wholeNameBonuses: SIMD4<Int> {
    SIMD4(0, Points.Bonus.wholeNameBegun, Points.Bonus.wholeNameCorrected, Points.Bonus.wholeName)
  }

  private var lanes = SIMD8<UInt32>.zero
  private var cost = 0

  private subscript(lane: Lane) -> WordSet {
    get { WordSet(rawValue: lanes[lane.rawValue]) }
    set { lanes[lane.rawValue] = newValue.rawValue }
  }

  init() {}

  init(requirement bit: Int) { self[.requirements] = WordSet(bit) }

  init(category words: WordSet) { (self[.found], self[.inCategories]) = (words, words) }

  init(label words: WordSet) { self[.found] = words }

  init(_ reading: Reading, inName role: TermRole) {
    (self[.found], self[.inNames]) = (reading.words, reading.words)
    let isSplit = !reading.nextTerms.isEmpty
    let grade: UInt32 = reading.isPrefix ? 0b001 : reading.isCorrected ? 0b011 : 0b111
    func allow(_ spot: Spot, if condition: Bool = true) {
      guard condition else { return }
      lanes[Lane.wholeNames.rawValue] |= grade << (4 * spot.rawValue)
      if spot == .first || spot == .last { self[.atEnds] = reading.words }
      if spot == .partOfOther { self[.inLongerOtherNames] = reading.words }
    }
    allow(.only, if: role == .onlyWord || (role == .firstWord && isSplit))
    allow(.first, if: role == .firstWord)
    allow(.last, if: role == .lastWord || (role == .middleWord && isSplit))
    allow(.onlyInOther, if: role == .wholeOtherName || (role == .partOfOtherName && isSplit))
    allow(.partOfOther, if: role == .partOfOtherName)
  }

  /// A bit for each requirement that is met.
  var requirements: UInt32 { self[.requirements].rawValue }
  var namesAnything: Bool { !(self[.inNames] + self[.inCategories]).isEmpty }

  /// Probes must come cheapest first. Words that may be a house number are never charged for.
  @inline(__always)
  mutating func add(_ probe: Probe, numberWords: WordSet) {
    cost &+= probe.costPerWord &* (probe.evidence[.found] - self[.found] - numberWords).count
    lanes |= probe.evidence.lanes
  }

  /// The best bonus for a whole name that a word at `spot` allows.
  @inline(__always)
  private func bonus(_ spot: Spot) -> Int {
    Self.wholeNameBonuses[(lanes[Lane.wholeNames.rawValue] &>> (4 &* spot.rawValue) & 0b111).nonzeroBitCount]
  }

  /// `nil` when nothing here can match.
  @inline(__always)
  func bestPoints(for words: WordRoles, hasHouses: Bool, allowsPartial: Bool) -> Int? {
    // A place's own number counts only beside its name and its street.
    let numberWords = hasHouses || words.all.count > 2 ? words.numbers : WordSet()
    let skipped = words.all - self[.found] - numberWords
    let wholeMain = max(bonus(.only), self[.atEnds].count > 1 ? min(bonus(.first), bonus(.last)) : 0)
    let wholeOther = max(bonus(.onlyInOther), self[.inLongerOtherNames].count > 1 ? bonus(.partOfOther) : 0)
    var points = nameBonus(wholeMain: wholeMain, wholeOther: wholeOther) &- cost &- words.cost(ofSkipping: skipped)
    let missingCount = (skipped & words.essential).count
    if missingCount > 0 {
      let mayBeWhole = max(wholeMain, wholeOther) == Points.Bonus.wholeName
      let bearsSkips = mayBeWhole || (self[.inNames] & words.essential).count > 1 || !self[.inCategories].isEmpty
      guard allowsPartial, bearsSkips, missingCount <= (words.all - skipped).count else { return nil }
      points &-= Points.Skip.anyThatMatters
    }
    if words.essential.overlaps(self[.found] - self[.inNames] - self[.inCategories] - words.numbers) {
      points &-= Points.Context.label
    }
    return hasHouses && !words.numbers.isEmpty ? points &+ Points.Bonus.houseFound : points
  }

  private func nameBonus(wholeMain: Int, wholeOther: Int) -> Int {
    guard !self[.inNames].isEmpty else { return -Points.Context.categoryAlone }
    let main = wholeMain &+ (bonus(.only) > 0 || bonus(.first) > 0 ? Points.Bonus.startsName : 0)
    guard bonus(.onlyInOther) > 0 || bonus(.partOfOther) > 0 else { return main }
    return max(main, wholeOther &+ Points.Bonus.startsName &- Points.Name.otherName)
  }
}
