#include "readers/table/infer/profile_draft.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "input/sha256.hpp"

namespace walkover::infer {
namespace {

/// A cell's text as a YAML string.
std::string in_quotes(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : text) {
    quoted += c == '"' || c == '\\'                              ? std::string{'\\', c}
              : static_cast<unsigned char>(c) < ' ' || c == 0x7F ? fmt::format("\\x{:02x}", c)
                                                                 : std::string(1, c);
  }
  return quoted + "\"";
}

std::string quoted_list(const std::set<std::string>& texts) {
  std::vector<std::string> quoted;
  std::ranges::transform(texts, std::back_inserter(quoted), in_quotes);
  return fmt::format("[{}]", fmt::join(quoted, ", "));
}

/// The labels as a profile writes them, with `unread` for a column that is not read; an empty one leaves it out.
std::string labels_text(const GivenHeader& header, std::string_view unread) {
  std::vector<std::string> labels = header.labels;
  if (header.shape != Shape::pairings) {
    labels.insert(labels.begin() + static_cast<long>(header.run_at),
                  std::string(header.shape == Shape::grid ? "opponents" : "rounds") +
                      (header.cells_each == 1 ? "" : fmt::format(" x{}", header.cells_each)));
  }
  std::ranges::replace(labels, std::string(), std::string(unread));
  std::erase(labels, std::string());
  return fmt::format("{}", fmt::join(labels, ", "));
}

std::string cells_text(const std::map<std::string, Mark>& cells) {
  std::string text = cells.empty() ? "  cells: {}\n" : "  cells:\n";
  for (const auto& [form, mark] : cells) {
    text += fmt::format("    {}: {}\n", in_quotes(form), word(mark));
  }
  return text;
}

std::set<std::string> tables_in_words(const std::vector<ProfileDraft::Table>& tables) {
  std::set<std::string> texts;
  for (const ProfileDraft::Table& table : tables) {
    const Shape shape = table.header.shape;
    texts.insert(
        fmt::format("{}{} ({})", shape == Shape::pairings ? "" : "a ", word(shape), labels_text(table.header, "")));
  }
  return texts;
}

}  // namespace

void ProfileDraft::add(GivenHeader header, std::string evidence) {
  const auto is_same = [text = labels_text(header, "-")](const Table& table) {
    return labels_text(table.header, "-") == text;
  };
  if (std::ranges::none_of(tables, is_same)) {
    tables.push_back({std::move(header), std::move(evidence)});
  }
}

std::string ProfileDraft::summary() const {
  return fmt::format("{}", fmt::join(tables_in_words(tables), " and "));
}

std::string ProfileDraft::name() const {
  constexpr std::size_t digits = 8;
  std::string name = "inferred-";
  const std::string hash = sha256(fmt::format("{}\n{}\n{}", summary(), program, fmt::join(guesses, "\n")));
  return name + hash.substr(0, digits);
}

std::string ProfileDraft::yaml() const {
  std::string text =
      "# Drafted from the structure of a file's tables. Correct what is wrong, and import with --profile and this "
      "file.\n";
  for (const std::string& guess : guesses) {
    text += fmt::format("# A guess: {}.\n", guess);
  }
  text += fmt::format("about: {}\n", in_quotes("Tables read as " + summary()));
  text += program.empty() ? "extends: standard\n"
                          : fmt::format(
                                "# The crosstable's cells are in this program's notation.\n"
                                "extends: [{}, standard]\n",
                                program);
  text += cut == Cut::cells ? "" : fmt::format("cut: {}\n", word(cut));
  text += "\n# A label for each column, in order. A column with an empty one is not read.\nheaders:\n";
  for (const Table& table : tables) {
    text += fmt::format("  # {}\n  - [{}]\n", table.evidence, labels_text(table.header, "\"\""));
  }
  text += name_cells.empty() ? "" : fmt::format("name_cells: {}\n", quoted_list(name_cells));
  if (colours) {
    text += fmt::format("colours: {{white: {}, black: {}}}\n", in_quotes(colours->white), in_quotes(colours->black));
  }
  text += crosstable.empty() ? "" : "\ncrosstable:\n" + cells_text(crosstable);
  text += crosstable.empty() && !running_scores.empty() ? "\ncrosstable:\n  cells:\n" : "";
  for (const auto& [form, is_game] : running_scores) {
    text += fmt::format("    {}: [{}]\n", in_quotes(form),
                        is_game ? "win, draw, loss" : "unplayed_win, half_point_bye, not_paired");
  }
  text += grid.empty() && diagonal.empty() ? "" : "\ngrid:\n" + cells_text(grid);
  text += diagonal.empty() ? "" : fmt::format("  diagonal: {}\n", quoted_list(diagonal));
  text += results.empty() ? "" : "\npairings:\n  results:\n";
  for (const auto& [form, marks] : results) {
    text += fmt::format("    {}: [{}, {}]\n", in_quotes(form), word(marks.white), word(marks.black));
  }
  return text;
}

}  // namespace walkover::infer
