#include <fmt/core.h>

#include <filesystem>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/stored.hpp"
#include "input/text.hpp"
#include "store/read/history.hpp"

namespace walkover {
namespace {

namespace fs = std::filesystem;

constexpr Option source_option{"source", "SOURCE", "Only this source's, by its id"};
constexpr Option all_option{"all", "", "Also those that were accepted, or whose file has a later version"};

RejectFilter reject_filter(const Arguments& arguments) {
  const auto source = arguments.value(source_option.name);
  return {.source = source ? std::optional(id_of(*source, "a source")) : std::nullopt,
          .closed_too = arguments.has(all_option.name)};
}

int run_rejects_list(const Arguments& arguments) {
  return show_rows(arguments, [&, filter = reject_filter(arguments)](Transaction& transaction) {
    return list_rejects(transaction, filter, filter_of(arguments).limit);
  });
}

int run_rejects_show(const Arguments& arguments) {
  const std::int64_t id = id_of(arguments.operands.front(), "a reject");
  return show(arguments, [&](Transaction& transaction, OutputFormat /*format*/) {
    required(list_rejects(transaction, {.ids = {id}}, std::nullopt), "reject", id);
    std::optional<std::string> bytes;
    for_each_rejected_record(transaction, {.ids = {id}}, [&](const RejectedRecord& record) { bytes = record.bytes; });
    if (!bytes) {
      throw Failure(fmt::format("reject {} is a whole file, which is not kept; mend the file itself", id));
    }
    return *bytes;
  });
}

/// The file to write a source's rejects to. An archive may give any name, so only plain characters are kept.
std::string repair_name(const RejectedRecord& record) {
  std::string name = fs::path(record.path).filename().string();
  name.erase(0, name.size() - std::min<std::size_t>(name.size(), 100));
  for (char& c : name) {
    c = is_letter(c) || is_digit(c) || c == '.' || c == '-' ? c : '_';
  }
  return fmt::format("{}-{}.rejected", record.source, name);
}

int run_write(const Arguments& arguments) {
  const RejectFilter filter = reject_filter(arguments);
  const fs::path folder = arguments.operands.front();
  Database database = open_for_reading(arguments);
  Transaction transaction(database, Access::read);
  std::error_code said_on_writing;
  fs::create_directories(folder, said_on_writing);

  std::int64_t source = 0;
  std::optional<OutputFile> file;
  std::uint64_t records = 0;
  const auto close = [&] {
    if (file) {
      file->keep();
      file.reset();
    }
  };
  for_each_rejected_record(transaction, filter, [&](const RejectedRecord& record) {
    if (std::exchange(source, record.source) != record.source) {
      close();
      // An existing file is never overwritten, because someone may be half way through repairing it.
      if (const fs::path path = folder / repair_name(record); fs::exists(path)) {
        say(at_place(path.string(), 0, "is there already, and is left as it is"));
      } else {
        file.emplace(path.string());
      }
    }
    if (file) {
      write_output(record.bytes + (record.bytes.ends_with('\n') ? "\n" : "\n\n"));
      ++records;
    }
  });
  close();
  say(fmt::format("Records written to {}: {}.", folder.string(), records));
  return exit_done;
}

}  // namespace

Command rejects_command() {
  Command rejects{.name = "rejects",
                  .summary = "List what could not be read, and write it out for repair",
                  .example = "walkover rejects list"};
  rejects.subcommands = {
      {.name = "list",
       .summary = "List the rejected records and files",
       .example = "walkover rejects list --source 3",
       .options = {source_option, all_option, limit_option, format_option, db_option},
       .run = run_rejects_list},
      {.name = "show",
       .summary = "Print one rejected record, byte for byte unless to a terminal",
       .usage = "REJECT",
       .example = "walkover rejects show 17 > game.pgn",
       .options = {db_option},
       .run = run_rejects_show},
      {.name = "write",
       .summary = "Write the rejected records into a folder, a file for each source",
       .usage = "FOLDER",
       .example = "walkover rejects write repair/",
       .options = {source_option, all_option, db_option},
       .run = run_write},
  };
  return rejects;
}

}  // namespace walkover
