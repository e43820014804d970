import Dispatch

/// A sort key with the number of the thing that it belongs to.
@usableFromInline
package struct KeyedItem: BitwiseCopyable, Sendable {
  package var key: UInt64
  package var item: Int

  package init(key: UInt64, item: Int) {
    self.key = key
    self.item = item
  }
}

extension ScratchArray<KeyedItem> {
  private static var digitBits: UInt64 { 11 }
  private static var smallCount: Int { 2048 }

  /// Sorts by key, stably. A radix sort: it reads and writes in order, which suits an array that lives on disk.
  package func sortByKey() throws(StorageError) {
    guard count > Self.smallCount else {
      return withElements(in: indices) { elements in
        var elements = elements
        elements.sort { $0.key < $1.key }
      }
    }
    let varyingBits = reduce(0) { $0 | ($1.key ^ self[0].key) }
    let spare = try ScratchArray(zeros: count, in: space)
    for shift in stride(from: 0, to: 64, by: Int(Self.digitBits))
    where (varyingBits >> shift) & ((1 << Self.digitBits) - 1) != 0 {
      distribute(into: spare, byDigitAt: UInt64(shift))
      swap(&memory, &spare.memory)
    }
  }

  private func distribute(into target: ScratchArray, byDigitAt shift: UInt64) {
    let digitCount = 1 << Int(Self.digitBits)
    let mask = UInt64(digitCount - 1)
    let parts = indices.split(into: Cores.count)
    let counts = parts.concurrentMap { part in
      var counts = [Int](repeating: 0, count: digitCount)
      for index in part { counts[Int((self[index].key &>> shift) & mask)] += 1 }
      return counts
    }
    var starts = counts
    var total = 0
    for digit in 0..<digitCount {
      for part in parts.indices {
        starts[part][digit] = total
        total += counts[part][digit]
      }
    }
    DispatchQueue.concurrentPerform(iterations: parts.count) { [starts] part in
      var next = starts[part]
      for index in parts[part] {
        let digit = Int((self[index].key &>> shift) & mask)
        target[next[digit]] = self[index]
        next[digit] += 1
      }
    }
  }

  /// Calls `body` with each stretch of equal keys. The array must be sorted.
  package func forEachRun<Failure>(_ body: (Range<Int>) throws(Failure) -> Void) throws(Failure) {
    var start = 0
    while start < count {
      var end = start + 1
      while end < count, self[end].key == self[start].key { end += 1 }
      try body(start..<end)
      start = end
    }
  }
}
