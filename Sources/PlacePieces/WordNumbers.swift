/// Numbers words in the order they are first seen. A `Dictionary` of `String`s took half of a load's time.
struct WordNumbers: Sendable {
  private struct Slot {
    /// The word's first bytes, which for most words are all of it. Zero for a free slot.
    var head: UInt64 = 0
    var number: UInt32 = 0
  }

  private static let headLength = 8

  private var bytes: [UInt8] = []
  private var starts = [0]
  private var slots = [Slot](repeating: Slot(), count: 64)
  /// Random, so that no list of words always collides.
  private let multiplier = UInt64.random(in: .min ... .max) | 1

  var count: Int { starts.count - 1 }

  /// A word is not empty, and holds no zero byte.
  mutating func number(of word: Range<Int>, in text: [UInt8]) -> UInt32 {
    let (position, head) = slot(of: word, in: text)
    if slots[position].head != 0 { return slots[position].number }
    slots[position] = Slot(head: head, number: UInt32(count))
    bytes += text[word]
    starts.append(bytes.count)
    if count * 2 > slots.count { grow() }
    return UInt32(count - 1)
  }

  /// This list's number for each of `other`'s words.
  mutating func adopt(_ other: WordNumbers) -> [UInt32] {
    (0..<other.count).map { number(of: other.range(of: $0), in: other.bytes) }
  }

  /// The words as UTF-16, in order, and for each number its word's position among them.
  func sorted() -> (words: [[UInt16]], positions: [UInt32]) {
    let words = (0..<count).map { Array(String(decoding: bytes[range(of: $0)], as: UTF8.self).utf16) }
    // The first four letters decide most comparisons, with no visit to the words.
    let heads = words.map { word in (0..<4).reduce(UInt64(0)) { $0 << 16 | UInt64($1 < word.count ? word[$1] : 0) } }
    let order = words.indices.sorted {
      heads[$0] == heads[$1] ? words[$0].lexicographicallyPrecedes(words[$1]) : heads[$0] < heads[$1]
    }
    var positions = [UInt32](repeating: 0, count: count)
    for (position, number) in order.enumerated() { positions[number] = UInt32(position) }
    return (order.map { words[$0] }, positions)
  }

  private func range(of number: Int) -> Range<Int> { starts[number]..<starts[number + 1] }

  /// Where the word is, or else where it belongs.
  private func slot(of word: Range<Int>, in text: [UInt8]) -> (position: Int, head: UInt64) {
    var head: UInt64 = 0
    for position in word.prefix(Self.headLength) { head = head << 8 | UInt64(text[position]) }
    var hash = head &* multiplier
    for position in word.dropFirst(Self.headLength) {
      hash = (hash ^ hash >> 32 ^ UInt64(text[position])) &* multiplier
    }
    var position = Int(hash &>> UInt64(slots.count.leadingZeroBitCount + 1))
    while slots[position].head != 0 {
      if slots[position].head == head, word.count < Self.headLength || isSame(word, in: text, as: slots[position]) {
        break
      }
      position = (position + 1) & (slots.count - 1)
    }
    return (position, head)
  }

  private func isSame(_ word: Range<Int>, in text: [UInt8], as slot: Slot) -> Bool {
    let stored = range(of: Int(slot.number))
    return stored.count == word.count && zip(word, stored).allSatisfy { text[$0] == bytes[$1] }
  }

  private mutating func grow() {
    slots = Array(repeating: Slot(), count: slots.count * 4)
    for number in 0..<count {
      let (position, head) = slot(of: range(of: number), in: bytes)
      slots[position] = Slot(head: head, number: UInt32(number))
    }
  }
}
