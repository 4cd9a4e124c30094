#include "report/pgn_export.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "input/text.hpp"
#include "readers/pgn/outcome.hpp"
#include "report/pgn_lines.hpp"
#include "report/pgn_movetext.hpp"

namespace walkover {
namespace {

using TagPair = std::pair<std::string, std::string>;

constexpr std::size_t roster_size = 7;

bool same_name(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, to_lower, to_lower);
}

/// The record's tags, under names that the standard allows and with each player's on the side that the game has.
class SourceTags {
 public:
  explicit SourceTags(const std::optional<ExportedRecord>& record) {
    for (const std::string_view line : split_lines(record ? record->wording.tags : "")) {
      const std::size_t tab = line.find('\t');
      if (tab == line.npos) {
        continue;
      }
      std::string name(line.substr(0, tab));
      std::ranges::replace(name, '-', '_');
      if (record->reversed && (name.starts_with("White") || name.starts_with("Black"))) {
        name.replace(0, 5, name.front() == 'W' ? "Black" : "White");
      }
      tags_.emplace_back(std::move(name), line.substr(tab + 1));
    }
  }

  std::string_view value(std::string_view name) const {
    const auto tag = std::ranges::find_if(tags_, [&](const TagPair& one) { return same_name(one.first, name); });
    return tag == tags_.end() ? std::string_view() : trim(tag->second);
  }
  const std::vector<TagPair>& all() const { return tags_; }

 private:
  std::vector<TagPair> tags_;
};

std::string number_or_nothing(std::int64_t number) {
  return number == 0 ? "" : std::to_string(number);
}

std::string or_unknown(std::string_view text) {
  return std::string(text.empty() ? "?" : text);
}

std::string date_tag(Date date) {
  const auto part = [](int number, int width) {
    return number == 0 ? std::string(static_cast<std::size_t>(width), '?') : fmt::format("{:0{}}", number, width);
  };
  return part(date.year, 4) + '.' + part(date.month, 2) + '.' + part(date.day, 2);
}

/// Keeps the source's Round, such as "3.2.1", if it agrees with the game's round, because it says more.
std::string round_tag(const ExportedGame& game, std::string_view written) {
  const bool numbers = written.find_first_not_of("0123456789.") == written.npos && !written.ends_with('.');
  const bool agrees =
      game.round == 0 ? written == "-" : numbers && whole_number(written.substr(0, written.find('.'))) == game.round;
  return agrees ? std::string(written) : or_unknown(number_or_nothing(game.round));
}

/// A standard game starts from the usual position even if it has a FEN, which is then its final position.
std::optional<chess::Position> start_of(const ExportedRecord& record, const SourceTags& source) {
  return record.variant == Variant::standard ? chess::Position::start()
                                             : chess::Position::from_fen(plain(source.value("FEN")));
}

/// The moves up to a null move, and without a last move that contradicts the result. Other programs refuse both.
std::string_view acceptable_line(const ExportedRecord& record, std::string_view result) {
  std::string_view line = record.wording.moves;
  const std::string_view on_board = record.position == FinalPosition::white_mates   ? "1-0"
                                    : record.position == FinalPosition::black_mates ? "0-1"
                                    : record.position == FinalPosition::stalemate   ? "1/2-1/2"
                                                                                    : result;
  if (const std::size_t null_move = line.find("--"); null_move != line.npos) {
    line = line.substr(0, null_move);
  } else if (on_board != result) {
    line = line.substr(0, line.rfind(' ') + 1);
  }
  return trim(line);
}

StoredMoves moves_of(const ExportedRecord& record, const std::optional<chess::Position>& start,
                     std::string_view result) {
  StoredMoves moves{.start = start.value_or(chess::Position::start()), .as_written = record.wording.raw};
  // A reversed record has one ply at most, and it is the other player's.
  if (start && record.variant != Variant::other && !record.reversed) {
    moves.main_line = acceptable_line(record, result);
  }
  if (moves.as_written.empty() && moves.main_line != record.wording.moves) {
    moves.as_written = record.wording.moves;
  }
  return moves;
}

void add_player(const std::string& side, const ExportedPlayer& player, std::vector<TagPair>& tags) {
  tags.emplace_back(side + "Elo", number_or_nothing(player.rating));
  tags.emplace_back(side + "FideId", number_or_nothing(player.fide_id));
  tags.emplace_back(side + "NationalId", player.national_id);
  tags.emplace_back(side + "Namesake", player.namesake);
  tags.emplace_back(side + "PlainName", player.plain_name);
  if (!player.team.empty()) {
    tags.emplace_back(side + "Team", player.team);
  }
}

void add_verdict(const ExportedGame& game, std::vector<TagPair>& tags) {
  const Verdict& verdict = game.verdict;
  tags.emplace_back("FideResult", word(verdict.result));
  tags.emplace_back("Played", word(verdict.played));
  tags.emplace_back("Rated", word(verdict.rated));
  tags.emplace_back("Reason", word(verdict.reason));
  tags.emplace_back("Cause", verdict.cause == Cause::unstated ? "" : word(verdict.cause));
  tags.emplace_back("RatingResult", verdict.rating_result == Result::none ? "" : word(verdict.rating_result));
  tags.emplace_back("GameCategory", game.category == Category::board ? "" : word(game.category));
  tags.emplace_back("ColoursKnown", game.colours_known ? "" : "no");
}

void add_board(const ExportedRecord& record, const SourceTags& source, const std::optional<chess::Position>& start,
               const StoredMoves& moves, std::vector<TagPair>& tags) {
  const bool standard_moves = start && record.variant != Variant::other;
  const bool set_up = standard_moves && record.variant != Variant::standard;
  tags.emplace_back("FEN", set_up ? fen_of(*start) : "");
  tags.emplace_back("SetUp", set_up ? "1" : "");
  tags.emplace_back("SourceFEN",
                    standard_moves || source.value("FEN").empty() ? source.value("SourceFEN") : source.value("FEN"));
  tags.emplace_back("Variant", record.variant == Variant::chess960 ? "Chess960" : source.value("Variant"));
  if (!source.value("PlyCount").empty()) {
    const auto plies = moves.main_line.empty() ? 0 : std::ranges::count(moves.main_line, ' ') + 1;
    tags.emplace_back("PlyCount", std::to_string(plies));
  }
}

/// Writes the tags. Ours replace the source's of the same name, even when empty; empty tags are left out.
std::string tag_section(std::vector<TagPair> tags, const SourceTags& source) {
  for (const TagPair& tag : source.all()) {
    if (std::ranges::none_of(tags, [&](const TagPair& ours) { return same_name(ours.first, tag.first); })) {
      tags.push_back(tag);
    }
  }
  std::erase_if(tags, [](const TagPair& tag) { return tag.second.empty(); });
  std::sort(tags.begin() + roster_size, tags.end());
  std::string text;
  for (const auto& [name, value] : tags) {
    text.append(1, '[').append(name).append(" \"");
    for (const char c : without_controls(value)) {
      if (c == '"' || c == '\\') {
        text += '\\';
      }
      text += c;
    }
    text += "\"]\n";
  }
  return text;
}

}  // namespace

