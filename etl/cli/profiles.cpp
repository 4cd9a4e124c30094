#include <fmt/core.h>

#include "cli/command.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "readers/read_sources.hpp"
#include "readers/table/profile.hpp"

namespace walkover {
namespace {

std::string place_of(const Claim& claim) {
  const std::string round = claim.round == 0 ? "no round" : fmt::format("round {}", claim.round);
  return claim.meeting == 0 ? round : fmt::format("{}, game {}", round, claim.meeting);
}

std::string meaning_of(const Claim& claim, const Reading& reading) {
  std::string meaning = fmt::format("{}: {}", reading.player_names[claim.player].name, word(claim.mark));
  if (claim.colour != Colour::unknown) {
    meaning += fmt::format(" with {}", word(claim.colour));
  }
  if (claim.opponent != no_index) {
    meaning += fmt::format(" against {}", reading.player_names[claim.opponent].name);
  }
  if (claim.opponent_mark != Mark::unstated) {
    meaning += fmt::format(": {}", word(claim.opponent_mark));
  }
  return claim.unmirrored ? meaning + " (not mirrored)" : meaning;
}

/// Lists how each column and cell was understood.
class ReadingLister : public SourceSink {
 public:
  ResultTable table{{"kind", "line", "place", "written", "understood"}};
  int status = exit_done;

  bool begin(const Source& source, const SourceAccess& /*access*/) override {
    file_ = source.shown;
    return true;
  }

  void columns(const std::vector<ColumnNote>& notes) override {
    for (const ColumnNote& note : notes) {
      table.add(
          {"column", note.line, fmt::format("{}, column {}", word(note.shape), note.column), note.label, note.meaning});
    }
  }

  void take(Reading reading) override {
    for (const Heading& heading : reading.headings) {
      const std::string name = heading.name.empty() ? "(no name)" : heading.name;
      table.add(
          {"event", {}, {}, {}, heading.section.empty() ? name : fmt::format("{}, section {}", name, heading.section)});
    }
    for (std::size_t index = 0; index < reading.claims.size(); ++index) {
      const Claim& claim = reading.claims[index];
      table.add({"cell", claim.line, place_of(claim), reading.wordings[index].raw, meaning_of(claim, reading)});
    }
    for (const Finding& finding : reading.findings) {
      say(at_place(file_, finding.line, finding.message));
    }
    for (const Reject& reject : reading.rejects) {
      say(at_place(file_, reject.line, reject.message));
      status = exit_rejected;
    }
  }

  void end(const Source& source) override { say(at_place(file_, 0, fmt::format("read as {}", source.format))); }

  void refuse(const Source& source, const BadFile& fault) override {
    say(at_place(source.shown, fault.line(), fault.what()));
    status = exit_rejected;
  }

 private:
  std::string file_;
};

/// Keeps the profile that is drafted for a file.
class DraftKeeper : public SourceSink {
 public:
  std::vector<std::string> drafts;
  std::string format;

  void drafted(const std::string& profile) override { drafts.push_back(profile); }
  void take(Reading /*reading*/) override {}
  void end(const Source& source) override { format = source.format; }
  void refuse(const Source& source, const BadFile& fault) override {
    throw Failure(at_place(source.shown, fault.line(), fault.what()));
  }
};

int run_profiles_infer(const Arguments& arguments) {
  const std::string& file = arguments.operands.front();
  DraftKeeper keeper;
  read_sources({file}, {.encoding = arguments.value("encoding").value_or("")}, keeper);
  if (keeper.drafts.size() > 1 || keeper.format.empty()) {
    throw Failure(at_place(file, 0, "is not one file of tables; name one"));
  }
  if (keeper.drafts.empty()) {
    say(at_place(file, 0, fmt::format("is read as {} already, so it needs no profile of its own", keeper.format)));
  } else {
    write_output(keeper.drafts.front());
  }
  return exit_done;
}

int list(const Arguments& arguments) {
  ResultTable table{{"profile", "reads"}};
  for (const Profile& profile : builtin_profiles()) {
    table.add({profile.name, profile.about});
  }
  write_output(table, output_format(arguments));
  return exit_done;
}

int run_profiles_show(const Arguments& arguments) {
  write_output(load_profile(arguments.operands.front()).text);
  return exit_done;
}

int check(const Arguments& arguments) {
  const OutputFormat format = output_format(arguments);
  ReadingLister lister;
  read_sources({arguments.operands.begin() + 1, arguments.operands.end()},
               {.encoding = arguments.value("encoding").value_or(""), .profile = arguments.operands.front()}, lister);
  if (!lister.table.rows.empty() || format != OutputFormat::table) {
    write_output(lister.table, format);
  }
  return lister.status;
}

}  // namespace

Command profiles_command() {
  Command profiles{.name = "profiles",
                   .summary = "List, show, try and draft the profiles by which tables are read",
                   .example = "walkover profiles list\nwalkover profiles check my-club.yaml table.csv"};
  profiles.subcommands.push_back({.name = "list",
                                  .summary = "List the built-in profiles",
                                  .example = "walkover profiles list",
                                  .options = {format_option},
                                  .run = list});
  profiles.subcommands.push_back(
      {.name = "show",
       .summary = "Print a profile, to read it or to start your own from",
       .usage = "PROFILE",
       .example = "walkover profiles show papi > my-club.yaml\nwalkover profiles show common",
       .run = run_profiles_show});
  profiles.subcommands.push_back(
      {.name = "check",
       .summary = "Show how a profile understands each column and cell of a file",
       .usage = "PROFILE FILE...",
       .example = "walkover profiles check my-club.yaml table.csv",
       .options = {{"encoding", "NAME", "The file's encoding, such as windows-1251; default: detect it"},
                   format_option},
       .run = check});
  profiles.subcommands.push_back(
      {.name = "infer",
       .summary = "Draft a profile from the structure of a file's tables",
       .usage = "FILE",
       .example = "walkover profiles infer table.csv > my-club.yaml",
       .options = {{"encoding", "NAME", "The file's encoding, such as windows-1251; default: detect it"}},
       .run = run_profiles_infer});
  return profiles;
}

}  // namespace walkover
