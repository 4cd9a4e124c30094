#pragma once

#include "readers/table/blocks.hpp"

namespace walkover {

/// True if the reader can use the header, which needs names, and results or a run of rounds or opponents.
bool is_usable(const GivenHeader& header, const Profile& profile);

/// Finds the tables that fit one of the profile's `headers`, whatever labels they have themselves. Each block of rows
/// gets the header under which most of its rows have a result.
Tables find_given_tables(std::span<const Row> rows, const Profile& profile, const Vocabulary& vocabulary);

}  // namespace walkover
