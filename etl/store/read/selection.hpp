#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "db/database.hpp"
#include "model/category.hpp"
#include "model/date.hpp"

namespace walkover {

/// Which pairings a report is about. They must fit every part that is given, and any one value of a part.
///
/// A pairing with no day of its own counts on its event's last day. One that is dated only to a month or a year is
/// selected when all of that lies in the range, so that ranges which do not overlap never share a game.
struct Selection {
  Date from;  ///< A month or a year means its first day.
  Date to;    ///< A month or a year means its last day.
  std::vector<std::int32_t> events;
  std::vector<std::string> federations;  ///< Of either player, at the time.
  std::vector<std::int32_t> players;
  std::vector<Category> categories;
  /// "standard", "rapid", "blitz" or "unknown". Only the audit's conditions take these into account.
  std::vector<std::string_view> kinds;

  bool operator==(const Selection&) const = default;
};

inline constexpr std::array<std::string_view, 4> audited_kinds = {"standard", "rapid", "blitz", "unknown"};

/// Gives sorts more memory, since a selection may have all the games.
void plan_for_selections(Transaction& transaction);

/// An SQL condition on the row of walkover.pairings called `pairing`; "true" for an empty selection. It has no
/// parameters, so CopyOut can take it. Leaving out byes and retired pairings is the caller's job.
std::string pairing_condition(const Selection& selection, std::string_view pairing);

/// The part of the selection that is about people, on a row called `row` that has player_id and federation.
std::string player_condition(const Selection& selection, std::string_view row);

/// Who belongs to the selected federations in which event, as an SQL array. Finding out takes as long as a whole
/// audit query, so it pays to do it once.
std::string federation_members(Transaction& transaction, const Selection& selection);

/// `pairing_condition` for a row of chess.audit_pairings. `members` is from `federation_members`, or empty.
std::string audit_pairing_condition(const Selection& selection, std::string_view row, std::string_view members);
/// The same for a row of chess.audit_rounds, where it is the row's own player who must fit.
std::string audit_round_condition(const Selection& selection, std::string_view row, std::string_view members);

/// How many games are left out only because their dates are too vague to tell whether they are in the range.
std::int64_t vaguely_dated(Transaction& transaction, const Selection& selection);

/// An event or a player that fits what a user typed.
struct NamedRow {
  std::int32_t id = 0;
  std::string label;   ///< The name, and what tells it from others of that name.
  bool whole = false;  ///< The text is the id or the whole name, and not just a part of the name.
};

/// Finds events by id if the text is a number, or else by a part of the name in any case.
std::vector<NamedRow> events_called(Transaction& transaction, std::string_view text);
/// Finds the players who have this id, in the order: their own, a member's, FIDE's and a federation's. "member:ID" and
/// "fide:ID" ask for that kind alone. `whole` is false for the own id of one whom only a rating list names.
std::vector<NamedRow> players_with_id(Transaction& transaction, std::string_view text);
/// Finds players by the words of any of their spellings.
std::vector<NamedRow> players_called(Transaction& transaction, std::string_view text);

}  // namespace walkover
