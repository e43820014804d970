import Foundation

extension ByteStream {
  /// The same text without a byte order mark, and in UTF-8 if it was in UTF-16.
  func decodingText() throws -> ByteStream {
    let head = Array(try peek(512))
    if head.starts(with: [0xFF, 0xFE, 0, 0]) || head.starts(with: [0, 0, 0xFE, 0xFF]) {
      throw ImportError("UTF-32 text is not supported; convert it with: iconv -f UTF-32 -t UTF-8 FILE")
    }
    let text = Self.utf16Order(of: head).map(transcodingUTF16) ?? self
    while try text.peek(3).elementsEqual([0xEF, 0xBB, 0xBF]) { _ = try text.read(upTo: 3) }
    return text
  }

  private enum ByteOrder { case little, big }

  private static func utf16Order(of head: [UInt8]) -> ByteOrder? {
    if head.starts(with: [0xFF, 0xFE]) { return .little }
    if head.starts(with: [0xFE, 0xFF]) { return .big }
    // Without a mark, Latin text shows in that every other byte is zero.
    let evenZeros = head.indices.count { $0 % 2 == 0 && head[$0] == 0 }
    let oddZeros = head.indices.count { $0 % 2 == 1 && head[$0] == 0 }
    guard min(evenZeros, oddZeros) == 0, max(evenZeros, oddZeros) > head.count / 4 else { return nil }
    return oddZeros > 0 ? .little : .big
  }

  private func transcodingUTF16(order: ByteOrder) -> ByteStream {
    ByteStream {
      let bytes = try self.read(upTo: Self.chunkSize)
      guard !bytes.isEmpty else { return nil }
      guard bytes.count.isMultiple(of: 2) else { throw ImportError.cutShort }
      var units = stride(from: bytes.startIndex, to: bytes.endIndex, by: 2).map { index in
        let unit = UInt16(bytes[index]) | UInt16(bytes[index + 1]) << 8
        return order == .little ? unit : unit.byteSwapped
      }
      if units.count > 1, let last = units.last, UTF16.isLeadSurrogate(last) {
        units.removeLast()
        self.putBack(bytes.suffix(2))
      }
      return Array(String(decoding: units, as: UTF16.self).utf8)
    }
  }
}

extension String {
  /// Text from a file: UTF-8 where it is valid, else Windows-1252, which older spreadsheets write.
  init(fileBytes bytes: UnsafeBufferPointer<UInt8>) {
    self.init(decoding: bytes, as: UTF8.self)
    // Repairing makes invalid UTF-8 longer, but for a cut four-byte sequence, which no Windows-1252 word looks like.
    guard utf8.count != bytes.count else { return }
    self = String(bytes: bytes, encoding: .windowsCP1252) ?? String(bytes: bytes, encoding: .isoLatin1) ?? self
  }

  /// A name or an address part from a file.
  init(lineBytes bytes: UnsafeBufferPointer<UInt8>) {
    self = Self.isPlainLine(bytes) ? String(fileBytes: bytes) : String(fileBytes: bytes).tidied
  }

  /// The text without control characters or invisible marks, with single spaces inside and none around it.
  package var singleLine: String { Self.isPlainLine(utf8) ? self : tidied }

  private var tidied: String {
    let colourless =
      utf8.contains(0x1B)
      ? replacingOccurrences(of: "\u{1B}\\[[0-9;]{0,30}[A-Za-z]", with: "", options: .regularExpression) : self
    let visible = colourless.unicodeScalars.lazy.filter { $0 != "\u{FEFF}" && $0 != "\u{200B}" }
    let words = visible.split { $0.properties.generalCategory == .control || $0.isSpaceOrLineBreak }
    return words.map { String(UnicodeScalarView($0)) }.joined(separator: " ")
  }

  /// A quick test that passes nearly all text that needs no tidying, and none that does.
  private static func isPlainLine(_ bytes: some Collection<UInt8>) -> Bool {
    var previous = UInt8.space
    for byte in bytes {
      if byte <= .space {
        if byte < .space || previous == .space { return false }
      } else if byte >= 0x7F {
        // These begin the C1 controls, the no-break space, the general punctuation and the byte order mark.
        if byte == 0x7F || byte == 0xC2 || byte == 0xA0 && previous < 0x80 { return false }
        if previous == 0xE2 && byte == 0x80 || previous == 0xEF && byte == 0xBB { return false }
      }
      previous = byte
    }
    return previous != .space || bytes.isEmpty
  }
}

extension Unicode.Scalar {
  fileprivate var isSpaceOrLineBreak: Bool {
    self == " " || self == "\u{A0}" || self == "\u{2028}" || self == "\u{2029}"
  }
}

extension UInt8 {
  static var tab: UInt8 { UInt8(ascii: "\t") }
  static var lineFeed: UInt8 { UInt8(ascii: "\n") }
  static var carriageReturn: UInt8 { UInt8(ascii: "\r") }
  static var space: UInt8 { UInt8(ascii: " ") }
  static var quote: UInt8 { UInt8(ascii: "\"") }

  var isLineBreak: Bool { self == .lineFeed || self == .carriageReturn }
  var isWhitespace: Bool { self == .space || self == .tab || isLineBreak }
  var isDigit: Bool { self &- UInt8(ascii: "0") < 10 }
}

extension UnsafeBufferPointer<UInt8> {
  /// The index of the first `byte` at or after `start`.
  func find(_ byte: UInt8, from start: Int) -> Int? {
    guard let base = baseAddress, start >= 0, start < count else { return nil }
    return memchr(base + start, Int32(byte), count - start).map { UnsafeRawPointer($0) - UnsafeRawPointer(base) }
  }

  /// How many lines end here, with LF, CR LF or CR.
  var lineBreakCount: Int {
    var (breaks, searched) = (0, 0)
    while let index = find(.lineFeed, from: searched) { (breaks, searched) = (breaks + 1, index + 1) }
    searched = 0
    while let index = find(.carriageReturn, from: searched) {
      searched = index + 1
      if searched == count || self[searched] != .lineFeed { breaks += 1 }
    }
    return breaks
  }
}
