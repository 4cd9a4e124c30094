#include "readers/table/exported_row.hpp"

#include <fmt/core.h>

#include <algorithm>

#include <utility>
#include "input/text.hpp"

namespace walkover {

bool read_exported_verdict(const Row& row, const Header& header, Section::Result& result) {
  const std::vector<Cell>& labels = header.row->cells;
  const auto column = [&](std::string_view label) { return std::ranges::find(labels, label, &Cell::text); };
  if (column("pgn_result") == labels.end() || column("colours_known") == labels.end()) {
    return false;
  }
  const auto text = [&](std::string_view label) -> const std::string& {
    return row[static_cast<std::size_t>(column(label) - labels.begin())].text;
  };
  Claim& claim = result.claim;
  claim.ending = from_word<Ending>(text("reason")).value_or(Ending::unstated);
  claim.cause = from_word<Cause>(text("cause")).value_or(Cause::unstated);
  claim.category = from_word<Category>(text("category")).value_or(Category::board);
  claim.colour = fold(text("colours_known")) == "false" ? Colour::unknown : claim.colour;
  if (text("rated") == "no") {
    claim.mark = as_unrated(claim.mark);
    claim.opponent_mark = as_unrated(claim.opponent_mark);
  }
  const auto hold = [&](std::string_view why) {
    result.findings.push_back({"exported_unsettled", Severity::review,
                               fmt::format("{}; record a ruling, or import the export as PGN", why), row.line});
  };
  if (text("rated") == "hold" && text("reason") != "pending") {
    hold("this game was on hold in the database that exported it");
  } else if (!text("rating_result").empty() && text("rating_result") != text("result")) {
    hold("this game is rated with another result than the standings have");
  }
  return true;
}

void read_exported_scale(const Row& row, const Header& header, Side side, Entry& entry) {
  const std::vector<Cell>& labels = header.row->cells;
  const auto scale =
      std::ranges::find(labels, side == Side::first ? "white_rating_scale" : "black_rating_scale", &Cell::text);
  if (scale != labels.end() && row[static_cast<std::size_t>(scale - labels.begin())].text == "national") {
    entry.details.emplace_back(word(Field::national_rating), std::to_string(std::exchange(entry.rating, 0)));
  }
}

}  // namespace walkover
