import MappedStorage
import PlaceRecords
import Places

/// One immutable index, read in place. Opening it is constant work, and no content can make a read trap.
///
/// An *entry* is anything that is found by name or category. *Houses* hang under their street's entry. Both point to a
/// *context*, which lists the *labels* of the town, region and so on that they lie in.
package final class PlaceIndex: Sendable {
  package let summary: IndexSummary
  package let terms: TermDictionary
  package let postings: Postings
  package let tree: BlockTree
  package let entries: EntryTable
  package let houses: HouseTable
  package let contexts: ContextTable
  package let categories: CategoryTable
  /// House numbers and time zones. Number 0 is the empty string.
  package let strings: ByteTable

  private let keyOrder: PackedArray
  private let directory: SectionDirectory
  private let damage = DamageFlag()
  private let mapping: MappedFile?

  package var dataset: Dataset { summary.dataset }

  package convenience init(path: String) throws(PlaceError) {
    let mapping: MappedFile
    do { mapping = try MappedFile(path: path) } catch { throw PlaceError(.storageFailed, error.description) }
    try self.init(bytes: mapping.contents, label: path, mapping: mapping)
  }

  /// `bytes` must stay valid for as long as the index lives. `label` names it in errors.
  package init(bytes: UnsafeRawBufferPointer, label: String, mapping: MappedFile? = nil) throws(PlaceError) {
    self.mapping = mapping
    directory = try SectionDirectory(file: Bytes(bytes, damage: damage), label: label)
    summary = IndexSummary(directory.bytes(.summary))
    guard (1...4).contains(summary.termWidth), summary.entryCount <= directory.bytes(.entries).count
    else { throw directory.damage("its summary is wrong") }
    terms = try TermDictionary(directory)
    tree = BlockTree(nodes: directory.bytes(.treeNodes), entryCount: summary.entryCount)
    entries = try EntryTable(directory, summary: summary)
    houses = try HouseTable(directory)
    contexts = try ContextTable(directory, termWidth: summary.termWidth)
    strings = try directory.table(.stringContents, .stringOffsets)
    categories = try CategoryTable(directory)
    keyOrder = try directory.packed(.keyOrder)
    let keys = PostingKeys(termCount: terms.count, categoryCount: categories.count, labelCount: contexts.labelCount)
    postings = try Postings(directory, keys: keys, height: tree.height)
    try checkForDamage()
  }

  /// Checks every byte against the checksums.
  package func verify() throws(PlaceError) { try directory.verify() }

  /// Throws if any read since the last check met damage. Call it before trusting what was read.
  package func checkForDamage() throws(PlaceError) {
    if damage.take() { throw directory.damage("it points outside itself") }
  }

  package func key(of place: PlaceReference) -> PlaceKey {
    place.house.map { houses[$0].key } ?? entries.details(of: entries[place.entry]).key
  }

  package func place(withKey key: PlaceKey) -> PlaceReference? {
    func place(at position: Int) -> PlaceReference {
      let number = keyOrder[position]
      guard number >= entries.count else { return PlaceReference(entry: number) }
      return PlaceReference(entry: houses.street(of: number - entries.count), house: number - entries.count)
    }
    let position = keyOrder.indices.partitionPoint { self.key(of: place(at: $0)) >= key }
    guard position < keyOrder.count, self.key(of: place(at: position)) == key else { return nil }
    return place(at: position)
  }
}

/// An entry, or one of a street entry's houses.
package struct PlaceReference: Hashable, Sendable {
  package var entry: Int
  package var house: Int?

  package init(entry: Int, house: Int? = nil) {
    self.entry = entry
    self.house = house
  }
}
