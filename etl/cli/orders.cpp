#include "cli/orders.hpp"

#include <fmt/core.h>

#include "cli/log.hpp"
#include "cli/stored.hpp"
#include "input/spelling.hpp"
#include "input/tables/delimited.hpp"
#include "input/text.hpp"
#include "input/yaml.hpp"
#include "readers/vocabulary.hpp"
#include "rules/statement.hpp"

namespace walkover {
namespace {

std::string_view field(const Order::Fields& fields, std::string_view name) {
  const auto found = fields.find(name);
  return found == fields.end() ? std::string_view() : trim(found->second);
}

template <typename Enum>
std::optional<Enum> read_word(const Order::Fields& fields, std::string_view name) {
  std::string text = fold(field(fields, name));
  std::replace(text.begin(), text.end(), ' ', '_');
  const auto value = from_word<Enum>(text == "true" ? "yes" : text == "false" ? "no" : text);
  if (!value && !text.empty()) {
    throw UsageError(
        fmt::format("'{}' is not known for {}; {}", field(fields, name), name, suggest(text, words_of(Enum{}))));
  }
  return value;
}

std::optional<Points> read_points(Order::Fields fields) {
  if (const std::string_view text = field(fields, "points"); text == "½" || text == "1/2" || text == "0,5") {
    fields["points"] = "0.5";
  }
  return read_word<Points>(fields, "points");
}

/// Any spelling that a source may use. Spreadsheets keep `+/-` as text by an apostrophe before it.
std::optional<Result> read_result(const Order::Fields& fields, std::string_view name) {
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
    const bool known = find_word(order_fields(), name).has_value();
    const auto is_misspelt = [&](std::string_view field) {
      return edit_distance(name, field) <= (field.size() > 5 ? 2U : 1U);
    };
    if (!known && !name.empty()) {
      if (std::ranges::any_of(order_fields(), is_misspelt)) {
        throw UsageError(fmt::format("the column '{}' is not known; {}", cell.text, suggest(name, order_fields())));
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

}  // namespace

Words order_fields() {
  static constexpr std::string_view names[] = {"game_id", "result", "rating_result", "played", "rated",
                                               "reason",  "cause",  "withdraw",      "accept", "finding",
                                               "who",     "why",    "status",        "points", "seen"};
  return names;
}

void Order::carry_out(Rulings& rulings) const {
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

Order read_order(const Order::Fields& fields) {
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
  Order order{.game = id("game_id", "a game"),
              .ruling = rules ? std::optional(ruling) : std::nullopt,
              .withdraw = read_word<Played>(fields, "withdraw") == Played::yes,
              .accept = std::string(field(fields, "accept")),
              .finding = id("finding", "a finding"),
              .signature = {std::string(field(fields, "who")), std::string(field(fields, "why"))},
              .seen = std::string(field(fields, "seen"))};
  const std::array kinds = {rules, order.withdraw, !order.accept.empty(), order.finding != 0};
  if (std::count(kinds.begin(), kinds.end(), true) != 1) {
    throw UsageError(
        "a decision is one of: a ruling (result, played, rated, cause...), withdraw, accept or finding; give exactly "
        "one");
  }
  if ((order.game == 0) == (order.finding == 0)) {
    throw UsageError("a decision is about a game or a finding; give the id of one of them");
  }
  if (order.signature.who.empty() || order.signature.why.empty()) {
    throw UsageError(fmt::format("a decision is kept with who took it and why; add '{}'",
                                 order.signature.why.empty() ? "why" : "who"));
  }
  return order;
}

std::vector<Order> read_orders(const std::string& path, const Order::Fields& defaults) {
  const std::string text = read_config_file(path, max_table_bytes >> 20U);
  std::vector<Order> orders;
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
      Order::Fields fields = defaults;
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
      orders.push_back(read_order(fields));
      orders.back().line = line;
      const Order& order = orders.back();
      if ((order.ruling || order.withdraw) && !ruled.emplace(order.game, line).second) {
        throw UsageError(
            fmt::format("game {} is also decided on line {}; keep one of the two", order.game, ruled[order.game]));
      }
    }
  } catch (const UsageError& fault) {
    throw Failure(at_place(path, line, fault.what()));
  } catch (const BadFile& fault) {
    throw Failure(at_place(path, fault.line(), fault.what()));
  }
  if (orders.empty()) {
    throw Failure(
        at_place(path, 0, "there is no decision; write a header such as game_id,result,who,why and a row for each"));
  }
  return orders;
}

}  // namespace walkover
