#pragma once

#include <string>
#include <vector>

#include "input/byte_stream.hpp"
#include "input/encoding.hpp"
#include "model/error.hpp"
#include "model/source.hpp"

namespace walkover {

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
