#include "readers/read_sources.hpp"

#include <set>

#include "input/document.hpp"
#include "input/text.hpp"
#include "model/reading_digest.hpp"
#include "readers/formats.hpp"

namespace walkover {
namespace {

/// A file called PGN or TRF that has no results is damaged, and no mere part of a web site.
bool promises_results(const Source& source) {
  const std::string name = fold(source.path);
  return name.ends_with(".pgn") || name.ends_with(".trf");
}

class DigestSink : public SourceSink {
 public:
  bool begin(const Source& /*source*/, const SourceAccess& /*access*/) override { return true; }
  void take(Reading reading) override { sum += digest_of(reading); }
  void end(const Source& /*source*/) override {}
  void refuse(const Source& /*source*/, const BadFile& /*fault*/) override {}
  void progress(std::uint64_t /*bytes*/) override {}

  std::uint64_t sum = 0;
};

std::uint64_t digest_read_by(const std::function<void(SourceSink&)>& read) {
  DigestSink sink;
  try {
    read(sink);
  } catch (const BadFile&) {
    return 0;
  }
  return sink.sum;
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
    if (file_sets_.take(document)) {
      return;
    }
    Source source = document.source;
    const bool named = source.named = named_.contains(source.shown) || promises_results(source);
    const auto read = [&](SourceSink& sink) { return formats_.read(document, sink, named); };
    const SourceAccess access{.digest = [&] { return digest_read_by(read); },
                              .bytes =
                                  [&] {
                                    std::string bytes;
                                    document.open()->fill(bytes, source.bytes + 1);
                                    return bytes;
                                  }};
    if (!sink_.begin(source, access)) {
      return;
    }
    try {
      sink_.end(read(sink_));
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
        const auto read = [&](SourceSink& sink) { return formats_.read(files, sink); };
        if (const SourceAccess access{.digest = [&] { return digest_read_by(read); }}; sink_.begin(source, access)) {
          sink_.end(read(sink_));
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
