#pragma once

#include <functional>
#include <string_view>

#include "input/byte_stream.hpp"
#include "input/encoding.hpp"
#include "model/rating_list.hpp"

namespace walkover::lists {

/// Ends the header of a list that walkover writes in FIDE's layout, so that its ids and ratings are never taken for
/// FIDE's.
inline constexpr std::string_view own_list_mark = "walkover";

/// Whether a text starts like one of FIDE's rating lists.
bool is_rating_list(std::string_view head);

/// Takes a row, and how many of the stream's bytes have been read.
using RowTaker = std::function<void(const ListRow& row, std::uint64_t bytes)>;

/// Reads a list in any of FIDE's layouts, a row at a time. `path` may tell the month and the kind where the content
/// does not. After a BadFile, the caller must discard the rows already taken.
RatingList read_rating_list(ByteStream& stream, const Encoding& encoding, std::string_view path, const RowTaker& take);

}  // namespace walkover::lists
