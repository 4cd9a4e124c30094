#pragma once

#include <cstdio>
#include <string_view>

#include "cli/log.hpp"
#include "report/table.hpp"

namespace walkover {

/// Writes whole lines of results to standard output. A file or a pipe gets every byte as it is; for a terminal,
/// control characters are escaped. Throws Failure when writing fails.
void write_output(std::string_view text);
void write_output(const ResultTable& table, OutputFormat format);
/// Throws Failure if anything written to standard output, by any means, did not arrive.
void flush_output();

/// From now on, a failure to write says that the command's work is in the database, so that nobody does it twice.
void note_work_stored();

/// Puts something that refuses all use in the place of a closed standard stream. The next file or socket to be opened
/// would otherwise get its number, and with it the output.
void occupy_closed_streams();

/// Sends results to another stream from now on, and returns the one that had them.
std::FILE* redirect_output(std::FILE* stream);

}  // namespace walkover
