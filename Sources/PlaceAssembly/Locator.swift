import MappedStorage
import PlaceIndex
import PlaceRecords

/// Works out the neighbourhood, town, region, country and time zone of every row and address: from boundaries where
/// they close, else from tags, else from the settlements around.
struct Locator {
  private enum Radius {
    /// How far from a place the town in its address may be.
    static let taggedTown = 50_000.0
    /// How far a place that names no town is from the one that it is given.
    static let nearbyTown = 20_000.0
    /// The steps in which a remote place looks for a town that tells its region, country and time zone.
    static let remoteTown = [20_000.0, 100_000.0, 400_000.0]
  }

  /// Places in one cell of about 180 m with the same tags and boundaries have the same whereabouts.
  private struct Question: Equatable {
    var cell: GridPoint
    var tags: Int32
    var enclosure: Boundaries.Enclosure
  }

  /// What the settlement of a place passes on to it.
  private struct Heritage {
    var countryCode = ""
    var region = 0
    var timeZone = 0
  }

  private struct TaggedTown: Hashable {
    var tag: Int32
    var cell: GridPoint
  }

  /// A city of about 100,000 people, whose name is also used for what lies around it.
  private static let cityImportance = 52

  private let draft: Draft
  private let gazetteer: Gazetteer?
  private let areas: AdministrativeAreas
  private var labels: AreaLabels
  private var answers = [(question: Question, answer: Whereabouts)?](repeating: nil, count: 1 << 14)
  private var taggedTowns: [TaggedTown: Settlement?] = [:]
  private var heritages: [Int32: Heritage] = [:]

  init(draft: Draft, gazetteer: Gazetteer?, areas: AdministrativeAreas) {
    self.draft = draft
    self.gazetteer = gazetteer
    self.areas = areas
    labels = AreaLabels(draft: draft, gazetteer: gazetteer, areaRows: areas.rows)
  }

  mutating func locateEverything() throws {
    // Larger areas go first, since what lies in them inherits from them.
    for row in areas.rows.sorted(by: { draft.rows[$0].kind.rawValue > draft.rows[$1].kind.rawValue }) {
      let area = draft.rows[row]
      let question = Question(cell: area.point, tags: area.tags, enclosure: areas.boundaries.enclosure(of: area.point))
      draft.rows[row].whereabouts = try answer(question, forArea: row)
    }
    let (rows, addresses) = (draft.rows, draft.addresses)
    try locate(rows.indices, at: { rows[$0].kind.isAdministrative ? nil : (rows[$0].point, rows[$0].tags) }) {
      rows[$0].whereabouts = $1
    }
    try locate(addresses.indices, at: { addresses[$0].owner < 0 ? (addresses[$0].point, addresses[$0].tags) : nil }) {
      addresses[$0].whereabouts = $1
    }
    for address in addresses.indices where addresses[address].owner >= 0 {
      addresses[address].whereabouts = rows[Int(addresses[address].owner)].whereabouts
    }
  }

  /// Tests boundaries on every core, a stretch at a time, and then numbers the contexts in order.
  private mutating func locate(
    _ items: Range<Int>, at place: @Sendable (Int) -> (point: GridPoint, tags: Int32)?,
    store: (Int, Whereabouts) -> Void
  ) throws {
    let boundaries = areas.boundaries
    for stretch in items.split(into: items.count / 50_000 + 1) {
      let questions = stretch.split(into: Cores.count).concurrentMap { part in
        part.map { item in
          place(item).map {
            Question(cell: $0.point.cellCentre(bits: 14), tags: $0.tags, enclosure: boundaries.enclosure(of: $0.point))
          }
        }
      }
      for case (let item, let question?) in zip(stretch, questions.joined()) {
        let mixed = (Int(question.cell.latitude) >> 14) &* 9973 &+ (Int(question.cell.longitude) >> 14) &* 131
        let slot = (mixed &+ Int(question.tags) &* 7919) & (answers.count - 1)
        if answers[slot]?.question != question { answers[slot] = (question, try answer(question)) }
        if let known = answers[slot] { store(item, known.answer) }
      }
    }
  }

