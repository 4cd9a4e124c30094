#include "readers/recorded_reading.hpp"

namespace walkover {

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

}  // namespace walkover
