#include "readers/read_sources.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <vector>

#include "input/document.hpp"
#include "input/limits.hpp"
#include "input/text.hpp"
#include "model/reading.hpp"
#include "model/workers.hpp"
#include "readers/formats.hpp"

namespace walkover {
namespace {

/// All that reading a small file has given, kept so that another thread can read it before its turn.
class RecordedReading : private SourceSink {
 public:
  /// Throws what reading throws. A rating list, which is not kept in memory, gives nothing.
  static std::optional<RecordedReading> of(const Formats& formats, const Document& document, bool named);

  bool is_pgn() const { return source_.format == "pgn"; }

  /// Does to the sink what `Formats::read` would have done, and returns what that would have returned. Call it once.
  Source give_to(SourceSink& sink);

 private:
  struct IsRatingList : std::exception {};

  void columns(const std::vector<ColumnNote>& notes) override { columns_ = notes; }
  void take(Reading reading) override { readings_.push_back(std::move(reading)); }
  void begin_list() override { throw IsRatingList(); }

  Source source_;
  std::optional<std::vector<ColumnNote>> columns_;
  std::vector<Reading> readings_;
};

std::optional<RecordedReading> RecordedReading::of(const Formats& formats, const Document& document, bool named) {
  RecordedReading recorded;
  try {
    recorded.source_ = formats.read(document, recorded, named);
  } catch (const IsRatingList&) {
    return std::nullopt;
  }
  return recorded;
}

Source RecordedReading::give_to(SourceSink& sink) {
  if (columns_) {
    sink.columns(*columns_);
  }
  for (Reading& reading : readings_) {
    sink.take(std::move(reading));
  }
  sink.progress(source_.bytes);
  return std::move(source_);
}

/// Such a file is in memory, and is one stretch if it is PGN. Larger PGN files use several threads by themselves.
constexpr std::uint64_t most_bytes_read_ahead = limits::megabyte - 1;
/// A site's pictures take no time and its crosstables much, so with fewer files in hand the threads would often wait.
constexpr std::size_t spare_files = 20;

/// A file that is named as only results are, and has none, is damaged or of an unknown version. It is no mere part of a
/// web site. Swiss-Manager's endings lacked the "x" before it wrote Unicode.
bool promises_results(const Source& source) {
  static constexpr std::string_view endings[] = {".pgn",  ".trf", ".swt", ".tunx", ".turx", ".tumx",
                                                 ".tutx", ".tun", ".tur", ".tum",  ".tut"};
  const std::string name = fold(source.path);
  return std::ranges::any_of(endings, [&name](std::string_view ending) { return name.ends_with(ending); });
}

class DigestSink : public SourceSink {
 public:
  void take(Reading reading) override { sum += digest_of(reading); }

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

/// While the sink takes one small file, other threads read the next few. The sink still gets all of them in their
/// order.
class SourceReader : public DocumentSink {
 public:
  SourceReader(const std::vector<std::string>& paths, const ReadOptions& options, SourceSink& sink)
      : formats_(options), sink_(sink), jobs_(options.jobs), workers_(options.jobs, spare_files) {
    if (options.paths_named) {
      for (const std::string& path : paths) {
        named_.insert(decode(path).text);
      }
    }
  }

  void take(const Document& document) override {
    if (file_sets_.take(document)) {
      return;
    }
    const bool named = named_.contains(document.source.shown) || promises_results(document.source);
    // On a quiet night the sink wants no file, so reading ahead starts only once it has wanted one.
    if (jobs_ <= 1 || !wanted_last_ || document.source.bytes > most_bytes_read_ahead) {
      deliver_waiting();
      deliver(document, named, {});
      return;
    }
    const Waiting& added = waiting_.emplace_back(Waiting{document, named});
    workers_.add(std::packaged_task<std::optional<RecordedReading>()>(
        [this, &added] { return RecordedReading::of(formats_, added.document, added.named); }));
    if (workers_.full()) {
      deliver_first_waiting();
    }
  }

  void refuse(const Source& source, const BadFile& fault) override {
    deliver_waiting();
    sink_.refuse(source, fault);
  }

  void take_received(const ReceivedFile& file, unsigned jobs) {
    if (file.named) {
      named_.insert(file.name);
    }
    find_received_documents(file, *this, jobs);
  }

  /// Reads the sources that come in several files, now that all their files have been seen.
  void finish() {
    deliver_waiting();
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
  using Ahead = std::future<std::optional<RecordedReading>>;

  struct Waiting {
    Document document;
    bool named = false;
  };

  void deliver_waiting() {
    while (!waiting_.empty()) {
      deliver_first_waiting();
    }
  }

  void deliver_first_waiting() {
    Ahead ahead = workers_.take_future();
    ahead.wait();
    deliver(waiting_.front().document, waiting_.front().named, std::move(ahead));
    waiting_.pop_front();
  }

  void deliver(const Document& document, bool named, Ahead ahead) {
    Source source = document.source;
    source.named = named;
    const auto read = [&](SourceSink& sink) { return formats_.read(document, sink, named); };
    const SourceAccess access{.digest = [&] { return digest_read_by(read); },
                              .bytes =
                                  [&] {
                                    std::string bytes;
                                    document.open()->fill(bytes, source.bytes + 1);
                                    return bytes;
                                  }};
    try {
      wanted_last_ = sink_.begin(source, access);
      if (wanted_last_) {
        // A PGN file that the sink has an earlier version of may only have grown, and is then read from where that
        // ended.
        auto recorded = ahead.valid() ? ahead.get() : std::nullopt;
        const bool usable = recorded && !(recorded->is_pgn() && sink_.earlier_pgn());
        sink_.end(usable ? recorded->give_to(sink_) : read(sink_));
      }
    } catch (const NoResults& reason) {
      named ? sink_.refuse(document.source, reason) : sink_.pass_over(document.source, reason);
    } catch (const BadFile& fault) {
      sink_.refuse(document.source, fault);
    }
  }

  Formats formats_;
  FileSets file_sets_;
  std::set<std::string> named_;
  SourceSink& sink_;
  unsigned jobs_;
  bool wanted_last_ = false;
  std::deque<Waiting> waiting_;
  Workers<std::optional<RecordedReading>> workers_;  ///< Last, since its threads read the members above.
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
