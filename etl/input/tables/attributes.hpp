#pragma once

#include <string_view>

namespace walkover {

/// Throws BadFile when an HTML or XML tag has over 1,000 attributes. libxml2 takes quadratic time over them and cannot
/// be interrupted meanwhile, so they are counted before it starts.
void refuse_crowded_tags(std::string_view markup);

}  // namespace walkover
