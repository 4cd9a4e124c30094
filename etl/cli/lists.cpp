#include <fmt/format.h>

#include <filesystem>

#include "cli/importing.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/stored.hpp"
#include "input/encoding.hpp"
#include "input/text.hpp"
#include "input/yaml.hpp"
#include "pipeline/lists/rate_list.hpp"
#include "rating/system.hpp"
#include "report/lists/hand_out.hpp"
#include "report/lists/preview.hpp"
#include "report/lists/statement.hpp"
#include "store/decisions/groups.hpp"
#include "store/lists/lists.hpp"
#include "store/lists/periods.hpp"
#include "store/queries.hpp"
#include "store/register/members.hpp"

namespace walkover {
namespace {

constexpr Option period_option{"period", "MONTH",
                               "The period, by its last month of play: 2026-03, current or previous"};

rating::List named_list(Transaction& transaction, const Arguments& arguments) {
  return find_list(transaction, decode(arguments.operands.front()).text);
}

/// The period that --period names; `otherwise` without it.
rating::Month chosen_period(const rating::List& list, const Arguments& arguments, rating::Month otherwise) {
  const rating::Month period = rating::month_number(month_option(arguments, period_option.name));
  if (period != 0) {
    require_period(list, period);
  }
  return period != 0 ? period : otherwise;
}

void warn_if_outdated(Transaction& transaction, const rating::List& list) {
  if (!is_up_to_date(transaction, list)) {
    log(LogLevel::warning,
        fmt::format("Games may have changed since list '{}' was last rated; run `walkover lists rate` first.",
                    list.name));
  }
}

/// Makes a change as `change` does, but prints no table of verdicts.
void change_list(std::string_view command, const Arguments& arguments, const ChangeFunction& write) {
  say(carry_out(command, arguments, std::nullopt, write).sentence);
}

rating::List list_to_create(const Arguments& arguments) {
  static constexpr std::string_view kinds[] = {"standard", "rapid", "blitz", "all"};
  static constexpr std::string_view lengths[] = {"month", "quarter"};
  const auto system = word_option(arguments, "system", rating::system_names());
  const Date from = month_option(arguments, "from");
  if (!system || !from.known()) {
    throw UsageError("a list needs its system and its first month; add, for example, --system elo --from 2026-01");
  }
  const std::vector<Category> categories = chosen_categories(arguments);
  const std::string parameters = arguments.value("parameters").value_or("");
  rating::List list{
      .name = std::string(trim(decode(arguments.operands.front()).text)),
      .system = std::string(rating::system_names()[*system]),
      .kind = from_word<RatingKind>(kinds[word_option(arguments, "kind", kinds).value_or(0)]),
      .categories = categories.empty() ? std::set{Category::board} : std::set(categories.begin(), categories.end()),
      .from = rating::month_number(from),
      .months = word_option(arguments, "every", lengths).value_or(0) == 0 ? 1 : 3,
      .members_only = arguments.has("members-only"),
      .parameters_file = decode(parameters).text,
      .parameters = arguments.has("parameters") ? read_config_file(parameters) : ""};
  require_name_and_month(list);
  return list;
}

int run_lists_create(const Arguments& arguments) {
  rating::List list = list_to_create(arguments);
  const bool needs_openings = rating::make_system(list)->traits().needs_openings;
  const auto path = arguments.value("opening");
  const OpeningFile opening = path ? read_openings(*path, option_text(arguments, "encoding")) : OpeningFile();
  std::ranges::for_each(opening.notes, say);
  change_list("lists create", arguments, [&](Run& run) {
    create_list(run, list, opening);
    const ListReplay replay = rate_list(run, list);
    return fmt::format("List '{}' is created; opening ratings: {}; games rated: {}.", list.name,
                       opening.openings.size(), replay.games);
  });
  if (needs_openings && opening.openings.empty()) {
    log(LogLevel::warning,
        fmt::format(
            "Under {}, a newcomer gets a rating only against rated players, so without --opening the list stays empty.",
            list.system));
  }
  return exit_done;
}

int run_lists_rate(const Arguments& arguments) {
  change_list("lists rate", arguments, [&](Run& run) {
    rating::List list = named_list(run.transaction(), arguments);
    return describe_replay(list, rate_list(run, list));
  });
  return exit_done;
}

int run_lists_preview(const Arguments& arguments) {
  month_option(arguments, period_option.name);
  run_lists_rate(arguments);
  return show(arguments, [&](Transaction& transaction, OutputFormat format) {
    const rating::List list = named_list(transaction, arguments);
    ListPreview preview = preview_list(transaction, list, chosen_period(list, arguments, list.next_to_publish()));
    auto& rows = preview.ratings.rows;
    rows.resize(std::min(rows.size(), static_cast<std::size_t>(filter_of(arguments).limit.value_or(INT32_MAX))));
    return preview.report().render(format);
  });
}

int run_lists_publish(const Arguments& arguments) {
  const bool through = arguments.has("through");
  const Publication wanted{
      .period = rating::month_number(month_option(arguments, through ? "through" : period_option.name)),
      .with_earlier = through,
      .leaves_out_held = arguments.has("leave-out-held"),
      .early = arguments.has("early")};
  if (wanted.period == 0 || (through && arguments.has(period_option.name))) {
    throw UsageError(
        "publishing cannot be undone, so name the period; add either --period 2026-03 or --through 2026-03");
  }
  std::string published;
  const ChangeOutcome outcome = carry_out("lists publish", arguments, signature_of(arguments), [&](Run& run) {
    rating::List list = named_list(run.transaction(), arguments);
    if (arguments.has("seen") || arguments.has(dry_run_option.name)) {
      require_publishable(list, wanted);
      rate_list(run, list, wanted.period);
      require_version(run, period_version(run.transaction(), list, wanted.period));
    }
    return published = publish_list(run, list, wanted);
  });
  say(published == outcome.sentence
          ? published
          : fmt::format("{} Without --dry-run, this would be the outcome: {}", outcome.sentence, published));
  return exit_done;
}

int run_lists_diff(const Arguments& arguments) {
  return show_rows(arguments, [&](Transaction& transaction) {
    const rating::List list = named_list(transaction, arguments);
    const rating::Month period = chosen_period(list, arguments, 0);
    warn_if_outdated(transaction, list);
    QueryRows rows = run_query(transaction, "revised_ratings", list.id, period, filter_of(arguments).limit);
    if (rows.empty()) {
      say(list.last_published < std::max(period, 1) ? "Nothing is published to compare with."
                                                    : "Every published rating still stands.");
    }
    return rows;
  });
}

int run_lists_statement(const Arguments& arguments) {
  const std::string who =
      arguments.operands.size() == 2 ? decode(arguments.operands[1]).text : option_text(arguments, "player");
  if (who.empty()) {
    throw UsageError("PLAYER is missing; give a player's name or id");
  }
  return show(arguments, [&](Transaction& transaction, OutputFormat format) {
    const rating::List list = named_list(transaction, arguments);
    const std::int32_t player = player_meant(transaction, who);
    require_stored(transaction, "player", {player});
    return statement_tables(transaction, list, player, chosen_period(list, arguments, 0)).report().render(format);
  });
}

int run_lists_export(const Arguments& arguments) {
  const std::string path = arguments.value("output").value_or("-");
  const std::string ending = fold(std::filesystem::path(path).extension().string());
  const HandOut format =
      choice_of<HandOut>(arguments, "format")
          .value_or(ending == ".txt" ? HandOut::fide
                    : ending == ".htm"
                        ? HandOut::html
                        : from_word<HandOut>(ending.empty() ? "" : ending.substr(1)).value_or(HandOut::csv));
  Database database = open_for_reading(arguments);
  Transaction transaction(database, Access::read);
  const rating::List list = named_list(transaction, arguments);
  const bool revised = arguments.has("revised");
  const rating::Month period = chosen_period(
      list, arguments, list.last_published != 0 && !revised ? list.last_published : latest_period(transaction, list));
  const bool published = !revised && period <= list.last_published;
  if (!published) {
    warn_if_outdated(transaction, list);
  }
  OutputFile file(path);
  write_output(hand_out(transaction, list, period, format, revised, arguments.has("active")));
  flush_output();
  file.keep();
  say(fmt::format("List '{}' of {} is exported, {}.", list.name, rating::month_text(period),
                  published ? "as published" : "with ratings that are not published"));
  return exit_done;
}

int run_lists_list(const Arguments& arguments) {
  return show_rows(arguments,
                   [](Transaction& transaction) { return run_query(transaction, "list_overview", std::nullopt); });
}

int run_lists_show(const Arguments& arguments) {
  return show(arguments, [&](Transaction& transaction, OutputFormat format) {
    const rating::List list = named_list(transaction, arguments);
    Report report;
    report.add_record("list", table_of(run_query(transaction, "list_overview", list.name)));
    report.add_table("periods", "Periods", table_of(run_query(transaction, "list_periods", list.name)));
    return report.render(format);
  });
}

int run_lists_remove(const Arguments& arguments) {
  change_list("lists remove", arguments, [&](Run& run) {
    return discard_list(run, named_list(run.transaction(), arguments), arguments.has("force"));
  });
  return exit_done;
}

}  // namespace

Command lists_command() {
  Command lists{.name = "lists",
                .summary = "Keep, publish and hand out rating lists of your own",
                .example = "walkover lists preview club --period 2026-03"};
  lists.subcommands = {
      {.name = "create",
       .summary = "Start a list",
       .usage = "NAME",
       .example = "walkover lists create club --system elo --from 2026-01 --opening opening.csv",
       .options = {{"system", "SYSTEM", "elo, fide, icu, uschess or glicko2"},
                   {"from", "MONTH", "The first month of play"},
                   {"kind", "KIND", "standard, rapid, blitz or all; default: standard"},
                   {"category", "CATEGORY", "Take games of this category; default: board", true},
                   {"every", "PERIOD", "month or quarter; default: month"},
                   {"opening", "FILE", "The opening ratings, as CSV or xlsx"},
                   {"encoding", "NAME", "That file's encoding; default: detected"},
                   {"parameters", "FILE", "Values in place of the system's own"},
                   {"members-only", "", "Take only games between members"},
                   db_option},
       .run = run_lists_create},
      {.name = "rate",
       .summary = "Bring the revised ratings up to date",
       .usage = "NAME",
       .example = "walkover lists rate club",
       .options = {db_option},
       .run = run_lists_rate},
      {.name = "preview",
       .summary = "Show a period's list, its largest moves, and what blocks it",
       .usage = "NAME",
       .example = "walkover lists preview club --period 2026-03",
       .options = {period_option, limit_option, format_option, db_option},
       .run = run_lists_preview},
      {.name = "publish",
       .summary = "Freeze the next period's ratings, for good",
       .usage = "NAME",
       .example = "walkover lists publish club --period 2026-03\nwalkover lists publish club --through 2026-12",
       .options = {period_option,
                   {"through", "MONTH", "Every period up to this one, all or none"},
                   {"early", "", "Publish although the period has not ended"},
                   {"leave-out-held", "", "Publish although games are on hold, without them"},
                   who_option,
                   why_option,
                   dry_run_option,
                   seen_option,
                   db_option},
       .run = run_lists_publish},
      {.name = "diff",
       .summary = "Show whose revised rating differs from the published one, and why",
       .usage = "NAME",
       .example = "walkover lists diff club",
       .options = {period_option, limit_option, format_option, db_option},
       .run = run_lists_diff},
      {.name = "statement",
       .summary = "Show what each of a player's games did to their rating",
       .usage = "NAME [PLAYER]",
       .example = "walkover lists statement club alder\nwalkover lists statement club member:701 --period 2026-03",
       .options =
           {{"player", "PLAYER", "The same as the operand: a name or any id"}, period_option, format_option, db_option},
       .run = run_lists_statement},
      {.name = "export",
       .summary = "Write a period's list as CSV, JSON, FIDE's text or a web page",
       .usage = "NAME",
       .example = "walkover lists export club --output club.html",
       .options = {period_option,
                   {"format", "FORMAT", "csv, json, fide or html; default: by the output's extension, else csv"},
                   {"output", "FILE", "Write this file, whole or not at all; default: standard output"},
                   {"active", "", "Only players with a game in the last twelve months"},
                   {"revised", "", "The revised ratings in place of the published ones"},
                   db_option},
       .run = run_lists_export},
      {.name = "list",
       .summary = "List the lists",
       .example = "walkover lists list",
       .options = {format_option, db_option},
       .run = run_lists_list},
      {.name = "show",
       .summary = "Show a list's settings and periods",
       .usage = "NAME",
       .example = "walkover lists show club",
       .options = {format_option, db_option},
       .run = run_lists_show},
      {.name = "remove",
       .summary = "Remove a list with its ratings; the games stay",
       .usage = "NAME",
       .example = "walkover lists remove trial",
       .options = {{"force", "", "Even if periods are published"}, db_option},
       .run = run_lists_remove},
  };
  return lists;
}

}  // namespace walkover
