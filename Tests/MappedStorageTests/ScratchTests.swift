import Foundation
import MappedStorage
import Testing

struct ScratchTests {
  @Test(arguments: [0, 1, 33, 5000], [UInt64.max, 0xFF00_0000_0007, 0]) func sortsStably(count: Int, keyMask: UInt64)
    throws
  {
    var seed: UInt64 = 1
    let items = (0..<count).map { item in
      seed = seed &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
      return KeyedItem(key: (seed ^ seed >> 32) & keyMask, item: item)
    }
    let array = ScratchArray<KeyedItem>(in: ScratchSpace(directory: NSTemporaryDirectory(), spillThreshold: 1 << 15))
    try array.append(contentsOf: items)
    try array.sortByKey()
    #expect(array.map(\.item) == items.sorted { ($0.key, $0.item) < ($1.key, $1.item) }.map(\.item))
  }

  @Test(arguments: [0, 2 << 20, 64 << 20]) func keepsItsElementsAsItGrowsAndSpills(threshold: Int) throws {
    let array = ScratchArray<Int>(in: ScratchSpace(directory: NSTemporaryDirectory(), spillThreshold: threshold))
    for chunk in 0..<500 { try array.append(contentsOf: Array(repeating: chunk, count: 1000)) }
    #expect((0..<500).allSatisfy { array[$0 * 1000] == $0 && array[$0 * 1000 + 999] == $0 })
  }
}
