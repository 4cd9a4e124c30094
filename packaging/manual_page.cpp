#include <fmt/format.h>

#include "cli/command.hpp"
#include "input/text.hpp"
#include "pages.hpp"

namespace walkover {
namespace {

constexpr std::string_view description = R"(.SH DESCRIPTION
walkover reads PGN and federation crosstables, decides for every pairing what really happened, and loads the result into
PostgreSQL.
A game whose sources disagree, or which may be a hidden forfeit, is held out of rating until a person rules.
Results go to standard output, and messages to standard error.
)";

constexpr std::string_view closing = R"(.SH EXIT STATUS
.TP
0
Done.
.TP
1
Could not run.
.TP
2
Wrong usage.
.TP
3
Done, but a file or a record was rejected.
.TP
4
Done, but there is something to review; only with \-\-fail\-on review.
.SH ENVIRONMENT
.TP
.B WALKOVER_DB
The database, as a libpq URL or keyword string.
Without it or \-\-db, walkover starts a private server.
.TP
.B WALKOVER_HOME
The private server's folder; default: $XDG_DATA_HOME/walkover, else \(ti/.local/share/walkover.
.TP
.B WALKOVER_PG_BIN
The folder with the PostgreSQL programs for the private server.
.TP
.B NO_COLOR
If not empty, a terminal gets no colour.
.SH FILES
.TP
.I )" WALKOVER_DATA R"(
Examples, JSON Schemas, and a job, rules and profiles to copy and edit.
.TP
.I )" WALKOVER_DOCS R"(
The manual.
.SH SEE ALSO
.BR psql (1),
.BR pg_dump (1)
)";

/// A line of text for roff, which keeps its dashes and quotes fit for a shell.
std::string line(std::string_view text) {
  std::string escaped = "\\&";
  for (const char c : text) {
    escaped += c == '\\' ? "\\e" : c == '-' ? "\\-" : c == '\'' ? "\\(aq" : c == '`' ? "\\(ga" : std::string(1, c);
  }
  return escaped + '\n';
}

std::string options_of(const Command& command) {
  std::string text;
  for (const Option& option : command.options) {
    text += fmt::format(".TP\n.B\n{}{}", line(usage_of(option)), line(option.help));
  }
  return text;
}

std::string entry(const PlacedCommand& placed) {
  const Command& command = *placed.command;
  std::string text = fmt::format(".SS\n{}{}{}.PP\n.EX\n", line(usages_of(command, placed.path).back()),
                                 line(fmt::format("{}.", command.summary)), options_of(command));
  for (const std::string_view example : split_lines(command.example)) {
    text += line(example);
  }
  return text + ".EE\n";
}

}  // namespace

std::string manual_page(const Command& program) {
  std::string page = fmt::format(
      ".TH WALKOVER 1 \"\" \"walkover {}\"\n.nh\n.ad l\n.SH NAME\nwalkover \\- {}\n.SH SYNOPSIS\n.B walkover\n"
      "COMMAND [OPTIONS] ...\n{}.SH OPTIONS\n{}.SH COMMANDS\n",
      program_version(), program.summary, description, options_of(program));
  for (const PlacedCommand& placed : all_commands(program)) {
    if (placed.command != &program && placed.command->run) {
      page += entry(placed);
    }
  }
  return page.append(closing);
}

}  // namespace walkover
