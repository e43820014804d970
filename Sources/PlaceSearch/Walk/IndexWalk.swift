import PlaceIndex

/// One index's part in a search: it bounds branches of the block tree, and scores the blocks that it is asked to.
struct IndexWalk {
  /// A node of the tree that may hold a match.
  struct Branch {
    let source: Int
    let node: BlockTree.Node
    /// Its cursors, among the walk's.
    let cursors: Range<Int>
    /// The most points that a text there can score.
    let bestText: Int
    /// The highest score there, in score units.
    let bestScore: Int
  }

  private let number: Int
  private let source: Source
  private let goal: Goal
  private let plan: Probes
  private let numberWords: WordSet
  private var scorer: TextScorer?
  /// The cursors of every branch so far.
  private var cursors: [Cursor]
  private var rightCursors: [Cursor] = []
  private var liveReadings: [UInt8]

  /// `number` is the source's position among those searched.
  init(_ goal: Goal, in source: Source, number: Int) {
    self.number = number
    self.source = source
    self.goal = goal
    plan = Probes(goal, in: source)
    numberWords = goal.query?.numbers.reduce(WordSet()) { $0 + $1.words } ?? WordSet()
    scorer = goal.query.map { TextScorer($0, in: source) }
    cursors = plan.cursors
    liveReadings = Array(repeating: 0, count: plan.readings.count)
  }

  var root: Branch? { branch(source.index.tree.root, cursors: plan.cursors.indices) }

  /// The children of a branch that is no block, where they may hold a match.
  mutating func children(of parent: Branch) -> (left: Branch?, right: Branch?) {
    let level = source.index.postings.level(atDepth: source.index.tree.height &- parent.node.height)
    let start = cursors.count
    rightCursors.removeAll(keepingCapacity: true)
    for position in parent.cursors {
      let cursor = cursors[position]
      let (left, right) = level.split(cursor.slice)
      if !left.isEmpty { cursors.append(Cursor(slice: left, probe: cursor.probe)) }
      if !right.isEmpty { rightCursors.append(Cursor(slice: right, probe: cursor.probe)) }
    }
    let middle = cursors.count
    cursors += rightCursors
    return (
      branch(parent.node.child(0), cursors: start..<middle),
      branch(parent.node.child(1), cursors: middle..<cursors.count)
    )
  }

  private func branch(_ node: BlockTree.Node, cursors range: Range<Int>) -> Branch? {
    guard !range.isEmpty || (scorer == nil && plan.requirements == 0),
      let summary = source.index.tree.summary(of: node), !summary.kinds.isDisjoint(with: goal.kinds),
      goal.admits(summary.box)
    else { return nil }
    let isStreets = summary.kinds.has(.street)
    // Another place's number counts only between its name and its street.
    let takesNumbers = isStreets || goal.wordCount > 2
    var evidence = Evidence(numberWords: takesNumbers ? numberWords : WordSet())
    for position in range { evidence.add(plan.probes[cursors[position].probe]) }
    guard evidence.requirements == plan.requirements else { return nil }
    var text = 0
    if let query = goal.query {
      guard let best = evidence.bestPoints(for: query, hasHouses: isStreets, allowsPartial: goal.allowsPartial)
      else { return nil }
      text = best
    }
    let score = goal.score(
      text: text, importance: Int(summary.importance), nearness: goal.nearness.units(for: summary.box))
    return Branch(source: number, node: node, cursors: range, bestText: text, bestScore: score)
  }

  /// Scores the entries of a branch that is one block.
  mutating func scoreBlock(_ branch: Branch, into matches: inout [Match]) {
    keepReadings(of: branch.cursors)
    score(block: branch.node.number, into: &matches)
  }

  /// Scores every entry with every reading, without asking the postings. Pruning must never change what this finds.
  mutating func scoreEverything(into matches: inout [Match]) {
    scorer?.readings = plan.readings
    scorer?.context.readings = plan.readings
    scorer?.readsOtherNames = true
    scorer?.context.readsTranslations = true
    for block in 0..<source.index.tree.blockCount { score(block: block, into: &matches) }
  }

