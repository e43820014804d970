import Foundation
import JSONText
import MappedStorage
import PlaceImport
import PlaceIndex

/// Where an installed dataset was downloaded from. It is kept beside the dataset.
package struct DatasetOrigin: Equatable, Sendable {
  private static let version = 1

  package var baseURL: String
  package var regionID: String
  package var checksum: String

  fileprivate var json: [UInt8] {
    var writer = JSONWriter()
    writer.object {
      $0.member("version", Self.version)
      $0.member("baseURL", baseURL)
      $0.member("region", regionID)
      $0.member("checksum", checksum)
    }
    return writer.bytes + "\n".utf8
  }
}

extension DatasetStore {
  /// `nil` for a dataset that was imported from the user's own files.
  package func origin(of name: String) -> DatasetOrigin? {
    guard let data = FileManager.default.contents(atPath: originPath(of: name)),
      let json = try? JSON(parsing: Array(data)),
      let baseURL = json["baseURL"]?.string, let region = json["region"]?.string,
      let checksum = json["checksum"]?.string
    else { return nil }
    return DatasetOrigin(baseURL: baseURL, regionID: region, checksum: checksum)
  }
}

/// Downloads extracts and installs them as datasets.
package struct Downloader {
  package let server: Geofabrik
  private let store: DatasetStore

  package init(server: Geofabrik, store: DatasetStore) { (self.server, self.store) = (server, store) }

  /// Whether the dataset was made from this very build, and this release can read it.
  package func isInstalled(_ build: Geofabrik.Build, as name: String) -> Bool {
    store.origin(of: name)?.checksum == build.checksum && (try? PlaceIndex(path: store.path(of: name)).verify()) != nil
  }

  /// `work` gives the dataset's name and the world to locate its places in.
  package func install(
    _ build: Geofabrik.Build, of region: ExtractRegion, using work: DatasetImport,
    progress: @escaping (DatasetProgress) -> Void = { _ in }
  ) throws -> DatasetImport.Outcome {
    let download = try PartialDownload(of: build, named: work.name, in: store.downloadDirectory)
    func report(_ stage: DatasetProgress.Stage, _ fraction: Double?) {
      progress(DatasetProgress(stage: stage, subject: work.name, fraction: fraction))
    }
    try download.complete(from: server, progress: report)
    var work = work
    work.files = [download.path]
    let outcome: DatasetImport.Outcome
    do {
      outcome = try store.install(work) { report($0.stage, $0.fraction) }
    } catch let error as ImportError {
      // After any other failure, such as a full disk, the download is still good.
      download.remove()
      throw DownloadError("\(build.url)" + error.description.dropFirst(download.path.count))
    }
    download.remove()
    let origin = DatasetOrigin(baseURL: server.baseURL, regionID: region.id, checksum: build.checksum)
    try origin.json.withBytes { try AtomicFile.write([$0], to: store.originPath(of: work.name)) }
    return outcome
  }
}
