import Foundation
import Synchronization

/// Runs the server as a child process.
struct ServerProcess: Sendable {
  var executable: String
  var arguments: [String]
  var environment: [String: String]
  var log: @Sendable (String) -> Void

  /// A ``ServerLink/Launch``.
  func launch(input: Int32, output: Int32) throws -> @Sendable () -> String {
    defer { for descriptor in [input, output] { close(descriptor) } }
    let (process, errors, ending) = (Process(), Pipe(), Ending())
    process.executableURL = URL(filePath: try path())
    process.arguments = arguments
    process.environment = environment
    process.standardInput = FileHandle(fileDescriptor: input, closeOnDealloc: false)
    process.standardOutput = FileHandle(fileDescriptor: output, closeOnDealloc: false)
    process.standardError = errors
    process.terminationHandler = { _ in ending.exited.signal() }
    do {
      try Self.withSignalsUnblocked(process.run)
    } catch {
      throw PlaceError(.serverUnavailable, "cannot run \(executable): \(error.localizedDescription)")
    }
    let logLines = fcntl(errors.fileHandleForReading.fileDescriptor, F_DUPFD_CLOEXEC, 0)
    try? errors.fileHandleForReading.close()
    Thread.detachNewThread {
      forEachLine(from: logLines) { bytes in
        let line = String(decoding: bytes, as: UTF8.self)
        ending.firstLogLine.withLock { $0 = $0 ?? String(line.trimmingPrefix("placesd: ")) }
        log(line)
      }
      ending.logEnded.signal()
    }
    return { ending.cause(awaiting: process) }
  }

  /// A child inherits its thread's signal mask, and on Swift's own threads that would make it deaf to `kill`.
  private static func withSignalsUnblocked(_ body: () throws -> Void) rethrows {
    var (none, before) = (sigset_t(), sigset_t())
    sigemptyset(&none)
    pthread_sigmask(SIG_SETMASK, &none, &before)
    defer { pthread_sigmask(SIG_SETMASK, &before, nil) }
    try body()
  }

  private func path() throws(PlaceError) -> String {
    let directories = (environment["PATH"] ?? "").split(separator: ":")
    let candidates = executable.contains("/") ? [executable] : directories.map { "\($0)/\(executable)" }
    guard let found = candidates.first(where: FileManager.default.isExecutableFile) else {
      throw PlaceError(.serverUnavailable, "cannot find \(executable); put placesd on the PATH, or set PLACESD to it")
    }
    return found
  }
}

/// How a process ended.
private final class Ending: Sendable {
  let exited = DispatchSemaphore(value: 0)
  let logEnded = DispatchSemaphore(value: 0)
  /// A server that refuses to start says why in its first line.
  let firstLogLine = Mutex<String?>(nil)

  func cause(awaiting process: Process) -> String {
    exited.wait()
    logEnded.wait()
    guard process.terminationReason == .exit else { return "placesd was killed by signal \(process.terminationStatus)" }
    return firstLogLine.withLock { $0 } ?? "placesd ended with status \(process.terminationStatus)"
  }
}
