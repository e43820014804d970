import JSONText
import PlacesProtocol

extension Server {
  /// Takes this protocol's params or LSP's.
  func initialize(_ params: JSON) throws(JSONValueError) -> some JSONWritable {
    let fromLSP = ["capabilities", "processId", "clientInfo", "rootUri", "rootPath", "initializationOptions"]
    let fields = try JSONFields(params, expecting: Initialize.fieldNames + fromLSP)
    let offered = params["capabilities"]?["general"]?["positionEncodings"]?.elements
    let firstKnown = offered?.lazy.compactMap { try? PositionEncoding(json: $0) }.first { _ in true }
    positionEncoding = try Initialize(fields: fields).positionEncoding ?? firstKnown ?? .utf16
    let methods = Method.all.keys.filter { configuration.isScripted || $0 != InjectFailure.method }
    return InitializeResult(positionEncoding: positionEncoding, methods: methods.sorted())
  }
}

private struct InitializeResult: JSONWritable {
  var positionEncoding: PositionEncoding
  var methods: [String]

  func write(to writer: inout JSONWriter) {
    writer.object {
      $0.name("serverInfo")
      $0.object {
        $0.member("name", "placesd")
        $0.member("version", Configuration.version)
      }
      $0.member("protocolVersion", Configuration.protocolVersion)
      $0.name("capabilities")
      $0.object {
        $0.member("positionEncoding", positionEncoding)
        $0.member("methods", methods)
      }
    }
  }
}
