import PlaceIndex

/// What the probes found in one branch, and from that the best that any text there can score.
///
/// Each rule here mirrors one of `TextScorer`, and may only err upwards.
struct Evidence {
  /// The best bonus for a whole name that a word allows, by where in a name it stands.
  private struct WholeBonuses {
    var only: UInt8 = 0, first: UInt8 = 0, last: UInt8 = 0
    var onlyInOther: UInt8 = 0, partOfOther: UInt8 = 0

    @inline(__always)
    mutating func raise(to other: WholeBonuses) {
      (only, first, last) = (max(only, other.only), max(first, other.first), max(last, other.last))
      (onlyInOther, partOfOther) = (max(onlyInOther, other.onlyInOther), max(partOfOther, other.partOfOther))
    }
  }

  /// A bit for each requirement that is met.
  private(set) var requirements: UInt32 = 0
  private var found = WordSet()
  private var inNames = WordSet()
  private var inCategories = WordSet()
  private var atEnds = WordSet()
  private var inLongerOtherNames = WordSet()
  private var whole = WholeBonuses()
  private var cost = 0

  init() {}

  init(requirement bit: Int) { requirements = 1 << UInt32(bit) }

  init(category words: WordSet) { (found, inCategories) = (words, words) }

  init(label words: WordSet) { found = words }

  init(_ reading: Reading, inName role: TermRole) {
    (found, inNames) = (reading.words, reading.words)
    let (bonus, isSplit) = (UInt8(reading.wholeNameBonus), !reading.nextTerms.isEmpty)
    switch role {
    case .onlyWord: whole.only = bonus
    case .firstWord: (whole.first, whole.only) = (bonus, isSplit ? bonus : 0)
    case .middleWord: whole.last = isSplit ? bonus : 0
    case .lastWord: whole.last = bonus
    case .wholeOtherName: whole.onlyInOther = bonus
    case .partOfOtherName:
      (whole.partOfOther, whole.onlyInOther, inLongerOtherNames) = (bonus, isSplit ? bonus : 0, reading.words)
    case .context: break
    }
    if whole.first > 0 || whole.last > 0 { atEnds = reading.words }
  }

  var namesAnything: Bool { !(inNames + inCategories).isEmpty }

  /// Probes must come cheapest first. Words that may be a house number are never charged for.
  @inline(__always)
  mutating func add(_ probe: Probe, numberWords: WordSet) {
    let other = probe.evidence
    cost &+= probe.costPerWord &* (other.found - found - numberWords).count
    requirements |= other.requirements
    found += other.found
    inNames += other.inNames
    inCategories += other.inCategories
    atEnds += other.atEnds
    inLongerOtherNames += other.inLongerOtherNames
    whole.raise(to: other.whole)
  }

  /// `nil` when nothing here can match.
  @inline(__always)
  func bestPoints(for words: WordRoles, hasHouses: Bool, allowsPartial: Bool) -> Int? {
    // A place's own number counts only beside its name and its street.
    let numberWords = hasHouses || words.all.count > 2 ? words.numbers : WordSet()
    let skipped = words.all - found - numberWords
    let wholeMain = Int(max(whole.only, atEnds.count > 1 ? min(whole.first, whole.last) : 0))
    let wholeOther = Int(max(whole.onlyInOther, inLongerOtherNames.count > 1 ? whole.partOfOther : 0))
    var points = nameBonus(wholeMain: wholeMain, wholeOther: wholeOther) &- cost &- words.cost(ofSkipping: skipped)
    let missingCount = (skipped & words.essential).count
    if missingCount > 0 {
      let mayBeWhole = max(wholeMain, wholeOther) == Points.Bonus.wholeName
      let bearsSkips = mayBeWhole || (inNames & words.essential).count > 1 || !inCategories.isEmpty
      guard allowsPartial, bearsSkips, missingCount <= (words.all - skipped).count else { return nil }
      points &-= Points.Skip.anyThatMatters
    }
    if words.essential.overlaps(found - inNames - inCategories - words.numbers) { points &-= Points.Context.label }
    return hasHouses && !words.numbers.isEmpty ? points &+ Points.Bonus.houseFound : points
  }

  private func nameBonus(wholeMain: Int, wholeOther: Int) -> Int {
    guard !inNames.isEmpty else { return -Points.Context.categoryAlone }
    let main = wholeMain &+ (whole.only > 0 || whole.first > 0 ? Points.Bonus.startsName : 0)
    guard whole.onlyInOther > 0 || whole.partOfOther > 0 else { return main }
    return max(main, wholeOther &+ Points.Bonus.startsName &- Points.Name.otherName)
  }
}
