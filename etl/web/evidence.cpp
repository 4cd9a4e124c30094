#include "web/evidence.hpp"

#include <absl/strings/str_split.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
#include <set>

#include "input/encoding.hpp"
#include "input/text.hpp"
#include "pipeline/search.hpp"
#include "report/page/board.hpp"
#include "report/page/tables.hpp"
#include "report/wording.hpp"
#include "store/queries.hpp"
#include "store/read/listings.hpp"
#include "web/page.hpp"

namespace walkover::web {
namespace {

constexpr std::size_t most_boards = 3;
constexpr std::size_t most_quoted = 12;

/// What follows "says that".
std::string statement_of(const SourceRecord& record) {
  if (record.result() != Result::none) {
    return std::string(result_in_words(record.result()));
  }
  const auto has = [](Mark mark) {
    return mark == Mark::win || mark == Mark::draw || mark == Mark::loss ? "a " + plain_word(word(mark))
                                                                         : plain_word(word(mark));
  };
  if (record.white_mark == Mark::unreadable || record.black_mark == Mark::unreadable) {
    return "the result is something that cannot be read";
  }
  if (record.white_mark <= Mark::pending && record.black_mark <= Mark::pending) {
    return "there is no result";
  }
  if (record.black_mark <= Mark::pending || record.white_mark <= Mark::pending) {
    return "this round was: " + has(std::max(record.white_mark, record.black_mark));
  }
  return fmt::format("White has {} and Black has {}", has(record.white_mark), has(record.black_mark));
}

std::string board_in_words(const SourceRecord& record) {
  switch (record.position) {
    case FinalPosition::white_mates:
      return "The game ends with White giving mate.";
    case FinalPosition::black_mates:
      return "The game ends with Black giving mate.";
    case FinalPosition::stalemate:
      return "The game ends in stalemate.";
    case FinalPosition::dead_position:
      return "The game ends with neither side able to mate.";
    default:
      return record.plies == 0   ? "No moves are recorded."
             : record.plies == 1 ? "Only White's first move is recorded."
                                 : "";
  }
}

std::vector<std::string> moves_of(const SourceRecord& record) {
  return absl::StrSplit(record.moves, ' ', absl::SkipEmpty());
}

std::vector<Values> boards_of(const std::vector<SourceRecord>& records) {
  std::vector<const SourceRecord*> distinct;
  for (const SourceRecord& record : records) {
    if (!record.moves.empty() && std::ranges::count(distinct, record.moves, &SourceRecord::moves) == 0) {
      distinct.push_back(&record);
    }
  }
  std::size_t agreed = SIZE_MAX;
  for (const SourceRecord* record : distinct) {
    const std::vector<std::string> first = moves_of(*distinct.front());
    const std::vector<std::string> own = moves_of(*record);
    agreed = std::min(agreed, static_cast<std::size_t>(std::ranges::mismatch(first, own).in1 - first.begin()));
  }
  std::vector<Values> boards;
  for (const SourceRecord* record : std::span(distinct).first(std::min(distinct.size(), most_boards))) {
    if (auto board = board_values(record->fen, record->moves, agreed)) {
      board->insert({{"file", file_name_of(record->path)}, {"folded", !boards.empty()}});
      boards.push_back(std::move(*board));
    }
  }
  return boards;
}

struct EvidenceColumn {
  std::string_view label;
  std::function<std::string(const SourceRecord&)> text;
  bool is_name = false;
};

/// A source that is silent does not disagree, and neither does one that spells a name with other accents or in another
/// order.
bool column_differs(const std::vector<SourceRecord>& records, const EvidenceColumn& column) {
  std::string first;
  return std::ranges::any_of(records, [&](const SourceRecord& record) {
    const std::string text = column.text(record);
    first = first.empty() ? text : first;
    return !text.empty() && text != first &&
           !(column.is_name && holds_typed_words(text, first) && holds_typed_words(first, text));
  });
}

}  // namespace

std::string source_label(const std::vector<SourceRecord>& records, const SourceRecord& record) {
  const bool others_agree = std::ranges::all_of(records, [&](const SourceRecord& other) {
    return other.is_table != record.is_table || statement_of(other) == statement_of(record);
  });
  return !others_agree ? "the file " + file_name_of(record.path) : record.is_table ? "the table" : "the game file";
}

std::string sources_in_words(const std::vector<SourceRecord>& records) {
  std::vector<std::string> sentences;
  std::set<std::pair<bool, std::string>> said;
  const auto longest = std::ranges::max_element(
      records, {}, [](const SourceRecord& record) { return record.is_table ? -1 : record.plies; });
  for (const bool of_table : {true, false}) {
    for (const SourceRecord& record : records) {
      if (record.is_table == of_table && said.emplace(of_table, statement_of(record)).second) {
        sentences.push_back(
            capitalized(fmt::format("{} says that {}{}.", source_label(records, record), statement_of(record),
                                    record.other_colours ? ", but gives the players the other colours" : "")));
      }
    }
  }
  if (longest != records.end() && !longest->is_table &&
      !(longest->other_colours && longest->position != FinalPosition::open)) {
    sentences.push_back(board_in_words(*longest));
  }
  return std::string(trim(fmt::format("{}", fmt::join(sentences, " "))));
}

Values evidence_values(const std::vector<SourceRecord>& records) {
  const EvidenceColumn result{"Says", [](const SourceRecord& record) { return capitalized(statement_of(record)); }};
  std::vector<EvidenceColumn> columns = {
      {"White", &SourceRecord::white, true},
      {"Black", &SourceRecord::black, true},
      {"Round", &SourceRecord::round},
      {"Date", [](const SourceRecord& record) { return date_in_words(record.date); }}};
  std::erase_if(columns, [&](const EvidenceColumn& column) { return !column_differs(records, column); });
  Values evidence = {
      {"boards", boards_of(records)}, {"results_differ", column_differs(records, result)}, {"columns", ""}};
  for (const EvidenceColumn& column : columns) {
    evidence["columns"].items.push_back({{"label", column.label}});
  }
  // A web site shows one game on many pages, and those that say the same share a row.
  std::map<std::string, std::pair<std::size_t, int>> rows_by_text;
  std::vector<Values>& rows = evidence["records"].items;
  for (const SourceRecord& record : records) {
    const std::string moves = record.is_table     ? ""
                              : record.plies == 0 ? "no moves"
                                                  : counted((record.plies + 1) / 2, "move");
    const std::string ending = plain_word(record.ending);
    Values row = {{"source_id", record.source},
                  {"file", file_name_of(record.path)},
                  {"says", result.text(record)},
                  {"detail", fmt::format("{}{}{}", moves, moves.empty() || ending.empty() ? "" : ", ", ending)},
                  {"others", ""},
                  {"cells", ""}};
    std::string whole = row["says"].text + row["detail"].text + record.moves;
    for (const EvidenceColumn& column : columns) {
      row["cells"].items.push_back({{"text", column.text(record)}});
      whole += '\n' + column.text(record);
    }
    auto& [place, count] = rows_by_text.try_emplace(whole, rows.size(), 0).first->second;
    if (count++ == 0) {
      rows.push_back(std::move(row));
    } else {
      rows[place]["others"] = "and " + counted(count - 1, "more", "more");
    }
  }
  return evidence;
}

std::vector<Values> quoted_records(const std::vector<SourceRecord>& records) {
  std::vector<Values> quoted;
  for (const SourceRecord& record : std::span(records).first(std::min(records.size(), most_quoted))) {
    quoted.push_back({{"heading", fmt::format("{}, line {}", record.path, record.lines)},
                      {"lines", source_lines(record.raw.empty() ? record.tags : record.raw)}});
  }
  if (records.size() > most_quoted) {
    quoted.push_back(
        {{"heading", fmt::format("Only {} of {} records are quoted.", most_quoted, records.size())}, {"lines", ""}});
  }
  return quoted;
}

std::vector<Values> source_lines(std::string_view bytes) {
  const std::string text = decode(std::string(bytes)).text;
  std::vector<Values> lines;
  for (const std::string_view line : split_lines(text)) {
    std::string shown(line);
    std::ranges::replace(shown, '\t', ' ');
    lines.push_back({{"text", std::move(shown)}});
  }
  return lines;
}

Values game_in_brief(Transaction& transaction, GameId game) {
  const GamePlace place = find_game(transaction, game);
  Values brief = row_values(table_of(run_query(transaction, "game_details", place.event, place.game)), 0);
  brief["result"] = with_halves(brief["result"].text);
  brief["played_on"] = date_in_words(brief["played_on"].text);
  return brief;
}

Values cause_options(std::optional<Cause> chosen) {
  std::vector<std::pair<std::string, std::string>> causes;
  if (!chosen) {
    causes.emplace_back("", "As the files have it");
  }
  for (const std::string_view cause : words_of(Cause{})) {
    causes.emplace_back(cause, cause == word(Cause::unstated) ? "Not known" : capitalized(plain_word(cause)));
  }
  return {{"options", options_of(causes, chosen ? word(*chosen) : "")}};
}

}  // namespace walkover::web
