#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "input/byte_stream.hpp"
#include "input/encoding.hpp"
#include "model/error.hpp"
#include "model/source.hpp"

namespace walkover {

/// Throws Failure when there is nothing at the path. "-" is standard input.
void require_path(const std::string& path);

/// A folder's files and folders in order of name, without hidden ones. Throws BadFile.
std::vector<std::filesystem::path> visible_entries(const std::filesystem::path& folder);

using TakeFile = std::function<void(const std::filesystem::path&)>;
using RefusePath = std::function<void(const std::filesystem::path&, const BadFile&)>;

/// Takes a file, or every visible file below a folder. A BadFile from listing or from `take` goes to `refuse`.
void for_each_file(const std::filesystem::path& path, const TakeFile& take, const RefusePath& refuse);

/// One unpacked file. It has been read to its end once, so its hash is known and its archive's checksum held.
struct Document {
  Source source;     ///< With path, hash and size.
  std::string head;  ///< The first 256 kB, from which to tell the format.
  EncodingSurvey survey;
  Opener open;

  /// All the bytes. Throws BadFile past `limits::whole_file_bytes`.
  std::string content() const;
};

class DocumentSink {
 public:
  virtual ~DocumentSink() = default;

  /// A document of more than 4 MB can be opened only during the call. A BadFile thrown here comes back through
  /// `refuse`.
  virtual void take(const Document& document) = 0;
  virtual void refuse(const Source& source, const BadFile& fault) = 0;
};

/// Finds the documents in files, folders (by name, without hidden files), archives and "-".
/// Throws Failure, before reading anything, when a path does not exist.
void find_documents(const std::vector<std::string>& paths, DocumentSink& sink, unsigned jobs = 1);
void find_received_documents(const ReceivedFile& file, DocumentSink& sink, unsigned jobs = 1);

}  // namespace walkover
