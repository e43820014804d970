import Foundation
import PlaceCategories
import PlaceIndex
import PlaceRecords
import Places

/// What one pass over the indexes looks for, and how it orders what it finds.
struct Goal {
  enum Order {
    /// By text, importance and nearness.
    case score
    /// By nearness alone. With a query, only names that begin with its words count.
    case distance
  }

  var query: Query?
  var correctsTypos = false
  /// Whether words that matter may be left out.
  var allowsPartial = false
  var order = Order.score
  var nearness: Nearness
  var kinds: KindSet
  /// A place needs one category of each group.
  var categoryGroups: [[Int]] = []
  var excludedCategories: [Int]
  var countries: [String]
  /// A place must lie in one of these, if there are any.
  var boxes: [GridBox] = []
  /// A place must be known to be open then.
  var openAt: Date?

  var effort = Effort.usual

  /// The scope's filter and region, with no text yet.
  init(_ scope: SearchScope) {
    let filter = scope.filter
    nearness = Nearness(scope)
    kinds = filter.kinds.isEmpty && filter.excludedKinds.isEmpty ? .all : KindSet { filter.allows($0.placeKind) }
    if !filter.categories.isEmpty { categoryGroups = [filter.categories.compactMap(Taxonomy.shared.index)] }
    excludedCategories = filter.excludedCategories.compactMap(Taxonomy.shared.index)
    countries = filter.countries
    if scope.priority == .required, let region = scope.region { boxes = GridBox.covering(region) }
    openAt = filter.openNow ? scope.now : nil
  }

  /// With no origin the most important places come first.
  mutating func orderByDistance(from origin: Coordinate?) {
    guard let origin else { return }
    order = .distance
    nearness = Nearness(strictlyFrom: origin)
  }

  func admits(_ box: GridBox) -> Bool { boxes.isEmpty || boxes.contains(where: box.intersects) }

  @inline(__always)
  func score(text: Int, importance: Int, nearness: Int) -> Int {
    order == .distance ? nearness : (text &+ importance) &* Points.unitsPerPoint &+ nearness
  }
}

extension KindSet {
  static let all = KindSet { _ in true }
}
