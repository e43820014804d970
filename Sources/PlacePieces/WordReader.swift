import PlaceText

/// Turns texts into the numbers of their folded words.
///
/// Most of what stands between two spaces has been seen before, so it is looked up as written, and not folded again.
struct WordReader {
  /// What stands between two spaces, if it is short.
  private struct Token: Equatable {
    static let longest = 16

    private var high: UInt64 = 0
    private var low: UInt64 = 0

    mutating func append(_ byte: UInt8) { (high, low) = (high << 8 | low >> 56, low << 8 | UInt64(byte)) }

    var hash: UInt64 { (low ^ high &* 0xC2B2_AE3D_27D4_EB4F) &* 0x9E37_79B9_7F4A_7C15 }
  }

  private(set) var numbers = WordNumbers()
  private var folded = FoldedText()
  /// Tokens that are one word each. A token has one slot, and takes it from any other.
  private var recent: [(token: Token, number: UInt32)]

  private static let slotsForAPiece = 4
  private static let mostSlots = 1 << 16

  init(pieceCount: Int) {
    recent = Array(repeating: (Token(), 0), count: min(Self.mostSlots, (pieceCount + 1) * Self.slotsForAPiece))
  }

  /// A title is also found by its other spellings.
  mutating func read(title: String, into terms: inout [UInt32]) {
    fold(title, into: &terms)
    for variant in Spellings.variants(of: title, folded: folded, romanizing: true) { fold(variant, into: &terms) }
  }

  mutating func read(_ text: String, into terms: inout [UInt32]) {
    var text = text
    text.withUTF8 { read($0, into: &terms) }
  }

  mutating func read(_ text: UnsafeBufferPointer<UInt8>, into terms: inout [UInt32]) {
    var start = 0
    while start < text.count {
      var (token, end) = (Token(), start)
      while end < text.count, text[end] > UInt8(ascii: " ") {
        token.append(text[end])
        end += 1
      }
      if end > start { read(token, spelled: UnsafeBufferPointer(rebasing: text[start..<end]), into: &terms) }
      start = end + 1
    }
  }

  private mutating func read(_ token: Token, spelled bytes: UnsafeBufferPointer<UInt8>, into terms: inout [UInt32]) {
    let isShort = bytes.count <= Token.longest
    let slot = Int(token.hash.multipliedFullWidth(by: UInt64(recent.count)).high)
    if isShort, recent[slot].token == token { return terms.append(recent[slot].number) }
    fold(String(decoding: bytes, as: UTF8.self), into: &terms)
    if isShort, folded.words.count == 1, let number = terms.last { recent[slot] = (token, number) }
  }

  private mutating func fold(_ text: String, into terms: inout [UInt32]) {
    folded.fold(text)
    let bytes = folded.bytes
    for word in folded.words { terms.append(numbers.number(of: word.range, in: bytes)) }
  }
}
