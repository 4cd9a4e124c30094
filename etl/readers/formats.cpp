#include "readers/formats.hpp"

#include <algorithm>

#include "input/converter.hpp"
#include "input/tables/dbase.hpp"
#include "input/tables/xlsx.hpp"
#include "input/text.hpp"
#include "readers/lists/read_list.hpp"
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

Source deliver_table(TableReading table, Source source, SourceSink& sink) {
  source.format = table.profile;
  source.records = table.reading.claims.size() + table.reading.rejects.size();
  sink.columns(table.columns);
  sink.take(std::move(table.reading));
  sink.progress(source.bytes);
  return source;
}

Source deliver_list(const Document& document, const Encoding& encoding, Source source, SourceSink& sink) {
  sink.begin_list();
  std::uint64_t shown = 0;
  const RatingList list =
      lists::read_rating_list(*document.open(), encoding, source.path, [&](const ListRow& row, std::uint64_t bytes) {
        sink.take_row(row);
        if (bytes != shown) {
          sink.progress(shown = bytes);
        }
      });
  source.format = "fide-list";
  source.records = list.rows + list.rejects.size();
  sink.take_list(list);
  return source;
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
  if (!zip && lists::is_rating_list(head)) {
    return deliver_list(document, encoding, std::move(source), sink);
  }
  source.encoding = zip ? "UTF-8" : source.encoding;
  return deliver_table(read_table(document, encoding, head), std::move(source), sink);
}

Source Formats::read(const FileSet& files, SourceSink& sink) const {
  Source source = files.source();
  source.encoding = options_.encoding;
  TableReading table = read_native(files.unfold(source.encoding));
  return deliver_table(std::move(table), std::move(source), sink);
}

/// A chosen profile replaces the format's own only when it is made for such a format.
TableReading Formats::read_native(Unfolded unfolded) const {
  const bool chosen = profile_ && profile_->detection == Detection::never;
  const Profile profile = chosen ? *profile_ : load_profile(unfolded.profile);
  TableReading table = read_tables(unfolded.sheet, {{&profile, 1}, true}, vocabulary_);
  std::ranges::move(unfolded.findings, std::back_inserter(table.reading.findings));
  table.reading.rejects = std::move(unfolded.rejects);
  return table;
}

TableReading Formats::read_text(std::string_view text) const {
  if (is_ecf(text)) {
    return read_native(unfold_ecf(text));
  }
  return is_uschess_json(text) ? read_native(unfold_uschess_json(text)) : read_tables(text, dialects(), vocabulary_);
}

Dialects Formats::dialects() const {
  return profile_ ? Dialects{{&*profile_, 1}, true} : Dialects{builtin_profiles()};
}

TableReading Formats::read_table(const Document& document, const Encoding& encoding, std::string_view head) const {
  refuse_known_binary(document.head);
  if (document.head.starts_with("PK\x03\x04")) {
    return read_tables(read_xlsx(document.content()), dialects(), vocabulary_);
  }
  if (!dbase_fields(document.head).empty()) {
    Encoding used;
    return read_tables(read_dbase(document.content(), options_.encoding, used), dialects(), vocabulary_);
  }
  if (!encoding.wide() && is_binary(document.head)) {
    throw BadFile("binary_file", "is not text or any known format; export it as PGN, TRF or a table");
  }
  if (trim(head).empty()) {
    throw BadFile("empty_file", "is empty; check that it was copied or downloaded in full");
  }
  const DecodedText decoded = decode(document.content(), options_.encoding);
  TableReading table = read_text(decoded.text);
  table.reading.findings.insert(table.reading.findings.begin(), decoded.findings.begin(), decoded.findings.end());
  return table;
}

}  // namespace walkover
