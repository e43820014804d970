import PlaceIndex

/// One index's part in a search: it bounds branches of the block tree, and scores the blocks that it is asked to.
final class IndexWalk {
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
    /// Whether all of it is far away, and no more important than a village.
    let isFarAndOrdinary: Bool
  }

  private let number: Int
  private let source: Source
  private let tree: BlockTree
  private let goal: Goal
  private let words: WordRoles
  private let plan: Probes
  private var scorer: TextScorer
  /// The cursors of every branch that is still waiting.
  private var cursors: [Cursor]
  /// How many of `cursors` are in use. The rest is room.
  private var cursorCount: Int
  private var liveReadings: [UInt8]

  /// `number` is the source's position among those searched.
  init(_ goal: Goal, in source: Source, number: Int, correcting: Bool) {
    self.number = number
    self.source = source
    self.goal = goal
    tree = source.index.tree
    words = goal.query?.roles ?? WordRoles()
    plan = Probes(goal, in: source, correcting: correcting)
    scorer = TextScorer(goal.query, in: source, findsHouses: goal.kinds.has(.address))
    cursors = plan.cursors
    cursorCount = cursors.count
    liveReadings = Array(repeating: 0, count: plan.readings.count)
  }

  var root: Branch? { branch(tree.root, cursors: plan.cursors.indices) }

  /// The children of a branch that is no block, where they may hold a match. The left one takes over its cursors' room.
  func children(of parent: Branch) -> (left: Branch?, right: Branch?) {
    let level = source.index.postings.level(atDepth: tree.height &- parent.node.height)
    let (leftStart, rightStart) = (parent.cursors.lowerBound, cursorCount)
    if cursors.count < rightStart &+ parent.cursors.count { cursors += cursors }
    var (leftEnd, rightEnd) = (leftStart, rightStart)
    level.split(parent.cursors, of: &cursors, leftEnd: &leftEnd, rightEnd: &rightEnd)
    let right = branch(parent.node.child(1), cursors: rightStart..<rightEnd)
    if right != nil { cursorCount = rightEnd }
    return (branch(parent.node.child(0), cursors: leftStart..<leftEnd), right)
  }

  /// Starts fetching what opening the branch will read.
  func prefetch(_ branch: Branch) {
    guard branch.node.height > 0 else { return source.index.entries.prefetch(block: branch.node.number) }
    let level = source.index.postings.level(atDepth: tree.height &- branch.node.height)
    for position in branch.cursors { level.prefetch(cursors[position].slice) }
    tree.prefetch(branch.node.child(0))
  }

  private func branch(_ node: BlockTree.Node, cursors range: Range<Int>) -> Branch? {
    var evidence = Evidence()
    for position in range { evidence.add(plan.probes[cursors[position].probe], numberWords: words.numbers) }
    guard evidence.requirements == plan.requirements, evidence.namesAnything || words.all.isEmpty,
      let summary = tree.summary(of: node), !summary.kinds.isDisjoint(with: goal.kinds), goal.admits(summary.box)
    else { return nil }
    let hasHouses = summary.kinds.has(.street)
    let text =
      words.all.isEmpty ? 0 : evidence.bestPoints(for: words, hasHouses: hasHouses, allowsPartial: goal.allowsPartial)
    guard let text else { return nil }
    let (importance, nearness) = (Int(summary.importance), goal.nearness.units(for: summary.box))
    return Branch(
      source: number, node: node, cursors: range, bestText: text,
      bestScore: goal.score(text: text, importance: importance, nearness: nearness),
      isFarAndOrdinary: nearness <= -Nearness.farUnits && importance <= Points.mostForOrdinaryPlace)
  }

  /// Scores the entries of a branch that is one block.
  func scoreBlock(_ branch: Branch, into matches: inout [Match]) {
    keepReadings(of: branch.cursors)
    score(block: branch.node.number, into: &matches)
  }

  /// Scores every entry with every reading, without asking the postings. Pruning must never change what this finds.
  func scoreEverything(into matches: inout [Match]) {
    scorer.readings = plan.readings
    scorer.context.readings = plan.readings
    scorer.readsOtherNames = true
    scorer.context.readsTranslations = true
    for block in 0..<tree.blockCount { score(block: block, into: &matches) }
  }

  /// Leaves the scorer only the readings that occur in a block.
  private func keepReadings(of range: Range<Int>) {
    let (inName, inLabel): (UInt8, UInt8) = (1, 2)
    var (readsOtherNames, readsTranslations) = (false, false)
    for position in range {
      let probe = plan.probes[cursors[position].probe]
      guard probe.target != .property else { continue }
      liveReadings[probe.reading] |= probe.target == .mainName || probe.target == .otherName ? inName : inLabel
      readsOtherNames = readsOtherNames || probe.target == .otherName
      readsTranslations = readsTranslations || probe.target == .translatedLabel
    }
    scorer.readsOtherNames = readsOtherNames
    scorer.context.readsTranslations = readsTranslations
    scorer.readings.removeAll(keepingCapacity: true)
    scorer.context.readings.removeAll(keepingCapacity: true)
    for reading in liveReadings.indices where liveReadings[reading] != 0 {
      if liveReadings[reading] & inName != 0 { scorer.readings.append(plan.readings[reading]) }
      if liveReadings[reading] & inLabel != 0 { scorer.context.readings.append(plan.readings[reading]) }
      liveReadings[reading] = 0
    }
  }

  private func score(block: Int, into matches: inout [Match]) {
    var houses: [(position: Int, text: TextScore)] = []
    var position = block &* IndexFormat.blockSize
    for entry in source.index.entries.block(block) {
      defer { position &+= 1 }
      let kind = entry.traits.kind
      guard goal.kinds.has(kind) || (kind == .street && goal.kinds.has(.address)), passesFilter(entry.traits)
      else { continue }
      let text = scorer.score(entry) { houses.append(($0, $1)) }
      if let text, goal.kinds.has(kind), !entry.traits.onlyHoldsHouses {
        let placement = entry.placement
        add(PlaceReference(entry: position), text, entry, at: placement.point, context: placement.context, to: &matches)
      }
      guard !houses.isEmpty else { continue }
      for (number, text) in houses {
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
    guard goal.admits(GridBox(point)), accepts(text),
      goal.countries.isEmpty || plan.countries.contains(source.index.contexts[context][.country])
    else { return }
    let (importance, nearness) = (Int(entry.traits.importance), goal.nearness.units(for: GridBox(point)))
    let score = goal.score(text: text.points, importance: importance, nearness: nearness)
    matches.append(
      Match(source: number, place: place, text: text, importance: importance, nearness: nearness, score: score))
  }

  private func accepts(_ text: TextScore) -> Bool {
    guard goal.order == .distance, !words.all.isEmpty else {
      return goal.allowsPartial || !text.traits.contains(.partial)
    }
    return text.traits.isSuperset(of: [.startsName, .nameAlone]) && text.traits.isDisjoint(with: [.corrected, .prefix])
  }
}

extension Postings.Level {
  /// Writes the parts of some cursors that lie in the left and in the right child, each at its end, and skips empty ones.
  @inline(__always)
  fileprivate func split(_ range: Range<Int>, of cursors: inout [Cursor], leftEnd: inout Int, rightEnd: inout Int) {
    for position in range {
      let cursor = cursors[position]
      let (left, right) = split(cursor.slice)
      // Writing both and counting one spares the processor a jump that it could not predict.
      cursors[leftEnd] = Cursor(slice: left, probe: cursor.probe)
      cursors[rightEnd] = Cursor(slice: right, probe: cursor.probe)
      leftEnd &+= left.isEmpty ? 0 : 1
      rightEnd &+= right.isEmpty ? 0 : 1
    }
  }
}
