#include "report/rating_check.hpp"

#include <fmt/format.h>

#include "model/error.hpp"

namespace walkover {

RatingCheck check_for_rating(const Summary& summary, const match::Register& members) {
  RatingCheck check;
  const auto add = [&](const ResultTable::Cell& event, std::string_view code, bool blocks, std::string message) {
    check.table.add({event, code, blocks, std::move(message)});
    check.blocking += blocks ? 1 : 0;
  };
  for (const Notice& notice : summary.notices) {
    if (notice.severity == Severity::review || notice.code == future_date_code) {
      add({}, notice.code, true, at_place(notice.file, notice.line, notice.message));
    }
  }
  for (const auto& [event, rated, held, undated, players] : summary.events) {
    const std::string name = event.section.empty() ? event.name : fmt::format("{}, {}", event.name, event.section);
    if (held > 0) {
      add(name, "held_games", true,
          fmt::format("games on hold or without a result: {}; complete or correct the report", held));
    }
    if (undated > 0) {
      add(name, "undated", true,
          fmt::format("games with no month, which belong to no period: {}; add the event's dates", undated));
    }
    int without_id = 0;
    for (const PlayerName& player : players) {
      without_id += player.fide_id == 0 && player.national_id.empty() ? 1 : 0;
      if (!members.members().empty() && members.membership_of(player).member.empty()) {
        const std::vector<match::LikelyMember> likely = members.likely_members(player);
        add(name, "no_member", true,
            fmt::format("'{}' is not in the register; {}", player.name,
                        likely.empty() ? "add the member's id"
                                       : fmt::format("add the id if it is {}, {}", likely.front().member->id,
                                                     likely.front().member->name)));
      }
    }
    if (without_id > 0 && members.members().empty()) {
      add(name, "no_ids", false, fmt::format("players without an id, who are known by name alone: {}", without_id));
    }
  }
  if (std::ranges::none_of(summary.events, [](const EventRead& one) { return one.rated + one.held > 0; })) {
    add({}, "no_games", true, "there is no played game to rate; send the file that has the results");
  }
  return check;
}

}  // namespace walkover
