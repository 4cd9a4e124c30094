#include <fmt/core.h>

#include <algorithm>

#include "input/text.hpp"
#include "readers/entry_list.hpp"
#include "readers/table/player.hpp"
#include "readers/table/shapes.hpp"
#include "readers/table/spellings.hpp"
#include "readers/vocabulary.hpp"

namespace walkover {
namespace {

/// The player's row in the section, added when first seen. An id may be given in some rows only, and each "NN" is a
/// different player.
Index enrol(Section::Row player, Draft& draft, const Attempt& attempt) {
  std::vector<Section::Row>& rows = draft.section.rows;
  const auto next = static_cast<Index>(rows.size());
  const auto& [player_name, entry, id_finding] = player;
  const bool has_id = player_name.fide_id != 0 || !player_name.national_id.empty();
  Index row = next;
  if (has_id || entry.number != 0 || attempt.vocabulary->name_kind(player_name.name) != NameKind::unknown) {
    const std::string key = fmt::format("{}\t{}\t{}", fold(player_name.name), entry.number, entry.team);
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
const Glossary* scores_beside(const Section::Row& player, const Attempt& attempt) {
  if (player.player_name.fide_id != 0) {
    return nullptr;
  }
  const bool bye = attempt.vocabulary->name_kind(player.player_name.name) == NameKind::bye;
  for (const std::string& key : {label_key(player.player_name.name), std::string(bye ? "bye" : "\n")}) {
    for (const Lexicon* lexicon : attempt.profile->lexicons()) {
      for (const NoOpponent& entry : lexicon->no_opponent) {
        if (entry.names.contains(key)) {
          return &entry.scores;
        }
      }
    }
  }
  return nullptr;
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
  PairingRow(const Row& row, const Header& header, Attempt& attempt)
      : row_(row), header_(header), attempt_(attempt), profile_(*attempt.profile) {}

  void read(Draft& draft) {
    Section::Row first = player(Side::first);
    Section::Row second = player(Side::second);
    const Glossary* first_is_nobody = scores_beside(first, attempt_);
    const Glossary* second_is_nobody = scores_beside(second, attempt_);
    if (first_is_nobody != nullptr && second_is_nobody != nullptr) {
      return;
    }
    if (first_is_nobody != nullptr) {
      std::swap(first, second);
    }
    Claim& claim = result_.claim;
    claim.player_rating = first.entry.rating;
    claim.player = enrol(std::move(first), draft, attempt_);
    if (first_is_nobody != nullptr || second_is_nobody != nullptr) {
      read_score(first_is_nobody != nullptr ? *first_is_nobody : *second_is_nobody, first_is_nobody != nullptr);
    } else {
      claim.opponent_rating = second.entry.rating;
      claim.opponent = enrol(std::move(second), draft, attempt_);
      claim.colour = colour();
      read_result();
    }
    read_place();
    read_reason();
    read_answers();
    keep_other_columns();
    const std::string& date = text(Field::date);
    const Captions::Fact& of_round = attempt_.captions[Blank::date];
    attempt_.add(draft, std::move(result_),
                 date.empty() ? attempt_.date(of_round.text, of_round.line) : attempt_.date(date, row_.line));
  }

 private:
  const std::string& text(Field field, Side side = Side::neither) const { return row_[header_.find(field, side)].text; }

  Section::Row player(Side side) const {
    Section::Row found = read_player(row_, header_, side, profile_);
    if (found.entry.number == 0) {
      found.entry.number = linked_number(row_[header_.name(side)], profile_);
    }
    if (header_.layout == Layout::team_boards) {
      found.entry.team = (*header_.row)[header_.name(side)].text;
    }
    return found;
  }

  Colour colour() const {
    const std::string key = cell_key(text(Field::colour));
    if (key.empty()) {
      return header_.white_first ? Colour::white : marked_colour(row_[header_.name(Side::first)], profile_);
    }
    const Field named = field_of_label(key, profile_);
    const ColourLetters letters = profile_.colours.size() == 1 ? profile_.colours.front() : ColourLetters{};
    if (named == Field::white || key == letters.white) {
      return Colour::white;
    }
    return named == Field::black || key == letters.black ? Colour::black : Colour::unknown;
  }

  std::size_t result_column() const {
    return std::min(header_.find(Field::result), header_.find(Field::result, Side::first));
  }

  /// The result's `cell_key`, from one column or from a column for each side.
  std::string result_key() const {
    if (header_.find(Field::result) != no_column) {
      return cell_key(text(Field::result));
    }
    const std::string first = cell_key(text(Field::result, Side::first));
    const std::string second = cell_key(text(Field::result, Side::second));
    return second.empty() ? first : first + "-" + second;
  }

  std::optional<Marks> marks() const {
    const std::string key = result_key();
    const auto gloss = profile_.results.read(key);
    return gloss ? Marks{gloss->marks[0], gloss->marks[1]} : attempt_.vocabulary->result(key);
  }

  void read_result() {
    const Marks both = marks().value_or(Marks{Mark::unreadable, Mark::unreadable});
    result_.claim.mark = both.white;
    result_.claim.opponent_mark = both.black;
    if (both.white == Mark::unreadable) {
      attempt_.mark_unknown(result_, row_, header_, result_column());
    }
  }

  void read_score(const Glossary& scores, bool second_side) {
    auto gloss = scores.read(result_key());
    if (const auto both = gloss ? std::nullopt : marks()) {
      gloss = scores.read(score_of(second_side ? both->black : both->white));
    }
    if (gloss) {
      result_.claim.mark = gloss->marks.front();
    } else {
      attempt_.mark_unknown(result_, row_, header_, result_column());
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
        first_number(round.empty() ? attempt_.captions[Blank::round].text : round.substr(0, round.find('.')));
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

  void read_reason() {
    const std::string& reason = text(Field::reason).empty() ? text(Field::note) : text(Field::reason);
    if (fold_words(reason).empty()) {
      return;
    }
    auto statement = attempt_.vocabulary->reason(reason);
    statement = statement ? statement : attempt_.vocabulary->termination(reason);
    if (!statement) {
      if (!text(Field::reason).empty()) {
        result_.findings.push_back({"unknown_reason", Severity::review,
                                    fmt::format("the reason '{}' is not understood and may mean a forfeit; add it to a "
                                                "vocabulary file, or record a ruling",
                                                excerpt(reason)),
                                    row_.line});
      }
      return;
    }
    Claim& claim = result_.claim;
    claim.ending = statement->ending;
    claim.cause = statement->cause;
    const bool first_won = points_of(claim.mark) == Points::one;
    const bool second_won = points_of(claim.opponent_mark) == Points::one;
    const Winner winner = first_won == (claim.colour == Colour::white) ? Winner::white : Winner::black;
    if (statement->winner != Winner::unstated && claim.colour != Colour::unknown && first_won != second_won &&
        statement->winner != winner) {
      result_.findings.push_back({"reason_differs", Severity::review,
                                  fmt::format("the reason '{}' does not fit the result '{}'; correct one of them",
                                              excerpt(reason), excerpt(row_[result_column()].text)),
                                  row_.line});
    }
  }

  /// Columns such as "Forfeit" and "Rated" qualify a plain result.
  void read_answers() {
    Claim& claim = result_.claim;
    for (const Field field : {Field::forfeit, Field::played, Field::rated}) {
      const std::string& cell = text(field);
      const auto answer = attempt_.vocabulary->answer(cell);
      // "Played" may head a date.
      if (!answer && !fold_words(cell).empty() && std::none_of(cell.begin(), cell.end(), is_digit)) {
        result_.findings.push_back({"unknown_reason", Severity::review,
                                    fmt::format("'{}' is no answer to whether the game was {}; write yes or no",
                                                excerpt(cell), field == Field::forfeit ? "forfeited" : word(field)),
                                    row_.line});
      } else if (answer == (field == Field::forfeit) && field != Field::rated) {
        claim.ending = Ending::forfeit;
      } else if (answer == false && field == Field::rated && claim.ending != Ending::forfeit) {
        for (Mark* mark : {&claim.mark, &claim.opponent_mark}) {
          *mark = *mark == Mark::win    ? Mark::unrated_win
                  : *mark == Mark::draw ? Mark::unrated_draw
                  : *mark == Mark::loss ? Mark::unrated_loss
                                        : *mark;
        }
      }
    }
  }

  void keep_other_columns() {
    for (std::size_t column = 0; column < header_.columns.size() && header_.layout == Layout::pairings; ++column) {
      const Field field = header_.columns[column].field;
      const std::string& label = (*header_.row)[column].text;
      if ((field == Field::other || field == Field::reason || field == Field::note || field >= Field::forfeit) &&
          !fold_words(label).empty() && !row_[column].text.empty()) {
        result_.tags += fmt::format("{}\t{}\n", label, row_[column].text);
      }
    }
  }

  const Row& row_;
  const Header& header_;
  Attempt& attempt_;
  const Profile& profile_;
  Section::Result result_{{.line = row_.line}, 0, row_.text(" | ")};
};

/// A round that starts again from its first board belongs to another section.
Draft& draft_for(const Table& table, Attempt& attempt) {
  Draft& draft = attempt.resume(Shape::pairings);
  const std::uint32_t round = first_number(attempt.captions[Blank::round].text);
  const bool again =
      round != 0 && draft.rounds.contains(round) && (*table.rows.front())[table.header->find(Field::board)].text == "1";
  return again ? attempt.start(Shape::pairings) : draft;
}

/// A list of results may name the event and the section in each row.
void read_many_events(const Table& table, Attempt& attempt) {
  const Header& header = *table.header;
  const Captions above = attempt.captions;
  std::map<std::pair<std::string, std::string>, std::size_t> draft_of;
  for (const Row* row : table.rows) {
    const auto fact = [&](Field field, Blank blank) {
      const std::string& text = (*row)[header.find(field)].text;
      return text.empty() ? above[blank] : Captions::Fact{text, row->line};
    };
    const auto [place, added] =
        draft_of.emplace(std::pair(fact(Field::event, Blank::event).text, fact(Field::section, Blank::section).text),
                         attempt.drafts.size());
    if (added) {
      auto& facts = attempt.start(Shape::pairings).captions.facts;
      facts[Blank::event] = fact(Field::event, Blank::event);
      facts[Blank::section] = fact(Field::section, Blank::section);
      facts[Blank::site] = fact(Field::site, Blank::site);
    }
    PairingRow(*row, header, attempt).read(attempt.drafts[place->second]);
  }
}

}  // namespace

void read_pairings(const Table& table, Attempt& attempt) {
  const Header& header = *table.header;
  attempt.note(header, Shape::pairings);
  if (header.find(Field::event) != no_column || header.find(Field::section) != no_column) {
    read_many_events(table, attempt);
    return;
  }
  Draft& draft = draft_for(table, attempt);
  draft.captions.teams = draft.captions.teams || header.layout == Layout::team_boards;
  for (const Row* row : table.rows) {
    PairingRow(*row, header, attempt).read(draft);
  }
}

void read_absences(const Table& table, Attempt& attempt) {
  const Header& header = *table.header;
  const Profile& profile = *attempt.profile;
  attempt.note(header, Shape::pairings);
  Draft& draft = attempt.resume(Shape::pairings);
  const Captions::Fact& date = attempt.captions[Blank::date];
  const std::size_t reason = header.find(Field::reason);
  for (const Row* row : table.rows) {
    Section::Row player = read_player(*row, header, Side::neither, profile);
    player.entry.number = linked_number((*row)[header.name()], profile);
    player.entry.details.clear();
    Section::Result result{{.player = enrol(std::move(player), draft, attempt),
                            .line = row->line,
                            .round = first_number(attempt.captions[Blank::round].text)},
                           0,
                           row->text(" | ")};
    if (const auto gloss = profile.absences.read(cell_key((*row)[reason].text))) {
      result.claim.mark = gloss->marks.front();
    } else {
      attempt.mark_unknown(result, *row, header, reason);
    }
    attempt.add(draft, std::move(result), attempt.date(date.text, date.line));
  }
}

}  // namespace walkover
