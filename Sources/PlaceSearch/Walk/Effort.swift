/// Bounds the work of one pass. It is counted in steps, never in time, so an answer does not depend on the machine's load.
///
/// Once it is spent no more branches are opened, and the matches that are already scored make up the list.
struct Effort {
  // What each piece of work counts for.
  static let cursor = 1
  static let branch = 8
  static let block = 40
  static let match = 4
  static let openingHours = 250

  /// A long list may take longer.
  private static let stepsPerRow = 200

  static let usual = Effort(limit: 20_000, tail: 2000)
  /// For one of many passes behind one answer.
  static let slight = Effort(limit: 5000, tail: 500)
  static let unlimited = Effort(limit: .max / 2, tail: .max / 2)

  private(set) var spent = 0
  private var limit: Int
  /// What may be spent on rows that are far poorer than the first.
  private var tail: Int

  private init(limit: Int, tail: Int) { (self.limit, self.tail) = (limit, tail) }

  var isSpent: Bool { spent >= limit }

  mutating func spend(_ steps: Int) { spent += steps }

  mutating func beginTail() {
    limit = min(limit, spent + tail)
    tail = .max / 2
  }

  /// Called for each row that is listed.
  mutating func reward() { if !isSpent { limit += Self.stepsPerRow } }
}