bool suits_rating_programs(const ExportedGame& game) {
  const Result result = game.result_to_rate();
  return word(result) == pgn::nearest_token(result) && game.white.id != 0 && game.black.id != 0 &&
         game.white.id != game.black.id;
}

std::string pgn_of(const ExportedGame& game, GameScope scope) {
  const std::string_view result =
      pgn::nearest_token(scope == GameScope::rated ? game.result_to_rate() : game.verdict.result);
  const SourceTags source(game.record);
  const ExportedRecord record = game.record.value_or(ExportedRecord{});
  // A game's own address is kept, since it tells the game from others of the same players.
  const std::string_view address = source.value("Site").starts_with("http") ? source.value("Site") : "";
  // An event with no name and no date would not match itself on re-import, so its made-up name goes in Section.
  const bool nameless = !game.event_named && !game.event_date.known();
  const std::string_view section = nameless && game.section.empty() ? game.event : game.section;
  std::vector<TagPair> tags = {{"Event", or_unknown(nameless ? "" : game.event)},
                               {"Site", or_unknown(!address.empty() ? address : game.site)},
                               {"Date", date_tag(game.date)},
                               {"Round", round_tag(game, source.value("Round"))},
                               {"White", or_unknown(game.white.name)},
                               {"Black", or_unknown(game.black.name)},
                               {"Result", std::string(result)},
                               {"Section", std::string(section)},
                               {"Board", number_or_nothing(game.board)}};
  if (!game.date.known() && game.event_date.known()) {
    tags.emplace_back("EventDate", date_tag(game.event_date));
  }
  add_player("White", game.white, tags);
  add_player("Black", game.black, tags);
  add_verdict(game, tags);
  const auto start = start_of(record, source);
  const StoredMoves moves = moves_of(record, start, result);
  add_board(record, source, start, moves, tags);

  std::string text = tag_section(std::move(tags), source) + '\n';
  append_movetext(moves, result, text);
  return text += "\n\n";
}

std::string start_fen(const ExportedRecord& record) {
  const bool set_up = record.variant != Variant::standard && record.variant != Variant::other;
  const auto start = set_up ? start_of(record, SourceTags(record)) : std::nullopt;
  return start ? fen_of(*start) : "";
}

}  // namespace walkover