  private mutating func answer(_ question: Question, forArea area: Int? = nil) throws -> Whereabouts {
    let kind = area.map { draft.rows[$0].kind } ?? .pointOfInterest
    func liesIn(_ outer: StoredKind) -> Bool { !kind.isAdministrative || kind.rawValue < outer.rawValue }
    let tags = draft.tags[Int(question.tags)]
    var context = Context()
    var town = area.flatMap { areas.gazetteerTowns[$0] }
    if liesIn(.locality) {
      let found = try addTowns(to: &context, question, tags: tags)
      town = town ?? found
    } else if kind == .locality, let area {
      let least = max(Self.cityImportance, Int(draft.rows[area].traits.importance) + 15)
      if let city = city(around: question.cell, atLeast: least) { context[.otherLocality] = try labels.label(of: city) }
    }
    if liesIn(.subLocality) { context[.subLocality] = try subLocality(question, tags: tags) }
    if liesIn(.subAdministrativeArea) {
      context[.subAdministrativeArea] =
        try question.enclosure[.subAdministrativeArea].map { try labels.label(ofRow: $0) }
        ?? labels.label(ofTag: tags.subAdministrativeArea)
    }
    context[.postalCode] = try labels.label(ofTag: tags.postalCode)

    var countryCode = question.enclosure[.country].map(labels.countryCode) ?? ""
    if countryCode.isEmpty || kind == .country { countryCode = draft.text(ofTag: tags.countryCode) }
    let heritage = try heritage(of: town, at: question.cell, in: countryCode)
    if countryCode.isEmpty { countryCode = heritage.countryCode }
    context[.country] = try labels.label(ofCountry: countryCode)
    if liesIn(.administrativeArea) {
      if let region = question.enclosure[.administrativeArea] {
        context[.administrativeArea] = try labels.label(ofRow: region)
      } else if tags.administrativeArea != 0 {
        context[.administrativeArea] = try labels.label(ofRegionTag: tags.administrativeArea, countryCode: countryCode)
      } else {
        context[.administrativeArea] = heritage.region
      }
    }
    context[.timeZone] =
      tags.timeZone == 0 ? heritage.timeZone : try draft.strings.intern(draft.text(ofTag: tags.timeZone))
    let boundedTown = question.enclosure[.locality] == nil ? 0 : context[.locality]
    return Whereabouts(context: Int32(try draft.contexts.intern(context)), boundedTown: Int32(boundedTown))
  }

  /// Fills in the town and the other town, and returns the settlement to inherit from.
  private mutating func addTowns(to context: inout Context, _ question: Question, tags: Tags) throws -> Settlement? {
    let bounded = question.enclosure[.locality].map(areas.settlement)
    let tagged = taggedTown(tags.locality, near: question.cell)
    var names = [
      try bounded.map { try labels.label(of: $0) } ?? 0,
      try tagged.map { try labels.label(of: $0, tagged: tags.locality) } ?? labels.label(ofTag: tags.locality),
    ]
    let nearby = bounded == nil && tags.locality == 0 ? nearbyTown(to: question.cell) : nil
    let village = bounded == nil ? nil : village(at: question)
    for town in [nearby, village, city(around: question.cell, atLeast: Self.cityImportance)] {
      guard let town, town.number != tagged?.number || town.isOwn != tagged?.isOwn else { continue }
      names.append(try labels.label(of: town))
    }
    context[.locality] = names.first { $0 != 0 } ?? 0
    context[.otherLocality] = names.first { $0 != 0 && $0 != context[.locality] } ?? 0
    return bounded ?? tagged ?? nearby
  }

  private mutating func taggedTown(_ tag: Int32, near point: GridPoint) -> Settlement? {
    guard tag != 0 else { return nil }
    let key = TaggedTown(tag: tag, cell: point.cellCentre(bits: 20))
    if let known = taggedTowns[key] { return known }
    let name = draft.text(ofTag: tag)
    let town =
      areas.town(named: name, within: Radius.taggedTown, of: key.cell)
      ?? gazetteer?.town(named: name, within: Radius.taggedTown, of: key.cell)
    taggedTowns[key] = town
    return town
  }

