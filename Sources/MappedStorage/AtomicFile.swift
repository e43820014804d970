import Foundation

package enum AtomicFile {
  /// What the name of a file that is still being written begins with.
  package static let partialPrefix = ".placesd-partial-"

  /// Writes `parts` to `path`, so that a reader sees the old file or the whole new one, whatever happens meanwhile.
  package static func write(_ parts: [Bytes], to path: String) throws(StorageError) {
    let directory = URL(fileURLWithPath: path).deletingLastPathComponent().path
    removeAbandonedFiles(in: directory)
    let partial = "\(directory)/\(partialPrefix)\(UUID().uuidString)"
    let descriptor = open(partial, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
    guard descriptor >= 0 else { throw StorageError("cannot write \(path)", code: errno) }
    defer { close(descriptor) }
    // The lock ends with the process, which tells a live writer's file from a killed one's.
    flock(descriptor, LOCK_EX)
    guard parts.allSatisfy({ write($0, to: descriptor) }), fsync(descriptor) == 0, rename(partial, path) == 0 else {
      let code = errno
      unlink(partial)
      throw StorageError("cannot write \(path)", code: code)
    }
  }

  /// Removes what killed writers left in `directory`.
  package static func removeAbandonedFiles(in directory: String) {
    let names = (try? FileManager.default.contentsOfDirectory(atPath: directory)) ?? []
    for name in names where name.hasPrefix(partialPrefix) {
      let descriptor = open("\(directory)/\(name)", O_RDONLY | O_CLOEXEC)
      guard descriptor >= 0 else { continue }
      // An empty file may belong to a writer that has not taken its lock yet.
      if flock(descriptor, LOCK_EX | LOCK_NB) == 0, lseek(descriptor, 0, SEEK_END) > 0 {
        unlink("\(directory)/\(name)")
      }
      close(descriptor)
    }
  }

  private static func write(_ bytes: Bytes, to descriptor: Int32) -> Bool {
    var offset = 0
    while offset < bytes.count {
      let written = Foundation.write(descriptor, bytes.start + offset, min(bytes.count - offset, 1 << 30))
      if written < 0, errno == EINTR { continue }
      guard written > 0 else { return false }
      offset += written
    }
    return true
  }
}
