import JSONRPC
import PlaceCategories
import Places
import PlacesProtocol

/// Runs the sessions' reducer, and performs its effects.
extension Server {
  /// A session that has not begun reads as a new one.
  func session(named name: String) -> Session {
    sessions[name] ?? Session(region: configuration.region, language: configuration.language)
  }

  /// Applies what a client's message says, beginning the session if need be.
  func change(_ message: Envelope<some Message>, by action: SessionAction) throws(PlaceError) {
    try begin(message.session)
    if let version = message.version { sessions[message.session]?.version = version }
    send(action, to: message.session)
  }

  func begin(_ name: String) throws(PlaceError) {
    guard sessions[name] == nil else { return }
    guard sessions.count < Limits.sessions else {
      throw PlaceError(.limitExceeded, "there are already \(Limits.sessions) sessions; end one with closeSession")
    }
    sessions[name] = session(named: name)
  }

  func close(_ name: String) {
    send(.closed, to: name)
    (sessions[name], injectedFailures[name]) = (nil, nil)
  }

  func broadcast(_ action: SessionAction) {
    for name in sessions.keys.sorted() { send(action, to: name) }
  }

  func send(_ action: SessionAction, to name: String) {
    guard let effects = sessions[name]?.reduce(action, now: configuration.now()) else { return }
    let version = sessions[name]?.version
    for effect in effects {
      switch effect {
      case .ask(let stream, let revision, let question):
        inquiries.schedule(question, revision: revision, on: StreamKey(session: name, stream: stream))
      case .abandon(let stream):
        inquiries.abandon(StreamKey(session: name, stream: stream))
      case .sendCompletions(var update):
        update.list.completions = positionEncoding.converting(update.list.completions)
        if update.queryFragment.isEmpty, let notice = history.takeNotice() { update.list.notice = notice }
        notify(update, session: name, version: version)
      case .sendCompletionsFailure(let failure): notify(failure, session: name, version: version)
      case .sendResults(let results): notify(results, session: name, version: version)
      case .sendSearchFailure(let failure): notify(failure, session: name, version: version)
      }
    }
  }

  // MARK: - What params alone cannot show

  func check(_ search: Search, in name: String, needsSubject: Bool) throws(PlaceError) {
    if let filter = search.filter { try check(filter) }
    if case .category(let id) = search.subject { try check(category: id, in: "category") }
    if needsSubject, search.subject == nil, sessions[name]?.fragment == nil {
      throw PlaceError(
        .invalidParams, "give naturalLanguageQuery, completionId or category, since the session has no queryFragment")
    }
  }

  func check(_ filter: PlaceFilter) throws(PlaceError) {
    for id in filter.categories { try check(category: id, in: "categories") }
    for id in filter.excludedCategories { try check(category: id, in: "excludedCategories") }
  }

  private func check(category id: String, in field: String) throws(PlaceError) {
    guard Taxonomy.shared.index(of: id) == nil else { return }
    let hint = Taxonomy.shared.category(named: id).map { "; did you mean \($0.jsonText)?" } ?? ""
    throw PlaceError(.invalidParams, "\(field) must hold ids from listCategories, not \(id.excerpt.jsonText)\(hint)")
  }
}

extension String {
  /// As much of a client's text as an error should repeat.
  var excerpt: String { unicodeScalars.count > 60 ? String(unicodeScalars.prefix(60)) + "…" : self }
}
