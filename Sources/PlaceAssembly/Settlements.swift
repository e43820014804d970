import MappedStorage
import PlaceIndex
import PlaceRecords
import PlaceText
import Places

/// A town or neighbourhood that other places can lie in.
struct Settlement: BitwiseCopyable {
  var point: GridPoint
  /// A row of the draft, or an entry of the gazetteer.
  var number: Int32
  var isOwn: Bool
  var kind: StoredKind
  var importance: UInt8
  /// How far it is built up from its centre, in metres.
  var reach: Float
  /// For a town of the gazetteer, the first term of its name.
  var firstTerm: Int32 = -1

  init(point: GridPoint, number: Int, isOwn: Bool, traits: Entry.Traits) {
    self.point = point
    self.number = Int32(number)
    self.isOwn = isOwn
    kind = traits.kind
    importance = traits.importance
    reach = Float(Importance.reach(ofSettlement: traits.importance))
  }
}

/// Settlements by position.
struct SettlementMap: Sendable {
  private let settlements: ScratchArray<Settlement>
  private var index: BoxIndex

  init(in space: ScratchSpace) {
    settlements = ScratchArray(in: space)
    index = BoxIndex(cellSize: 10_000, in: space)
  }

  mutating func add(_ settlement: Settlement) throws {
    try index.add(settlements.count, box: GridBox(settlement.point))
    try settlements.append(settlement)
  }

  mutating func finish() throws { try index.finish() }

  /// The settlement within `radius` metres for which `cost`, given its distance, is least. A `nil` cost rules one out.
  @inline(__always)
  func best(within radius: Double, of point: GridPoint, cost: (Settlement, Double) -> Double?) -> Settlement? {
    guard !index.isEmpty else { return nil }
    let ruler = Ruler(at: point)
    var best: (settlement: Settlement, cost: Double)?
    for box in GridBox.covering(Region(center: point.coordinate, radius: radius)) {
      index.forEachItem(near: box) { item in
        let settlement = settlements[item]
        guard box.contains(settlement.point) else { return }
        let distance = ruler.distance(to: settlement.point)
        guard distance <= radius, let cost = cost(settlement, distance), cost < best?.cost ?? .infinity else { return }
        best = (settlement, cost)
      }
    }
    return best?.settlement
  }
}
