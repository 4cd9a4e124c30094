#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "db/database.hpp"

// The queries behind the commands that list sources, events and players, and that search them by name.

namespace walkover {

/// Chooses the rows of a listing. An empty filter chooses all. Each word of `text` must occur somewhere in a name,
/// ignoring case.
struct Filter {
  std::optional<std::string> text;
  std::vector<std::int32_t> events;
  std::optional<std::string> code;
  bool advice = false;  ///< Whether to include findings that are only advice.
  std::optional<int> limit;
};

QueryRows list_sources(Transaction& transaction, const Filter& filter);

QueryRows list_events(Transaction& transaction, const Filter& filter);

/// `listed` adds those whom only rating lists name.
QueryRows list_players(Transaction& transaction, const Filter& filter, bool listed);

}  // namespace walkover
