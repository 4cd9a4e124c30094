#pragma once

#include <string>
#include <string_view>

namespace walkover {

constexpr std::string_view default_code_page = "windows-1252";

/// The code page of `config/code_pages.yaml` in which a sample reads clearly best, else the default.
std::string guess_code_page(std::string_view sample);

}  // namespace walkover
