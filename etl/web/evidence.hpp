// What the sources say of a game, in sentences, side by side and on a board.
#pragma once

#include <optional>

#include "report/page/templates.hpp"
#include "store/read/evidence.hpp"

namespace walkover::web {

/// How a sentence names a record's source: "the table", or its file's name if the game has several of that sort.
std::string source_label(const std::vector<SourceRecord>& records, const SourceRecord& record);

/// "The table says that Black won. The game ends with White giving mate."
std::string sources_in_words(const std::vector<SourceRecord>& records);

/// For _evidence.html: a table with a row a source and only the columns that matter, and a board for each line of
/// moves.
Values evidence_values(const std::vector<SourceRecord>& records);

/// Each record's own lines, for _quoted.html.
std::vector<Values> quoted_records(const std::vector<SourceRecord>& records);

/// A source's own bytes as lines of text, for a `<pre>`.
std::vector<Values> source_lines(std::string_view bytes);

/// A game's id, event, round, players and result.
Values game_in_brief(Transaction& transaction, GameId game);

/// For _options.html. With no `chosen`, the first option leaves each game its own cause.
Values cause_options(std::optional<Cause> chosen);

}  // namespace walkover::web
