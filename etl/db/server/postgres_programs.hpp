#pragma once

#include <filesystem>
#include <optional>

namespace walkover {

inline constexpr int oldest_server = 14;

/// The folder that holds `initdb` and `postgres`, of the given major version or else of any that is recent enough.
/// It is WALKOVER_PG_BIN if that is set; else Debian's newest, `pg_config`'s, or one on the PATH.
std::optional<std::filesystem::path> find_server_programs(std::optional<int> major = std::nullopt);

/// Throws Failure when there is none.
std::filesystem::path find_psql();

}  // namespace walkover
