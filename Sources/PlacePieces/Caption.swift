import PlaceText

/// What shows why a piece matched: its highlights, and an excerpt of its text where that holds words that the title and
/// the subtitle lack.
struct Caption {
  var subtitle: String
  var titleRanges: [Range<Int>] = []
  var subtitleRanges: [Range<Int>] = []
}

extension Caption {
  /// In UTF-16 units: the most that stands before an excerpt's first highlight, and about its whole length.
  private static let lead = 30
  private static let length = 110
  /// Enough for a passage and what follows it.
  private static let windowBytes = 400

  init(_ match: Match) {
    let piece = match.row.piece
    let inTitle = match.words(in: .title)
    let inSubtitle = match.words(in: .subtitle).filter { !inTitle.contains($0) }
    let missing = match.words.indices.filter { !inTitle.contains($0) && !inSubtitle.contains($0) }
    func highlights(of words: [Int], in text: String) -> [Range<Int>] {
      guard !words.isEmpty else { return [] }
      var highlighter = Highlighter(query: FoldedText(words.map { match.words[$0].word.text }.joined(separator: " ")))
      return highlighter.ranges(title: text, subtitle: "").title
    }
    self.init(subtitle: piece.subtitle ?? "", titleRanges: highlights(of: inTitle, in: piece.title))
    guard let text = piece.text, let (offset, words) = Self.bestPassage(of: match, for: missing) else {
      subtitleRanges = highlights(of: inSubtitle, in: subtitle)
      return
    }
    let window = Self.window(of: text, from: offset)
    (subtitle, subtitleRanges) = Self.excerpt(
      of: window.units, highlights: highlights(of: words, in: String(decoding: window.units, as: UTF16.self)),
      isStart: offset == 0, isEnd: window.isEnd)
  }

  /// The first passage that holds most of the missing words, and which those are.
  private static func bestPassage(of match: Match, for missing: [Int]) -> (offset: Int, words: [Int])? {
    var best: (offset: Int, words: [Int]) = (0, [])
    for (offset, terms) in match.segment.contents.passages(of: match.index) {
      if best.words.count == missing.count { break }
      let words = missing.filter { terms.contains(where: match.words[$0].contains) }
      if words.count > best.words.count { best = (offset, words) }
    }
    return best.words.isEmpty ? nil : best
  }

  /// The text from `offset` on one line, with one space for each run of spaces and control characters.
  private static func window(of text: String, from offset: Int) -> (units: [UInt16], isEnd: Bool) {
    let rest = text.utf8.dropFirst(offset)
    let end = rest.dropFirst(windowBytes).firstIndex(where: \.beginsCharacter) ?? rest.endIndex
    let words = Array(rest[..<end]).split { $0 <= UInt8(ascii: " ") }
    let line = String(decoding: Array(words.joined(separator: [UInt8(ascii: " ")])), as: UTF8.self)
    return (Array(line.utf16), end == rest.endIndex)
  }

  private static func excerpt(
    of units: [UInt16], highlights: [Range<Int>], isStart: Bool, isEnd: Bool
  ) -> (text: String, highlights: [Range<Int>]) {
    let space = UInt16(UInt8(ascii: " "))
    func boundary(near index: Int) -> Int { UTF16.isTrailSurrogate(units[index]) ? index - 1 : index }
    let first = highlights.first ?? 0..<0
    var (start, end) = (0, units.count)
    if first.lowerBound > lead {
      let earliest = first.lowerBound - lead
      start = units[earliest..<first.lowerBound].firstIndex(of: space).map { $0 + 1 } ?? boundary(near: earliest)
    }
    let latest = max(start + length, first.upperBound)
    if latest < end { end = units[first.upperBound...latest].lastIndex(of: space) ?? boundary(near: latest) }
    let (opening, closing) = (isStart && start == 0 ? "" : "…", isEnd && end == units.count ? "" : "…")
    let shift = opening.utf16.count - start
    return (
      opening + String(decoding: units[start..<end], as: UTF16.self) + closing,
      highlights.filter { $0.upperBound <= end }.map { $0.lowerBound + shift..<$0.upperBound + shift }
    )
  }
}
