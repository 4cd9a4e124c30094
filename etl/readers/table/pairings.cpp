#include <fmt/core.h>

#include <algorithm>

#include "input/text.hpp"
#include "readers/entry_list.hpp"
#include "readers/table/cell_kinds.hpp"
#include "readers/table/checks.hpp"
#include "readers/table/find_results.hpp"
#include "readers/table/match_titles.hpp"
#include "readers/table/player.hpp"
#include "readers/table/result_columns.hpp"
#include "readers/table/shapes.hpp"
#include "readers/table/spellings.hpp"
#include "readers/team_sides.hpp"
#include "readers/vocabulary.hpp"

namespace walkover {
namespace {

/// The player's row in the section, added when first seen. An id may be given in some rows only, and each "NN" or
/// "New Player" is a different player. In a league, one person may play for several teams of a club.
Index find_or_add_player(Section::Row player, Draft& draft, const SheetParse& parse) {
  std::vector<Section::Row>& rows = draft.section.rows;
  const auto next = static_cast<Index>(rows.size());
  const auto& [player_name, entry, id_finding] = player;
  const bool has_id = player_name.fide_id != 0 || !player_name.national_id.empty();
  Index row = next;
  const NameKind kind = parse.vocabulary->name_kind(player_name.name);
  if (has_id || (kind != NameKind::placeholder && (entry.number != 0 || kind != NameKind::unknown))) {
    const std::string key = fmt::format("{}\t{}\t{}", fold(player_name.name), entry.number,
                                        draft.captions.teams ? club_of(entry.team) : entry.team);
    row = draft.row_of.emplace(key, next).first->second;
    const PlayerName& first = row == next ? player_name : rows[row].player_name;
    if (ids_differ(first, player_name) || (!has_id && draft.shared_names.contains(key))) {
      draft.shared_names.insert(key);
      row = draft.row_of.emplace(fmt::format("{}\t{}\t{}", key, player_name.fide_id, player_name.national_id), next)
                .first->second;
    }
  }
  if (row == next) {
    rows.push_back(std::move(player));
  } else {
    fill_in(rows[row], player);
  }
  return row;
}

/// If the name stands for no opponent, such as "bye", the meanings of the scores beside it. Null for a player.
const CellCodes* bye_scores(const Section::Row& player, const SheetParse& parse) {
  if (player.player_name.fide_id != 0) {
    return nullptr;
  }
  const bool bye = parse.vocabulary->name_kind(player.player_name.name) == NameKind::bye;
  for (const std::string& key : {label_key(player.player_name.name), std::string(bye ? "bye" : "\n")}) {
    for (const ProfileWords* word_list : parse.profile->word_lists()) {
      for (const NoOpponent& entry : word_list->no_opponent) {
        if (entry.names.contains(key)) {
          return &entry.scores;
        }
      }
    }
  }
  return nullptr;
}

/// Takes a word for a forfeit out of a name such as "Alder (default)" or "Default (Alder)". False if it has none.
bool take_forfeit_note(std::string& name, const Vocabulary& vocabulary) {
  const std::size_t open = name.ends_with(')') ? name.rfind('(') : std::string::npos;
  if (open == std::string::npos || open == 0) {
    return false;
  }
  const std::string before(trim(std::string_view(name).substr(0, open)));
  const std::string inside(trim(std::string_view(name).substr(open + 1, name.size() - open - 2)));
  const bool note_inside = vocabulary.means_forfeit(inside);
  if (note_inside == vocabulary.means_forfeit(before)) {
    return false;
  }
  name = note_inside ? before : inside;
  return true;
}

/// One side of a result as a score of its own.
std::string_view score_of(Mark mark) {
  static constexpr std::string_view scores[] = {"", "0", "½", "1"};
  return mark == Mark::forfeit_win    ? "+"
         : mark == Mark::forfeit_loss ? "-"
                                      : scores[static_cast<std::size_t>(points_of(mark))];
}

class PairingRow {
 public:
  PairingRow(const Row& row, const Header& header, SheetParse& parse)
      : row_(row), header_(header), parse_(parse), profile_(*parse.profile), match_(match_of_row(row, header, parse)) {}

