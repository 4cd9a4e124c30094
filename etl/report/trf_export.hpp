#pragma once

#include <string>
#include <vector>

#include "store/read/event_sheet.hpp"
#include "store/read/exported_games.hpp"

namespace walkover {

struct TrfReport {
  std::string text;
  std::vector<std::string> notes;  ///< Sentences about what TRF holds only in part.
};

/// The event in TRF16. Throws Failure, naming the games, for what TRF cannot hold.
TrfReport trf_of(const EventSheet& sheet, GameScope scope);

}  // namespace walkover
