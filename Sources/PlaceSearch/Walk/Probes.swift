import PlaceIndex

/// A question that the postings can answer for any branch of the block tree: does it hold such a word, in such a role?
struct Probe {
  enum Target: Equatable {
    case name(TermRole)
    case label
    case translatedLabel
    case typedCategory
    /// Something that every match needs, such as a category of the filter. The bit tells which.
    case requirement(bit: UInt8)
  }

  let target: Target
  var words = WordSet()
  /// The least that each of its words can cost.
  var costPerWord = 0
  var wholeNameBonus = 0
  /// Whether one typed word stands for two of a name.
  var isSplit = false
  /// Its position among the readings.
  var reading = -1
}

/// The part of a probe's postings that lies in one branch.
struct Cursor {
  var slice: Postings.Slice
  let probe: Int
}

/// The probes of one goal in one index.
struct Probes {
  /// A word that is in the translations of more labels than this is not looked for there.
  private static let mostTranslatedLabels = 32
  private static let mostTranslatedLabelsOfIdeograph = 400

  private(set) var readings: [Reading] = []
  private(set) var probes: [Probe] = []
  /// At the root, cheapest first.
  private(set) var cursors: [Cursor] = []
  /// A bit for each requirement.
  private(set) var requirements: UInt32 = 0
  /// The labels of the goal's countries.
  let countries: [Int]

  private let postings: Postings

  init(_ goal: Goal, in source: Source) {
    postings = source.index.postings
    countries = goal.countries.map(source.index.contexts.label(ofCountry:)).filter { $0 != 0 }
    probes.reserveCapacity(32)
    cursors.reserveCapacity(32)
    for group in goal.categoryGroups { require(source.postings(ofCategories: group)) }
    if !goal.countries.isEmpty { require(countries.map { postings.slice(firstKey: postings.keys.key(label: $0)) }) }
    if goal.openAt != nil { require([postings.slice(firstKey: postings.keys.hasOpeningHours)]) }
    guard let query = goal.query else { return }
    readings = Readings.all(of: query, in: source.index.terms, correcting: goal.correctsTypos)
    for number in readings.indices { addProbes(forReading: number, of: query) }
    for typed in query.categories where goal.order == .score {
      let probe = Probe(target: .typedCategory, words: typed.words, costPerWord: Points.Context.word)
      for slice in source.postings(ofCategories: typed.categories) { add(probe, slice) }
    }
    let probes = probes
    cursors.sort { probes[$0.probe].costPerWord < probes[$1.probe].costPerWord }
  }

  private mutating func require(_ slices: [Postings.Slice]) {
    let bit = UInt8(requirements.nonzeroBitCount)
    requirements |= 1 << UInt32(bit)
    for slice in slices { add(Probe(target: .requirement(bit: bit)), slice) }
  }

  private mutating func addProbes(forReading number: Int, of query: Query) {
    let reading = readings[number]
    let isAlone = reading.words == query.all
    // The word may also be left out, and `Evidence` may charge for a label on top.
    let cheapestSkip = max(
      0, reading.words.reduce(Int.max) { min($0, Int(query.skipCosts[$1])) } - Points.Context.label)
    func probe(_ target: Probe.Target, cost: Int) -> Probe {
      Probe(
        target: target, words: reading.words, costPerWord: min(cheapestSkip, cost / reading.words.count),
        wholeNameBonus: reading.wholeNameBonus, isSplit: !reading.nextTerms.isEmpty, reading: number)
    }
    for role in TermRole.allCases where role != .context {
      let isTooShort = role == .otherName && query.words.count == 1 && reading.isShortPrefix
      if !isTooShort { add(probe(.name(role), cost: reading.cost), slice(of: reading, in: role)) }
    }
    guard !isAlone else { return }
    add(probe(.label, cost: reading.costInContext), slice(of: reading, in: .context))
    guard !reading.isCorrected, !reading.isShortPrefix, reading.nextTerms.isEmpty else { return }
    let isIdeograph = query.words[reading.words.lowest].isIdeograph
    let limit = isIdeograph ? Self.mostTranslatedLabelsOfIdeograph : Self.mostTranslatedLabels
    guard let labels = postings.labels(translatedWith: reading.terms, limit: limit) else { return }
    readings[number].reachesTranslatedLabels = true
    for position in labels.start..<labels.end {
      let key = postings.keys.key(label: postings.translatedLabel(at: position))
      add(probe(.translatedLabel, cost: reading.costInContext), postings.slice(firstKey: key))
    }
  }

  /// A split word is looked for by whichever of its halves is rarer.
  private func slice(of reading: Reading, in role: TermRole) -> Postings.Slice {
    func slice(_ terms: Range<Int>, _ role: TermRole) -> Postings.Slice {
      postings.slice(firstKey: postings.keys.key(term: terms.lowerBound, role: role), count: terms.count)
    }
    let first = slice(reading.terms, role)
    guard !reading.nextTerms.isEmpty else { return first }
    if role == .onlyWord || role == .lastWord { return Postings.Slice(start: 0, end: 0) }
    guard role == .otherName || role == .context else { return first }
    let second = slice(reading.nextTerms, role)
    return second.count < first.count ? second : first
  }

  private mutating func add(_ probe: Probe, _ slice: Postings.Slice) {
    guard !slice.isEmpty else { return }
    cursors.append(Cursor(slice: slice, probe: probes.count))
    probes.append(probe)
  }
}
