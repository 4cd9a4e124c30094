#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "readers/read_sources.hpp"

namespace walkover {

/// What `read_sources` makes of some files, in words that a test can compare.
struct TableSample {
  Reading reading;
  std::string format;
  std::string refusal;  ///< "code: message".
  int sources = 0;
  int passed_over = 0;

  /// Each as "round player colour mark opponent mark", leaving out what the claim does not state.
  std::vector<std::string> claims() const;
  /// The claims of one player's row.
  std::vector<std::string> claims_of(std::string_view name) const;
  std::vector<std::string> findings() const;
  /// Each as "name/section".
  std::vector<std::string> headings() const;
};

struct SampleFile {
  std::string name;
  std::string bytes;
};

/// Reads the files as one folder, or `named` one by one. `profile` is a built-in profile's name, or the text of one.
TableSample read_files(const std::vector<SampleFile>& files, const std::string& profile = "", bool named = false);
TableSample read_table(const std::string& bytes, const std::string& profile = "");

std::string with(std::string text, std::string_view from, std::string_view to);

/// An HTML table from lines whose cells have bars between them.
std::string html_table(std::string_view lines);

}  // namespace walkover
