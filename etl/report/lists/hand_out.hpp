#pragma once

#include "db/database.hpp"
#include "model/list.hpp"
#include "model/words.hpp"

namespace walkover {

WALKOVER_ENUM(HandOut, csv, json, fide, html);

/// A period's list as a file. It has the published ratings if there are any, unless `revised` is asked for.
/// `active_only` leaves out whoever has no game in the twelve months up to the period's end.
std::string hand_out(Transaction& transaction, const rating::List& list, rating::Month period, HandOut format,
                     bool revised, bool active_only);

}  // namespace walkover
