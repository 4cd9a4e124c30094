#pragma once

#include <string>
#include <string_view>

#include "input/document.hpp"

namespace walkover {

/// Gives the sink the file as a document or, for an archive, each member. Nothing is unpacked to disk. `charset`
/// is what a server declared for the file; it says nothing about an archive's members.
void unpack(const Source& file, const OpenedFile& bytes, DocumentSink& sink, unsigned jobs = 1,
            std::string_view charset = {});

/// The bytes as a Zstandard file, which `unpack` reads like any other.
std::string compressed(std::string_view bytes);

}  // namespace walkover
