#include "pipeline/versions.hpp"

#include <fmt/format.h>
#include <filesystem>

#include "input/encoding.hpp"

namespace walkover {
namespace {

void raise_once(Run& run, const MetSource& source, const Finding& finding) {
  if (add_finding_once(run.transaction(), run.id(), run.counters().note, source.id, finding)) {
    ++run.counters().note;
    run.summary().notices.push_back({source.shown, 0, finding.code, finding.severity, false, finding.message});
  }
}

std::string some_of(const std::vector<std::string>& games) {
  constexpr std::size_t most_named = 10;
  const std::string named =
      fmt::format("{}", fmt::join(std::span(games).first(std::min(games.size(), most_named)), ", "));
  return games.size() > most_named ? fmt::format("{} and {} more", named, games.size() - most_named) : named;
}

/// A game that is missing from among the others of its round was probably taken out on purpose. A missing round or
/// event is what a file of the latest round looks like, so that is only said, and only when it first happens.
void report_left_behind(Run& run, const MetSource& source) {
  std::vector<std::string> dropped;
  std::vector<std::string> not_covered;
  for (const QueryRow& game : games_left_behind(run.transaction(), source.id)) {
    if (game.boolean(3) || game.boolean(4)) {
      (game.boolean(3) ? dropped : not_covered)
          .push_back(fmt::format("{} ({} - {})", game.text(0), game.text(1), game.text(2)));
    }
  }
  if (!dropped.empty()) {
    raise_once(run, source,
               {"games_dropped", Severity::review,
                fmt::format("this version lacks games of the earlier ones, which are still rated: {}; rule on them, or "
                            "remove the earlier source",
                            some_of(dropped))});
  }
  if (!not_covered.empty()) {
    raise_once(
        run, source,
        {std::string(rounds_dropped_code), Severity::advice,
         fmt::format("this version lacks whole rounds or events of the one before, whose games are still rated: {}; "
                     "remove the earlier source if they should go",
                     some_of(not_covered))});
  }
}

}  // namespace

std::string options_in_words(const ImportOptions& options) {
  std::vector<std::string> words;
  // A profile's folder is left out, so that moving a job changes nothing.
  const std::string profile = std::filesystem::path(options.read.profile).filename();
  for (const auto& [name, value] :
       {std::pair("event", options.event), {"profile", profile}, {"encoding", options.read.encoding}}) {
    if (!value.empty()) {
      words.push_back(fmt::format("{} '{}'", name, decode(value).text));
    }
  }
  if (options.results_only) {
    words.emplace_back("results only");
  }
  return fmt::format("{}", fmt::join(words, ", "));
}

void compare_with_stored(Run& run, const std::vector<MetSource>& sources, const ImportOptions& options) {
  const std::string now = options_in_words(options);
  if (!now.empty()) {
    save_options(run.transaction(), run.id(), sources, now);
  }
  for (const QueryRow& earlier : earlier_readings(run.transaction(), run.id(), sources)) {
    const MetSource& source = sources.at(earlier.integer(0) - 1);
    if (options.unattended && !earlier.is_null(1) && earlier.text(1) != now) {
      const auto said = [](std::string_view words) { return words.empty() ? "no options" : words; };
      raise_once(
          run, source,
          {std::string(options_changed_code), Severity::review,
           fmt::format(
               "was imported with {}, and the job now has {}; its games stay as they were read and may count twice, "
               "so `walkover sources remove` it, and the next run reads it afresh",
               said(earlier.text(1)), said(now))});
    }
    if (earlier.boolean(2)) {
      report_left_behind(run, source);
    }
  }
}

}  // namespace walkover
