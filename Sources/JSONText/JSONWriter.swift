/// Writes compact JSON straight into bytes, and puts the commas in.
///
///     var writer = JSONWriter()
///     writer.object {
///       $0.member("name", "Oslo")
///       $0.member("population", population)  // Left out when nil.
///     }
package struct JSONWriter {
  package private(set) var bytes: [UInt8] = []
  private var needsComma = false

  package init() {}

  package var text: String { String(decoding: bytes, as: UTF8.self) }

  /// Starts a new text, keeping the memory.
  package mutating func reset() {
    bytes.removeAll(keepingCapacity: true)
    needsComma = false
  }

  // MARK: - Containers

  @inline(__always)
  package mutating func object(_ members: (inout JSONWriter) -> Void) {
    open("{")
    members(&self)
    close("}")
  }

  @inline(__always)
  package mutating func array(_ elements: (inout JSONWriter) -> Void) {
    open("[")
    elements(&self)
    close("]")
  }

  /// Writes a member's name, which needs no escapes. Its value must follow.
  package mutating func name(_ name: StaticString) {
    beginValue()
    bytes.append(UInt8(ascii: "\""))
    bytes.append(contentsOf: UnsafeBufferPointer(start: name.utf8Start, count: name.utf8CodeUnitCount))
    bytes.append(UInt8(ascii: "\""))
    endName()
  }

  /// Writes a member's name that comes from data. Its value must follow.
  package mutating func name(escaping name: String) {
    write(name)
    endName()
  }

  /// Writes a member, or nothing when `value` is `nil`.
  @inline(__always)
  package mutating func member<Value: JSONWritable>(_ name: StaticString, _ value: Value?) {
    guard let value else { return }
    self.name(name)
    value.write(to: &self)
  }

  // MARK: - Values

  package mutating func writeNull() { write(raw: "null") }

  package mutating func write(_ value: Bool) { write(raw: value ? "true" : "false") }

  package mutating func write(_ value: Int) { write(scaled: value, decimals: 0) }

  /// Writes the shortest text that reads back as `value`, or `null` when it is not finite.
  package mutating func write(_ value: Double) {
    guard value.isFinite else { return writeNull() }
    // Most numbers here are degrees with seven decimals, which integer arithmetic prints fastest.
    let scaled = (value * 1e7).rounded()
    guard abs(scaled) < 1e15, scaled / 1e7 == value else { return write(raw: value.description) }
    write(scaled: Int(scaled), decimals: 7)
  }

  package mutating func write(_ value: String) {
    beginValue()
    bytes.append(UInt8(ascii: "\""))
    var value = value
    value.withUTF8 { text in
      var clean = 0
      for offset in text.indices where Self.needsEscape(text[offset]) {
        bytes.append(contentsOf: UnsafeBufferPointer(rebasing: text[clean..<offset]))
        appendEscape(of: text[offset])
        clean = offset + 1
      }
      bytes.append(contentsOf: UnsafeBufferPointer(rebasing: text[clean...]))
    }
    bytes.append(UInt8(ascii: "\""))
  }

  /// Copies a parsed value, without the white space between its tokens.
  package mutating func write(_ value: JSON) {
    switch value.kind {
    case .array:
      array { for element in value.elements { $0.write(element) } }
    case .object:
      object { writer in
        for (offset, part) in value.contents(if: .object).enumerated() {
          writer.write(part)
          if offset.isMultiple(of: 2) { writer.endName() }
        }
      }
    case .number where value.rawBytes.last == UInt8(ascii: "N") || value.rawBytes.last == UInt8(ascii: "y"):
      writeNull()
    default:
      write(raw: String(decoding: value.rawBytes, as: UTF8.self))
    }
  }

  /// Copies text that is already one valid JSON value.
  package mutating func write(raw text: String) {
    beginValue()
    var text = text
    text.withUTF8 { bytes.append(contentsOf: $0) }
  }

  // MARK: - Bytes

  private mutating func beginValue() {
    if needsComma { bytes.append(UInt8(ascii: ",")) }
    needsComma = true
  }

  private mutating func endName() {
    bytes.append(UInt8(ascii: ":"))
    needsComma = false
  }

  private mutating func open(_ bracket: Unicode.Scalar) {
    beginValue()
    bytes.append(UInt8(ascii: bracket))
    needsComma = false
  }

  private mutating func close(_ bracket: Unicode.Scalar) {
    bytes.append(UInt8(ascii: bracket))
    needsComma = true
  }

  /// Writes `value` divided by ten to the power of `decimals`, without trailing zeros.
  private mutating func write(scaled value: Int, decimals: Int) {
    beginValue()
    if value < 0 { bytes.append(UInt8(ascii: "-")) }
    var (rest, decimals) = (value.magnitude, decimals)
    while decimals > 0, rest.isMultiple(of: 10) { (rest, decimals) = (rest / 10, decimals - 1) }
    withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 24) { digits in
      var start = digits.count
      repeat {
        start -= 1
        digits[start] = UInt8(ascii: "0") + UInt8(rest % 10)
        (rest, decimals) = (rest / 10, decimals - 1)
        if decimals == 0 {
          start -= 1
          digits[start] = UInt8(ascii: ".")
        }
      } while rest > 0 || decimals >= 0
      bytes.append(contentsOf: UnsafeBufferPointer(rebasing: digits[start...]))
    }
  }

  private static func needsEscape(_ byte: UInt8) -> Bool {
    byte < 0x20 || byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "\\") || byte == 0x7F
  }

  private mutating func appendEscape(of byte: UInt8) {
    let escape =
      switch byte {
      case UInt8(ascii: "\""): #"\""#
      case UInt8(ascii: "\\"): #"\\"#
      case UInt8(ascii: "\n"): #"\n"#
      case UInt8(ascii: "\r"): #"\r"#
      case UInt8(ascii: "\t"): #"\t"#
      default: (byte < 0x10 ? #"\u000"# : #"\u00"#) + String(byte, radix: 16)
      }
    bytes.append(contentsOf: escape.utf8)
  }
}
