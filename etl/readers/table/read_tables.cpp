#include "readers/table/read_tables.hpp"

#include <algorithm>

#include <cstring>
#include "input/tables/aligned.hpp"
#include "input/tables/delimited.hpp"
#include "input/tables/html.hpp"
#include "input/text.hpp"
#include "readers/table/spellings.hpp"

namespace walkover {
namespace {

std::vector<Candidate> candidates_for(std::string text, const Dialects& dialects) {
  std::ranges::transform(text, text.begin(), to_lower);
  std::vector<Candidate> candidates;
  for (const Profile& profile : dialects.profiles) {
    const bool recognised = dialects.forced || std::ranges::any_of(profile.signs, [&text](const std::string& sign) {
                              return memmem(text.data(), text.size(), sign.data(), sign.size()) != nullptr;
                            });
    if (dialects.forced || profile.detection == Detection::by_cells ||
        (profile.detection == Detection::by_signs && recognised)) {
      candidates.push_back({&profile, recognised, dialects.forced});
    }
  }
  return candidates;
}

using Labels = std::unordered_map<std::string, Field>;

Labels labels_of(std::span<const Candidate> candidates) {
  Labels labels;
  for (const Candidate& candidate : candidates) {
    for (const ProfileWords* word_list : candidate.profile->word_lists()) {
      labels.insert(word_list->labels.begin(), word_list->labels.end());
    }
  }
  return labels;
}

/// True if the words have a label for names and two other labels, of which "1", the first round, may be one.
bool heads_table(std::span<const std::string_view> words, const Labels& labels) {
  if (is_digit(words.front().front())) {
    return false;
  }
  std::size_t names = 0;
  std::size_t others = 0;
  for (const std::string_view text : words) {
    const auto label = labels.find(label_key(text));
    const Field field = label == labels.end() ? Field::other : label->second;
    const bool is_name = field == Field::name || field == Field::surname || field == Field::white;
    names += is_name ? 1 : 0;
    others += !is_name && (field != Field::other || text == "1") ? 1 : 0;
  }
  return names > 0 && others > 1;
}

std::optional<TableReading> read_plain(std::string_view text, std::span<const Candidate> candidates,
                                       ProfileChooser& chooser) {
  for (const Candidate& candidate : candidates) {
    if (const auto& layout = candidate.profile->fixed_width) {
      if (auto found = chooser.choose(read_fixed_width(text, *layout), {&candidate, 1})) {
        return found;
      }
    }
  }
  for (const char separator : likely_separators(text)) {
    if (auto found = chooser.choose(read_delimited(text, separator), candidates)) {
      return found;
    }
  }
  const Labels labels = labels_of(candidates);
  return chooser.choose(read_aligned(text, [&labels](auto words) { return heads_table(words, labels); }), candidates);
}

}  // namespace

TableReading read_tables(std::string_view text, const Dialects& dialects, const Vocabulary& vocabulary) {
  const std::vector<Candidate> candidates = candidates_for(plain(text), dialects);
  ProfileChooser chooser(vocabulary);
  std::optional<TableReading> found;
  if (is_html(text)) {
    std::vector<BlockTable> block_tables;
    for (const Candidate& candidate : candidates) {
      std::ranges::copy(candidate.profile->block_tables, std::back_inserter(block_tables));
    }
    Page page = read_html(text, block_tables);
    page.sheet.file_name = dialects.file_name;
    found = chooser.choose(page.sheet, candidates);
    if (!found && !page.preformatted.empty()) {
      found = read_plain(page.preformatted, candidates, chooser);
    }
  } else {
    found = read_plain(text, candidates, chooser);
  }
  return found ? std::move(*found) : chooser.without_results(candidates);
}

TableReading read_tables(const Sheet& sheet, const Dialects& dialects, const Vocabulary& vocabulary) {
  std::string text;
  for (const Row& row : sheet.rows()) {
    text.append(row.text()).append("\n");
  }
  const std::vector<Candidate> candidates = candidates_for(std::move(text), dialects);
  ProfileChooser chooser(vocabulary);
  auto found = chooser.choose(sheet, candidates);
  return found ? std::move(*found) : chooser.without_results(candidates);
}

}  // namespace walkover
