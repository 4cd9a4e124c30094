#include "fuzz/checked_reading.hpp"

#include <algorithm>

#include "fuzz/invariants.hpp"
#include "input/unpack.hpp"
#include "readers/formats.hpp"

namespace walkover::fuzz {
namespace {

class Checker : public DocumentSink, public SourceSink {
 public:
  CheckedReading read(const Files& files) {
    for (const auto& [name, bytes] : files) {
      const Source source{.path = "/inbox/" + name, .shown = name};
      try {
        unpack(source, {memory_opener(std::make_shared<const std::string>(bytes)), bytes.size()}, *this);
      } catch (const BadFile& fault) {
        refuse(source, fault);
      }
    }
    for (const FileSet& set : sets_.all()) {
      try {
        end(formats().read(set, *this));
      } catch (const BadFile& fault) {
        refuse(set.source(), fault);
      }
    }
    return std::move(outcome_);
  }

 private:
  /// Reading the vocabulary takes longer than reading most inputs.
  static const Formats& formats() {
    static const Formats formats{ReadOptions{}};
    return formats;
  }

  void take(const Document& document) override {
    if (!sets_.take(document)) {
      end(formats().read(document, *this));
    }
  }

  void take(Reading reading) override {
    require_sound(reading);
    outcome_.readings.push_back(std::move(reading));
  }

  void refuse(const Source& source, const BadFile& fault) override {
    require_text(source.path, "a path");
    require_sound(fault);
    outcome_.refusals.push_back(fault.code());
  }

  void end(const Source& source) override {
    require_text(source.path, "a path");
    require(!source.format.empty(), "a source has a format");
  }

  FileSets sets_;
  CheckedReading outcome_;
};

}  // namespace

bool CheckedReading::has_claims() const {
  return std::ranges::any_of(readings, [](const Reading& reading) { return !reading.claims.empty(); });
}

CheckedReading read_checked(const Files& files) {
  return Checker().read(files);
}

}  // namespace walkover::fuzz
