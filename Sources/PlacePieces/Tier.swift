/// One way for a piece to match every word of a query. A piece ranks by the first tier that holds it.
struct Tier {
  enum Fit { case whole, beginning, typo }

  var fit: Fit
  var fields: [Segment.Field]
  /// Whether the query's first word must be the title's first.
  var leadsTitle = false

  private static let labels: [Segment.Field] = [.title, .keywords, .subtitle]

  static let all = [
    Tier(fit: .whole, fields: [.title], leadsTitle: true),
    Tier(fit: .beginning, fields: [.title], leadsTitle: true),
    Tier(fit: .whole, fields: [.title]),
    Tier(fit: .beginning, fields: [.title]),
    Tier(fit: .whole, fields: labels),
    Tier(fit: .beginning, fields: labels),
    Tier(fit: .whole, fields: labels + [.text]),
    Tier(fit: .beginning, fields: labels + [.text]),
    Tier(fit: .typo, fields: [.title], leadsTitle: true),
    Tier(fit: .typo, fields: [.title]),
    Tier(fit: .typo, fields: labels),
    Tier(fit: .typo, fields: labels + [.text]),
  ]
}
