// The one place where each code of a finding has its sentence. The site, the audit's page and `review` all read it.
#pragma once

#include <string>
#include <string_view>

namespace walkover {

struct FindingWords {
  std::string_view code;
  std::string_view sentence;  ///< What is the matter, for a person who has not read the manual.
  std::string_view question;  ///< What that person is asked, for a code that holds a game. It may be empty.
};

/// Null for a code that has none, such as one from a user's own rules.
const FindingWords* words_for_code(std::string_view code);

/// The code's sentence, or else the code itself with spaces.
std::string sentence_for_code(std::string_view code);

}  // namespace walkover
