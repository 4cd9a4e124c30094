#include "readers/read_sources.hpp"

#include <set>

#include "input/document.hpp"
#include "input/text.hpp"
#include "readers/formats.hpp"

namespace walkover {
namespace {

/// A file called PGN or TRF that has no results is damaged, and no mere part of a web site.
bool promises_results(const Source& source) {
  const std::string name = fold(source.path);
  return name.ends_with(".pgn") || name.ends_with(".trf");
}

class SourceReader : public DocumentSink {
 public:
  SourceReader(const std::vector<std::string>& paths, const ReadOptions& options, SourceSink& sink)
      : formats_(options), sink_(sink) {
    for (const std::string& path : options.paths_named ? std::span(paths) : std::span<const std::string>()) {
      named_.insert(decode(path).text);
    }
  }

  void take(const Document& document) override {
    if (file_sets_.take(document) || !sink_.begin(document.source)) {
      return;
    }
    const bool named = named_.contains(document.source.shown) || promises_results(document.source);
    try {
      sink_.end(formats_.read(document, sink_, named));
    } catch (const NoResults& reason) {
      if (named) {
        throw;
      }
      sink_.pass_over(document.source, reason);
    }
  }

  void refuse(const Source& source, const BadFile& fault) override { sink_.refuse(source, fault); }

  void take_received(const ReceivedFile& file, unsigned jobs) {
    if (file.named) {
      named_.insert(file.name);
    }
    find_received_documents(file, *this, jobs);
  }

  /// Reads the sources that come in several files, now that all their files have been seen.
  void finish() {
    for (const FileSet& files : file_sets_.all()) {
      const Source source = files.source();
      try {
        if (sink_.begin(source)) {
          sink_.end(formats_.read(files, sink_));
        }
      } catch (const BadFile& fault) {
        sink_.refuse(source, fault);
      }
    }
  }

 private:
  Formats formats_;
  FileSets file_sets_;
  std::set<std::string> named_;
  SourceSink& sink_;
};

}  // namespace

void check_options(const ReadOptions& options) {
  const Formats formats(options);
}

void read_sources(const std::vector<std::string>& paths, const ReadOptions& options, SourceSink& sink,
                  const std::vector<ReceivedFile>& received) {
  SourceReader reader(paths, options, sink);
  find_documents(paths, reader, options.jobs);
  for (const ReceivedFile& file : received) {
    reader.take_received(file, options.jobs);
  }
  reader.finish();
}

}  // namespace walkover
