#include "readers/formats.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <exception>

#include "input/converter.hpp"
#include "input/tables/dbase.hpp"
#include "input/tables/html.hpp"
#include "input/tables/json_tables.hpp"
#include "input/tables/markdown.hpp"
#include "input/tables/pdf.hpp"
#include "input/tables/workbook.hpp"
#include "input/text.hpp"
#include "model/error.hpp"
#include "readers/lists/read_list.hpp"
#include "readers/pgn/growth.hpp"
#include "readers/pgn/layout.hpp"
#include "readers/pgn/read_pgn.hpp"
#include "readers/result_signs.hpp"
#include "readers/trf/read_trf.hpp"

namespace walkover {
namespace {

NoResults no_results() {
  return {"no_results", "holds no results; import the crosstable or the pairings"};
}

/// These are often one line of megabytes, which would be refused aloud as a table past its limits.
bool is_script_or_style(const std::string& path) {
  const std::string name = fold(path);
  return name.ends_with(".js") || name.ends_with(".css") || name.ends_with(".svg") || name.ends_with(".map");
}

/// The name of the encoding that a binary format has for its texts; empty if the head is of no such format.
std::string_view own_encoding(std::string_view head) {
  if (is_office_file(head) || is_pdf(head)) {
    return "UTF-8";
  }
  return is_swiss_manager(head) ? "UTF-16LE" : is_swiss_chess(head) ? "windows-1252" : "";
}

bool is_binary(std::string_view head) {
  const auto controls =
      std::ranges::count_if(head, [](char c) { return static_cast<unsigned char>(c) < ' ' && !is_blank(c); });
  return static_cast<std::size_t>(controls) > head.size() / 50;
}

/// True for standings, statistics and the like. A starting list is worth keeping if it has ids, or tells which ratings
/// are FIDE's, since pairings seldom do. But a web page that names no event is not: it would become an event of its
/// own.
bool adds_nothing(const Reading& reading, bool web_page) {
  const auto has_id = [](const PlayerName& player) { return player.fide_id != 0 || !player.national_id.empty(); };
  const auto has_name = [](const Heading& heading) { return !heading.name.empty(); };
  const auto has_fide_rating = [](const Entry& entry) { return !detail_of(entry.details, "fide_rating").empty(); };
  const bool tells_of_players =
      (std::ranges::any_of(reading.player_names, has_id) || std::ranges::any_of(reading.entries, has_fide_rating)) &&
      (!web_page || std::ranges::any_of(reading.headings, has_name));
  const bool tells_of_event = std::ranges::any_of(reading.headings, has_only_details);
  return reading.claims.empty() && reading.rejects.empty() && !tells_of_players && !tells_of_event &&
         std::ranges::count(reading.findings, Severity::review, &Finding::severity) == 0;
}

/// True for JSON with a member for each page of a web site, as a site's generator keeps beside the pages themselves.
bool is_copy_of_pages(std::string_view json) {
  static const RE2 page(R"(\.html?"\s*:\s*\{)");
  re2::StringPiece rest(json.data(), json.size());
  return RE2::FindAndConsume(&rest, page) && RE2::PartialMatch(rest, page);
}

/// The reading of a file that is neither read nor refused, with the advice that says why.
TableReading not_read(std::string code, std::string message, std::string format) {
  return {.reading = {.findings = {{std::move(code), Severity::advice, std::move(message)}}},
          .profile = std::move(format)};
}

/// What came of one way of reading a file: its tables, or the refusal.
class Attempt {
 public:
  explicit Attempt(const std::function<TableReading()>& read) {
    try {
      table_ = read();
    } catch (const NoResults&) {
      refusal_ = std::current_exception();
    } catch (const BadFile&) {
      refusal_ = std::current_exception();
      unreadable_ = true;
    }
  }

  bool has_results() const { return !table_.reading.claims.empty(); }
  /// True if results can be seen, whether or not they can be read.
  bool shows_results() const { return has_results() || unreadable_; }

  /// Throws the refusal, if there was one.
  TableReading take() {
    if (refusal_) {
      std::rethrow_exception(refusal_);
    }
    return std::move(table_);
  }

 private:
  TableReading table_;
  std::exception_ptr refusal_;
  bool unreadable_ = false;
};

void put_first(const std::vector<Finding>& findings, Reading& reading) {
  reading.findings.insert(reading.findings.begin(), findings.begin(), findings.end());
}

void deliver(Reading reading, std::uint64_t bytes, Source& source, SourceSink& sink) {
  source.records += reading.claims.size() + reading.rejects.size();
  sink.take(std::move(reading));
  sink.progress(bytes);
}

Source deliver_table(TableReading table, Source source, SourceSink& sink) {
  source.format = table.profile;
  if (!table.draft.empty()) {
    sink.drafted(table.draft);
  }
  sink.columns(table.columns);
  deliver(std::move(table.reading), source.bytes, source, sink);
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

Source Formats::read(const Document& document, SourceSink& sink, bool named) const {
  Source source = document.source;
  const Encoding encoding = document.survey.conclude(options_.encoding);
  source.encoding = encoding.name;
  std::vector<Finding> reported_later;
  const std::string head = to_utf8(document.head, encoding, reported_later);
  // An office document or a PDF may hold a game's text unpacked, and is still no PGN file.
  const bool binary = !own_encoding(document.head).empty();
  const bool json = is_json(head);

  if (!binary && !json && pgn::is_pgn(head)) {
    // A web page may show one game beside its table of results. The table has more games, and tells of forfeits.
    const bool is_page = trim(head).starts_with('<') || head.starts_with("---");
    Attempt page([&] { return is_page ? read_table(document, encoding, head, named) : TableReading(); });
    if (page.has_results()) {
      TableReading table = page.take();
      table.reading.report({"pgn_in_page", Severity::advice,
                            "the page's tables are read, and the PGN in it is not; save that as a file of its own if "
                            "its moves are wanted"});
      return deliver_table(std::move(table), std::move(source), sink);
    }
    return read_pgn(document, encoding, std::move(source), sink);
  }
  if (!binary && trf::is_trf(head)) {
    source.format = "trf";
    const DecodedText decoded = decode(document.content(), encoding);
    Reading reading = trf::read_trf(decoded.text, vocabulary_);
    put_first(decoded.findings, reading);
    deliver(std::move(reading), source.bytes, source, sink);
    return source;
  }
  if (!binary && lists::is_rating_list(head)) {
    return deliver_list(document, encoding, std::move(source), sink);
  }
  if (!named && is_script_or_style(source.path)) {
    throw no_results();
  }
  source.encoding = binary ? own_encoding(document.head) : source.encoding;
  TableReading table = read_table(document, encoding, head, named);
  const bool web_page = json || (!binary && (is_html(head) || is_markdown(head)));
  if (!named && table.profile != "pdf" && table.profile != "json" && adds_nothing(table.reading, web_page)) {
    throw no_results();
  }
  if (!named && !table.reading.headings.empty() && web_page) {
    // A site has its list of players beside its results, and nobody needs to be told so for each event.
    std::erase_if(table.reading.findings, [](const Finding& finding) { return finding.code == "no_results"; });
  }
  return deliver_table(std::move(table), std::move(source), sink);
}

Source Formats::read_pgn(const Document& document, const Encoding& encoding, Source source, SourceSink& sink) const {
  source.format = "pgn";
  const auto earlier = sink.earlier_pgn();
  const auto find_growth = [&] { return pgn::growth_since(document.open, earlier->source); };
  auto growth = earlier && earlier->source.encoding == encoding.name && !encoding.wide() ? find_growth() : std::nullopt;
  if (growth && earlier->unless_moves_come) {
    bool moves = false;
    pgn::read_pgn(*growth->added, encoding, vocabulary_, options_.jobs, [&](const Reading& reading, std::uint64_t) {
      moves = moves || std::ranges::any_of(reading.claims, [](const Claim& one) { return one.play.written_plies > 0; });
    });
    growth = moves ? std::nullopt : find_growth();
  }
  const std::uint64_t skipped = growth ? earlier->source.bytes : 0;
  if (growth) {
    sink.resume();
    source.records = earlier->source.records;
  }
  pgn::read_pgn(
      growth ? *growth->added : *document.open(), encoding, vocabulary_, options_.jobs,
      [&](Reading reading, std::uint64_t bytes) { deliver(std::move(reading), skipped + bytes, source, sink); },
      growth ? growth->lines_before : 0);
  return source;
}

Source Formats::read(const FileSet& files, SourceSink& sink) const {
  Source source = files.source();
  source.encoding = options_.encoding;
  TableReading table = read_native(files.convert(source.encoding));
  return deliver_table(std::move(table), std::move(source), sink);
}

/// `--profile` replaces the format's own profile only if it has `detect: never`, as profiles for such formats do.
TableReading Formats::read_native(ConvertedFile converted) const {
  const bool chosen = profile_ && profile_->detection == Detection::never;
  const Profile profile = chosen ? *profile_ : load_profile(converted.profile);
  TableReading table = read_tables(converted.sheet, {{&profile, 1}, true}, vocabulary_);
  std::ranges::move(converted.findings, std::back_inserter(table.reading.findings));
  std::ranges::move(converted.rejects, std::back_inserter(table.reading.rejects));
  return table;
}

TableReading Formats::read_office_file(const Document& document) const {
  const Workbook workbook = read_workbook(document.content());
  const auto read = [&](const Sheet& sheet) { return read_tables(sheet, dialects(document), vocabulary_); };
  Attempt shown([&] { return read(workbook.shown); });
  if (workbook.hidden.rows().empty() || !Attempt([&] { return read(workbook.hidden); }).shows_results()) {
    return shown.take();
  }
  const std::string message = "a hidden worksheet has results, which are not read; unhide it if its games are real";
  if (!shown.shows_results()) {
    throw BadFile("hidden_sheet", message);
  }
  TableReading table = shown.take();
  put_first({{"hidden_sheet", Severity::advice, message}}, table.reading);
  return table;
}

TableReading Formats::read_pdf_file(const Document& document, bool named) const {
  const Page page = read_pdf(document.content());
  if (page.sheet.rows().empty() && page.preformatted.empty()) {
    const std::string message =
        "is a PDF with no text, such as a scan; if it has results, import the file that it was made from";
    if (named) {
      throw BadFile("pdf_without_text", message);
    }
    // It may show results or a poster, so it is neither passed over nor refused.
    return not_read("pdf_without_text", message, "pdf");
  }
  if (!named && !profile_ && !has_signs_of_results(page.sheet) && !has_signs_of_results(page.preformatted)) {
    throw no_results();
  }
  return page.preformatted.empty() ? read_tables(page.sheet, dialects(document), vocabulary_)
                                   : read_tables(page.preformatted, dialects(document), vocabulary_);
}

TableReading Formats::read_json(std::string_view text, const Document& document, bool named) const {
  if (!named && is_copy_of_pages(text)) {
    static const RE2 result(R"re("(1 ?- ?0|0 ?- ?1)"|½|\\u00[bB][dD]|(?i:"(result|opponent|white)"))re");
    if (!RE2::PartialMatch({text.data(), text.size()}, result)) {
      throw no_results();
    }
    return not_read("copy_of_pages",
                    "seems to be a copy of a web site's pages, so its results are not read; if the pages themselves "
                    "are not imported, name this file on the command line",
                    "json");
  }
  const JsonFile json = parse_json(text);
  const auto read = [&] {
    if (is_uschess_json(text)) {
      return read_native(convert_uschess_json(json.root));
    }
    if (is_coronate(json.root)) {
      return read_native(convert_coronate(json.root));
    }
    const Sheet sheet = read_json_tables(json.root);
    if (!named && !profile_ && !has_signs_of_results(sheet)) {
      throw no_results();
    }
    return read_tables(sheet, dialects(document), vocabulary_);
  };
  if (json.damaged_line != 0 && !named && !is_uschess_json(text) && !Attempt(read).shows_results()) {
    throw NoResults("no_results", "is not valid JSON, and no results can be seen in it");
  }
  json.require_whole();
  return read();
}

TableReading Formats::read_text(std::string_view text, const Document& document) const {
  if (is_ecf(text)) {
    return read_native(convert_ecf(text));
  }
  const auto as_it_is = [&] { return read_tables(text, dialects(document), vocabulary_); };
  if (const auto records = read_yaml_records(text)) {
    const Sheet sheet = read_json_tables(*records);
    if (has_signs_of_results(sheet)) {
      // A page may have its results in its text, and a list of something else in its front matter.
      Attempt data([&] { return read_tables(sheet, dialects(document), vocabulary_); });
      if (data.has_results() || (data.shows_results() && !is_markdown(text))) {
        return data.take();
      }
    }
  }
  if (!is_markdown(text)) {
    return as_it_is();
  }
  Attempt page([&] { return read_tables(markdown_to_html(text), dialects(document), vocabulary_); });
  if (page.has_results() || !has_signs_of_results(text)) {
    return page.take();
  }
  // A table with tabs, commas or spaces between its cells may have been pasted in, and a web page loses its columns.
  Attempt pasted(as_it_is);
  return pasted.has_results() || (pasted.shows_results() && !page.shows_results()) ? pasted.take() : page.take();
}

Dialects Formats::dialects(const Document& document) const {
  const std::string& path = document.source.path;
  return {profile_ ? std::span(&*profile_, 1) : std::span(builtin_profiles()), profile_.has_value(),
          path.substr(path.rfind('/') + 1)};
}

TableReading Formats::read_table(const Document& document, const Encoding& encoding, std::string_view head,
                                 bool named) const {
  if (is_swiss_manager(document.head)) {
    return read_native(convert_swiss_manager(document.content()));
  }
  if (is_swiss_chess(document.head)) {
    return read_native(convert_swiss_chess(document.content(), options_.encoding));
  }
  if (is_office_file(document.head)) {
    return read_office_file(document);
  }
  if (is_pdf(document.head)) {
    return read_pdf_file(document, named);
  }
  if (!dbase_fields(document.head).empty()) {
    Encoding used;
    TableReading table =
        read_tables(read_dbase(document.content(), options_.encoding, used), dialects(document), vocabulary_);
    put_first(findings_of(used), table.reading);
    return table;
  }
  if (!encoding.wide() && is_binary(document.head)) {
    throw NoResults("binary_file", "is not text or any known format; export it as PGN, TRF or a table");
  }
  if (trim(head).empty()) {
    // A site's generator wants a Markdown file for each page, even if the page has no text of its own.
    if (!named && fold(document.source.path).ends_with(".md")) {
      throw no_results();
    }
    throw BadFile("empty_file", "is empty; check that it was copied or downloaded in full");
  }
  const DecodedText decoded = decode(document.content(), encoding);
  TableReading table = is_json(head) ? read_json(decoded.text, document, named) : read_text(decoded.text, document);
  put_first(decoded.findings, table.reading);
  return table;
}

}  // namespace walkover