  void read(Draft& draft) {
    draft.captions.teams = draft.captions.teams || (match_ && match_->stated.venue != Venue::unstated);
    Section::Row first = player(Side::first);
    Section::Row second = player(Side::second);
    const bool first_noted = take_forfeit_note(first.player_name.name, *parse_.vocabulary);
    const bool forfeit_noted = take_forfeit_note(second.player_name.name, *parse_.vocabulary) || first_noted;
    const CellCodes* first_is_bye = bye_scores(first, parse_);
    const CellCodes* second_is_bye = bye_scores(second, parse_);
    const bool first_is_missing = first_is_bye != nullptr || is_absentee(first);
    const bool second_is_missing = second_is_bye != nullptr || is_absentee(second);
    if (first_is_missing && second_is_missing) {
      read_empty_board(is_absentee(first), is_absentee(second), draft);
      return;
    }
    // A postponed game is listed again when it is played. A partial view states no round, so its bye could not be told
    // from the one on the round's own page.
    const bool bye = first_is_bye != nullptr || second_is_bye != nullptr;
    if (bye ? parse_.captions.partial : is_postponed()) {
      ++parse_.understood;
      return;
    }
    if (is_shifted_pairing(row_, header_, *parse_.vocabulary)) {
      result_.findings.push_back(shifted_row(row_));
    }
    if (first_is_bye != nullptr) {
      std::swap(first, second);
      turn_match();
    }
    Claim& claim = result_.claim;
    claim.player_rating = first.entry.rating;
    claim.player = find_or_add_player(std::move(first), draft, parse_);
    if (bye) {
      read_bye(first_is_bye != nullptr ? *first_is_bye : *second_is_bye, first_is_bye != nullptr);
    } else {
      claim.opponent_rating = second.entry.rating;
      claim.opponent = find_or_add_player(std::move(second), draft, parse_);
      claim.colour = colour();
      read_result();
      claim.ending = forfeit_noted ? Ending::forfeit : claim.ending;
      // In a match, "Default" needs no result beside it.
      if (in_match() && claim.mark == Mark::pending && (first_is_missing || second_is_missing)) {
        claim.mark = first_is_missing ? Mark::forfeit_loss : Mark::forfeit_win;
        claim.opponent_mark = mirror(claim.mark);
      }
    }
    add_to(draft);
  }

 private:
  bool in_match() const { return match_ && match_->stated.names_both_teams(); }

  bool is_absentee(const Section::Row& side) const {
    return side.player_name.fide_id == 0 && parse_.vocabulary->player_kind(side.player_name) == NameKind::absentee;
  }

  /// Puts the match from the side of the second player.
  void turn_match() {
    if (match_ && match_->colour_without_team != Colour::unknown) {
      match_->colour_without_team = Colour::black;
    } else if (match_) {
      match_->stated = reversed(match_->stated);
    }
  }

