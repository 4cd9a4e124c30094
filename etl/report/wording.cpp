#include "report/wording.hpp"

#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <map>
#include <vector>

#include "model/date.hpp"
#include "model/source.hpp"
#include "report/audit_figures.hpp"

namespace walkover {

std::string plain_word(std::string_view word) {
  static const std::map<std::string_view, std::string_view> said = {{"unspecified", ""},
                                                                    {"unstated", ""},
                                                                    {"normal", ""},
                                                                    {"unterminated", ""},
                                                                    {"agreement", "draw agreed"},
                                                                    {"time", "on time"},
                                                                    {"fifty_moves", "fifty-move rule"},
                                                                    {"dead_position", "no mate possible"},
                                                                    {"suspected_forfeit", "may be a forfeit"},
                                                                    {"suspected", "may be a forfeit"},
                                                                    {"before_moves", "ended before both had moved"},
                                                                    {"unplayed", "not played"},
                                                                    {"other_unplayed", "not played"},
                                                                    {"pending", "no result yet"},
                                                                    {"disputed", "the files disagree"},
                                                                    {"held", "on hold"},
                                                                    {"hold", "on hold"},
                                                                    {"moves_lost", "the moves were lost"},
                                                                    {"forfeit_win", "won by forfeit"},
                                                                    {"forfeit_loss", "lost by forfeit"},
                                                                    {"forfeit_draw", "half a point without play"},
                                                                    {"lone_forfeit", "forfeit with no opponent named"},
                                                                    {"no_show", "lost by forfeit"},
                                                                    {"excused_no_show", "lost by forfeit, excused"},
                                                                    {"allocated_bye", "bye given by the pairing"},
                                                                    {"full_point_bye", "full-point bye"},
                                                                    {"half_point_bye", "half-point bye"},
                                                                    {"zero_point_bye", "zero-point bye"},
                                                                    {"unplayed_win", "a point with no opponent"},
                                                                    {"rest", "free round"},
                                                                    {"absent", "did not come"},
                                                                    {"late", "came too late"},
                                                                    {"withdrawal", "withdrew"},
                                                                    {"ineligible", "not eligible to play"},
                                                                    {"device", "phone or other device"},
                                                                    {"fair_play", "breach of fair play"},
                                                                    {"tie_break", "tie-break"}};
  const auto found = said.find(word);
  std::string words(found == said.end() ? word : found->second);
  std::ranges::replace(words, '_', ' ');
  return words;
}

std::string_view result_in_words(Result result) {
  constexpr std::array<std::string_view, 10> words = {"no result",
                                                      "White won",
                                                      "Black won",
                                                      "it was a draw",
                                                      "White won by forfeit",
                                                      "Black won by forfeit",
                                                      "both players forfeited",
                                                      "both players lost",
                                                      "White got half a point and Black none",
                                                      "Black got half a point and White none"};
  return words.at(static_cast<std::size_t>(result));
}

std::string with_halves(std::string_view text) {
  std::string written(text);
  if (written.ends_with(".0")) {
    written.resize(written.size() - 2);
  }
  return written == "0.5" ? "½" : absl::StrReplaceAll(written, {{"1/2", "½"}, {".5", "½"}});
}

std::string plain_verdict(std::string_view described) {
  const std::string text(described.substr(0, described.find(" [")));
  std::vector<std::string> parts;
  for (const std::string& part :
       std::vector<std::string>(absl::StrSplit(absl::StrReplaceAll(text, {{" (", ", "}, {")", ""}}), ", "))) {
    // The result and whether it is rated say all of this already.
    if (part == "played" || part == "unplayed" || part == "play unknown" || part == "forfeit" || part == "*") {
      continue;
    }
    if (std::string words = with_halves(part == "gone" ? "removed" : plain_word(part)); !words.empty()) {
      parts.push_back(std::move(words));
    }
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string plain_message(std::string_view message) {
  static const RE2 command("`(?:walkover|events|zstd) [^`]*`|(?:^|\\s)--[a-z][a-z-]+");
  // A clause runs from a semicolon, or from the start of a sentence, to the next of either.
  static const RE2 clause_with_command(
      "(?:; |, or |\\. )(?:[^;.`]|\\.\\S)*?(?:`(?:walkover|events|zstd) [^`]*`|--[a-z])(?:[^;.]|\\.\\S)*");
  std::string text(message);
  std::string kept;
  re2::StringPiece rest(text);
  // In "A; B, or run C" only "or run C" must go, so this looks for the shortest clause that holds the command.
  for (re2::StringPiece found; clause_with_command.Match(rest, 0, rest.size(), RE2::UNANCHORED, &found, 1);) {
    for (re2::StringPiece shorter; clause_with_command.Match(found, 1, found.size(), RE2::UNANCHORED, &shorter, 1);) {
      found = shorter;
    }
    kept.append(rest.data(), found.data());
    rest.remove_prefix(static_cast<std::size_t>(found.data() + found.size() - rest.data()));
  }
  kept.append(rest.data(), rest.size());
  RE2::GlobalReplace(&kept, command, "walkover");
  kept = capitalized(absl::StrReplaceAll(kept, {{std::string(upload_prefix), ""},
                                                {"under two plies", "no move by Black"},
                                                {"two plies", "a move by each player"}}));
  return kept.empty() || kept.ends_with('.') || kept.ends_with('?') ? kept : kept + '.';
}

std::string capitalized(std::string text) {
  if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') {
    text.front() = static_cast<char>(text.front() - 'a' + 'A');
  }
  return text;
}

std::string counted(std::int64_t count, std::string_view one, std::string_view many) {
  return fmt::format("{} {}{}", with_commas(count), count == 1 || many.empty() ? one : many,
                     count != 1 && many.empty() ? "s" : "");
}

std::string date_in_words(std::string_view iso_text) {
  constexpr std::array<std::string_view, 12> months = {"January",   "February", "March",    "April",
                                                       "May",       "June",     "July",     "August",
                                                       "September", "October",  "November", "December"};
  const std::size_t space = std::min(iso_text.find(' '), iso_text.size());
  const Date date = iso_date(iso_text.substr(0, space));
  if (date.month == 0) {
    return std::string(iso_text);
  }
  constexpr std::size_t time_length = 6;
  return fmt::format("{}{} {}{}{}", date.exact() ? fmt::format("{} ", date.day) : "", months.at(date.month - 1U),
                     date.year, space < iso_text.size() ? "," : "", iso_text.substr(space, time_length));
}

std::string month_in_words(rating::Month month) {
  return date_in_words(rating::month_text(month));
}

std::string spaced_name(std::string_view name) {
  return absl::StrReplaceAll(std::string(name), {{", ", ", "}, {",", ", "}});
}

std::string file_name_of(std::string_view path) {
  if (path.starts_with(upload_prefix)) {
    path.remove_prefix(upload_prefix.size());
  }
  return std::string(name_in_messages(path));
}

}  // namespace walkover
