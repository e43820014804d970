import MappedStorage
import PlaceIndex
import PlaceRecords

extension Details {
  /// The encoding of one place that has what all of `sources` say. Where they differ, the earlier one wins.
  static func merging(_ sources: [Details]) -> [UInt8] {
    var encoder = Encoder()
    encoder.begin(key: sources[0].key, title: sources[0].title)
    var seen: Set<[UInt8]> = []
    var lines: [[GridPoint]] = []
    var area: Outline?
    func add(_ field: Field, _ value: Bytes, identity: some Sequence<UInt8>) {
      if seen.insert([field.rawValue] + identity).inserted { encoder.add(field, value) }
    }
    for source in sources {
      if source.title.compare(to: sources[0].title) != 0 { add(.searchedName, source.title, identity: source.title) }
      source.forEachField { field, value in
        switch field {
        case .outline:
          let outline = Outline(value)
          if outline.isArea, area == nil { area = outline } else if !outline.isArea { lines += outline.parts }
        case .translation: add(field, value, identity: translation(value).language)
        case .searchedName, .code: add(field, value, identity: value)
        case .extent, .brand, .phoneNumber, .url, .openingHours, .payload: add(field, value, identity: [])
        }
      }
    }
    let outline = lines.isEmpty ? area : Outline(isArea: false, parts: lines + (area?.parts ?? []))
    if let outline { encoder.add(.outline, outline.encoded) }
    return encoder.bytes
  }
}

extension Draft {
  /// Makes the first of `group` stand for all of it.
  func merge(_ group: [Int]) throws {
    guard group.count > 1 else { return }
    var merged = rows[group[0]]
    for number in group.dropFirst() {
      let other = rows[number]
      merged.traits.importance = max(merged.traits.importance, other.traits.importance)
      merged.traits.hasOpeningHours = merged.traits.hasOpeningHours || other.traits.hasOpeningHours
      merged.traits.hasOutline = merged.traits.hasOutline || other.traits.hasOutline
      merged.traits.categorySet = categories.union(merged.traits.categorySet, other.traits.categorySet)
      merged.box.include(other.box)
      if merged.number == .none, other.number != .none {
        (merged.number, merged.streetName) = (other.number, other.streetName)
      }
      if merged.streetName == 0 { merged.streetName = other.streetName }
      if merged.tags == 0 { merged.tags = other.tags }
      rows[number].isDropped = true
    }
    merged.details = Int32(try details.append(Details.merging(group.map { details(of: rows[$0]) })))
    rows[group[0]] = merged
  }
}

/// Gathers things that have one name and lie close together.
struct NamesakeClusters {
  struct Cluster {
    var items: [Int]
    var box: GridBox
  }

  private let order: ScratchArray<KeyedItem>

  /// Bounds the work for each item where very many namesakes share a latitude.
  private static let mostOpenClusters = 256
  private static let latitudeBits: UInt64 = 24

  init(in space: ScratchSpace) { order = ScratchArray(in: space) }

  func add(_ item: Int, nameHash: UInt64, box: GridBox) throws {
    let latitude = UInt64(Int(box.south) + (1 << 31)) >> (32 - Self.latitudeBits)
    try order.append(KeyedItem(key: (nameHash >> Self.latitudeBits) << Self.latitudeBits | latitude, item: item))
  }

  /// Sweeps each name from south to north. An item joins every cluster within `reach` metres that `belongs` accepts.
  func forEach(
    reach: Double, box: (Int) -> GridBox, belongs: (Int, borrowing Cluster) -> Bool, _ body: (Cluster) throws -> Void
  ) throws {
    try order.sortByKey()
    let reachInUnits = Int(reach / GridPoint.metresPerUnit)
    var open: [Cluster] = []
    for position in order.indices {
      let item = order[position].item
      let itemBox = box(item)
      let isNewName = position > 0 && (order[position].key ^ order[position - 1].key) >> Self.latitudeBits != 0
      // Most open namesakes lie far to the east or west, which a generous box tells without trigonometry.
      let surroundings = open.count > 1 && !isNewName ? itemBox.expanded(byMetres: 2 * reach) : nil
      var joined: Int?
      var candidate = 0
      while candidate < open.count {
        if isNewName || Int(open[candidate].box.north) + reachInUnits < itemBox.south
          || open.count > Self.mostOpenClusters
        {
          try body(open.remove(at: candidate))
        } else if surroundings?.intersects(open[candidate].box) == false || open[candidate].box.gap(to: itemBox) > reach
          || !belongs(item, open[candidate])
        {
          candidate += 1
        } else if let joined {
          let other = open.remove(at: candidate)
          open[joined].items += other.items
          open[joined].box.include(other.box)
        } else {
          open[candidate].items.append(item)
          open[candidate].box.include(itemBox)
          joined = candidate
          candidate += 1
        }
      }
      if joined == nil { open.append(Cluster(items: [item], box: itemBox)) }
    }
    for cluster in open { try body(cluster) }
  }
}

extension GridBox {
  /// Metres between the nearest points of two boxes.
  func gap(to other: GridBox) -> Double {
    let nearest = GridPoint(
      latitude: min(north, max(south, other.south)), longitude: min(east, max(west, other.west)))
    return intersects(other) ? 0 : Ruler(at: nearest).distance(to: other)
  }
}
