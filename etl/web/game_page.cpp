// The page of one game or one finding, on which it is also decided.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "pipeline/explain.hpp"
#include "pipeline/file_holds.hpp"
#include "pipeline/lists/effects.hpp"
#include "report/explanation.hpp"
#include "report/finding_words.hpp"
#include "report/wording.hpp"
#include "store/queries.hpp"
#include "store/read/history.hpp"
#include "store/read/listings.hpp"
#include "web/evidence.hpp"
#include "web/paging.hpp"
#include "web/queue.hpp"

namespace walkover::web {
namespace {

constexpr int most_other_records = 200;
constexpr std::size_t reject_bytes_shown = 4000;

std::string question_for(std::string_view code, std::string_view otherwise) {
  const FindingWords* words = words_for_code(code);
  return std::string(words != nullptr && !words->question.empty() ? words->question : otherwise);
}

/// "1858 (+8.0)": the rating, and how far it is from the one without the game.
std::string rating_text(std::optional<double> rating, std::optional<double> without) {
  if (!rating) {
    return "no rating yet";
  }
  if (!without) {
    return std::to_string(std::lround(*rating));
  }
  return fmt::format("{} ({}{:.1f})", std::lround(*rating), *rating < *without ? "−" : "+",
                     std::abs(*rating - *without));
}

/// Both players' ratings in each list, if White gets so many half points.
std::vector<Values> ratings_after(const std::vector<RatingEffect>& effects, int half_points) {
  std::vector<Values> lists;
  lists.reserve(effects.size());
  for (const RatingEffect& effect : effects) {
    const RatingPair& after = effect.with.at(static_cast<std::size_t>(half_points));
    lists.push_back({{"list", effect.list.empty() ? "Estimate" : effect.list},
                     {"of_white", rating_text(after[0], effect.without[0])},
                     {"of_black", rating_text(after[1], effect.without[1])}});
  }
  return lists;
}

/// Names the files that give the choice's result, as in "As the table says."
std::string sources_in_favour(const ReviewChoice& choice, const std::vector<SourceRecord>& records) {
  std::vector<std::string> labels;
  for (const SourceRecord& record : records) {
    const std::string label = source_label(records, record);
    if (choice.ruling && choice.ruling->result == record.result() && std::ranges::count(labels, label) == 0 &&
        labels.size() < 2) {
      labels.push_back(label);
    }
  }
  return labels.empty() ? ""
                        : fmt::format("As {} {}. ", fmt::join(labels, " and "), labels.size() == 1 ? "says" : "say");
}

std::string consequence_of(const ReviewChoice& choice, const GameQuestions& game) {
  static const std::map<std::string_view, std::string_view> fixed = {
      {"copy", "It counts once, as the other game."}, {"own_game", "Both games count."},
      {"same", "A game that both have counts once."}, {"different", "Each keeps its own games."},
      {"accept", "The question is closed."},          {"release", "All the games of its file count."},
      {"withdraw", "The files decide again."}};
  const auto found = fixed.find(choice.id);
  return std::string(found != fixed.end()                                             ? found->second
                     : game.verdict.status || rated_half_points(choice, game.verdict) ? ""
                                                                                      : "Not rated.");
}

Values question_values(const ReviewQuestion& question, const GameQuestions& game,
                       const std::vector<RatingEffect>& effects, std::size_t& key) {
  Values values = {
      {"legend", question_for(question.code, "How should this game count?")}, {"leading", ""}, {"others", ""}};
  const std::size_t leading = question.leading == 0 ? question.choices.size() : question.leading;
  for (std::size_t i = 0; i < question.choices.size(); ++i) {
    const ReviewChoice& choice = question.choices[i];
    Values shown = choice_values(choice, ++key);
    shown["likeliest"] = i == 0 && question.first_is_likeliest;
    shown["hint"] = sources_in_favour(choice, game.records) + consequence_of(choice, game);
    if (const std::optional<int> half_points = rated_half_points(choice, game.verdict)) {
      shown["effects"] = ratings_after(effects, *half_points);
    }
    values[i < leading ? "leading" : "others"].items.push_back(std::move(shown));
  }
  values["has_others"] = leading < question.choices.size();
  return values;
}

/// Names the two events or players that may be the same. It is empty for a doubt about two games.
std::string pair_in_words(Transaction& transaction, const StoredDoubt& doubt) {
  const auto name_of = [&](std::int64_t id) {
    return doubt.subject == "event"
               ? the_one(event_summary(transaction, small_id(id)), "event", id).text(0, "event")
               : the_one(run_query(transaction, "player_details", small_id(id)), "player", id).text(0, "name");
  };
  return doubt.subject == "game" ? ""
                                 : fmt::format("They are '{}' and '{}'.", name_of(doubt.own), name_of(doubt.other));
}

/// The codes of the game's open findings that need a person.
std::vector<std::string> codes_to_review(const ResultTable& findings) {
  std::vector<std::string> codes;
  for (std::size_t row = 0; row < findings.rows.size(); ++row) {
    if (findings.text(row, "open") == "true" && findings.text(row, "severity") == "review") {
      codes.push_back(findings.text(row, "code"));
    }
  }
  return codes;
}

/// A ruling on the result closes all of the game's findings, so the page states each of them, and not only the one
/// that it asks about.
std::vector<Values> problems_of(const GameQuestions& game, const std::vector<std::string>& to_review) {
  std::vector<std::string> codes;
  for (const auto* question : {&game.identity, &game.outcome}) {
    if (*question && !(*question)->code.empty()) {
      codes.push_back((*question)->code);
    }
  }
  if (game.outcome) {
    codes.insert(codes.end(), to_review.begin(), to_review.end());
  }
  std::vector<Values> problems;
  for (auto code = codes.begin(); code != codes.end(); ++code) {
    if (std::find(codes.begin(), code, *code) == code) {
      problems.push_back({{"sentence", sentence_for_code(*code)}});
    }
  }
  return problems;
}

void add_questions(Page& page, Transaction& transaction, GamePlace place, const GameQuestions& game,
                   const std::vector<std::string>& to_review) {
  Values& values = page.values;
  const std::vector<RatingEffect> effects =
      game.verdict.status ? std::vector<RatingEffect>() : rating_effects(transaction, place);
  std::size_t key = 0;
  for (const auto* question : {&game.identity, &game.outcome}) {
    if (*question) {
      values["questions"].items.push_back(question_values(**question, game, effects, key));
    }
  }
  values["problems"] = problems_of(game, to_review);
  const bool is_open = !values["problems"].items.empty();
  const bool two = game.identity && game.outcome;
  if (is_open) {
    page.title = two ? "Two questions about this game" : values["questions"].items.front()["legend"].text;
  }
  values.insert({{"open", is_open},
                 {"two_questions", two},
                 {"item", item_field(place.game, game_versions(transaction, {place.game})[place.game], 0)}});
  if (game.outcome) {
    values["causes"] = cause_options(game.verdict.cause);
  }
  if (game.outcome && !game.verdict.status) {
    const Result own = game.verdict.rating_result;
    values["rating_results"] =
        Values{{"options",
                options_of({{"", "The same result"}, {"1-0", "White won"}, {"1/2-1/2", "A draw"}, {"0-1", "Black won"}},
                           word(own))}};
  }
  if (game.doubt) {
    const StoredDoubt& doubt = *game.doubt;
    Values other = game_in_brief(transaction, doubt.other_game);
    other["result"] = other["result"].text == "*" ? "No result" : other["result"].text;
    other.insert({{"of_table", game.identity->code == "not_in_table"},
                  {"subject", doubt.subject},
                  {"compare", doubt.subject == "game" ? ""
                                                      : fmt::format("/compare/{}s?one={}&other={}", doubt.subject,
                                                                    doubt.own, doubt.other)}});
    values["other_game"] = std::move(other);
  }
}

/// What the files say of the two players' other pairings in the round. A web site says the same on many pages, and only
/// the first of them is named.
ResultTable other_records_of_round(Transaction& transaction, GamePlace place) {
  const ResultTable all = table_of(rest_of_round(transaction, place, most_other_records))
                              .with_columns({"player", "opponent", "mark", "path", "source_id", "game_id"});
  ResultTable distinct{all.columns};
  std::set<std::array<std::string, 3>> said;
  for (std::size_t row = 0; row < all.rows.size(); ++row) {
    if (said.insert({all.text(row, "game_id"), all.text(row, "player"), all.text(row, "mark")}).second) {
      distinct.add(all.rows[row]);
    }
  }
  return distinct;
}

/// Says what the first two of the other pairings are, as in " But early.trf gives Alder, Ann no opponent."
std::string other_pairings_in_words(const ResultTable& others) {
  std::string text;
  std::string first_path;
  std::set<std::string> games;
  for (std::size_t row = 0; row < others.rows.size() && games.size() < 2; ++row) {
    if (games.insert(others.text(row, "game_id")).second) {
      const std::string player = others.text(row, "player");
      const std::string opponent = others.text(row, "opponent");
      const std::string path = others.text(row, "path");
      const std::string subject = games.size() == 1    ? "But " + file_name_of(path)
                                  : path == first_path ? "It also"
                                                       : "And " + file_name_of(path);
      first_path = path;
      text += fmt::format(" {} {}.", subject,
                          opponent.empty() ? fmt::format("gives {} no opponent", player)
                                           : fmt::format("pairs {} with {}", player, opponent));
    }
  }
  return text;
}

/// A table as `explain` prints it, for the details that are folded away.
Values raw_table(std::string heading, const ResultTable& table) {
  return {{"heading", table.rows.empty() ? "" : std::move(heading)},
          {"lines", table.rows.empty() ? std::vector<Values>() : source_lines(render(table, OutputFormat::table))}};
}

}  // namespace

Answer game_page(const Visit& visit) {
  Transaction& transaction = visit.transaction;
  const GamePlace place = find_game(transaction, visit.id);
  if (place.game != visit.id) {
    return redirect(address(fmt::format("/games/{}", place.game), {{"done", visit.request.field("done")}}));
  }
  const Explanation explained = explain(transaction, place.game);
  Values game = game_in_brief(transaction, place.game);
  game.merge(row_values(table_of(game_sides(transaction, place)), 0));
  Page page{.title = game["white"].text + (game["black"].text.empty() ? "" : " – " + game["black"].text),
            .tab = visit.request.field("queue").empty() ? "/events" : "/review",
            .layout = "game",
            .values = queue_position(visit, fmt::format("games/{}", place.game))};
  const std::string rated = game["rated"].text;
  std::vector<std::string> how = {
      plain_word(game["status"].text), plain_word(game["reason"].text), plain_word(game["cause"].text),
      game["rating_result"].text.empty() ? "" : "rated as " + with_halves(game["rating_result"].text)};
  std::erase(how, "");
  game.insert({{"standing", rated == "yes"    ? "Rated"
                            : rated == "hold" ? "On hold"
                                              : "Not rated"},
               {"how", capitalized(fmt::format("{}", fmt::join(how, ", ")))}});
  game["result"] = game["result"].text == "*" ? "" : game["result"].text;
  page.values["game"] = std::move(game);
  page.values["retired"] = explained.retired;

  const ResultTable findings = table_of(run_query(transaction, "game_findings", place.event, place.game));
  std::vector<Values> details;
  if (!explained.retired) {
    const GameQuestions questions = questions_about(transaction, place);
    const std::vector<std::string> to_review = codes_to_review(findings);
    add_questions(page, transaction, place, questions, to_review);
    const std::string pair = questions.doubt ? pair_in_words(transaction, *questions.doubt) : "";
    page.values["said"] = pair.empty() ? sources_in_words(questions.records) : pair;
    page.values["evidence"] = evidence_values(questions.records);
    details = quoted_records(questions.records);
    if (questions.verdict.rated == Rated::hold && !questions.doubt) {
      const ResultTable others = other_records_of_round(transaction, place);
      page.add_section(table_section("What else these players have in this round", others));
      if (std::ranges::count(to_review, "tables_disagree") != 0) {
        page.values["said"].text += other_pairings_in_words(others);
      }
    }
  }
  for (std::size_t row = 0; row < findings.rows.size(); ++row) {
    if (findings.text(row, "open") == "true") {
      page.values["notes"].items.push_back({{"text", plain_message(findings.text(row, "message"))}});
    }
  }
  const ResultTable decisions = table_of(decisions_about_game(transaction, place.event, place.game));
  for (std::size_t row = 0; row < decisions.rows.size(); ++row) {
    page.values["decisions"].items.push_back(decision_values(decisions, row));
  }
  page.values.insert({{"has_notes", page.values.contains("notes")}, {"has_decisions", !decisions.rows.empty()}});
  details.push_back(raw_table("The rules that decided", rules_table(explained)));
  details.push_back(raw_table("How the files were matched",
                              table_of(run_query(transaction, "game_matches", place.event, place.game))));
  details.push_back(raw_table("Findings", findings.with_columns({"severity", "code", "open", "accepted_by"})));
  details.push_back(raw_table("History", table_of(run_query(transaction, "game_history", place.event, place.game))));
  page.values["quoted"] = std::move(details);
  return page;
}

Answer finding_page(const Visit& visit) {
  Transaction& transaction = visit.transaction;
  const ResultTable finding = the_one(finding_details(transaction, visit.id), "finding", visit.id);
  const std::string code = finding.text(0, "code");
  const bool is_open = finding.text(0, "open") == "true";
  const bool holds_games = holds_games_of_file(code);
  const bool is_reject = !list_rejects(transaction, {.ids = {visit.id}}, 1).empty();
  Page page{.title = !is_open    ? "This question is closed"
                     : is_reject ? "Can this be left out?"
                                 : question_for(code, "Can this be left as it is?"),
            .tab = "/review",
            .layout = "finding",
            .values = queue_position(visit, fmt::format("findings/{}", visit.id))};
  page.values.merge(row_values(finding, 0));
  page.values.insert({{"file", file_name_of(finding.text(0, "path"))},
                      {"sentence", sentence_for_code(code)},
                      {"detail", plain_message(finding.text(0, "message"))},
                      {"is_reject", is_reject}});
  if (is_open) {
    Values choice = choice_values(choices_for_several(code, false, false).front(), 1);
    choice["label"] = is_reject ? "Yes, dismiss it" : holds_games ? choice["label"].text : "Yes, leave it as it is";
    choice["hint"] = holds_games ? "Its games count from now on." : "The question is closed, and no game changes.";
    page.values["questions"] = Values{{"leading", std::move(choice)}};
    page.values["item"] = item_field(0, "", visit.id);
  }
  for_each_rejected_record(transaction, {.ids = {visit.id}}, [&](const RejectedRecord& record) {
    // Cutting at a line's end keeps the last character whole.
    const std::string_view bytes = record.bytes;
    const bool cut = bytes.size() > reject_bytes_shown;
    page.values["quoted"] =
        Values{{"heading", cut ? "The start of what could not be read" : "What could not be read"},
               {"lines",
                source_lines(cut ? bytes.substr(0, std::min(bytes.rfind('\n', reject_bytes_shown), reject_bytes_shown))
                                 : bytes)}};
  });
  if (const std::string source = finding.text(0, "source_id"); !source.empty() && !is_reject) {
    const ResultTable events = table_of(events_of_sources(transaction, {std::stoi(source)}));
    page.add_section(table_section("Events in this file", events));
    if (holds_games && !events.rows.empty()) {
      constexpr int games_shown = 15;
      const QueryRows games =
          games_of_event(transaction, std::stoi(events.text(0, "event_id")), {.limit = games_shown}).rows;
      page.add_section(table_section(
          "The first games, as they were read",
          table_of(games).with_columns({"round", "white", "black", "result", "game_id", "white_id", "black_id"})));
    }
  }
  return page;
}

}  // namespace walkover::web
