import MappedStorage
import PlaceRecords

/// A set of stored kinds.
@usableFromInline
package struct KindSet: OptionSet, BitwiseCopyable, Sendable {
  @usableFromInline package var rawValue: UInt16

  @inlinable
  package init(rawValue: UInt16) { self.rawValue = rawValue }
  @inlinable
  package init(_ kind: StoredKind) { rawValue = 1 &<< UInt16(kind.rawValue) }

  package init(where isIncluded: (StoredKind) -> Bool) {
    self = StoredKind.allCases.filter(isIncluded).reduce([]) { $0.union(KindSet($1)) }
  }

  @inlinable
  package func has(_ kind: StoredKind) -> Bool { rawValue & KindSet(kind).rawValue != 0 }
}

/// A binary tree over the blocks of entries. Entries follow a Hilbert curve within tiers of importance, so each node
/// covers a compact area, and knows the best that can be found there.
@usableFromInline
package struct BlockTree: Sendable {
  @usableFromInline
  package struct Node: Sendable {
    /// Zero for a block.
    @usableFromInline package var height: Int
    /// Its position among the nodes of its height.
    @usableFromInline package var number: Int

    @inlinable
    init(height: Int, number: Int) { (self.height, self.number) = (height, number) }

    package var firstEntry: Int { (number &<< height) &* IndexFormat.blockSize }

    @inlinable
    package func child(_ side: Int) -> Node { Node(height: height &- 1, number: 2 &* number &+ side) }
  }

  package struct Summary: BitwiseCopyable, Sendable {
    /// Holds every entry below, with its outline and houses.
    package var box: GridBox
    package var kinds: KindSet
    /// The greatest importance below.
    package var importance: UInt8

    package init(box: GridBox = .empty, kinds: KindSet = [], importance: UInt8 = 0) {
      self.box = box
      self.kinds = kinds
      self.importance = importance
    }

    package mutating func include(_ other: Summary) {
      box.include(other.box)
      kinds.formUnion(other.kinds)
      importance = max(importance, other.importance)
    }
  }

  private static var summarySize: Int { 19 }

  package let height: Int
  package let blockCount: Int
  /// Summaries, the blocks' first, then those of each greater height.
  private let nodes: Bytes

  init(nodes: Bytes, entryCount: Int) {
    self.nodes = nodes
    blockCount = (entryCount + IndexFormat.blockSize - 1) / IndexFormat.blockSize
    height = Self.height(blockCount: blockCount)
  }

  package static func height(blockCount: Int) -> Int { Int.bitWidth - max(0, blockCount - 1).leadingZeroBitCount }

  package var root: Node { Node(height: height, number: 0) }

  /// `nil` for a node beyond the last block.
  @inline(__always)
  package func summary(of node: Node) -> Summary? {
    guard node.number &<< node.height < blockCount else { return nil }
    let position = nodeCount(below: node.height) &+ node.number
    var reader = ByteReader(nodes.slice(at: position &* Self.summarySize, count: Self.summarySize))
    let (southWest, northEast) = (reader.readPoint(), reader.readPoint())
    return Summary(
      box: GridBox(
        south: southWest.latitude, west: southWest.longitude, north: northEast.latitude, east: northEast.longitude),
      kinds: KindSet(rawValue: reader.read(UInt16.self)), importance: reader.read(UInt8.self))
  }

  /// Fetches where the summaries of the node and its right neighbour meet.
  package func prefetch(_ node: Node) {
    nodes.prefetch(at: (nodeCount(below: node.height) &+ node.number) &* Self.summarySize &+ Self.summarySize)
  }

  /// Height h has (last >> h) + 1 nodes, and the sum of all the halvings of n is 2n less its count of one bits.
  @inline(__always)
  private func nodeCount(below height: Int) -> Int {
    func sumOfHalvings(_ number: Int) -> Int { 2 &* number &- number.nonzeroBitCount }
    let last = blockCount &- 1
    return sumOfHalvings(last) &- sumOfHalvings(last &>> height) &+ height
  }

  /// The section for a tree over `blocks`, which it uses up.
  package static func encode(_ blocks: ScratchArray<Summary>) throws(StorageError) -> ScratchArray<UInt8> {
    let output = ScratchArray<UInt8>(in: blocks.space)
    var bytes: [UInt8] = []
    for _ in 0...height(blockCount: blocks.count) {
      for number in blocks.indices {
        let summary = blocks[number]
        bytes.removeAll(keepingCapacity: true)
        bytes.append(point: summary.box.southWest)
        bytes.append(point: summary.box.northEast)
        bytes.append(littleEndian: summary.kinds.rawValue)
        bytes.append(summary.importance)
        try output.append(contentsOf: bytes)
        if number.isMultiple(of: 2) { blocks[number / 2] = summary } else { blocks[number / 2].include(summary) }
      }
      blocks.truncate(to: (blocks.count + 1) / 2)
    }
    return output
  }
}
