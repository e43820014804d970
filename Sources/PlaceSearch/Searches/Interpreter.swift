import PlaceIndex
import PlaceNotation
import PlaceText
import Places

/// Decides what a text asks for, and finds it.
///
/// The text is first taken as a name or an address. Other readings, such as a category near a place or two streets that
/// cross, are tried when its words suggest them, and give way to a place that really bears the name.
struct Interpreter {
  /// A town this important is meant by its name even where that is also a word for a category: Essen, Bath.
  private static let wellKnownImportance = 48
  /// Metres. Words beside a position are looked for this close to it first.
  private static let radiusAroundPosition = 100.0
  private static let radiusAroundAnchor = 1000.0

  private let catalog: Catalog
  private var scope: SearchScope
  /// Whether the user has pressed Enter, and so wants all of a category or a chain rather than a choice of names.
  private let isFinal: Bool

  init(_ catalog: Catalog, scope: SearchScope, isFinal: Bool) {
    self.catalog = catalog
    self.scope = scope
    self.isFinal = isFinal
  }

  func answer(_ text: String) -> Answer {
    switch PastedLocation(text) {
    case nil: return answerWords(text)
    case .point(let coordinate, let words): return answer(words, at: coordinate, pasted: text)
    case .search(let words, let near):
      return (near.map { moved(to: $0, radius: Self.radiusAroundAnchor) } ?? self).answerWords(words)
    case .shortPlusCode(let code, let words):
      let reference = words.isEmpty ? scope.rankingOrigin : anchor(Query(words))?.point.coordinate
      guard let coordinate = reference.flatMap({ PlusCode.recover(code, near: $0) }) else { return answerWords(text) }
      return answer("", at: coordinate, pasted: text)
    case .shortenedLink:
      let message = "A shortened link cannot be read offline. Open it, and paste the address that it leads to."
      return Answer(intent: .position, notice: Notice(reason: .shortenedLink, message: message))
    }
  }

  private func answer(_ words: String, at coordinate: Coordinate, pasted: String) -> Answer {
    var answer = words.isEmpty ? Answer() : moved(to: coordinate, radius: Self.radiusAroundPosition).answerWords(words)
    var wording = Wording(language: scope.language)
    let typed = FoldedText(pasted).bytes
    let labelled = answer.findings.firstIndex {
      FoldedText(wording.title(of: $0) + " " + wording.subtitle(of: $0, detail: .position)).bytes == typed
    }
    if let labelled { answer.findings.insert(answer.findings.remove(at: labelled), at: 0) }
    let isNear = answer.findings.first.map { $0.coordinate.distance(to: coordinate) < Catalog.nearbyReach } ?? false
    guard !isNear else { return answer }
    let isAllowed =
      scope.filter.allows(.coordinate) && scope.filter.categories.isEmpty
      && Goal(scope).admits(GridBox(GridPoint(coordinate)))
    return Answer(intent: .position, findings: isAllowed ? [catalog.finding(at: coordinate)] : [])
  }

  private func answerWords(_ text: String) -> Answer {
    let query = Query(text)
    guard !query.words.isEmpty else { return Answer() }
    let hasComma = text.utf8.contains(UInt8(ascii: ","))
    let literal = answer(query, hasComma: hasComma, wantsAll: isFinal)
    guard let qualifiers = Qualifiers(query), !literal.findings.startsWithExactName else { return literal }
    var qualified = self
    qualified.scope.filter.openNow = scope.filter.openNow || qualifiers.asksForOpen
    return qualified.answer(query.part(qualifiers.rest), hasComma: false, wantsAll: true)
  }

  private func answer(_ query: Query, hasComma: Bool, wantsAll: Bool) -> Answer {
    let (names, isLabel) = catalog.findLabelOrNames(query, with: Goal(scope), in: scope, hasComma: hasComma)
    var answer = Answer(findings: names, query: query)
    func adopt(_ intent: Answer.Intent, _ findings: [Finding]?) -> Bool {
      guard let findings, !findings.isEmpty else { return false }
      (answer.intent, answer.findings) = (intent, Array(FindingList(findings).all.prefix(scope.limit)))
      return true
    }
    guard !isLabel else { return answer }
    if wantsAll, !hasComma, adopt(.brand, chain(query, names: names)) || adopt(.category, category(query, names: names))
    {
      return answer
    }
    guard query.words.count > 1 else { return answer }
    _ =
      adopt(.categoryNearPlace, categoryNearPlace(query, names: names))
      || adopt(.crossing, crossings(query, names: names))
    return answer
  }