  /// Reads a row that names neither player: a board that both teams defaulted, or a board or a whole match that one
  /// team won without naming its players. It becomes a round of an unknown player, who is the winner if there is one.
  void read_empty_board(bool first_is_absent, bool second_is_absent, Draft& draft) {
    const auto score = read_score(result_text(row_, header_));
    Marks both = marks().value_or(Marks());
    if (both.white == Mark::pending &&
        (first_is_absent || second_is_absent || sum_of_score(result_text(row_, header_)) > 1)) {
      const auto wins = [&](std::size_t side, bool is_absent, bool other_is_absent) {
        return score ? (*score)[side] > 0 && (*score)[1 - side] == 0 : !is_absent && other_is_absent;
      };
      both = {wins(0, first_is_absent, second_is_absent) ? Mark::win : Mark::loss,
              wins(1, second_is_absent, first_is_absent) ? Mark::win : Mark::loss};
      if (score && score->front() > 0 && score->back() > 0) {
        return;  // It is the total of a match that was played.
      }
    }
    const bool of_teams = in_match() || header_.columns[header_.name(Side::first)].by_venue;
    const bool whole_match = in_match() && text(Field::board).empty() &&
                             (header_.find(Field::board) != no_column || sum_of_score(result_text(row_, header_)) > 1);
    // A total such as "4-0" under a match's boards has no word for a default.
    const bool is_total = whole_match && !first_is_absent && !second_is_absent && both.white != as_forfeit(both.white);
    if (!of_teams || is_total || points_of(both.white) == Points::unknown || points_of(both.white) == Points::half) {
      return;
    }
    if (whole_match && match_) {
      match_->stated.own.mark = as_forfeit(both.white);
      match_->stated.other.mark = as_forfeit(both.black);
      match_->colour_without_team = Colour::unknown;
      if (score && score->front() + score->back() > 1) {
        match_->stated.own.points = score->front();
        match_->stated.other.points = score->back();
      }
    }
    const bool second_won = points_of(both.black) == Points::one;
    if (second_won) {
      turn_match();
    }
    result_.claim.mark = as_forfeit(second_won ? both.black : both.white);
    result_.claim.player = find_or_add_player({{"?"}, {.line = row_.line}}, draft, parse_);
    add_to(draft);
  }

  /// Adds the result, with all that the row says besides its players and their marks.
  void add_to(Draft& draft) {
    if (match_) {
      draft.section.set_match(result_, std::move(*match_));
    }
    read_place();
    read_result_columns(row_, header_, *parse_.vocabulary, result_);
    const std::string& date = text(Field::date);
    draft.dated_rows = draft.dated_rows || !date.empty();
    const Captions::Fact& of_round = parse_.captions[Placeholder::date];
    parse_.add(draft, std::move(result_),
               date.empty() ? parse_.date(of_round.text, of_round.line) : parse_.date(date, row_.line));
  }

  const std::string& text(Field field, Side side = Side::neither) const { return row_[header_.find(field, side)].text; }

  Section::Row player(Side side) const {
    Section::Row found = read_player(row_, header_, side, profile_);
    read_exported_scale(row_, header_, side, found.entry);
    if (found.entry.number == 0) {
      found.entry.number = linked_number(row_[header_.name(side)], profile_);
    }
    if (match_) {
      const StatedMatch::Side& own = side == Side::first ? match_->stated.own : match_->stated.other;
      found.entry.team = match_->colour_without_team == Colour::unknown ? own.team : "";
    }
    return found;
  }

  Colour colour() const {
    const std::string key = cell_key(text(Field::colour));
    if (key.empty()) {
      const Colour of_name =
          header_.white_first ? Colour::white : marked_colour(row_[header_.name(Side::first)], profile_);
      return of_name != Colour::unknown ? of_name : marked_colour(row_[result_column(header_)], profile_);
    }
    const Field named = field_of_label(key, profile_);
    const ColourLetters letters = profile_.colours.size() == 1 ? profile_.colours.front() : ColourLetters{};
    if (named == Field::white || key == letters.white) {
      return Colour::white;
    }
    return named == Field::black || key == letters.black ? Colour::black : Colour::unknown;
  }

  std::string result_key() const { return cell_key(result_text(row_, header_)); }

  std::optional<Marks> marks() const { return marks_of_row(row_, header_, profile_, *parse_.vocabulary); }

  bool is_postponed() const {
    const auto decoded = profile_.results.read(result_key());
    return decoded && decoded->marks.front() == Mark::not_paired;
  }

