import Foundation
import PlacesClient

/// The map: lines, then markers, then as many names as there is room for, and a scale.
struct MapView {
  private let state: BrowseState
  private let camera: Camera
  private(set) var screen: Screen
  /// The cells that a name may not cover.
  private var taken: [Frame] = []

  /// Closer than this, in metres a cell, the outlines are too coarse to be right.
  private static let narrowestCellWithOutlines = 3000.0
  /// Lesser streets are left out once this share of the dots is set.
  private static let mostInk = 0.24
  private static let longestName = 22

  init(_ state: BrowseState) {
    self.state = state
    camera = state.shownCamera
    screen = Self.lines(streets: state.streets, camera: camera)
    drawScale()
    drawPlaces()
    for town in state.towns where town.id != state.chosen?.id {
      guard let cell = town.coordinate.flatMap(camera.cell) else { continue }
      place(StyledText("·" + town.title).truncated(to: Self.longestName), at: cell)
    }
  }

  static func showsOutlines(_ camera: Camera) -> Bool { camera.metresPerCell >= narrowestCellWithOutlines }

  private static func lines(streets: [[MapPoint]], camera: Camera) -> Screen {
    var canvas = BrailleCanvas(camera: camera)
    if showsOutlines(camera) {
      for coast in Outlines.coasts { canvas.draw(coast, style: Style(color: .blue)) }
      // On a small map of the world, borders would fill the land.
      let showsBorders = camera.cellWidth * 360 < 2
      for border in showsBorders ? Outlines.borders : [] { canvas.draw(border, style: .dim) }
    } else {
      for street in streets where canvas.ink < mostInk { canvas.draw(street, style: .dim) }
    }
    return canvas.screen
  }

  private mutating func drawPlaces() {
    var names: [(StyledText, beside: Position)] = []
    func mark(_ coordinate: Coordinate?, _ symbol: StyledText, name: StyledText?) {
      guard var cell = coordinate.flatMap(camera.cell) else { return }
      cell.column = max(0, min(cell.column - symbol.width / 2, camera.size.width - symbol.width))
      screen.draw(symbol, at: cell)
      taken.append(Frame(column: cell.column, row: cell.row, width: symbol.width, height: 1))
      if let name { names.append((name, cell)) }
    }
    // The most important are drawn last, and named first.
    if state.focus == .field {
      for row in state.field.text.isEmpty ? [] : state.completions.completions.reversed() {
        mark(row.coordinate, StyledText("●", row.marker.style), name: nil)
      }
      if let row = state.selectedCompletion {
        mark(row.coordinate, StyledText("◉", row.marker.style), name: StyledText(row.title, .bold))
      }
    } else {
      for cluster in (state.search?.response?.clusters ?? []).reversed() where cluster.itemIDs != [state.chosen?.id] {
        guard let item = state.results.first(where: { cluster.itemIDs.contains($0.id) }) else { continue }
        var style = item.marker.style
        style.isReversed = cluster.count > 1
        let symbol = StyledText(cluster.count > 1 ? " \(cluster.count) " : "●", style)
        mark(
          cluster.coordinate, symbol,
          name: cluster.count == 1 && state.results.count <= 12 ? StyledText(item.name) : nil)
      }
      if let item = state.chosen {
        mark(item.coordinate, StyledText("◉", item.marker.style), name: StyledText(item.name, .bold))
      }
    }
    for (name, cell) in names.reversed() { label(name.truncated(to: Self.longestName), beside: cell) }
    if state.focus == .map, state.flight == nil {
      place(StyledText("+", .accent), at: Position(column: camera.size.width / 2, row: camera.size.height / 2))
    }
  }

  private mutating func label(_ name: StyledText, beside cell: Position) {
    let text = StyledText(" ") + name + StyledText(" ")
    let centred = max(0, min(cell.column - text.width / 2, camera.size.width - text.width))
    let spots = [
      (cell.column + 1, cell.row), (cell.column - text.width, cell.row), (centred, cell.row + 1),
      (centred, cell.row - 1),
    ]
    for (column, row) in spots where place(text, at: Position(column: column, row: row), margin: 0) { return }
  }

  /// Draws `text` if it fits there and covers nothing that matters.
  @discardableResult
  private mutating func place(_ text: StyledText, at cell: Position, margin: Int = 1) -> Bool {
    let end = cell.column + text.width
    let isFree = !taken.contains {
      $0.origin.row == cell.row && $0.origin.column < end + margin
        && cell.column - margin < $0.origin.column + $0.size.width
    }
    guard isFree, cell.column >= 0, end <= camera.size.width, (0..<camera.size.height).contains(cell.row) else {
      return false
    }
    screen.draw(text, at: cell)
    taken.append(Frame(column: cell.column, row: cell.row, width: text.width, height: 1))
    return true
  }

  /// The longest round distance that takes at most twelve cells.
  private mutating func drawScale() {
    let longest = 12 * camera.metresPerCell
    let power = pow(10, log10(longest).rounded(.down))
    let metres = [5 * power, 2 * power].first { $0 <= longest } ?? power
    let cells = Int((metres / camera.metresPerCell).rounded())
    let bar = " ├" + String(repeating: "─", count: max(0, cells - 1)) + "┤ " + distanceText(metres: metres) + " "
    place(StyledText(bar), at: Position(column: 0, row: camera.size.height - 1))
  }
}
