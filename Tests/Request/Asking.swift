import AudioGraphImport
import AudioGraphKit
import AudioGraphRequest

let prices: String = "Date,Close\n2024-01-02,10\n2024-01-03,12\n2024-01-04,11\n"

/// A request of files that are held in memory, which keeps its notes.
final class Asking: Request {
  var language: Language = .english
  var presentYear: Int?
  private(set) var notes: [Problem] = []
  private let files: KeyValuePairs<String, String>
  private let given: KeyValuePairs<Option, String>

  init(_ files: KeyValuePairs<String, String> = [:], _ given: KeyValuePairs<Option, String> = [:]) {
    (self.files, self.given) = (files, given)
  }

  subscript(option: Option) -> String? { all(option).last }
  func all(_ option: Option) -> [String] { given.filter { $0.key == option }.map(\.value) }
  func note(_ problem: Problem) { notes.append(problem) }

  func read(_ paths: [String], options: ImportOptions) -> [Result<Import, ImportError>] {
    paths.map { path in
      Result { () throws(ImportError) in
        try ImportError.naming(path) { () throws(ImportError) in
          let title = Import.title(of: path, in: options.language)
          return try Import(bytes: bytes(at: path), title: title, options: options)
        }
      }
    }
  }

  func ledger(at path: String, options: ImportOptions) throws(ImportError) -> Ledger.Reading? {
    try Ledger.read(bytes: bytes(at: path), options: options)
  }

  func input(tolerant: Bool = false) throws(Failure) -> Input {
    let paths = files.map(\.key).filter { $0 != self[.holdings] }
    return try Input(
      self,
      files: { () throws(Failure) in
        try DataFiles(self, prices: paths, holdings: self[.holdings], tolerant: tolerant)
      },
      for: Input.Use(listsHoldings: false, choosesKind: true, written: nil, isTolerant: tolerant))
  }

  private func bytes(at path: String) -> [UInt8] {
    Array((files.first { $0.key == path }?.value ?? "").utf8)
  }
}

extension Problem {
  var options: [String] { remedies.compactMap(\.option) }
}

func text(_ file: String, _ given: KeyValuePairs<Option, String> = [:]) throws -> String {
  Summary(of: try Asking(["a.csv": file], given).input().figure).text
}

func text(_ file: String, in year: Int) throws -> String {
  let asking = Asking(["a.csv": file])
  asking.presentYear = year
  return Summary(of: try asking.input().figure).text
}