  void read_result() {
    const Marks both = marks().value_or(Marks{Mark::unreadable, Mark::unreadable});
    result_.claim.mark = both.white;
    result_.claim.opponent_mark = both.black;
    if (both.white == Mark::unreadable) {
      parse_.mark_unknown(result_, row_, header_, result_column(header_));
    }
    // A league may have a second column for the result that its officers put in the place of the reported one.
    for (std::size_t column = result_column(header_) + 1; column < header_.columns.size(); ++column) {
      const std::string& other = row_[column].text;
      if (header_.columns[column].field == Field::result && header_.columns[column].side == Side::neither &&
          is_result(other, profile_, *parse_.vocabulary) &&
          walkover::read_result(other, profile_, *parse_.vocabulary) != both) {
        result_.findings.push_back({"two_results", Severity::review,
                                    fmt::format("the row has the results '{}' and '{}'; record a ruling for the one "
                                                "that stands",
                                                excerpt(result_text(row_, header_)), excerpt(other)),
                                    row_.line});
      }
    }
  }

  void read_bye(const CellCodes& scores, bool second_side) {
    auto decoded = scores.read(result_key());
    if (const auto both = decoded ? std::nullopt : marks()) {
      decoded = scores.read(score_of(second_side ? both->black : both->white));
    }
    // A dash may stand for the missing side's score, as in "1 - -".
    if (const std::string key = result_key(); !decoded && (second_side ? key.starts_with("--") : key.ends_with("--"))) {
      decoded = scores.read(key.substr(second_side ? 2 : 0, key.size() - 2));
    }
    if (decoded) {
      result_.claim.mark = decoded->marks.front();
    } else {
      parse_.mark_unknown(result_, row_, header_, result_column(header_));
    }
    const bool is_blank = row_[header_.name(second_side ? Side::first : Side::second)].text.empty();
    const Marks nobody_wins = second_side ? Marks{Mark::win, Mark::loss} : Marks{Mark::loss, Mark::win};
    if (is_blank && !in_match() && marks() == nobody_wins) {
      result_.findings.push_back({"missing_name", Severity::advice,
                                  "the winner has no name, so the row is read as a round without an opponent; write "
                                  "the name if it was a game",
                                  row_.line});
    }
  }

  /// A match's boards are numbered "5.1", and a round may be "3.12" as in PGN.
  void read_place() {
    const auto after_dot = [](std::string_view cell) {
      return first_number(cell.substr(std::min(cell.find_first_of("./"), cell.size())));
    };
    const std::string& round = text(Field::round);
    const std::string& board = text(Field::board);
    result_.claim.round =
        first_number(round.empty() ? parse_.captions[Placeholder::round].text : round.substr(0, round.find('.')));
    if (result_.claim.round == 0 && !fold_words(round).empty()) {
      result_.findings.push_back(
          {"unreadable_round", Severity::advice,
           fmt::format("the round '{}' is no number and is left open; write it in digits", excerpt(round)), row_.line});
    }
    const std::uint32_t number = board.empty()           ? after_dot(round)
                                 : after_dot(board) != 0 ? after_dot(board)
                                                         : first_number(board);
    result_.claim.board = static_cast<std::uint16_t>(number <= UINT16_MAX ? number : 0);
  }

