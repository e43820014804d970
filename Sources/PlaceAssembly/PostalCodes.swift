import MappedStorage
import PlaceIndex
import PlaceRecords

/// Makes a row for each postcode that addresses mention, unless the input lists postcodes itself.
enum PostalCodes {
  private struct Members: BitwiseCopyable {
    var count: Int
    var box: GridBox
  }

  /// Addresses further than this from most of their postcode's, in metres, are taken for mistakes.
  private static let farthestMember = 15_000.0

  static func derive(in draft: Draft) throws {
    guard !draft.rows.contains(where: { $0.kind == .postalCode }) else { return }
    let members = try ScratchArray<Members>(zeros: draft.contexts.count, in: draft.space)
    for address in draft.addresses {
      let context = Int(address.whereabouts.context)
      if members[context].count == 0 { members[context].box = .empty }
      members[context].count += 1
      members[context].box.include(address.point)
    }
    var hasher = NameHasher()
    let order = ScratchArray<KeyedItem>(in: draft.space)
    for number in members.indices where members[number].count > 0 && draft.contexts[number][.postalCode] != 0 {
      var hash = StableHash()
      hash.combine(
        Int(truncatingIfNeeded: hasher.hash(draft.title(ofLabel: draft.contexts[number][.postalCode]).string)))
      hash.combine(draft.title(ofLabel: draft.contexts[number][.country]))
      try order.append(KeyedItem(key: PlaceKey(hash).rawValue, item: number))
    }
    try order.sortByKey()
    try order.forEachRun { run in
      let contexts = order[run].map(\.item)
      guard let main = contexts.max(by: { members[$0].count < members[$1].count }) else { return }
      var box = members[main].box
      for other in contexts where members[other].box.gap(to: members[main].box) < farthestMember {
        box.include(members[other].box)
      }
      var context = draft.contexts[main]
      let title = draft.title(ofLabel: context[.postalCode]).string
      (context[.postalCode], context[.subLocality]) = (0, 0)
      let key = PlaceKey(rawValue: order[run.lowerBound].key)
      let record = PlaceRecord(key: key, kind: .postalCode, name: title, coordinate: box.center.coordinate)
      let row = Row(
        rawKey: key.rawValue, nameHash: hasher.hash(title), point: box.center, box: GridBox(box.center),
        traits: Entry.Traits(kind: .postalCode, importance: Importance.of(record, prominence: 0), categorySet: 0),
        whereabouts: Whereabouts(context: Int32(try draft.contexts.intern(context))))
      _ = try draft.addDerivedRow(titled: title, row, extent: box)
    }
  }
}
