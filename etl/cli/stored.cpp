#include "cli/stored.hpp"

#include <fmt/core.h>

#include <charconv>

#include "cli/importing.hpp"
#include "cli/output.hpp"
#include "cli/shared_options.hpp"
#include "pipeline/undo.hpp"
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

int change(std::string_view command, const Arguments& arguments, const std::function<std::string(Run&)>& write) {
  const OutputFormat format = output_format(arguments);
  RunOptions options = run_options(command, arguments);
  Database database = open_for_writing(arguments);
  Run run(database, std::move(options));
  const std::string done = write(run);
  const bool dry = arguments.has("dry-run");
  // A nightly `reconcile` that finds nothing to change leaves no trace.
  if (!dry && (run.wrote || command != "reconcile")) {
    run.commit();
    note_work_stored();
  }
  if (format != OutputFormat::table || !run.summary().changes.empty()) {
    write_output(changes_table(run.summary()), format);
    flush_output();
  }
  say(dry ? fmt::format("This was a dry run; nothing was written. Verdicts that would change: {}. {}",
                        run.summary().changes.size(), joins_and_partings(run.summary()))
          : done);
  return exit_done;
}

int change_by_decision(std::string_view command, const Arguments& arguments,
                       const std::function<std::string(Run&)>& decide) {
  return change(command, arguments, [&](Run& run) {
    return record_decision(run, {who_of(arguments), option_text(arguments, why_option.name)},
                           [&] { return decide(run); });
  });
}

}  // namespace walkover
