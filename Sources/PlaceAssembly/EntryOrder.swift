import MappedStorage
import PlaceIndex

/// Puts the rows in the order of the file: by tier of importance, and within a tier along a Hilbert curve.
enum EntryOrder {
  /// The least importance of each tier. Few places are in the upper ones, so a far search can stop there.
  private static let tiers: [UInt8] = [70, 58, 48, 39, 31, 23, 15, 0]
  private static let curveBits = 20

  static func rows(of draft: Draft) throws -> ScratchArray<Row> {
    let order = ScratchArray<KeyedItem>(in: draft.space)
    for number in draft.rows.indices where !draft.rows[number].isDropped {
      try order.append(KeyedItem(key: 0, item: number))
    }
    _ = order.indices.split(into: Cores.count).concurrentMap { part in
      for position in part {
        let row = draft.rows[order[position].item]
        // Streets stay together, since only they can take a house number.
        let tier = row.kind == .street ? tiers.count : tiers.firstIndex { row.traits.importance >= $0 } ?? 0
        order[position].key = UInt64(tier) << (2 * curveBits) | curvePosition(of: row.point)
      }
    }
    try order.sortByKey()
    let entries = try ScratchArray<Row>(zeros: order.count, in: draft.space)
    _ = order.indices.split(into: Cores.count).concurrentMap { part in
      for position in part { entries[position] = draft.rows[order[position].item] }
    }
    return entries
  }

  private static func curvePosition(of point: GridPoint) -> UInt64 {
    func cell(_ units: Int32) -> UInt64 { UInt64(Int(units) + (1 << 31)) >> (32 - curveBits) }
    var (x, y) = (cell(point.longitude), cell(point.latitude))
    var position: UInt64 = 0
    for bit in (0..<UInt64(curveBits)).reversed() {
      let (right, up) = (x &>> bit & 1, y &>> bit & 1)
      position = position &<< 2 | ((3 &* right) ^ up)
      if up == 0 { (x, y) = right == 1 ? (~y, ~x) : (y, x) }
    }
    return position
  }
}
