/// Bounds the work of one pass. It is counted in steps, never in time, so an answer does not depend on the machine's load.
///
/// Once it is spent no more branches are opened, and the matches that are already scored make up the list.
struct Effort {
  // What each piece of work counts for.
  static let cursor = 1
  static let branch = 8
  static let block = 40
  static let match = 4
  static let openingHours = 60

  private static let stepsPerRow = 200
  private static let usualRowCount = 10
  /// The postings cannot tell what is open, so a thousand closed places may have to be passed over.
  private static let stepsForOpeningHours = 40_000

  static let usual = Effort(limit: 20_000, tail: 2000)
  /// For one of many passes behind one answer.
  static let slight = Effort(limit: 5000, tail: 500)
  static let unlimited = Effort(limit: .max / 4, tail: .max / 4)

  private(set) var spent = 0
  private var limit: Int
  /// What may be spent on rows that are far poorer than the first.
  private var tail: Int

  private init(limit: Int, tail: Int) { (self.limit, self.tail) = (limit, tail) }

  /// The same for a list of `rowCount` places.
  func forList(ofLength rowCount: Int, readsHours: Bool) -> Effort {
    let more = max(0, rowCount - Self.usualRowCount) * Self.stepsPerRow + (readsHours ? Self.stepsForOpeningHours : 0)
    return Effort(limit: limit + more, tail: tail + more)
  }

  var isSpent: Bool { spent >= limit }

  mutating func spend(_ steps: Int) { spent += steps }

  mutating func beginTail() {
    limit = min(limit, spent + tail)
    tail = Self.unlimited.tail
  }

  /// Called for each row that is listed.
  mutating func reward() { if !isSpent { limit += Self.stepsPerRow } }
}
