#pragma once

#include <optional>
#include <string>
#include <vector>

#include <functional>
#include "input/byte_stream.hpp"
#include "model/error.hpp"
#include "model/rating_list.hpp"
#include "model/reading.hpp"
#include "model/source.hpp"
#include "readers/table/column_note.hpp"

namespace walkover {

struct ReadOptions {
  std::string encoding;     ///< Empty: detect it.
  std::string profile;      ///< A built-in profile's name or a profile file; empty: detect it.
  std::string vocabulary;   ///< A file of words to add to the built-in vocabulary; may be empty.
  unsigned jobs = 1;        ///< Threads. The readings never depend on it.
  bool paths_named = true;  ///< The user named the paths. False if they were found by a pattern or in a folder.
};

/// Throws Failure when an option is wrong.
void check_options(const ReadOptions& options);

/// An earlier version of a PGN file, whose records the sink already has.
struct EarlierPgn {
  Source source;
  bool unless_moves_come = false;  ///< The file must be read whole if an added game has a move.
};

/// What a sink may ask of a source, from its `begin` until its end.
struct SourceAccess {
  /// Reads the source on the side, and returns the digest of all its readings; 0 if it cannot be read.
  std::function<std::uint64_t()> digest;
  /// Its bytes. There is no such function for a source that comes in several files.
  std::function<std::string()> bytes;
};

/// Receives what `read_sources` finds, in the files' order, on the calling thread.
class SourceSink {
 public:
  virtual ~SourceSink() = default;

  /// Path, hash and size are known. Returning false skips the source; otherwise `end` or `refuse` follows.
  virtual bool begin(const Source& /*source*/, const SourceAccess& /*access*/) { return true; }
  /// Called for each PGN file. If the file was only appended to since, `resume` follows and just the new part is read.
  virtual std::optional<EarlierPgn> earlier_pgn() { return std::nullopt; }
  virtual void resume() {}
  /// Called once for a file of tables, and once for each stretch of a PGN file.
  virtual void take(Reading reading) = 0;
  /// How a table's columns were understood; it comes before the table's reading.
  virtual void columns(const std::vector<ColumnNote>& /*notes*/) {}
  /// The profile that was drafted for a table that no profile knows; it comes before the reading.
  virtual void drafted(const std::string& /*profile*/) {}
  /// A rating list comes through these three instead of `take`. By default it is refused.
  virtual void begin_list() {
    throw BadFile("rating_list", "is a FIDE rating list, which no profile reads; try it with `walkover check`");
  }
  virtual void take_row(const ListRow& /*row*/) {}
  virtual void take_list(const RatingList& /*list*/) {}
  /// The source is complete, and now has its format, encoding and number of records.
  virtual void end(const Source& /*source*/) {}
  /// The file cannot be read, so all that was taken since `begin` must be discarded. It may come without `begin`.
  virtual void refuse(const Source& /*source*/, const BadFile& fault) {
    throw BadFile(fault.code(), fault.what(), fault.line());
  }
  /// A file from a folder or an archive holds no results, as a picture or a page of standings. It comes after `begin`.
  virtual void pass_over(const Source& source, const BadFile& reason) { refuse(source, reason); }
  /// How many of the current source's bytes have been read.
  virtual void progress(std::uint64_t /*bytes*/) {}
};

/// Reads files, folders, archives and "-", telling each file's format from its content.
/// Throws Failure, before reading anything, when a path does not exist or an option is wrong.
void read_sources(const std::vector<std::string>& paths, const ReadOptions& options, SourceSink& sink,
                  const std::vector<ReceivedFile>& received = {});

}  // namespace walkover
