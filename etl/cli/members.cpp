#include "report/members.hpp"

#include <fmt/format.h>

#include "cli/log.hpp"
#include "cli/shared_options.hpp"
#include "cli/stored.hpp"
#include "input/encoding.hpp"
#include "model/error.hpp"
#include "pipeline/members.hpp"
#include "report/report.hpp"
#include "store/lists/list_reports.hpp"
#include "store/register/members.hpp"

namespace walkover {
namespace {

int run_members_import(const Arguments& arguments) {
  const RegisterFile file = read_register(arguments.operands.front());
  std::ranges::for_each(file.notes, say);
  return change("members import", arguments, [&](Run& run) {
    const auto [added, changed, unchanged, not_in_file] = import_register(run, file);
    return fmt::format("Members added: {}, changed: {}, unchanged: {}.{}", added, changed, unchanged,
                       not_in_file == 0 ? "" : fmt::format(" Not in this file, and kept: {}.", not_in_file));
  });
}

int run_members_list(const Arguments& arguments) {
  return show_rows(arguments, [filter = filter_of(arguments)](Transaction& transaction) {
    return list_members(transaction, filter);
  });
}

int run_members_show(const Arguments& arguments) {
  const std::string typed = decode(arguments.operands.front()).text;
  return show(arguments, [&](Transaction& transaction, OutputFormat format) {
    const std::vector<Member> members = load_members(transaction);
    const auto member =
        std::ranges::find(members, member_key(typed), [](const Member& one) { return member_key(one.id); });
    if (member == members.end()) {
      throw Failure(fmt::format("there is no member {}; `walkover members list` shows the ids", typed));
    }
    const std::int32_t player = player_of_member(transaction, member->id);
    Report report;
    report.add_record("member", table_of(member_details(transaction, member->id)));
    report.add_table("names", "Names in events", table_of(player_names(transaction, player)));
    report.add_table("ratings", "Ratings", table_of(latest_list_ratings(transaction, player, member->id)));
    report.add_table("history", "History", table_of(member_history(transaction, member->id)));
    return report.render(format);
  });
}

int run_members_unmatched(const Arguments& arguments) {
  return show_table(arguments, [limit = filter_of(arguments).limit](Transaction& transaction) {
    ResultTable table = unmatched_table(transaction);
    say(table.rows.empty() ? "Every player is a member, or is settled as none."
                           : "`walkover players assign PLAYER MEMBER` settles one; MEMBER may be none.");
    table.rows.resize(std::min(table.rows.size(), static_cast<std::size_t>(limit.value_or(INT32_MAX))));
    return table;
  });
}

}  // namespace

Command members_command() {
  Command members{
      .name = "members", .summary = "Keep the register of members", .example = "walkover members import register.csv"};
  members.subcommands = {
      {.name = "import",
       .summary = "Load or update the register from CSV or xlsx",
       .usage = "FILE",
       .example = "walkover members import register.csv",
       .options = {{"dry-run", "", "Check the file, and write nothing"}, format_option, db_option},
       .run = run_members_import},
      {.name = "list",
       .summary = "List the members, or those with a text in a name or club",
       .usage = "[TEXT]",
       .example = "walkover members list alder",
       .options = {limit_option, format_option, db_option},
       .run = run_members_list},
      {.name = "show",
       .summary = "Show a member's row, names in events, ratings and history",
       .usage = "MEMBER",
       .example = "walkover members show 701",
       .options = {format_option, db_option},
       .run = run_members_show},
      {.name = "unmatched",
       .summary = "List the players who are no member, with the likeliest ones",
       .example = "walkover members unmatched",
       .options = {limit_option, format_option, db_option},
       .run = run_members_unmatched},
  };
  return members;
}

}  // namespace walkover
