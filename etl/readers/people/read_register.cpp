#include "readers/people/read_register.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "input/limits.hpp"
#include "input/text.hpp"
#include "model/error.hpp"
#include "readers/dates.hpp"

namespace walkover {
namespace {

/// A column's dates, which must share one order of day and month. Where that cannot be told, the year is enough.
std::vector<Date> dates_in_column(LabelledRows& file, PersonColumn column) {
  std::vector<WrittenDate> written;
  written.reserve(file.rows.size());
  for (const LabelledRow& row : file.rows) {
    written.push_back({row[column], row.line});
  }
  std::vector<Finding> findings;
  std::vector<Date> dates = read_dates(written, findings);
  for (const Finding& finding : findings) {
    if (finding.code != "ambiguous_date") {
      file.fail(finding.line, finding.message);
    }
    file.notes.push_back(at_place(file.path, finding.line, finding.message));
  }
  const Date now = today();
  for (std::size_t i = 0; i < dates.size(); ++i) {
    const std::string& text = written[i].text;
    // Two digits of a year mean the latest such year that has come.
    if (dates[i].year > now.year && text.find(std::to_string(dates[i].year)) == std::string::npos) {
      dates[i].year -= 100;
    }
    if (dates[i].known() && (dates[i].year < 1850 || (column == PersonColumn::birth && now < dates[i]))) {
      file.fail(written[i].line, fmt::format("'{}' cannot be a member's {}; correct it", excerpt(text),
                                             column == PersonColumn::birth ? "birth" : "day of joining"));
    }
  }
  return dates;
}

std::string sex_in(const LabelledRows& file, const LabelledRow& row) {
  const std::string text = fold(row[PersonColumn::sex]);
  const auto among = [&](std::initializer_list<std::string_view> words) { return std::ranges::count(words, text) > 0; };
  if (among({"m", "male", "man"}) || among({"f", "w", "female", "woman"})) {
    return among({"m", "male", "man"}) ? "M" : "F";
  }
  if (!among({"", "-", "?", "x", "u", "d", "other", "unknown"})) {
    file.fail(row.line, fmt::format("'{}' is not a sex; write M or F, or leave it empty", excerpt(text)));
  }
  return "";
}

std::uint32_t fide_id_in(const LabelledRows& file, const LabelledRow& row) {
  const std::string& text = row[PersonColumn::fide_id];
  if (text.find_first_not_of("0-") == std::string::npos) {
    return 0;
  }
  const std::uint32_t id = whole_number(text).value_or(0);
  if (id < least_fide_id) {
    file.fail(row.line, fmt::format("'{}' is no FIDE id; write it in digits, or leave it empty", excerpt(text)));
  }
  return id;
}

std::vector<std::string> other_names_in(std::string_view text) {
  std::vector<std::string> names;
  for (const std::string_view part : split_at(text, ";|/")) {
    if (const std::string_view name = trim(part); !name.empty()) {
      names.emplace_back(name);
    }
  }
  return names;
}

}  // namespace

RegisterFile read_register(const std::string& path, std::string_view encoding, const OpenedFile* content) {
  using enum PersonColumn;
  LabelledRows file = read_labelled_rows(
      path, encoding, {id, name, surname, first_name, other_names, birth, sex, club, federation, fide_id, joined},
      {{id}, {name, surname}}, content);
  const std::vector<Date> births = dates_in_column(file, birth);
  const std::vector<Date> joinings = dates_in_column(file, joined);
  std::unordered_map<std::string, std::uint32_t> lines;
  std::vector<Member> members;
  for (const LabelledRow& row : file.rows) {
    if (member_key(row[id]).empty() || row[name].empty()) {
      file.fail(row.line,
                fmt::format("the row has no {}; add it, or remove the row", row[name].empty() ? "name" : "id"));
    }
    if (row[id].size() > limits::id_bytes || member_key(row[id]) == "none") {
      file.fail(row.line,
                fmt::format("'{}' cannot be an id; give one of up to {} bytes", excerpt(row[id]), limits::id_bytes));
    }
    const Member& member = members.emplace_back(Member{.id = row[id],
                                                       .name = row[name],
                                                       .other_names = other_names_in(row[other_names]),
                                                       .birth = births[members.size()],
                                                       .joined = joinings[members.size()],
                                                       .sex = sex_in(file, row),
                                                       .club = row[club],
                                                       .federation = row[federation],
                                                       .fide_id = fide_id_in(file, row)});
    const auto require_new = [&](const std::string& key, const std::string& what) {
      if (const auto [earlier, added] = lines.try_emplace(key, row.line); !added) {
        file.fail(row.line, fmt::format("line {} has the {} too; keep one of the two rows", earlier->second, what));
      }
    };
    require_new(member_key(member.id), "id " + member.id);
    if (member.fide_id != 0) {
      require_new(fmt::format("FIDE:{}", member.fide_id), fmt::format("FIDE id {}", member.fide_id));
    }
  }
  if (members.empty()) {
    file.fail(0, "there is a header but no member; add a row for each");
  }
  std::vector<std::uint32_t> rows(file.rows.size());
  std::ranges::transform(file.rows, rows.begin(), &LabelledRow::line);
  return {path, std::move(members), std::move(rows), std::move(file.columns), std::move(file.notes)};
}

}  // namespace walkover
