import Foundation

/// Takes any bytes through the choice of a format, its decompressors and its reader.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzzFiles(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
  let input = ByteStream(bytes: Array(UnsafeBufferPointer(start: start, count: count)))
  do {
    _ = try PlaceFile.read(input, options: options) { records in
      for record in records {
        precondition(record.coordinate.isValid)
        if let payload = record.payload { precondition((try? JSON(parsing: payload.json, maximumDepth: 100)) != nil) }
      }
    }
  } catch {
    precondition(error is ImportError)
  }
  return 0
}

private let options = ImportOptions(scratch: ScratchSpace(directory: NSTemporaryDirectory()))

/// Seeds the corpus, which is the last argument, with the tests' sample of each format.
@_cdecl("LLVMFuzzerInitialize")
public func seedFiles(_: UnsafeMutableRawPointer?, _: UnsafeMutableRawPointer?) -> CInt {
  for (number, sample) in Samples.all.enumerated() {
    _ = FileManager.default.createFile(
      atPath: "\(CommandLine.arguments.last ?? ".")/sample-\(number)", contents: Data(sample))
  }
  return 0
}
