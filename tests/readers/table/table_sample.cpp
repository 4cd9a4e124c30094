#include "readers/table/table_sample.hpp"

#include <fmt/core.h>

#include "support/temporary_folder.hpp"

namespace walkover {
namespace {

struct Collector : SourceSink {
  TableSample sample;

  bool begin(const Source&, const SourceAccess& /*access*/) override { return ++sample.sources != 0; }
  void take(Reading reading) override { sample.reading = std::move(reading); }
  void end(const Source& source) override { sample.format = source.format; }
  void refuse(const Source&, const BadFile& fault) override { sample.refusal = fault.code() + ": " + fault.what(); }
  void pass_over(const Source&, const BadFile&) override { ++sample.passed_over; }
  void progress(std::uint64_t) override {}
};

std::string in_words(const Claim& claim, const Reading& reading) {
  std::string text = fmt::format("{} {}", claim.round, reading.player_names[claim.player].name);
  text += claim.colour == Colour::unknown ? "" : fmt::format(" {}", word(claim.colour));
  text += fmt::format(" {}", word(claim.mark));
  text += claim.opponent == no_index ? "" : " " + reading.player_names[claim.opponent].name;
  text += claim.opponent_mark == Mark::unstated ? "" : fmt::format(" {}", word(claim.opponent_mark));
  text += claim.meeting == 0 ? "" : fmt::format(" #{}", claim.meeting);
  return claim.unmirrored ? text + " unmirrored" : text;
}

}  // namespace

std::vector<std::string> TableSample::claims() const {
  return claims_of("");
}

std::vector<std::string> TableSample::claims_of(std::string_view name) const {
  std::vector<std::string> said;
  if (!refusal.empty()) {
    said.push_back(refusal);
  }
  for (const Claim& claim : reading.claims) {
    if (reading.player_names[claim.player].name.starts_with(name)) {
      said.push_back(in_words(claim, reading));
    }
  }
  return said;
}

std::vector<std::string> TableSample::findings() const {
  std::vector<std::string> codes;
  codes.reserve(reading.findings.size());
  for (const Finding& finding : reading.findings) {
    codes.push_back(finding.code);
  }
  return codes;
}

std::vector<std::string> TableSample::headings() const {
  std::vector<std::string> names;
  names.reserve(reading.headings.size());
  for (const Heading& heading : reading.headings) {
    names.push_back(heading.name + "/" + heading.section);
  }
  return names;
}

TableSample read_files(const std::vector<SampleFile>& files, const std::string& profile, bool named) {
  const TemporaryFolder folder;
  std::vector<std::string> paths;
  paths.reserve(files.size());
  for (const SampleFile& file : files) {
    paths.push_back(folder.write("inbox/" + file.name, file.bytes));
  }
  if (!named) {
    paths = {folder.path() / "inbox"};
  }
  Collector collector;
  const bool written = profile.find(':') != std::string::npos;
  read_sources(paths, {.profile = written ? folder.write("mine.yaml", profile) : profile}, collector);
  return std::move(collector.sample);
}

TableSample read_table(const std::string& bytes, const std::string& profile) {
  return read_files({{"sample", bytes}}, profile, true);
}

std::string with(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string html_table(std::string_view lines) {
  return "<table><tr><td>" + with(with(std::string(lines), "|", "</td><td>"), "\n", "</td></tr>\n<tr><td>") +
         "</td></tr></table>\n";
}

}  // namespace walkover
