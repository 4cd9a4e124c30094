#include "pipeline/questions.hpp"

#include <algorithm>
#include <map>

#include "match/players/name.hpp"
#include "model/error.hpp"
#include "pipeline/file_holds.hpp"
#include "store/queries.hpp"
#include "store/read/listings.hpp"

namespace walkover {
namespace {

const std::vector<ReviewChoice>& all_choices() {
  const auto scored = [](Result result) { return Ruling{.result = result}; };
  const auto bye = [](Status status) { return Ruling{.status = status}; };
  static const std::vector<ReviewChoice> choices = {
      {"white_wins", "White won the game", scored(Result::white_wins)},
      {"draw", "The game was drawn", scored(Result::draw)},
      {"black_wins", "Black won the game", scored(Result::black_wins)},
      {"white_by_forfeit", "White won by forfeit", scored(Result::white_wins_by_forfeit)},
      {"black_by_forfeit", "Black won by forfeit", scored(Result::black_wins_by_forfeit)},
      {"double_forfeit", "Both players forfeited", scored(Result::double_forfeit)},
      {"as_recorded", "Played as recorded", Ruling{.played = Played::yes}},
      {"unplayed", "Not played, but the points stand", Ruling{.played = Played::no}},
      {"not_rated", "Leave it out of rating", Ruling{.rated = Rated::no}},
      {"copy", "This is the same game", Ruling{.rated = Rated::no}},
      {"own_game", "This is a game of its own", Ruling{.rated = Rated::yes}},
      {"allocated_bye", "A bye given by the pairing", bye(Status::allocated_bye)},
      {"full_point_bye", "A full-point bye", bye(Status::full_point_bye)},
      {"half_point_bye", "A half-point bye", bye(Status::half_point_bye)},
      {"zero_point_bye", "A zero-point bye", bye(Status::zero_point_bye)},
      {"forfeit_win", "Won by forfeit", bye(Status::forfeit_win)},
      {"forfeit_loss", "Lost by forfeit", bye(Status::forfeit_loss)},
      {"same", "They are the same"},
      {"different", "They are different"},
      {"accept", "Leave it as it is"},
      {"release", "The table is read correctly"},
      {"withdraw", "Take back the decision"}};
  return choices;
}

std::vector<ReviewChoice> choices_named(std::initializer_list<std::string_view> ids) {
  std::vector<ReviewChoice> choices(ids.size());
  std::ranges::transform(ids, choices.begin(), choice_named);
  return choices;
}

bool asks_for_identity(std::string_view code) {
  return code == "possible_same_event" || code == "possible_same_player" || code == "possible_duplicate" ||
         code == "second_copy" || code == "ambiguous_match" || code == "not_in_table";
}

/// The game of the table that a record may stand for, although it names the players otherwise.
std::optional<TableGame> likeliest_table_game(Transaction& transaction, GamePlace place, const SourceRecord& record) {
  const auto alike = [](const std::string& one, const std::string& other) {
    return match::likeness(match::split_name(one), match::split_name(other)) >= match::Likeness::one_word ? 1 : 0;
  };
  const auto likeness = [&](const TableGame& game) {
    const int names = std::max(alike(game.white, record.white) + alike(game.black, record.black),
                               alike(game.white, record.black) + alike(game.black, record.white));
    // A game file gives a forfeit as a plain win.
    const bool same_winner = as_game(from_word<Result>(game.result).value_or(Result::none)) == as_game(record.result());
    return std::tuple(game.shared_players, names, !game.has_record, same_winner);
  };
  std::vector<TableGame> games = table_games_beside(transaction, place);
  std::erase_if(games, [](const TableGame& game) { return game.has_record && game.shared_players == 0; });
  return games.empty() ? std::nullopt : std::optional(std::ranges::max(games, {}, likeness));
}

Result result_on_board(FinalPosition position) {
  return position == FinalPosition::open          ? Result::none
         : position == FinalPosition::white_mates ? Result::white_wins
         : position == FinalPosition::black_mates ? Result::black_wins
                                                  : Result::draw;
}

/// The results for which something speaks, with how much. The board outweighs all else, and a table outweighs a record.
std::map<Result, int> weights_of_results(const GameQuestions& game, const std::string& code) {
  constexpr int of_board = 100;
  constexpr int of_table = 3;
  constexpr int of_record = 2;
  std::map<Result, int> weights;
  for (const SourceRecord& record : game.records) {
    weights[record.result()] = std::max(weights[record.result()], record.is_table ? of_table : of_record);
    if (record.result() == Result::none) {
      // The two rows of one table disagree, so each speaks for a result of its own.
      for (const SourceRecord& row :
           {SourceRecord{.white_mark = record.white_mark}, SourceRecord{.black_mark = record.black_mark}}) {
        weights[row.result()] = std::max(weights[row.result()], of_table);
      }
    }
    if (!record.other_colours) {
      weights[result_on_board(record.position)] = of_board;
    }
  }
  if (code == "suspected_forfeit") {
    weights[as_forfeit(game.verdict.result)] = of_board;
  } else if (code == "forfeit_with_moves") {
    weights.try_emplace(as_game(game.verdict.result), 1);
    weights.try_emplace(as_forfeit(game.verdict.result), 1);
  } else if (code == "result_contradicts_board") {
    // The winner may have had no way to mate.
    weights.try_emplace(Result::draw, std::ranges::count(game.records, FinalPosition::open, &SourceRecord::position) ==
                                              std::ssize(game.records)
                                          ? of_board
                                          : 0);
  }
  weights.erase(Result::none);
  return weights;
}

ReviewQuestion outcome_question(const GameQuestions& game, const std::string& code) {
  if (game.verdict.status) {
    ReviewQuestion question{code, choices_named({"allocated_bye", "full_point_bye", "half_point_bye", "zero_point_bye",
                                                 "forfeit_win", "forfeit_loss"})};
    question.leading = code.empty() ? 0 : question.choices.size();
    return question;
  }
  ReviewQuestion question{code, choices_named({"white_wins", "draw", "black_wins", "white_by_forfeit",
                                               "black_by_forfeit", "double_forfeit"})};
  if (game.verdict.result == Result::draw) {
    question.choices.push_back(choice_named("unplayed"));
  }
  question.choices.push_back(choice_named("not_rated"));
  if (code.empty()) {
    return question;
  }
  std::map<Result, int> weights = weights_of_results(game, code);
  const auto weight = [&](const ReviewChoice& choice) {
    const bool draw_in_doubt =
        choice.id == "unplayed" && (code == "draw_without_play" || code == "result_without_evidence");
    return choice.ruling->result ? weights[*choice.ruling->result] : draw_in_doubt ? weights[Result::draw] : 0;
  };
  std::vector<std::pair<int, ReviewChoice>> weighed;
  const bool one_result = weights.size() < 2;
  weighed.reserve(question.choices.size());
  for (const ReviewChoice& choice : question.choices) {
    weighed.emplace_back(choice.id == "not_rated" ? (one_result ? 1 : 0) : weight(choice), choice);
  }
  std::ranges::stable_sort(weighed, std::greater(), [](const auto& each) { return each.first; });
  std::ranges::transform(weighed, question.choices.begin(), [](const auto& each) { return each.second; });
  question.leading =
      static_cast<std::size_t>(std::ranges::count_if(weighed, [](const auto& each) { return each.first > 0; }));
  question.first_is_likeliest = !one_result && weighed[0].first > weighed[1].first;
  if (weighed[0].first <= 1) {
    question = {code, choices_named({"white_wins", "draw", "black_wins", "white_by_forfeit", "black_by_forfeit",
                                     "double_forfeit", "not_rated"})};
    question.leading = question.choices.size();
  }
  return question;
}

void lead_with(ReviewQuestion& question, std::string_view id) {
  question.choices.insert(question.choices.begin(), choice_named(id));
  question.first_is_likeliest = false;
  ++question.leading;
}

}  // namespace

const ReviewChoice& choice_named(std::string_view id) {
  const auto found = std::ranges::find(all_choices(), id, &ReviewChoice::id);
  if (found == all_choices().end()) {
    throw Failure("no answer was chosen; choose one");
  }
  return *found;
}

GameQuestions questions_about(Transaction& transaction, GamePlace place) {
  GameQuestions game{verdict_to_rule_on(transaction, place), source_records(transaction, place)};
  const bool ruled = game_sides(transaction, place)[0].boolean(4);
  const bool held = game.verdict.rated == Rated::hold;
  std::vector<std::string> codes;
  for (const QueryRow& finding : run_query(transaction, "game_findings", place.event, place.game)) {
    if (finding.boolean(2) && (finding.text(0) == "review" || finding.text(1) == "ruling_evidence_changed")) {
      codes.emplace_back(finding.text(1));
    }
  }

  bool copy_is_likely = true;
  game.doubt = held && !ruled && !game.verdict.status ? doubt_about(transaction, place) : std::nullopt;
  if (!game.doubt && held && std::ranges::count(codes, "not_in_table") != 0 && !game.records.empty()) {
    if (const auto twin = likeliest_table_game(transaction, place, game.records.front())) {
      game.doubt = StoredDoubt{.subject = "game", .own = place.game, .other = twin->game, .other_game = twin->game};
      copy_is_likely = !twin->has_record;
    }
  }
  if (game.doubt) {
    const bool of_games = game.doubt->subject == "game";
    const auto own = std::ranges::find_if(codes, asks_for_identity);
    game.identity = {own != codes.end() ? *own
                     : of_games         ? "possible_duplicate"
                                        : "possible_same_" + game.doubt->subject,
                     of_games ? choices_named({"copy", "own_game"}) : choices_named({"same", "different"}), 2,
                     of_games && copy_is_likely};
    std::erase_if(codes, asks_for_identity);
    // Saying whether events or players are the same is no ruling, so the game's other findings are asked afterwards.
    if (!of_games || (codes.empty() && game.verdict.played == Played::yes && game.verdict.result != Result::none)) {
      return game;
    }
  }

  const bool with_file = std::ranges::any_of(codes, holds_games_of_file);
  game.outcome = outcome_question(game, !codes.empty()                           ? codes.front()
                                        : !held                                  ? ""
                                        : game.verdict.reason == Reason::pending ? "no_result"
                                                                                 : "on_hold");
  // Closing the finding of a held game would leave it on hold, unless it is held with its file.
  if (with_file || (!codes.empty() && !held)) {
    lead_with(*game.outcome, with_file ? "release" : "accept");
  }
  if (ruled) {
    game.outcome->choices.push_back(choice_named("withdraw"));
  }
  return game;
}

std::vector<ReviewChoice> choices_for_several(std::string_view code, bool of_games, bool with_results) {
  if (holds_games_of_file(code)) {
    return choices_named({"release"});
  }
  if (!of_games || code == "ruling_evidence_changed") {
    return choices_named({"accept"});
  }
  if (code == "possible_same_event" || code == "possible_same_player") {
    return choices_named({"same", "different"});
  }
  if (code == "second_copy" || code == "possible_duplicate") {
    return choices_named({"copy", "own_game"});
  }
  // Most such games are the table's under other names, so to rate one takes a look at its own page.
  if (code == "not_in_table") {
    return choices_named({"copy", "not_rated"});
  }
  return with_results ? choices_named({"as_recorded", "unplayed", "not_rated"}) : choices_named({"not_rated"});
}

std::optional<int> rated_half_points(const ReviewChoice& choice, const Verdict& verdict) {
  Result result = verdict.rating_result == Result::none ? verdict.result : verdict.rating_result;
  if (choice.ruling && choice.ruling->result) {
    result = *choice.ruling->result;
  } else if (choice.id != "own_game" && choice.id != "different" && choice.id != "as_recorded" &&
             choice.id != "release" && (choice.id != "accept" || verdict.rated != Rated::yes)) {
    return std::nullopt;
  }
  const bool ratable = result == Result::white_wins || result == Result::draw || result == Result::black_wins;
  return ratable ? std::optional(half_points(white_points(result))) : std::nullopt;
}

}  // namespace walkover
