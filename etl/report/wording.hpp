// The program's own words as a person would say them. finding_words.hpp has the sentences for findings.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "model/date.hpp"
#include "model/list.hpp"
#include "model/result.hpp"

namespace walkover {

/// A reason, a status, a cause, a mark or an outcome: "forfeit_win" is "won by forfeit". It is empty for a word that
/// says nothing, such as "unspecified".
std::string plain_word(std::string_view word);

/// "White won by forfeit".
std::string_view result_in_words(Result result);

/// A result or points with "½" for each half.
std::string with_halves(std::string_view text);

/// What `describe` has made of a verdict, without its rule and the words that say nothing: "1-0, rated".
std::string plain_verdict(std::string_view described);

/// A message as sentences for a page, without the parts that name a command or an option.
std::string plain_message(std::string_view message);

std::string capitalized(std::string text);

/// "1 game", "1,200 games". The plural ends in "s" unless it is given.
std::string counted(std::int64_t count, std::string_view one, std::string_view many = "");

/// "6 March 2026", "March 2026" or "2026". Text that is no date comes back as it is, and a time after a date stays.
std::string date_in_words(std::string_view iso_text);
std::string month_in_words(rating::Month month);

/// A name with a space after its comma, where a narrow column can break it: "Alder,Ann" is "Alder, Ann".
std::string spaced_name(std::string_view name);

/// The last part of a source's path.
std::string file_name_of(std::string_view path);

}  // namespace walkover
