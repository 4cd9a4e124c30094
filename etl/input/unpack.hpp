#pragma once

#include "input/document.hpp"

namespace walkover {

/// Gives the sink the one document that a file is, or all those packed in it. Nothing is unpacked to disk.
void unpack(const Source& file, const OpenedFile& bytes, DocumentSink& sink, unsigned jobs = 1);

}  // namespace walkover
