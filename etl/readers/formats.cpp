#include "readers/formats.hpp"

#include <algorithm>

#include "input/converter.hpp"
#include "input/tables/xlsx.hpp"
#include "input/text.hpp"
#include "readers/pgn/layout.hpp"
#include "readers/pgn/read_pgn.hpp"
#include "readers/trf/read_trf.hpp"
#include "readers/unreadable.hpp"

namespace walkover {
namespace {

bool is_binary(std::string_view head) {
  const auto controls =
      std::ranges::count_if(head, [](char c) { return static_cast<unsigned char>(c) < ' ' && !is_blank(c); });
  return static_cast<std::size_t>(controls) > head.size() / 50;
}

}  // namespace

Formats::Formats(const ReadOptions& options) : options_(options), vocabulary_(options.vocabulary) {
  if (!options.encoding.empty()) {
    options_.encoding = Converter(options.encoding).name();
  }
  if (!options.profile.empty()) {
    profile_ = load_profile(options.profile);
  }
}

Source Formats::read(const Document& document, SourceSink& sink) const {
  Source source = document.source;
  const auto deliver = [&](Reading reading, std::uint64_t bytes) {
    source.records += reading.claims.size() + reading.rejects.size();
    sink.take(std::move(reading));
    sink.progress(bytes);
  };
  const Encoding encoding = document.survey.conclude(options_.encoding);
  source.encoding = encoding.name;
  std::vector<Finding> reported_later;
  const std::string head = to_utf8(document.head, encoding, reported_later);
  // A zip file may hold PGN uncompressed, as an office document with a game in it can.
  const bool zip = document.head.starts_with("PK\x03\x04");

  if (!zip && pgn::is_pgn(head)) {
    source.format = "pgn";
    pgn::read_pgn(*document.open(), encoding, vocabulary_, options_.jobs, deliver);
    return source;
  }
  if (!zip && trf::is_trf(head)) {
    source.format = "trf";
    const DecodedText decoded = decode(document.content(), options_.encoding);
    Reading reading = trf::read_trf(decoded.text, vocabulary_);
    reading.findings.insert(reading.findings.begin(), decoded.findings.begin(), decoded.findings.end());
    deliver(std::move(reading), source.bytes);
    return source;
  }
  TableReading table = read_table(document, encoding, head);
  source.format = table.profile;
  deliver(std::move(table.reading), source.bytes);
  return source;
}

Dialects Formats::dialects() const {
  return profile_ ? Dialects{{&*profile_, 1}, true} : Dialects{builtin_profiles()};
}

TableReading Formats::read_table(const Document& document, const Encoding& encoding, std::string_view head) const {
  refuse_known_binary(document.head);
  if (document.head.starts_with("PK\x03\x04")) {
    return read_tables(read_xlsx(document.content()), dialects(), vocabulary_);
  }
  if (!encoding.wide() && is_binary(document.head)) {
    throw BadFile("binary_file", "is not text or any known format; export it as PGN, TRF or a table");
  }
  if (trim(head).empty()) {
    throw BadFile("empty_file", "is empty; check that it was copied or downloaded in full");
  }
  refuse_rating_list(head);
  const DecodedText decoded = decode(document.content(), options_.encoding);
  TableReading table = read_tables(decoded.text, dialects(), vocabulary_);
  table.reading.findings.insert(table.reading.findings.begin(), decoded.findings.begin(), decoded.findings.end());
  return table;
}

}  // namespace walkover
