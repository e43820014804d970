/// Numbers words in the order they are first seen. A `Dictionary` of `String`s took half of a load's time.
struct WordNumbers {
  private var bytes: [UInt8] = []
  private var starts = [0]
  /// Open addressing: one more than a word's number, or zero.
  private var slots = [UInt32](repeating: 0, count: 64)
  /// Random, so that no list of words always collides.
  private let multiplier = UInt64.random(in: .min ... .max) | 1

  var count: Int { starts.count - 1 }

  subscript(number: Int) -> ArraySlice<UInt8> { bytes[starts[number]..<starts[number + 1]] }

  mutating func number(of word: Range<Int>, in text: [UInt8]) -> UInt32 {
    let slot = slot(of: word, in: text)
    if slots[slot] != 0 { return slots[slot] - 1 }
    bytes += text[word]
    starts.append(bytes.count)
    slots[slot] = UInt32(count)
    if count * 2 > slots.count { grow() }
    return UInt32(count - 1)
  }

  /// Where the word is, or else where it belongs.
  private func slot(of word: Range<Int>, in text: [UInt8]) -> Int {
    var hash: UInt64 = 0
    for position in word { hash = (hash ^ hash >> 32 ^ UInt64(text[position])) &* multiplier }
    var slot = Int(hash >> 33) & (slots.count - 1)
    while slots[slot] != 0 {
      let (start, end) = (starts[Int(slots[slot]) - 1], starts[Int(slots[slot])])
      if end - start == word.count, word.allSatisfy({ text[$0] == bytes[start + $0 - word.lowerBound] }) { break }
      slot = (slot + 1) & (slots.count - 1)
    }
    return slot
  }

  private mutating func grow() {
    slots = Array(repeating: 0, count: slots.count * 4)
    for number in 0..<count { slots[slot(of: starts[number]..<starts[number + 1], in: bytes)] = UInt32(number + 1) }
  }
}
