import Foundation

/// Where an import keeps its large working arrays, so that its heap does not follow the input's size.
@usableFromInline
package struct ScratchSpace: Sendable {
  /// A folder on a real disk. Files made there are unlinked at once, so even a kill leaves nothing behind.
  package var directory: String
  /// The size in bytes above which one array moves from memory to a file.
  package var spillThreshold: Int

  package init(directory: String, spillThreshold: Int = 16 << 20) {
    self.directory = directory
    self.spillThreshold = spillThreshold
  }

  func openFile() throws(StorageError) -> Int32 {
    var template = Array("\(directory)/.placesd-scratch-XXXXXX".utf8CString)
    let descriptor = mkstemp(&template)
    guard descriptor >= 0 else { throw StorageError("cannot write in \(directory)", code: errno) }
    unlink(template)
    return descriptor
  }
}

/// Zeroed memory that can grow: anonymous while small, then backed by a scratch file that the system pages out.
@usableFromInline
struct ScratchMemory: ~Copyable {
  private let space: ScratchSpace
  private var descriptor: Int32?
  private var fileSize = 0
  @usableFromInline private(set) var start: UnsafeMutableRawPointer?
  @usableFromInline private(set) var size = 0

  init(in space: ScratchSpace) { self.space = space }

  /// The owner calls this: Swift 6.3 cannot optimise a `deinit` here.
  func release() {
    if let start { munmap(start, size) }
    if let descriptor { close(descriptor) }
  }

  @usableFromInline
  mutating func grow(toAtLeast wanted: Int) throws(StorageError) {
    let newSize = max(wanted, size + size / 2, 1 << 14)
    let wasInFile = fileSize > 0
    if newSize > space.spillThreshold { try extendFile(to: newSize) }
    let flags = descriptor == nil ? MAP_PRIVATE | MAP_ANON : MAP_SHARED
    guard let mapped = mmap(nil, newSize, PROT_READ | PROT_WRITE, flags, descriptor ?? -1, 0), mapped != MAP_FAILED
    else { throw StorageError("cannot map working memory", code: errno) }
    if let start {
      if !wasInFile { mapped.copyMemory(from: start, byteCount: size) }
      munmap(start, size)
    }
    start = mapped
    size = newSize
  }

  /// Claims real blocks, so that a full disk is an error here and not a signal at some later write.
  private mutating func extendFile(to newSize: Int) throws(StorageError) {
    let file = if let descriptor { descriptor } else { try space.openFile() }
    descriptor = file
    let failure = "cannot write working data in \(space.directory)"
    #if os(Linux)
      let code = posix_fallocate(file, off_t(fileSize), off_t(newSize - fileSize))
      guard code == 0 else { throw StorageError(failure, code: code) }
      fileSize = newSize
    #else
      let zeros = [UInt8](repeating: 0, count: 1 << 20)
      while fileSize < newSize {
        let written = pwrite(file, zeros, min(zeros.count, newSize - fileSize), off_t(fileSize))
        guard written > 0 else { throw StorageError(failure, code: errno) }
        fileSize += written
      }
    #endif
  }
}
