/// A set of the numbers below a fixed bound, which it yields in order.
struct BitSet: Sequence, Sendable {
  private var words: [UInt64]

  init(empty bound: Int) { words = Array(repeating: 0, count: (bound + 63) / 64) }

  init(full bound: Int) {
    words = Array(repeating: .max, count: bound / 64)
    if bound % 64 > 0 { words.append(1 << UInt64(bound % 64) - 1) }
  }

  var count: Int { words.reduce(0) { $0 + $1.nonzeroBitCount } }
  var isEmpty: Bool { words.allSatisfy { $0 == 0 } }

  func contains(_ number: Int) -> Bool { words[number >> 6] & Self.bit(number) != 0 }

  mutating func remove(_ number: Int) { words[number >> 6] &= ~Self.bit(number) }

  mutating func insert(contentsOf numbers: ArraySlice<UInt32>) {
    words.withUnsafeMutableBufferPointer { words in
      for number in numbers { words[Int(number >> 6)] |= Self.bit(Int(number)) }
    }
  }

  mutating func formIntersection(_ other: BitSet) {
    for position in words.indices { words[position] &= other.words[position] }
  }

  func makeIterator() -> AnyIterator<Int> {
    var (position, pending) = (-1, UInt64(0))
    return AnyIterator {
      while pending == 0 {
        guard position + 1 < words.count else { return nil }
        position += 1
        pending = words[position]
      }
      defer { pending &= pending - 1 }
      return position * 64 + pending.trailingZeroBitCount
    }
  }

  private static func bit(_ number: Int) -> UInt64 { 1 &<< UInt64(truncatingIfNeeded: number) }
}
