#pragma once

#include "input/document.hpp"

namespace walkover {

/// Gives the sink the file as a document or, for an archive, each member. Nothing is unpacked to disk.
void unpack(const Source& file, const OpenedFile& bytes, DocumentSink& sink, unsigned jobs = 1);

}  // namespace walkover
