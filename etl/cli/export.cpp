#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "input/limits.hpp"
#include "input/spelling.hpp"
#include "input/text.hpp"
#include "model/error.hpp"
#include "report/game_columns.hpp"
#include "report/pgn_export.hpp"
#include "report/trf_export.hpp"

namespace walkover {
namespace {

enum class ExportFormat : std::uint8_t { pgn, csv, jsonl, trf };
constexpr std::array<std::string_view, 4> format_names = {"pgn", "csv", "jsonl", "trf"};

ExportFormat export_format(const Arguments& arguments) {
  const auto named = arguments.value("format");
  if (!named) {
    const std::string path = fold(arguments.value("output").value_or(""));
    const std::size_t dot = path.rfind('.');
    return static_cast<ExportFormat>(dot == path.npos ? 0 : find_word(format_names, path.substr(dot + 1)).value_or(0));
  }
  const auto place = find_word(format_names, *named);
  if (!place) {
    throw UsageError(fmt::format("unknown format '{}'; {}", *named, suggest(*named, format_names)));
  }
  return static_cast<ExportFormat>(*place);
}

/// Writes the games, and returns the messages to print once the output file is complete.
std::vector<std::string> write_games(Transaction& transaction, const Selection& selection, GameScope scope,
                                     ExportFormat format) {
  if (format == ExportFormat::csv) {
    write_output(csv_line({game_columns().begin(), game_columns().end()}));
  }
  std::int64_t written = 0;
  std::int64_t unsuitable = 0;
  for_each_game(transaction, selection, scope, [&](const ExportedGame& game) {
    if (format == ExportFormat::pgn && scope == GameScope::rated && !suits_rating_programs(game)) {
      ++unsuitable;
      return;
    }
    write_output(format == ExportFormat::pgn   ? pgn_of(game, scope)
                 : format == ExportFormat::csv ? csv_line(cells_of(game))
                                               : json_object(game_columns(), cells_of(game)) + '\n');
    ++written;
  });
  std::vector<std::string> notes = {fmt::format("Games exported: {}.", written)};
  if (unsuitable > 0) {
    notes.push_back(
        fmt::format("Rated games left out for a score such as 0-0 or an unknown player, which PGN cannot "
                    "rate: {}. CSV and JSON Lines have them.",
                    unsuitable));
  }
  return notes;
}

std::vector<std::string> write_event(Transaction& transaction, const Selection& selection, GameScope scope) {
  const std::vector<NamedRow> events = selected_events(transaction, selection);
  if (events.empty()) {
    throw Failure("no pairing is selected, so there is no event to write; `walkover events list` shows the events");
  }
  if (events.size() > 1) {
    throw Failure(
        fmt::format("TRF holds one event, and {} are selected, such as {} ({}) and {} ({}); choose one with "
                    "--event ID",
                    events.size(), events[0].id, events[0].label, events[1].id, events[1].label));
  }
  EventSheet sheet = read_event_sheet(transaction, events.front().id, limits::trf_cells + 1);
  // For TRF the other filters only choose the event. --category also leaves games out, such as its tie-breaks.
  std::erase_if(sheet.pairings, [&](const SheetPairing& pairing) {
    return !selection.categories.empty() && !pairing.verdict.status &&
           std::ranges::count(selection.categories, pairing.category) == 0;
  });
  TrfReport report = trf_of(sheet, scope);
  write_output(report.text);
  report.notes.insert(report.notes.begin(), fmt::format("Event exported: {}.", events.front().label));
  return std::move(report.notes);
}

int run_export_command(const Arguments& arguments) {
  const ExportFormat format = export_format(arguments);
  const GameScope scope = arguments.has("rated") ? GameScope::rated : GameScope::all;
  const std::vector<Category> categories = chosen_categories(arguments);
  Database database = open_for_reading(arguments);
  Transaction transaction(database, Access::read);
  Selection selection = selection_of(arguments, transaction);
  selection.categories = categories;

  OutputFile file(arguments.value("output").value_or("-"));
  const std::vector<std::string> notes = format == ExportFormat::trf
                                             ? write_event(transaction, selection, scope)
                                             : write_games(transaction, selection, scope, format);
  flush_output();
  file.keep();
  std::ranges::for_each(notes, say);
  return exit_done;
}

}  // namespace

Command export_command() {
  return {.name = "export",
          .summary = "Write the games out as PGN, CSV, JSON Lines or TRF",
          .example =
              "walkover export --rated --from 2026-03 --to 2026-03 --output march.pgn\n"
              "walkover export --format trf --event 3",
          .options = with_selection_options(
              {{"format", "FORMAT", "pgn, csv, jsonl or trf; default: the output's extension, else pgn"},
               {"output", "FILE", "Write this file, whole or not at all; default: standard output"},
               {"rated", "", "Only rated games, with the result to rate and one distinct name a player"},
               {"category", "CATEGORY",
                "Only board, online, correspondence, engine, chess960, armageddon or tie_break games", true}},
              {db_option}),
          .run = run_export_command};
}

}  // namespace walkover
