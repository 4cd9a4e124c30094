#pragma once

#include <string_view>

namespace walkover {

/// Throws BadFile when a tag of this HTML or XML has more attributes than any program writes. libxml2 compares each
/// with all before it, and calls nobody back meanwhile, so they are counted before it starts.
void refuse_crowded_tags(std::string_view markup);

}  // namespace walkover
