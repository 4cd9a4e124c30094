#include "model/batch.hpp"

#include "model/hash.hpp"

namespace walkover {

Index Batch::add_source(const Source& source, std::int32_t run, SourceVersion version) {
  const std::string_view path = source.path;
  version.content = hash_of(source.sha256);
  // Standard input has no name, so one piped file is never a version of another.
  version.place = path == "-" ? version.content : hash_of(path);
  const std::size_t slash = path.substr(0, path.find('?')).rfind('/');
  version.folder = slash == std::string_view::npos ? mix(0, run) : hash_of(path.substr(0, slash));
  claim_set.sources.push_back(version);
  sources.push_back(source);
  return static_cast<Index>(sources.size() - 1);
}

Index Batch::add_reason(MatchReason reason) {
  const auto [place, added] = reason_places.try_emplace(reason, static_cast<Index>(reasons.size()));
  if (added) {
    reasons.push_back(std::move(reason));
  }
  return place->second;
}

}  // namespace walkover