  private func category(_ query: Query, names: [Finding]) -> [Finding]? {
    let misspelled = names.startsWithLiteralMatch ? nil : query.misspelledCategory
    guard let groups = query.categoryGroups ?? misspelled.map({ [[$0]] }) else { return nil }
    let found = catalog.findCategories(groups, with: Goal(scope), in: scope)
    guard let named = names.first, names.startsWithExactName else { return found }
    guard let origin = scope.rankingOrigin, let nearest = found.first else { return nil }
    let isWellKnown =
      named.place?.kind.isAdministrative == true && named.match?.importance ?? 0 >= Self.wellKnownImportance
    let distance = origin.distance(to: nearest.coordinate)
    if distance > Catalog.nearbyReach, distance > origin.distance(to: named.coordinate) || isWellKnown { return nil }
    // In the session's own language the category is the likelier meaning.
    let isOwnWord = query.categories[0].languages.contains { $0 == "en" || scope.language.hasPrefix($0) }
    return isWellKnown && !isOwnWord ? [named] + found : found
  }

  private func chain(_ query: Query, names: [Finding]) -> [Finding]? {
    guard scope.rankingOrigin != nil, names.startsWithExactName, Offer.chain(among: names) != nil else { return nil }
    // Pharmacies that are named "Pharmacy" are no chain, but Subway is no station.
    if let best = names[0].place, let groups = query.categoryGroups,
      best.details[.brand] == nil || groups.allSatisfy({ best.source.set(best.entry.traits.categorySet, hasAnyOf: $0) })
    {
      return nil
    }
    return catalog.findBranches(of: query, with: Goal(scope), in: scope)
  }

  /// "pharmacy near central station", "hotels in vaduz"
  private func categoryNearPlace(_ query: Query, names: [Finding]) -> [Finding]? {
    guard !query.categories.isEmpty, !names.startsWithExactName else { return nil }
    for position in query.words.indices.dropFirst().dropLast() where query.words[position].roles.contains(.preposition)
    {
      guard let groups = query.part(0..<position).categoryGroups,
        let anchor = anchor(query.part(position + 1..<query.words.count))
      else { continue }
      let radius = anchor.kind.isAdministrative ? anchor.frame?.radius : nil
      let there = moved(to: anchor.point.coordinate, radius: radius ?? Self.radiusAroundAnchor).scope
      let named = names.prefix { finding in
        guard let text = finding.match?.text else { return false }
        let isThere = finding.coordinate.distance(to: anchor.point.coordinate) < (radius ?? Self.radiusAroundAnchor)
        return text.traits.isSuperset(of: [.nameAlone, .startsName]) || (text.isExactName && isThere)
      }
      let nearest = catalog.findCategories(groups, with: Goal(there), in: there)
      guard anchor.kind.isAdministrative else { return named + nearest }
      // Those that have the area in their address go before nearer ones across its border.
      var inside = Goal(there)
      inside.query = query
      inside.categoryGroups += groups
      let within = catalog.find(inside, limit: scope.limit).filter { finding in
        finding.coordinate.distance(to: anchor.point.coordinate) < (radius ?? 0) + Catalog.nearbyReach
      }
      return named + within + nearest
    }
    return nil
  }

  private func crossings(_ query: Query, names: [Finding]) -> [Finding]? {
    // A stop is often named after its crossing, and wins only when it is typed just as it is written.
    let isTaken =
      names.startsWithExactName && (names[0].place?.house != nil || names[0].match?.text.isLetterForLetter == true)
    guard scope.filter.allows(.intersection), !isTaken else { return nil }
    let crossings = catalog.findCrossings(query, with: Goal(scope))
    return crossings.isEmpty ? nil : crossings + names
  }

  /// The place that other words are to be looked for near. The filter is about what is wanted, not about this.
  private func anchor(_ query: Query) -> Place? {
    var unfiltered = scope
    (unfiltered.filter, unfiltered.priority) = (PlaceFilter(), .default)
    let found = catalog.findNames(query, with: Goal(unfiltered), limit: 1).first
    return found?.match?.text.traits.contains(.partial) == true ? nil : found?.place
  }

  /// A required region still holds.
  private func moved(to coordinate: Coordinate, radius: Double) -> Interpreter {
    var moved = self
    moved.scope.proximity = coordinate
    if scope.priority != .required || scope.region == nil {
      (moved.scope.region, moved.scope.priority) = (Region(center: coordinate, radius: radius), .default)
    }
    return moved
  }
}

extension [Finding] {
  /// Whether the first needed no correction, or is a town that is not far away.
  var startsWithLiteralMatch: Bool {
    guard let match = first?.match else { return false }
    let isNamedTown = match.text.traits.contains(.coversName) && first?.place?.kind.isAdministrative == true
    return !match.text.traits.contains(.corrected) || (isNamedTown && match.nearness > -Nearness.farUnits)
  }

  /// Whether the first is a place whose name was typed in full, with every other word accounted for.
  var startsWithExactName: Bool { first?.match.map { $0.text.isExactName && $0.text.skipCost == 0 } ?? false }
}
