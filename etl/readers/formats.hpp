#pragma once

#include "input/document.hpp"
#include "readers/native/file_sets.hpp"
#include "readers/read_sources.hpp"
#include "readers/table/read_tables.hpp"
#include "readers/vocabulary.hpp"

namespace walkover {

/// Tells a document's format from its content and hands it to that format's reader.
class Formats {
 public:
  /// Throws Failure when an option is wrong.
  explicit Formats(const ReadOptions& options);

  /// Gives the sink the readings, and returns the source with its format, encoding and records. Throws BadFile.
  /// Unless the user `named` the file, one that has neither results nor players' ids is NoResults.
  Source read(const Document& document, SourceSink& sink, bool named = true) const;
  Source read(const FileSet& files, SourceSink& sink) const;

 private:
  Source read_pgn(const Document& document, const Encoding& encoding, Source source, SourceSink& sink) const;
  Dialects dialects(const Document& document) const;
  TableReading read_native(ConvertedFile converted) const;
  TableReading read_table(const Document& document, const Encoding& encoding, std::string_view head, bool named) const;
  TableReading read_office_file(const Document& document) const;
  TableReading read_pdf_file(const Document& document, bool named) const;
  TableReading read_json(std::string_view text, const Document& document, bool named) const;
  TableReading read_text(std::string_view text, const Document& document) const;

  ReadOptions options_;
  Vocabulary vocabulary_;
  std::optional<Profile> profile_;
};

}  // namespace walkover
