#pragma once

#include <cstddef>
#include <cstdint>

/// These limits are far above what real files need. They bound the memory and time that a damaged file can take.
namespace walkover::limits {

constexpr std::size_t megabyte = std::size_t{1} << 20U;

/// Layers of compression and archives: a .tar.gz of .zip files has three.
constexpr int packing_depth = 6;
/// A file may unpack to this many times its size, plus the allowance. PGN shrinks by 3 to 30 times.
constexpr std::uint64_t expansion_ratio = 200;
constexpr std::uint64_t expansion_allowance = 64 * megabyte;
/// Every format but PGN is read whole.
constexpr std::size_t whole_file_bytes = 64 * megabyte;

/// What a program that converts a file may use: processor time, memory, and bytes written.
constexpr std::size_t converter_seconds = 30;
constexpr std::size_t converter_memory = 2048 * megabyte;
constexpr std::size_t converter_output = 128 * megabyte;

constexpr std::size_t game_bytes = 8 * megabyte;
/// The longest game that the Laws allow has under 18,000.
constexpr std::size_t game_plies = 30'000;
constexpr std::size_t game_tags = 1'000;
constexpr int variation_depth = 250;

/// A larger number is no rating, in any format.
constexpr std::uint32_t highest_rating = 4'000;
/// National ids and members' ids are indexed in the database, and a longer text is no real id.
constexpr std::size_t id_bytes = 40;

/// Start numbers end at 9999, and a line of this length holds 400 rounds.
constexpr std::size_t trf_lines = 100'000;
constexpr std::size_t trf_line_bytes = 4096;
constexpr std::size_t trf_cells = 500'000;

}  // namespace walkover::limits
