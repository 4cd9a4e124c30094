#pragma once

#include "input/document.hpp"

namespace walkover {

/// Gives the sink the file as a document or, for an archive, each member. Nothing is unpacked to disk. `charset`
/// is what a server declared for the file; it says nothing about an archive's members.
void unpack(const Source& file, const OpenedFile& bytes, DocumentSink& sink, unsigned jobs = 1,
            std::string_view charset = {});

}  // namespace walkover
