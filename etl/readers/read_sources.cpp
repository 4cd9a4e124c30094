#include "readers/read_sources.hpp"

#include "input/document.hpp"
#include "readers/formats.hpp"

namespace walkover {
namespace {

class SourceReader : public DocumentSink {
 public:
  SourceReader(const ReadOptions& options, SourceSink& sink) : formats_(options), sink_(sink) {}

  void take(const Document& document) override {
    if (!file_sets_.take(document) && sink_.begin(document.source)) {
      sink_.end(formats_.read(document, sink_));
    }
  }

  void refuse(const Source& source, const BadFile& fault) override { sink_.refuse(source, fault); }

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
  SourceSink& sink_;
};

}  // namespace

void check_options(const ReadOptions& options) {
  const Formats formats(options);
}

void read_sources(const std::vector<std::string>& paths, const ReadOptions& options, SourceSink& sink) {
  SourceReader reader(options, sink);
  find_documents(paths, reader, options.jobs);
  reader.finish();
}

}  // namespace walkover
