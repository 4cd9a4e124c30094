#include "cli/importing.hpp"

#include <fmt/core.h>

#include <thread>

#include "cli/progress.hpp"
#include "cli/shared_options.hpp"
#include "input/encoding.hpp"
#include "input/text.hpp"
#include "match/dossier.hpp"
#include "report/summary_text.hpp"

namespace walkover {

std::vector<Option> reading_options() {
  return {{"event", "NAME", "All the files are this one event"},
          {"profile", "PROFILE", "Read tables with this profile, a name or a YAML file"},
          {"encoding", "NAME", "The files' encoding, such as windows-1251; default: detect it"},
          {"results-only", "", "The PGN never has moves, so take its results as played"},
          {"vocabulary", "FILE", "Add this file's words to the built-in vocabulary"},
          rules_option,
          {"jobs", "N", "Threads for reading; default: one a core"},
          format_option};
}

std::optional<RuleSet> named_rules(const Arguments& arguments) {
  const auto name = arguments.value(rules_option.name);
  return name ? std::optional(load_rule_set(*name)) : std::nullopt;
}

RunOptions run_options(std::string_view command, const Arguments& arguments) {
  return {std::string(command), std::string(program_version()), named_rules(arguments), say_waiting};
}

void import_operands(const Arguments& arguments, const RuleSet& rules, Ledger& ledger, Summary& summary) {
  const int cores = static_cast<int>(std::clamp(std::thread::hardware_concurrency(), 1U, 16U));
  ProgressBar bar;
  const ImportOptions options{
      .read = {arguments.value("encoding").value_or(""), arguments.value("profile").value_or(""),
               arguments.value("vocabulary").value_or(""),
               static_cast<unsigned>(arguments.number("jobs", 1, 256).value_or(cores))},
      .event = std::string(trim(decode(arguments.value("event").value_or("")).text)),
      .results_only = arguments.has("results-only"),
      .progress = [&](std::string_view label, std::uint64_t done, std::uint64_t total) {
        bar.show(label, done, total);
      }};
  if (arguments.has("event") && (match::event_key(options.event).empty() || options.event.size() > max_name_bytes)) {
    throw UsageError(fmt::format("--event needs a name with a letter or a digit, of {} bytes at most", max_name_bytes));
  }
  import_files(arguments.operands, options, rules, ledger, summary);
  sort_notices(summary);
}

int exit_status_of(const Summary& summary) {
  return summary.files_refused + summary.rejected_records > 0 ? exit_rejected : exit_done;
}

}  // namespace walkover
