#pragma once

#include <string>
#include <string_view>
#include <vector>

// Small invented rating lists, laid out as FIDE's are today.

namespace walkover {

struct Listed {
  unsigned fide_id = 99000001;
  std::string name = "Alder, Ann";
  int rating = 1900;
  int k = 20;
  int birth_year = 1990;
  int rapid = 0;
  int blitz = 0;
  std::string federation = "WLS";
};

/// `month` is the rating's label: "MAR26".
std::string monthly_list(std::string_view month, const std::vector<Listed>& players);
std::string combined_list(const std::vector<Listed>& players);

}  // namespace walkover
