#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "web/http.hpp"

namespace walkover::web {

/// What one request may carry. Files wait on disk, and other fields in memory.
inline constexpr std::uint64_t most_upload_megabytes = 256;
inline constexpr std::size_t most_upload_files = 500;

/// Listens on 127.0.0.1 until the program ends. Port 0 is any free one. `listening` gets the address with its token,
/// and `answer` each request that may go on, on several threads. Throws Failure if the port cannot be had.
void serve_http(int port, const std::function<void(const std::string& address)>& listening,
                const std::function<Response(const Request&)>& answer);

}  // namespace walkover::web
