#include "readers/read_sources.hpp"

#include "input/document.hpp"
#include "readers/formats.hpp"

namespace walkover {
namespace {

class SourceReader : public DocumentSink {
 public:
  SourceReader(const ReadOptions& options, SourceSink& sink) : formats_(options), sink_(sink) {}

  void take(const Document& document) override {
    if (sink_.begin(document.source)) {
      sink_.end(formats_.read(document, sink_));
    }
  }

  void refuse(const Source& source, const BadFile& fault) override { sink_.refuse(source, fault); }

 private:
  Formats formats_;
  SourceSink& sink_;
};

}  // namespace

void read_sources(const std::vector<std::string>& paths, const ReadOptions& options, SourceSink& sink) {
  SourceReader reader(options, sink);
  find_documents(paths, reader);
}

}  // namespace walkover
