#pragma once

#include <string_view>

namespace walkover {

/// Throws Failure, with the line, for YAML of which yaml-cpp would silently read only a part. That library stops at the
/// end of the first document, and lets a quote that is never closed run to the end of the file. Other faults are left
/// for it to report.
void refuse_partly_read_yaml(std::string_view text, std::string_view file);

}  // namespace walkover
