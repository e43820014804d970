import Foundation

/// The choice that the word after the harness's name makes, as "kml" does in `Files/kml`.
func subject<Choice>(among choices: [String: Choice]) -> Choice {
  if let choice = choices[ProcessInfo.processInfo.environment["FUZZ_SUBJECT"] ?? ""] { return choice }
  print("name one of these after the harness and a slash: \(choices.keys.sorted().joined(separator: ", "))")
  exit(2)
}

/// Adds files to the corpus, which is the last argument.
func seedCorpus(with samples: [[UInt8]]) {
  for (number, sample) in samples.enumerated() {
    _ = FileManager.default.createFile(
      atPath: "\(CommandLine.arguments.last ?? ".")/seed-\(number)", contents: Data(sample))
  }
}

/// On one thread, the coverage of an input is repeatable, and a small input costs far less.
func processInOrder<Input, Output>(
  next: () throws -> Input?, transform: (Input) throws -> Output, consume: (Output) throws -> Void
) throws {
  while let input = try next() { try consume(transform(input)) }
}

func processInOrder<Output>(
  _ items: Range<Int>, inPartsOf size: Int, transform: (Range<Int>) throws -> Output, consume: (Output) throws -> Void
) throws {
  for start in stride(from: items.lowerBound, through: items.upperBound, by: size) {
    try consume(transform(start..<min(start + size, items.upperBound)))
  }
}
