#include "readers/native/file_sets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <optional>

#include "input/sha256.hpp"
#include "input/tables/dbase.hpp"
#include "input/text.hpp"

namespace walkover {
namespace {

using Role = FileSet::Role;

std::optional<Role> role_of(std::string_view head) {
  const std::vector<std::string> fields = dbase_fields(head);
  static constexpr std::pair<std::string_view, Role> signs[] = {{"h_event_id", Role::us_event},
                                                                {"s_sec_num", Role::us_sections},
                                                                {"d_pair_num", Role::us_players},
                                                                {"start_no", Role::sp_players},
                                                                {"w_score", Role::sp_scores}};
  for (const auto& [field, role] : signs) {
    if (std::ranges::count(fields, field) != 0) {
      return role;
    }
  }
  const std::string_view start = head.substr(0, 4096);
  const bool settings = start.starts_with('[') && start.find("[Tournament Info]") != std::string_view::npos;
  return settings ? std::optional(Role::sp_settings) : std::nullopt;
}

/// The key of a file's set. It is equal for "open.trn" and "open.sco", and for "THEXPORT.DBF" and "TDEXPORT.DBF".
std::string file_set_name(const std::filesystem::path& path, Role role) {
  std::string stem = fold(path.stem().string());
  if (role <= Role::us_players) {
    const std::size_t sign = stem.find("export");
    stem = sign == std::string::npos || sign == 0 ? "" : stem.erase(sign - 1, 1);
  }
  return fmt::format("{}/{}/{}", path.parent_path().string(), stem, role <= Role::us_players);
}

}  // namespace

Source FileSet::source() const {
  Source whole = files_.rbegin()->second.source;
  whole.bytes = 0;
  Sha256 hash;
  for (const auto& [role, file] : files_) {
    hash.add(file.source.sha256);
    whole.bytes += file.source.bytes;
  }
  whole.sha256 = hash.finish();
  return whole;
}

ConvertedFile FileSet::convert(std::string& encoding) const {
  const bool of_us_chess = files_.begin()->first <= Role::us_players;
  const std::string declared = encoding;
  std::vector<Finding> findings;
  const auto sheet = [&](Role role) {
    if (!files_.contains(role)) {
      throw BadFile("incomplete_set",
                    of_us_chess
                        ? "is one part of a US Chess rating report; import THEXPORT, TSEXPORT and TDEXPORT together"
                        : "is one part of a Swiss Perfect event; import its .trn and .sco files together");
    }
    Encoding used;
    Sheet read = read_dbase(files_.at(role).bytes, declared, used);
    std::ranges::copy(findings_of(used), std::back_inserter(findings));
    if (role == Role::us_players || role == Role::sp_players) {
      encoding = used.name;
    }
    return read;
  };
  const auto settings = files_.find(Role::sp_settings);
  const DecodedText ini = settings == files_.end() ? DecodedText() : decode(settings->second.bytes, declared);
  findings = ini.findings;
  ConvertedFile converted =
      of_us_chess ? convert_uschess_dbf(sheet(Role::us_event), sheet(Role::us_sections), sheet(Role::us_players))
                  : convert_swiss_perfect(sheet(Role::sp_players), sheet(Role::sp_scores), ini.text);
  for (const Finding& finding : findings) {
    if (std::ranges::count(converted.findings, finding.message, &Finding::message) == 0) {
      converted.findings.push_back(finding);
    }
  }
  return converted;
}

bool FileSets::take(const Document& document) {
  const auto role = role_of(document.head);
  if (!role) {
    return false;
  }
  FileSet::File file{document.source, document.content()};
  std::size_t& place = place_of_.emplace(file_set_name(document.source.path, *role), sets_.size()).first->second;
  if (place == sets_.size() || sets_[place].files_.contains(*role)) {
    place = sets_.size();
    sets_.emplace_back();
  }
  sets_[place].files_.emplace(*role, std::move(file));
  return true;
}

}  // namespace walkover
