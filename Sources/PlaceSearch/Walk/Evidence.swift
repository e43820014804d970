import PlaceIndex

/// What the probes found in one branch, and from that the best that any text there can score.
///
/// Each rule here mirrors one of `TextScorer`, and may only err upwards.
struct Evidence {
  private(set) var requirements: UInt32 = 0
  private var found = WordSet()
  private var inNames = WordSet()
  private var inCategories = WordSet()
  private var cost = 0
  private var wholeAlone = 0
  private var wholeFromFirst = 0
  private var wholeFromLast = 0
  private var wholeOtherName = 0
  private var firstWords = WordSet()
  private var lastWords = WordSet()
  private var numberWords: WordSet

  /// `numberWords` are those that may be a house number here, and so may cost nothing.
  init(numberWords: WordSet) { self.numberWords = numberWords }

  /// Probes must come cheapest first.
  @inline(__always)
  mutating func add(_ probe: Probe) {
    cost &+= probe.costPerWord &* (probe.words - found - numberWords).count
    found += probe.words
    switch probe.target {
    case .requirement(let bit): requirements |= 1 &<< UInt32(bit)
    case .typedCategory: inCategories += probe.words
    case .label, .translatedLabel: break
    case .name(let role): add(probe, inName: role)
    }
  }

  @inline(__always)
  private mutating func add(_ probe: Probe, inName role: TermRole) {
    inNames += probe.words
    switch role {
    case .onlyWord: wholeAlone = max(wholeAlone, probe.wholeNameBonus)
    case .firstWord:
      if probe.isSplit { wholeAlone = max(wholeAlone, probe.wholeNameBonus) }
      wholeFromFirst = max(wholeFromFirst, probe.wholeNameBonus)
      firstWords += probe.words
    case .middleWord where !probe.isSplit, .context: break
    case .middleWord, .lastWord:
      wholeFromLast = max(wholeFromLast, probe.wholeNameBonus)
      lastWords += probe.words
    case .otherName: wholeOtherName = max(wholeOtherName, probe.wholeNameBonus)
    }
  }

  /// `nil` when nothing here can match.
  @inline(__always)
  func bestPoints(for query: borrowing Query, hasHouses: Bool, allowsPartial: Bool) -> Int? {
    guard !(inNames + inCategories).isEmpty else { return nil }
    let skipped = query.all - found - numberWords
    let whole = max(wholeAlone, (firstWords + lastWords).count > 1 ? min(wholeFromFirst, wholeFromLast) : 0)
    let missingCount = (skipped & query.essential).count
    if missingCount > 0 {
      let bearsSkips = whole > 0 || wholeOtherName > 0 || (inNames & query.essential).count > 1 || !inCategories.isEmpty
      guard allowsPartial, bearsSkips, missingCount <= (query.all - skipped).count else { return nil }
    }
    let onlyInLabels = (found - inNames - inCategories - numberWords) & query.essential
    let labelCost = onlyInLabels.isEmpty ? 0 : Points.Context.label
    let houseBonus = hasHouses && !numberWords.isEmpty ? Points.Bonus.houseFound : 0
    return nameBonus(whole: whole) &+ houseBonus &- cost &- labelCost &- query.cost(ofSkipping: skipped)
  }

  private func nameBonus(whole: Int) -> Int {
    guard !inNames.isEmpty else { return -Points.Context.categoryAlone }
    let main = whole &+ (wholeAlone > 0 || wholeFromFirst > 0 ? Points.Bonus.startsName : 0)
    return wholeOtherName > 0 ? max(main, wholeOtherName &+ Points.Bonus.startsName &- Points.Name.otherName) : main
  }
}
