#include "cli/stored.hpp"

#include <fmt/core.h>

#include <charconv>

#include "cli/importing.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "report/summary_text.hpp"

namespace walkover {

std::int64_t id_of(std::string_view text, std::string_view thing) {
  std::int64_t id = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), id);
  if (error != std::errc() || end != text.data() + text.size() || id < 1) {
    throw UsageError(fmt::format("'{}' is not the id of {}; give its number", text, thing));
  }
  return id;
}

std::vector<std::int32_t> ids_of(const Arguments& arguments, std::string_view thing, std::size_t first) {
  std::vector<std::int32_t> ids;
  for (const std::string& operand : std::span(arguments.operands).subspan(first)) {
    const std::int64_t id = id_of(operand, thing);
    if (id > INT32_MAX) {
      throw UsageError(fmt::format("{} is too large for the id of {}; check it", id, thing));
    }
    ids.push_back(static_cast<std::int32_t>(id));
  }
  return ids;
}

Filter filter_of(const Arguments& arguments) {
  return {.text = arguments.operands.empty() ? std::nullopt : std::optional(arguments.operands.front()),
          .limit = arguments.number(limit_option.name, 0, INT32_MAX)};
}

int show(const Arguments& arguments, const std::function<std::string(Transaction&, OutputFormat)>& read) {
  const OutputFormat format = output_format(arguments);
  Database database = open_for_reading(arguments);
  Transaction transaction(database, Access::read);

  write_output(read(transaction, format));
  return exit_done;
}

int show_table(const Arguments& arguments, const std::function<ResultTable(Transaction&)>& read) {
  const OutputFormat format = output_format(arguments);
  Database database = open_for_reading(arguments);
  Transaction transaction(database, Access::read);

  write_output(read(transaction), format);
  return exit_done;
}

int show_rows(const Arguments& arguments, const std::function<QueryRows(Transaction&)>& read) {
  return show_table(arguments, [&](Transaction& transaction) { return table_of(read(transaction)); });
}

QueryRows required(QueryRows rows, std::string_view thing, std::int64_t id) {
  if (rows.empty()) {
    throw Failure(fmt::format("there is no {0} {1}; `walkover {0}s list` shows the ids", thing, id));
  }
  return rows;
}

std::vector<Option> with_decision_options(std::vector<Option> own) {
  own.insert(own.end(), {who_option, why_option, dry_run_option, seen_option, format_option, db_option});
  return own;
}

Signature signature_of(const Arguments& arguments) {
  return {who_of(arguments), option_text(arguments, why_option.name)};
}

ChangeOutcome carry_out(std::string_view command, const Arguments& arguments, std::optional<Signature> signature,
                        const ChangeFunction& write) {
  ChangeRequest request{run_options(command, arguments), std::move(signature), option_text(arguments, "seen"),
                        arguments.has(dry_run_option.name)};
  Database database = open_for_writing(arguments);
  ChangeOutcome outcome = apply_change(database, std::move(request), write);
  if (outcome.summary.run != 0) {
    note_work_stored();
  }
  if (arguments.has(dry_run_option.name)) {
    outcome.sentence = fmt::format(
        "This was a dry run; nothing was written. Verdicts that would change: {}. {}{}", outcome.summary.changes.size(),
        joins_and_partings(outcome.summary),
        outcome.version_found.empty() ? "" : fmt::format(" To do just this, add --seen {}.", outcome.version_found));
  }
  return outcome;
}

namespace {

int print_change(const ChangeOutcome& outcome, OutputFormat format) {
  if (format != OutputFormat::table || !outcome.summary.changes.empty()) {
    write_output(changes_table(outcome.summary), format);
    flush_output();
  }
  say(outcome.sentence);
  return exit_done;
}

}  // namespace

int change(std::string_view command, const Arguments& arguments, const ChangeFunction& write) {
  const OutputFormat format = output_format(arguments);
  return print_change(carry_out(command, arguments, std::nullopt, write), format);
}

int change_by_decision(std::string_view command, const Arguments& arguments, const ChangeFunction& decide) {
  const OutputFormat format = output_format(arguments);
  return print_change(carry_out(command, arguments, signature_of(arguments), decide), format);
}

}  // namespace walkover
