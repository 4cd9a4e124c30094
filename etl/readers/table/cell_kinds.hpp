#pragma once

#include <optional>
#include <span>
#include <string_view>

#include <array>
#include "input/tables/sheet.hpp"
#include "readers/table/profile.hpp"
#include "readers/vocabulary.hpp"

// What a cell may be, judged by its text alone.

namespace walkover {

/// True for a text with a word in it that is short enough for a name, and is no date.
bool may_be_name(std::string_view text);

/// True for "3/10/2026", "2026-10-03 19:30" and "3 Oct 2026".
bool may_be_date(std::string_view text);

/// True for what a spreadsheet makes of "1/2" or "1-0": a whole date, "2-Jan" or "Jan-00".
bool is_result_turned_date(std::string_view text);

/// True if the text starts with a digit or with ½.
bool starts_with_number(std::string_view text);

/// The number of a text such as "12" or "12.", by which a row is counted; 0 for any other text.
std::uint32_t row_number(std::string_view text);

/// Two numbers with a sign between them, such as a match's "4½ - 3½" or football's "2:1".
std::optional<std::array<double, 2>> read_score(std::string_view text);
std::optional<double> sum_of_score(std::string_view text);

/// Reads a game's result by the profile or the vocabulary. A word for a forfeit may follow it, as in "1-0 (w.o.)".
std::optional<Marks> read_result(std::string_view text, const Profile& profile, const Vocabulary& vocabulary);

/// The same, but only for a game that has ended.
bool is_result(std::string_view text, const Profile& profile, const Vocabulary& vocabulary);

/// True if some of the texts count up as the labels of rounds do: "1 2 3", or "R1 R2".
bool counts_up(std::span<const std::string_view> texts);

}  // namespace walkover
