#include "readers/pgn/outcome.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "input/text.hpp"
#include "readers/pgn/tokens.hpp"

namespace walkover::pgn {
namespace {

/// Longer comments are notes on the game, and a word such as "forfeit" in them says nothing about its ending.
constexpr std::size_t longest_closing = 400;
constexpr std::size_t longest_reason = 2000;
/// Up to this many plies may have been entered only so that a forfeit could be saved.
constexpr std::size_t most_token_plies = 10;

/// A comment without its commands, such as [%clk 0:01:00].
std::string prose_of(std::string_view comment) {
  std::string prose;
  while (!(comment = trim(comment)).empty()) {
    const std::size_t command = std::min(comment.find("[%"), comment.size());
    prose.append(comment.substr(0, command));
    comment.remove_prefix(std::min(comment.find(']', command), comment.size() - 1) + 1);
  }
  return prose;
}

bool is_forfeit(Marks marks) {
  return marks.white == Mark::forfeit_win || marks.white == Mark::forfeit_loss || marks.white == Mark::forfeit_draw;
}

/// Compares only the points, because standard PGN has to write the forfeit "+/-" as "1-0".
bool same_points(Marks a, Marks b) {
  return points_of(a.white) == points_of(b.white) && points_of(a.black) == points_of(b.black);
}

Marks marks_stated(const Statement& statement) {
  const bool forfeit = statement.ending == Ending::forfeit;
  const Mark win = forfeit ? Mark::forfeit_win : Mark::win;
  return {statement.winner == Winner::white ? win : mirror(win), statement.winner == Winner::black ? win : mirror(win)};
}

/// The tag outranks a comment, unless it says no more than "normal", or the comment explains the missing moves.
Statement combine(Statement tag, const Statement& comment) {
  if (comment.ending != Ending::unstated &&
      (tag.ending == Ending::unstated || tag.ending == Ending::normal || comment.ending == Ending::moves_lost)) {
    tag.ending = comment.ending;
  }
  tag.cause = tag.cause == Cause::unstated ? comment.cause : tag.cause;
  tag.winner = comment.winner == Winner::unstated ? tag.winner : comment.winner;
  return tag;
}

bool is_drawn(Ending ending) {
  return ending == Ending::agreement || ending == Ending::repetition || ending == Ending::stalemate ||
         ending == Ending::fifty_moves || ending == Ending::dead_position;
}

void report_contradiction(Marks stated, Record& record) {
  constexpr std::string_view results[] = {"both players lost", "Black won", "the game was drawn", "White won"};
  const int white = half_points(points_of(stated.white));
  const int black = half_points(points_of(stated.black));
  const std::size_t place = white > black ? 3 : white < black ? 1 : white > 0 ? 2 : 0;
  record.findings.push_back(
      {"comment_contradicts_result", Severity::review,
       fmt::format("the record's words say that {}, but its result does not; find out which is right",
                   results[place])});
}

/// Takes the result that the record's words state if it has no other, and else compares the two.
void compare_result(Marks stated, Record& record, Outcome& outcome) {
  if (outcome.marks.white == Mark::pending) {
    outcome.marks = stated;
    if (record.moves.size() >= 2) {
      record.advise("result_from_comment",
                    "only a comment or the Termination gives the result, and it is taken; put it in the Result tag");
    }
  } else if (!same_points(stated, outcome.marks)) {
    report_contradiction(stated, record);
  }
}

/// The result that a statement implies; nothing where it leaves the record's own result open.
std::optional<Marks> result_implied(const Statement& statement, const Record& record, Marks written) {
  const bool played = record.moves.size() >= 2;
  if (statement.winner == Winner::unstated) {
    return played && is_drawn(statement.ending) ? std::optional(Marks{Mark::draw, Mark::draw}) : std::nullopt;
  }
  // A player who has left may come back. "White lost on time" fits a draw too, if the opponent cannot mate.
  const bool decisive = statement.ending == Ending::checkmate || statement.ending == Ending::resignation;
  const bool open = written.white == Mark::pending ? !decisive && statement.ending != Ending::time
                                                   : !decisive && (points_of(written.white) == Points::half ||
                                                                   points_of(written.black) == Points::half);
  return played && open ? std::nullopt : std::optional(marks_stated(statement));
}

std::string_view tag_value(const Record& record, std::string_view name) {
  const auto tag = std::ranges::find(record.tags, name, &Tag::name);
  return tag == record.tags.end() ? "" : tag->value;
}

Marks marks_of(Result result) {
  const auto mark = [&](Points points) {
    constexpr Mark plain[] = {Mark::pending, Mark::loss, Mark::draw, Mark::win};
    const auto place = static_cast<std::size_t>(points);
    return walkover::is_forfeit(result) ? as_forfeit(plain[place]) : plain[place];
  };
  return {mark(white_points(result)), mark(black_points(result))};
}

}  // namespace

std::string_view nearest_token(Result result) {
  const int white = half_points(white_points(result));
  const int black = half_points(black_points(result));
  return white > black ? "1-0" : white < black ? "0-1" : white > 0 ? "1/2-1/2" : "*";
}

std::optional<Verdict> read_verdict_tags(Record& record) {
  if (!record.has_tag("FideResult")) {
    return std::nullopt;
  }
  std::string fault;
  const auto read = [&]<typename Enum>(std::string_view name, Enum& value, bool required) {
    const std::string_view text = tag_value(record, name);
    if (const auto known = from_word<Enum>(text)) {
      value = *known;
    } else if (required || !text.empty()) {
      fault = fmt::format("{} is '{}', which is none of its words", name, excerpt(text));
    }
  };
  Verdict tagged;
  read("FideResult", tagged.result, true);
  read("Played", tagged.played, true);
  read("Rated", tagged.rated, true);
  read("Reason", tagged.reason, true);
  read("Cause", tagged.cause, false);
  read("RatingResult", tagged.rating_result, false);
  const auto agrees = [&](std::string_view token) {
    return token == nearest_token(tagged.result) ||
           (tagged.rating_result != Result::none && token == nearest_token(tagged.rating_result));
  };
  if (fault.empty()) {
    fault = contradiction(tagged);
  }
  if (fault.empty() &&
      !(agrees(record.value(Field::result)) && std::ranges::all_of(record.markers, agrees, &Record::Marker::text))) {
    fault = fmt::format("FideResult is {}, which the game's result is not", word(tagged.result));
  }
  if (fault.empty()) {
    return tagged;
  }
  record.findings.push_back({"verdict_tags_ignored", Severity::review,
                             fmt::format("the verdict in the tags is not used: {}; correct or remove them", fault)});
  return std::nullopt;
}

Outcome outcome_of(const Verdict& tagged) {
  return {.marks = marks_of(tagged.result),
          .ending = from_word<Ending>(word(tagged.reason)).value_or(Ending::unstated),
          .cause = tagged.cause,
          .exported = ExportedVerdict{tagged.rating_result, tagged.played, tagged.rated, tagged.reason}};
}

Outcome OutcomeReader::read(Record& record) {
  Outcome outcome = read_result(record);
  const bool short_record = record.moves.size() < 2;
  Statement statement = read_termination(record);
  const Closing closing = read_closing_comment(record);
  statement = combine(statement, short_record ? read_reason(record) : closing.statement);
  const std::size_t findings = record.findings.size();
  const bool has_result = outcome.marks.white != Mark::pending;
  if (closing.result) {
    compare_result(*closing.result, record, outcome);
  }
  // One contradiction is enough to report.
  if (statement != Statement{} && (!has_result || record.findings.size() == findings)) {
    if (const auto implied = result_implied(statement, record, outcome.marks)) {
      compare_result(*implied, record, outcome);
    }
  }
  outcome.ending = statement.ending;
  outcome.cause = statement.cause;
  return outcome;
}

Outcome OutcomeReader::read_result(Record& record) const {
  Outcome outcome;
  const std::string_view written = record.value(Field::result);
  if (const auto standard = standard_result(written)) {
    outcome.marks = *standard;
  } else if (const auto other = vocabulary_.result(written)) {
    outcome.marks = *other;
  } else if (vocabulary_.is_evaluation(written)) {
    record.advise("evaluation_as_result", fmt::format("the Result '{}' judges a position and is no result; write 1-0 "
                                                      "or 0-1 for a win, and +/- or -/+ for a forfeit",
                                                      excerpt(written)));
  } else {
    record.findings.push_back({"unknown_result", Severity::review,
                               fmt::format("the Result '{}' is not a known spelling; correct it, or add it to a "
                                           "vocabulary file",
                                           excerpt(written))});
  }
  for (const Record::Marker& marker : record.markers) {
    if (marker.marks.white == Mark::pending) {
      continue;
    }
    const bool stated = outcome.marks.white != Mark::pending;
    if (stated && !same_points(outcome.marks, marker.marks)) {
      outcome.marker_differs = true;
    } else if (!stated || is_forfeit(marker.marks)) {
      outcome.marks = marker.marks;
    }
  }
  return outcome;
}

Statement OutcomeReader::read_termination(const Record& record) {
  std::string_view text = record.value(Field::termination);
  text = text.empty() ? record.value(Field::icc_result) : text;
  if (text != last_termination_) {
    last_termination_ = text;
    last_statement_ = vocabulary_.termination(text).value_or(Statement{});
  }
  if (record.moves.size() < 2 && last_statement_ == Statement{} && !text.empty()) {
    return vocabulary_.reason(text).value_or(Statement{});
  }
  return last_statement_;
}

Statement OutcomeReader::read_reason(const Record& record) const {
  std::string words = record.stray;
  for (const std::string_view comment : record.comments) {
    if (const std::string prose = prose_of(comment); !prose.empty()) {
      words.append(words.empty() ? "" : "; ").append(prose);
    }
  }
  return words.empty() || words.size() > longest_reason ? Statement{} : vocabulary_.reason(words).value_or(Statement{});
}

OutcomeReader::Closing OutcomeReader::read_closing_comment(const Record& record) const {
  Closing closing;
  for (std::size_t i = record.comments.size(); i > record.first_closing_comment(); --i) {
    std::string prose = record.comments[i - 1].size() > longest_closing ? "" : prose_of(record.comments[i - 1]);
    if (prose.empty()) {
      continue;
    }
    // Servers name the player where others name the colour.
    for (const Field side : {Field::white, Field::black}) {
      if (const std::string name = fmt::format("{} ", record.value(side)); prose.starts_with(name)) {
        prose.replace(0, name.size() - 1, name_of(side));
        break;
      }
    }
    const std::optional<Marks> result = vocabulary_.closing_result(prose);
    closing.result = closing.result ? closing.result : result;
    std::optional<Statement> statement = vocabulary_.closing_comment(prose);
    // After a real game, a forfeit that is mentioned in passing is most likely another game's. After any move, "+/-" is
    // an evaluation.
    const bool sign = !result && vocabulary_.result(prose);
    if (!statement && !sign &&
        (record.moves.size() <= most_token_plies || (result && is_forfeit(*result)) ||
         vocabulary_.is_forfeit_phrase(prose))) {
      statement = vocabulary_.reason(prose);
      statement = statement && statement->ending == Ending::forfeit ? statement : std::nullopt;
    }
    if (statement && closing.statement == Statement{}) {
      closing.statement = *statement;
    }
  }
  return closing;
}

}  // namespace walkover::pgn