  /// The best of the draft's and the gazetteer's settlements.
  private func settlement(within radius: Double, of point: GridPoint, cost: (Settlement, Double) -> Double?)
    -> Settlement?
  {
    let own = areas.settlements.best(within: radius, of: point, cost: cost)
    let known = gazetteer?.towns.best(within: radius, of: point) { town, distance in
      cost(town, distance).flatMap { areas.linkedEntries.contains(town.number) ? nil : $0 }
    }
    guard let own, let known else { return own ?? known }
    let ruler = Ruler(at: point)
    return [own, known].min {
      cost($0, ruler.distance(to: $0.point)) ?? 0 < cost($1, ruler.distance(to: $1.point)) ?? 0
    }
  }

  /// A town that has a boundary is ruled out: the point would lie within it.
  private func nearbyTown(to point: GridPoint) -> Settlement? {
    settlement(within: Radius.nearbyTown, of: point) { town, distance in
      town.kind == .locality && !areas.isBounded(town) ? distance / Double(town.reach) : nil
    }
  }

  private func city(around point: GridPoint, atLeast importance: Int) -> Settlement? {
    settlement(within: Radius.nearbyTown, of: point) { town, distance in
      let isCity = town.kind == .locality && town.importance >= importance
      return isCity && distance < Double(town.reach) && !areas.isBounded(town) ? distance - Double(town.reach) : nil
    }
  }

  /// A settlement with a name of its own inside the same municipality.
  private func village(at question: Question) -> Settlement? {
    areas.settlements.best(within: 2000, of: question.cell) { village, distance in
      guard village.kind == .locality, distance < 1.5 * Double(village.reach), !areas.isBounded(village) else {
        return nil
      }
      return areas.boundaries.enclosure(of: village.point)[.locality] == question.enclosure[.locality] ? distance : nil
    }
  }

  private mutating func subLocality(_ question: Question, tags: Tags) throws -> Int {
    if let bounded = question.enclosure[.subLocality] { return try labels.label(ofRow: bounded) }
    if tags.subLocality != 0 { return try labels.label(ofTag: tags.subLocality) }
    let nearby = settlement(within: 2500, of: question.cell) { area, distance in
      let share = distance / Double(area.reach)
      return area.kind == .subLocality && share < 1.2 && !areas.isBounded(area) ? share : nil
    }
    return try nearby.map { try labels.label(of: $0) } ?? 0
  }

  /// From `town`, unless that is unknown or abroad; then from the nearest town that the gazetteer has in the country.
  private mutating func heritage(of town: Settlement?, at point: GridPoint, in countryCode: String) throws -> Heritage {
    if let town {
      let heritage = try heritage(of: town)
      if !heritage.countryCode.isEmpty, countryCode.isEmpty || heritage.countryCode == countryCode { return heritage }
    }
    guard let gazetteer else { return Heritage() }
    let country = gazetteer.index.contexts.label(ofCountry: countryCode)
    for radius in Radius.remoteTown {
      let nearest = gazetteer.towns.best(within: radius, of: point) { town, distance in
        country == 0 || gazetteer.context(ofEntry: Int(town.number))[.country] == country ? distance : nil
      }
      if let nearest { return try heritage(of: nearest) }
    }
    return Heritage()
  }

  private mutating func heritage(of town: Settlement) throws -> Heritage {
    if town.isOwn {
      let context = draft.context(of: draft.rows[Int(town.number)].whereabouts)
      let code = Details(draft.labels.list[context[.country]])[.code]?.string ?? ""
      return Heritage(countryCode: code, region: context[.administrativeArea], timeZone: context[.timeZone])
    }
    if let known = heritages[town.number] { return known }
    guard let gazetteer else { return Heritage() }
    let context = gazetteer.context(ofEntry: Int(town.number))
    let heritage = Heritage(
      countryCode: gazetteer.countryCode(ofEntry: Int(town.number)),
      region: try labels.label(ofGazetteerLabel: context[.administrativeArea]),
      timeZone: try draft.strings.intern(gazetteer.index.strings[context[.timeZone]]))
    heritages[town.number] = heritage
    return heritage
  }
}

extension GridPoint {
  /// The centre of the cell, 2^`bits` units wide, that the point lies in.
  fileprivate func cellCentre(bits: Int32) -> GridPoint {
    func centre(_ units: Int32) -> Int32 { ((units >> bits) << bits) | (1 << (bits - 1)) }
    return GridPoint(latitude: centre(latitude), longitude: centre(longitude))
  }
}
