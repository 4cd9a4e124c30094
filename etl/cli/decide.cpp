#include <fmt/core.h>

#include <cstdlib>
#include <map>
#include <string>
#include <vector>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/stored.hpp"
#include "input/encoding.hpp"
#include "input/spelling.hpp"
#include "input/tables/delimited.hpp"
#include "input/text.hpp"
#include "input/yaml.hpp"
#include "pipeline/rulings.hpp"
#include "readers/vocabulary.hpp"
#include "rules/statement.hpp"

namespace walkover {
namespace {

/// One decision, as typed or as a row of a file gives it.
struct DecisionRequest {
  using Fields = std::map<std::string, std::string, std::less<>>;

  std::uint32_t line = 0;
  GameId game = 0;
  std::optional<Ruling> ruling;
  bool withdraw = false;
  std::string accept;
  std::int64_t finding = 0;
  Signature signature;
  std::string seen;  ///< The game's version as `review` printed it; empty if the row has none.

  void carry_out(Rulings& rulings) const;
};

/// The names of a decision's options, which are also the columns of a file of decisions.
Words request_fields() {
  static constexpr std::string_view names[] = {"game_id", "result", "rating_result", "played", "rated",
                                               "reason",  "cause",  "withdraw",      "accept", "finding",
                                               "who",     "why",    "status",        "points", "seen"};
  return names;
}

std::string_view field(const DecisionRequest::Fields& fields, std::string_view name) {
  const auto found = fields.find(name);
  return found == fields.end() ? std::string_view() : trim(found->second);
}

template <typename Enum>
std::optional<Enum> read_word(const DecisionRequest::Fields& fields, std::string_view name) {
  std::string text = fold(field(fields, name));
  std::replace(text.begin(), text.end(), ' ', '_');
  const auto value = from_word<Enum>(text == "true" ? "yes" : text == "false" ? "no" : text);
  if (!value && !text.empty()) {
    throw UsageError(
        fmt::format("'{}' is not known for {}; {}", field(fields, name), name, suggest(text, words_of(Enum{}))));
  }
  return value;
}

std::optional<Points> read_points(DecisionRequest::Fields fields) {
  if (const std::string_view text = field(fields, "points"); text == "½" || text == "1/2" || text == "0,5") {
    fields["points"] = "0.5";
  }
  return read_word<Points>(fields, "points");
}

/// Accepts any spelling that a source may use, and the apostrophe with which spreadsheets keep `+/-` as text.
std::optional<Result> read_result(const DecisionRequest::Fields& fields, std::string_view name) {
  std::string_view text = field(fields, name);
  text.remove_prefix(text.starts_with('\'') ? 1 : 0);
  if (text.empty() || from_word<Result>(text)) {
    return from_word<Result>(text);
  }
  static const Vocabulary vocabulary;
  const auto marks = vocabulary.result(text);
  const Result result = marks ? statement_of(marks->white, marks->black).result : Result::none;
  if (result == Result::none) {
    throw UsageError(fmt::format("'{}' is no result; {}", text, suggest("", words_of(Result{}))));
  }
  return result;
}

/// A file may have nothing but a column of ids, with the rest given as options.
bool names_ids(const Row& row) {
  const std::string words = fold_words(row.text(" "));
  return words == "game" || words == "game id" || words == "finding" || words == "finding id";
}

/// A column of the user's own, such as Remarks, is passed over. One that is nearly a known name is refused, since its
/// cells would be lost.
std::vector<std::string> read_header(const Row& header) {
  std::vector<std::string> names;
  for (const Cell& cell : header.cells) {
    std::string name = fold_words(cell.text);
    std::replace(name.begin(), name.end(), ' ', '_');
    name = name == "game" ? "game_id" : name == "finding_id" ? "finding" : name;
    const bool known = find_word(request_fields(), name).has_value();
    const auto is_misspelt = [&](std::string_view field) {
      return edit_distance(name, field) <= (field.size() > 5 ? 2U : 1U);
    };
    if (!known && !name.empty()) {
      if (std::ranges::any_of(request_fields(), is_misspelt)) {
        throw UsageError(fmt::format("the column '{}' is not known; {}", cell.text, suggest(name, request_fields())));
      }
      say(fmt::format("The column '{}' is not used.", excerpt(cell.text)));
    }
    if (known && std::find(names.begin(), names.end(), name) != names.end()) {
      throw UsageError(fmt::format("the column '{}' is there twice; keep one", cell.text));
    }
    names.push_back(std::move(name));
  }
  return names;
}

void DecisionRequest::carry_out(Rulings& rulings) const {
  if (ruling) {
    rulings.rule(game, *ruling, signature);
  } else if (withdraw) {
    rulings.withdraw(game, signature);
  } else if (finding != 0) {
    rulings.accept(finding, signature);
  } else {
    rulings.accept(game, accept, signature);
  }
}

/// Throws UsageError unless the fields are one whole decision.
DecisionRequest read_request(const DecisionRequest::Fields& fields) {
  const Ruling ruling{read_result(fields, "result"),
                      read_result(fields, "rating_result"),
                      read_word<Played>(fields, "played"),
                      read_word<Rated>(fields, "rated"),
                      read_word<Reason>(fields, "reason"),
                      read_word<Cause>(fields, "cause"),
                      0,
                      read_word<Status>(fields, "status"),
                      read_points(fields)};
  const bool rules = ruling.result || ruling.rating_result || ruling.played || ruling.rated || ruling.reason ||
                     ruling.cause || ruling.status || ruling.points;
  const auto id = [&](std::string_view name, std::string_view thing) {
    return field(fields, name).empty() ? 0 : id_of(field(fields, name), thing);
  };
  DecisionRequest request{.game = id("game_id", "a game"),
                          .ruling = rules ? std::optional(ruling) : std::nullopt,
                          .withdraw = read_word<Played>(fields, "withdraw") == Played::yes,
                          .accept = std::string(field(fields, "accept")),
                          .finding = id("finding", "a finding"),
                          .signature = {std::string(field(fields, "who")), std::string(field(fields, "why"))},
                          .seen = std::string(field(fields, "seen"))};
  const std::array kinds = {rules, request.withdraw, !request.accept.empty(), request.finding != 0};
  if (std::count(kinds.begin(), kinds.end(), true) != 1) {
    throw UsageError(
        "a decision is one of: a ruling (result, played, rated, cause...), withdraw, accept or finding; give exactly "
        "one");
  }
  if ((request.game == 0) == (request.finding == 0)) {
    throw UsageError("a decision is about a game or a finding; give the id of one of them");
  }
  if (request.signature.who.empty() || request.signature.why.empty()) {
    throw UsageError(fmt::format("a decision is kept with who took it and why; add '{}'",
                                 request.signature.why.empty() ? "why" : "who"));
  }
  return request;
}

/// Reads a CSV file. `defaults` fill the cells that it lacks. Throws Failure with file and line.
std::vector<DecisionRequest> read_requests(const std::string& path, const DecisionRequest::Fields& defaults) {
  const std::string text = read_config_file(path, max_table_bytes >> 20U);
  std::vector<DecisionRequest> requests;
  std::map<GameId, std::uint32_t> ruled;
  std::uint32_t line = 0;
  try {
    const Sheet sheet = read_delimited(text, (likely_separators(text) + ',').front());
    std::vector<std::string> names;
    for (const Row& row : sheet.rows()) {
      line = row.line;
      if (names.empty()) {
        // Titles may stand above the header.
        names = row.filled() > 1 || names_ids(row) ? read_header(row) : names;
        continue;
      }
      DecisionRequest::Fields fields = defaults;
      for (std::size_t i = 0; i < row.cells.size(); ++i) {
        if (row[i].text.empty()) {
          continue;
        }
        if (i >= names.size() || names[i].empty()) {
          throw UsageError(fmt::format("'{}' stands under no column; put a text that has the separator in quotes",
                                       excerpt(row[i].text)));
        }
        fields[names[i]] = row[i].text;
      }
      requests.push_back(read_request(fields));
      requests.back().line = line;
      const DecisionRequest& request = requests.back();
      if ((request.ruling || request.withdraw) && !ruled.emplace(request.game, line).second) {
        throw UsageError(
            fmt::format("game {} is also decided on line {}; keep one of the two", request.game, ruled[request.game]));
      }
    }
  } catch (const UsageError& fault) {
    throw Failure(at_place(path, line, fault.what()));
  } catch (const BadFile& fault) {
    throw Failure(at_place(path, fault.line(), fault.what()));
  }
  if (requests.empty()) {
    throw Failure(
        at_place(path, 0, "there is no decision; write a header such as game_id,result,who,why and a row for each"));
  }
  return requests;
}

/// The options have the names of the file's columns.
DecisionRequest::Fields decision_fields(const Arguments& arguments) {
  DecisionRequest::Fields fields;
  for (const std::string_view name : request_fields()) {
    std::string option(name);
    std::replace(option.begin(), option.end(), '_', '-');
    // --seen is one version for all the games together, unlike the column `seen`, so it is checked separately.
    if (arguments.has(option) && name != "seen") {
      fields[std::string(name)] = name == "withdraw" ? "yes" : decode(arguments.value(option).value_or("")).text;
    }
  }
  if (!arguments.operands.empty()) {
    fields["game_id"] = arguments.operands.front();
  }
  return fields;
}

int run_decide_command(const Arguments& arguments) {
  DecisionRequest::Fields fields = decision_fields(arguments);
  fields.try_emplace("who", who_of(arguments));
  const auto file = arguments.value("file");
  const std::vector<DecisionRequest> requests = file ? read_requests(*file, fields) : std::vector{read_request(fields)};
  return change_by_decision("decide", arguments, [&](Run& run) {
    Subjects subjects;
    for (const DecisionRequest& request : requests) {
      subjects.games.push_back(request.game);
    }
    require_as_seen(run, subjects);
    const std::map<GameId, std::string> versions = game_versions(run.transaction(), subjects.games);
    Rulings rulings(run);
    for (const DecisionRequest& request : requests) {
      try {
        if (!request.seen.empty() && (!versions.contains(request.game) || versions.at(request.game) != request.seen)) {
          throw Failure(fmt::format("game {} has changed since it was seen, so nothing was recorded; look at it again",
                                    request.game));
        }
        request.carry_out(rulings);
      } catch (const Failure& failure) {
        throw Failure(file ? at_place(*file, request.line, failure.what()) : failure.what());
      }
    }
    return fmt::format("Decisions recorded: {}.{}", requests.size(), rulings.apply());
  });
}

}  // namespace

Command decide_command() {
  return {.name = "decide",
          .summary = "Record or withdraw a ruling, or accept a finding",
          .usage = "[GAME]",
          .example = "walkover decide 17 --result +/- --cause absent --why \"arbiter's letter\"",
          .options = with_decision_options(
              {{"result", "SCORE", "1-0, 0-1, 1/2-1/2, +/-, -/+, -/-, 0-0, 1/2-0, 0-1/2 or *"},
               {"rating-result", "SCORE", "The result for rating, if it differs"},
               {"played", "ANSWER", "yes, no or unknown; default: what the result says"},
               {"rated", "ANSWER", "yes, no or hold; default: yes if played"},
               {"reason", "REASON", "As in chess.reasons"},
               {"cause", "CAUSE", "Such as absent, late, illness, withdrawal or device"},
               {"status", "STATUS", "For a round with no opponent: half_point_bye, forfeit_win and so on"},
               {"points", "POINTS", "For such a round: 0, 0.5 or 1; default: what the status says"},
               {"withdraw", "", "Withdraw the game's ruling"},
               {"accept", "CODE", "Close the game's finding; its verdict stays"},
               {"finding", "ID", "Close a finding by its id, with no GAME"},
               {"file", "CSV", "A decision a row, under game_id and the options' names"}}),
          .run = run_decide_command};
}

}  // namespace walkover