  /// Leaves the scorer only the readings that occur in a block.
  private mutating func keepReadings(of range: Range<Int>) {
    let (inName, inLabel): (UInt8, UInt8) = (1, 2)
    var (readsOtherNames, readsTranslations) = (false, false)
    for position in range {
      let probe = plan.probes[cursors[position].probe]
      guard probe.reading >= 0 else { continue }
      if case .name = probe.target {
        liveReadings[probe.reading] |= inName
      } else {
        liveReadings[probe.reading] |= inLabel
      }
      readsOtherNames = readsOtherNames || probe.target == .name(.otherName)
      readsTranslations = readsTranslations || probe.target == .translatedLabel
    }
    scorer?.readsOtherNames = readsOtherNames
    scorer?.context.readsTranslations = readsTranslations
    scorer?.readings.removeAll(keepingCapacity: true)
    scorer?.context.readings.removeAll(keepingCapacity: true)
    for reading in liveReadings.indices where liveReadings[reading] != 0 {
      if liveReadings[reading] & inName != 0 { scorer?.readings.append(plan.readings[reading]) }
      if liveReadings[reading] & inLabel != 0 { scorer?.context.readings.append(plan.readings[reading]) }
      liveReadings[reading] = 0
    }
  }

  private mutating func score(block: Int, into matches: inout [Match]) {
    var houses: [(position: Int, text: TextScore)] = []
    var position = block &* IndexFormat.blockSize
    for entry in source.index.entries.block(block) {
      defer { position &+= 1 }
      let kind = entry.traits.kind
      guard goal.kinds.has(kind) || (kind == .street && goal.kinds.has(.address)), passesFilter(entry.traits)
      else { continue }
      let text = scorer == nil ? TextScore() : scorer?.score(entry) { houses.append(($0, $1)) }
      if let text, goal.kinds.has(kind), !entry.traits.onlyHoldsHouses {
        let placement = entry.placement
        add(PlaceReference(entry: position), text, entry, at: placement.point, context: placement.context, to: &matches)
      }
      guard !houses.isEmpty else { continue }
      for (number, text) in houses where goal.kinds.has(.address) {
        let (place, house) = (PlaceReference(entry: position, house: number), source.index.houses[number])
        add(place, text, entry, at: house.point, context: Int(house.context), to: &matches)
      }
      houses.removeAll(keepingCapacity: true)
    }
  }

  @inline(__always)
  private func passesFilter(_ traits: Entry.Traits) -> Bool {
    guard plan.requirements != 0 || !goal.excludedCategories.isEmpty else { return true }
    return (goal.openAt == nil || traits.hasOpeningHours)
      && goal.categoryGroups.allSatisfy { source.set(traits.categorySet, hasAnyOf: $0) }
      && !source.set(traits.categorySet, hasAnyOf: goal.excludedCategories)
  }

  private func add(
    _ place: PlaceReference, _ text: TextScore, _ entry: Entry, at point: GridPoint, context: Int,
    to matches: inout [Match]
  ) {
    guard goal.admits(GridBox(point)), goal.accepts(text),
      goal.countries.isEmpty || plan.countries.contains(source.index.contexts[context][.country])
    else { return }
    let (importance, nearness) = (Int(entry.traits.importance), goal.nearness.units(for: GridBox(point)))
    let score = goal.score(text: text.points, importance: importance, nearness: nearness)
    matches.append(
      Match(source: number, place: place, text: text, importance: importance, nearness: nearness, score: score))
  }
}

extension Goal {
  fileprivate var wordCount: Int { query?.words.count ?? 0 }

  fileprivate func accepts(_ text: TextScore) -> Bool {
    guard order == .distance, wordCount > 0 else { return allowsPartial || !text.traits.contains(.partial) }
    return text.traits.isSuperset(of: [.startsName, .nameAlone]) && text.traits.isDisjoint(with: [.corrected, .prefix])
  }
}
