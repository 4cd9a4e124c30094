#include <fmt/format.h>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/stored.hpp"
#include "pipeline/members.hpp"
#include "report/members.hpp"
#include "report/report.hpp"
#include "store/lists/periods.hpp"
#include "store/queries.hpp"
#include "store/register/members.hpp"

namespace walkover {
namespace {

int run_members_import(const Arguments& arguments) {
  const RegisterFile file = read_register(arguments.operands.front(), option_text(arguments, "encoding"));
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
  return show(arguments, [&](Transaction& transaction, OutputFormat format) {
    const std::string member = member_meant(transaction, arguments.operands.front());
    const std::int32_t player = player_of_member(transaction, member);
    Report report;
    report.add_record("member", table_of(run_query(transaction, "member_details", member)));
    report.add_table("names", "Names in events", table_of(run_query(transaction, "player_names", player)));
    report.add_table("ratings", "Ratings", table_of(run_query(transaction, "latest_list_ratings", player, member)));
    report.add_table("history", "History", table_of(run_query(transaction, "member_history", member)));
    return report.render(format);
  });
}

int run_members_draft(const Arguments& arguments) {
  Database database = open_for_reading(arguments);
  Transaction transaction(database, Access::read);
  const ResultTable draft = draft_register(transaction);
  OutputFile file(arguments.value("output").value_or("-"));
  write_output(draft, OutputFormat::csv);
  flush_output();
  file.keep();
  say(
      fmt::format("Players in the draft: {}. Check it, with `walkover players suggest` for anyone who is there twice, "
                  "and load it with `walkover members import`.",
                  draft.rows.size()));
  return exit_done;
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
       .options = {{"encoding", "NAME", "The file's encoding, such as windows-1250; default: detected"},
                   {"dry-run", "", "Check the file, and write nothing"},
                   format_option,
                   db_option},
       .run = run_members_import},
      {.name = "draft",
       .summary = "Write a register of the stored players who are no member yet",
       .example = "walkover members draft --output register.csv",
       .options = {{"output", "FILE", "Write this file, whole or not at all; default: standard output"}, db_option},
       .run = run_members_draft},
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
