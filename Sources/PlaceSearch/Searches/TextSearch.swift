import PlaceText
import Places

extension Catalog {
  /// Words that all match a place this good are taken at their word: about an ordinary place in the region.
  private static let convincingPoints = -5
  /// How far down the list a pasted row is looked for.
  private static let labelSearchDepth = 20

  /// Looks the words up as names and addresses.
  ///
  /// Several words that match as typed vouch for each other, so typos and gaps are tried only when they find nothing near.
  func findNames(_ query: Query, with base: Goal, limit: Int) -> [Finding] {
    var goal = base
    goal.query = query
    if query.words.count > 1, goal.nearness.ruler != nil {
      var matches = RankedMatches(goal, in: sources)
      if let best = matches.next(atLeast: Self.convincingPoints * Points.unitsPerPoint) {
        var findings = FindingList([finding(for: best)])
        while findings.count < limit, let match = matches.next() { findings.add(finding(for: match)) }
        return findings.all
      }
    }
    goal.correctsTypos = true
    goal.allowsPartial = true
    return find(goal, limit: limit)
  }

  /// As `findNames`, but a row whose title and subtitle are the whole text comes first, wherever it is.
  func findLabelOrNames(_ query: Query, with goal: Goal, in scope: SearchScope, hasComma: Bool) -> [Finding] {
    guard hasComma || scope.rankingOrigin == nil else { return findNames(query, with: goal, limit: scope.limit) }
    var findings = findNames(query, with: goal, limit: hasComma ? max(scope.limit, Self.labelSearchDepth) : scope.limit)
    var wording = Wording(language: scope.language)
    let labelled = findings.firstIndex { finding in
      guard hasComma || finding.place?.kind == .country, finding.match?.text.traits.contains(.named) == true
      else { return false }
      return FoldedText(wording.title(of: finding) + " " + wording.subtitle(of: finding)).bytes == query.folded.bytes
    }
    if let labelled { findings.insert(findings.remove(at: labelled), at: 0) }
    return Array(findings.prefix(scope.limit))
  }
}
