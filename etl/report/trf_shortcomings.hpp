#pragma once

#include "store/read/event_sheet.hpp"

namespace walkover {

/// A sentence for each thing that a pairing program or a rating officer would miss in the event's TRF.
std::vector<std::string> trf_shortcomings(const EventSheet& sheet);

}  // namespace walkover