  const Row& row_;
  const Header& header_;
  SheetParse& parse_;
  const Profile& profile_;
  std::optional<Section::Match> match_;
  Section::Result result_{{.line = row_.line}, 0, row_.text(" | ")};
};

/// A round that starts again from its first board belongs to another section, unless it goes on with another match.
Draft& draft_for(const Table& table, SheetParse& parse) {
  Draft& draft = parse.resume(Shape::pairings);
  const std::uint32_t round = first_number(parse.captions[Placeholder::round].text);
  const bool again = round != 0 && parse.captions[Placeholder::home_team].text.empty() &&
                     draft.rounds.contains(round) &&
                     (*table.rows.front())[table.header->find(Field::board)].text == "1";
  return again ? parse.start(Shape::pairings) : draft;
}

/// In "Black | 1-0 | White", the winner may be White, as the notation says, or Black, who stands beside the 1.
void doubt_order_of_scores(const Table& table, SheetParse& parse) {
  const Header& header = *table.header;
  const std::size_t column = header.find(Field::result);
  if (!header.white_first || column < header.name(Side::second) || column > header.name(Side::first)) {
    return;
  }
  const auto has_two_scores = [&](const Row* row) {
    const auto score = read_score((*row)[column].text);
    return score && score->front() != score->back();
  };
  const auto row = std::ranges::find_if(table.rows, has_two_scores);
  if (row != table.rows.end() && std::ranges::count(parse.findings, doubtful_reading, &Finding::code) == 0) {
    parse.findings.push_back(
        {std::string(doubtful_reading), Severity::review,
         fmt::format("Black stands to the left of the result, but the first score of '{}' is taken for White's; accept "
                     "this if it is right, or else label the columns Home and Away",
                     excerpt((**row)[column].text)),
         (*row)->line});
  }
}

/// A list of results may name the event and the section in each row.
void read_many_events(const Table& table, SheetParse& parse) {
  const Header& header = *table.header;
  const Captions above = parse.captions;
  std::map<std::pair<std::string, std::string>, std::size_t> draft_of;
  for (const Row* row : table.rows) {
    const auto fact = [&](Field field, Placeholder placeholder) {
      const std::string& text = (*row)[header.find(field)].text;
      return text.empty() ? above[placeholder] : Captions::Fact{text, row->line};
    };
    const auto [place, added] = draft_of.emplace(
        std::pair(fact(Field::event, Placeholder::event).text, fact(Field::section, Placeholder::section).text),
        parse.drafts.size());
    if (added) {
      auto& facts = parse.start(Shape::pairings).captions.facts;
      facts[Placeholder::event] = fact(Field::event, Placeholder::event);
      facts[Placeholder::section] = fact(Field::section, Placeholder::section);
      facts[Placeholder::site] = fact(Field::site, Placeholder::site);
    }
    PairingRow(*row, header, parse).read(parse.drafts[place->second]);
  }
}

}  // namespace

void read_pairings(const Table& written, SheetParse& parse) {
  std::deque<Row> copies;
  const Table table = fill_down(written, copies);
  const Header& header = *table.header;
  parse.note(header, Shape::pairings);
  doubt_order_of_scores(table, parse);
  if (header.find(Field::event) != no_column || header.find(Field::section) != no_column) {
    read_many_events(table, parse);
    return;
  }
  Draft& draft = draft_for(table, parse);
  for (std::span<const Row* const> rows = table.rows; !rows.empty(); rows = rows.subspan(1)) {
    if (!read_match_row(rows, header, parse, parse.captions)) {
      PairingRow(*rows.front(), header, parse).read(draft);
    }
  }
}

void read_absences(const Table& table, SheetParse& parse) {
  const Header& header = *table.header;
  const Profile& profile = *parse.profile;
  parse.note(header, Shape::pairings);
  Draft& draft = parse.resume(Shape::pairings);
  const Captions::Fact& date = parse.captions[Placeholder::date];
  const std::size_t reason = header.find(Field::reason);
  for (const Row* row : table.rows) {
    Section::Row player = read_player(*row, header, Side::neither, profile);
    player.entry.number = linked_number((*row)[header.name()], profile);
    player.entry.details.clear();
    Section::Result result{{.player = find_or_add_player(std::move(player), draft, parse),
                            .line = row->line,
                            .round = first_number(parse.captions[Placeholder::round].text)},
                           0,
                           row->text(" | ")};
    if (const auto decoded = profile.absences.read(cell_key((*row)[reason].text))) {
      result.claim.mark = decoded->marks.front();
    } else {
      parse.mark_unknown(result, *row, header, reason);
    }
    parse.add(draft, std::move(result), parse.date(date.text, date.line));
  }
}

}  // namespace walkover
