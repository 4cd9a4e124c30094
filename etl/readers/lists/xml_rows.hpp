#pragma once

#include "readers/lists/list_text.hpp"
#include "readers/lists/row_collector.hpp"

namespace walkover::lists {

/// Reads the players of a `playerslist`, and returns whether it has all three kinds of rating. Throws BadFile where
/// the XML is not well formed. It refuses a document type, so no entity is ever expanded or loaded.
bool read_xml_rows(ListText& text, RowCollector& rows);

}  // namespace walkover::lists
