// The register, and the pages on which players are tied to its members.
#include <fmt/format.h>

#include <algorithm>

#include "model/error.hpp"
#include "pipeline/members.hpp"
#include "pipeline/search.hpp"
#include "report/members.hpp"
#include "report/suggestions.hpp"
#include "report/wording.hpp"
#include "store/queries.hpp"
#include "store/read/listings.hpp"
#include "store/register/members.hpp"
#include "web/paging.hpp"
#include "web/visit.hpp"

namespace walkover::web {
namespace {

constexpr int members_offered = 12;

bool has_register(Transaction& transaction) {
  return !list_members(transaction, {.limit = 1}).empty();
}

ResultTable unmatched_with_likeliest_member(Transaction& transaction) {
  // The table has a row for each likely member, the likeliest first.
  ResultTable all = unmatched_table(transaction);
  const auto same_player = [](const auto& one, const auto& other) { return one.front().text == other.front().text; };
  all.rows.erase(std::unique(all.rows.begin(), all.rows.end(), same_player), all.rows.end());
  return all;
}

std::string load_register(Run& run, const ReceivedFile& file) {
  const RegisterFile read = read_register(file.name, "", &file.content);
  const auto [added, changed, unchanged, not_in_file] = import_register(run, read);
  std::string sentence = fmt::format(
      "The register now has {}: {} new and {} changed.",
      counted(static_cast<std::int64_t>(added + changed + unchanged + not_in_file), "member"), added, changed);
  for (const std::string& note : read.notes) {
    sentence += ' ' + note + '.';
  }
  return sentence;
}

}  // namespace

Answer members_page(const Visit& visit) {
  Page page = tabbed_page("/members");
  page.layout = "members";
  const Pager pager(visit.request, "member");
  page.add_section(pager.section("", browse_members(visit.transaction, pager.window()),
                                 "There is no register yet. You can do without one, and then every player is rated."));
  page.values["has_register"] = has_register(visit.transaction);
  return page;
}

Answer unmatched_players_page(const Visit& visit) {
  Page page = tabbed_page("/members/unmatched");
  page.layout = "pairs";
  if (!has_register(visit.transaction)) {
    page.values["if_empty"] = "There is no register yet.";
    return page;
  }
  Pager pager(visit.request, "player");
  const ResultTable players = pager.cut(*visit.cached("unmatched players", [&] {
    visit.defer_if_large();
    return unmatched_with_likeliest_member(visit.transaction);
  }));
  for (std::size_t row = 0; row < players.rows.size(); ++row) {
    const std::string likely = players.text(row, "member");
    page.values["pairs"].items.push_back(
        {{"name", players.text(row, "name")},
         {"other_name", ""},
         {"why", counted(std::stoll(players.text(row, "games")), "game") +
                     (likely.empty() ? "" : ". May be the member " + likely)},
         {"button", "Choose a member"},
         {"href", address(fmt::format("/players/{}/member", players.text(row, "player_id")),
                          {{"from", visit.request.address_with({})}})}});
  }
  page.values.insert({{"paging", pager.values()},
                      {"lead", "These players fit no member of the register. Those with the most games come first."},
                      {"if_empty", "Every player here is a member, or is known to be none."}});
  return page;
}

Answer member_page(const Visit& visit) {
  const std::int32_t id = small_id(visit.id);
  const ResultTable player = the_one(run_query(visit.transaction, "player_details", id), "player", id);
  const std::string name = player.text(0, "name");
  // Another spelling of the given name is the usual cause, so the search begins with the family name.
  const std::string typed =
      visit.request.fields.contains("q") ? visit.request.field("q") : name.substr(0, name.find(','));
  Window window = Pager(visit.request, "member", members_offered).window();
  window.words = spellings_of(typed);
  const RowsInWindow found = browse_members(visit.transaction, window);
  const ResultTable members = table_of(found.rows);
  Page page{
      .title = "Which member is this player?", .tab = "/players", .layout = "member", .values = row_values(player, 0)};
  const std::string from = visit.request.field("from");
  const std::string back = from.empty() ? fmt::format("/players/{}", id) : local_address(from);
  page.set_parent(from.empty() ? name : "Back to the list", back);
  for (std::size_t row = 0; row < members.rows.size(); ++row) {
    Values member = row_values(members, row);
    member["id_value"] = escaped_exactly(members.text(row, "member_id"));
    page.values["members"].items.push_back(std::move(member));
  }
  page.values.insert({{"typed", escaped_exactly(typed)},
                      {"seen", version_of(visit.transaction, {.players = {id}})},
                      {"next_page", back},
                      {"more", found.total > members_offered ? counted(found.total, "member") : ""}});
  return page;
}

Answer register_download(const Visit& visit) {
  return download("register.csv", render(draft_register(visit.transaction), OutputFormat::csv));
}

std::string submit_member(const Submission& form) {
  const std::int32_t player = small_id(form.id);
  require_as_seen(form.run, {.players = {player}});
  const std::string name =
      the_one(run_query(form.run.transaction(), "player_details", player), "player", player).text(0, "name");
  const Member* member = assign_player(form.run, player, form.request.field("choice"), {});
  if (member != nullptr && form.next == fmt::format("/players/{}", player)) {
    // The player may have become one with the member's other games, under another id.
    form.next = fmt::format("/players/{}", player_of_member(form.run.transaction(), member->id));
  }
  return member != nullptr ? fmt::format("{} is member {}, {}.", name, member->id, member->name)
                           : name + " is no member.";
}

std::string submit_register(const Submission& form) {
  const std::optional<ReceivedFile> file = file_of_form(form.request);
  if (!file) {
    throw Failure("no file was chosen");
  }
  return load_register(form.run, *file);
}

std::string submit_drafted_register(const Submission& form) {
  const ResultTable draft = draft_register(form.run.transaction());
  if (draft.rows.empty()) {
    throw Failure("there is no player with games who is not a member already");
  }
  TemporaryFiles contents;
  contents.append(render(draft, OutputFormat::csv));
  const std::int64_t similar = std::ssize(suggest_players(form.run.transaction(), 0).table.rows);
  return load_register(form.run, {"register.csv", contents.finish()}) +
         (similar == 0 ? ""
                       : fmt::format(" {} as two people from now on.",
                                     counted(similar, "pair of similar names counts", "pairs of similar names count")));
}

}  // namespace walkover::web
