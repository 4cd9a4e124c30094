#include "pipeline/places.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "fetch/url.hpp"
#include "input/encoding.hpp"
#include "input/text.hpp"
#include "match/latin.hpp"
#include "pipeline/reread.hpp"
#include "store/lists/save_list.hpp"
#include "store/write/jobs.hpp"

namespace walkover {
namespace {

/// After this many files, loading all the stored sources at once is cheaper than a query for each further file.
constexpr std::size_t max_single_lookups = 100;

/// Whether a name, such as "round3" or "pairings_final", says only what kind of file it is and not which event.
bool says_no_event(const Vocabulary& vocabulary, const std::string& name) {
  std::string word;
  for (const char c : match::latin_words(name) + ' ') {
    if (is_letter(c)) {
      word.push_back(c);
    } else if (!word.empty() && !vocabulary.is_file_word(std::exchange(word, {}))) {
      return false;
    }
  }
  return true;
}

bool is_fide_list(const PresentSource& present) {
  return present.source.format == "fide-list";
}

/// Whether both readings have the same value for an option.
bool agree_in(std::string_view option, const SourceReading& a, const SourceReading& b) {
  return detail_of(a.settings, option) == detail_of(b.settings, option);
}

}  // namespace

Places::Places(Run& run, const std::vector<InputGroup>& groups) : run_(run) {
  for (const InputGroup& group : groups) {
    for (const auto& [url, download] : group.downloads.to_keep) {
      addresses_.insert(url);
      file_names_[url] = download.file_name;
    }
    for (const fetch::UrlProblem& failed : group.downloads.failed) {
      addresses_.insert(failed.url);
    }
    addresses_.insert(group.downloads.unchanged.begin(), group.downloads.unchanged.end());
  }
}

void Places::begin_group(const InputGroup& group) {
  group_ = &group;
  wanted_ = group.only.value_or(decltype(wanted_)());
  vocabulary_.reset();
  removed_ = {};
  if (run_.has_database()) {
    reading_ = reading_of(group.options, run_.version());
    if (group.options.unattended) {
      removed_ = removed_contents(run_.transaction(), reading_.options);
    }
  }
}

std::vector<ReceivedFile> Places::received_files() {
  std::vector<ReceivedFile> files = group_->received;
  for (ReceivedFile& file : files) {
    if (run_.has_database() && fetch::is_url(file.name) && file.charset.empty()) {
      const ServedAs served = served_as(run_.transaction(), file.name);
      file.charset = served.charset;
      file_names_.try_emplace(file.name, served.file_name);
    }
  }
  std::ranges::copy(group_->downloads.files, std::back_inserter(files));
  return files;
}

Fate Places::fate_of(const Source& source, const SourceAccess& access) {
  if (group_->only && wanted_.erase({source.path, source.sha256}) == 0) {
    return {Fate::Kind::left_out};
  }
  look_up(source);
  const auto own = by_path_.find(source.path);
  const auto same = by_content_.find(source.sha256);
  if (own != by_path_.end() && own->second.source.sha256 == source.sha256) {
    return fate_of_known(source, own->second, access);
  }
  if (same != by_content_.end() && (own == by_path_.end() || is_fide_list(same->second))) {
    PresentSource known = same->second;
    const bool is_new_place = own == by_path_.end() && source.path != "-" && !met_.contains(known.id);
    const bool has_moved = is_new_place && is_gone(known.source.path);
    // A FIDE list may get its month and kind from its file name. If the stored one lacks them, it is read again under
    // the new name, which may have them.
    const bool has_new_name = has_moved || (is_new_place && !group_->options.unattended);
    if (is_fide_list(known) && has_new_name && lacks_month_or_kind(run_.transaction(), known.id)) {
      delete_source(run_.transaction(), known.id);
      by_path_.erase(known.source.path);
      by_content_.erase(same);
      return {};
    }
    if (has_moved) {
      move(known, source.path);
    } else if (source.path != "-" && !group_->only) {
      copies_[source.sha256].push_back(source);
    }
    return fate_of_known(source, known, access);
  }
  const bool may_be_new_version = own != by_path_.end() && !group_->only;
  const bool is_downloaded_table =
      may_be_new_version && fetch::is_url(source.path) && own->second.source.format != "pgn";
  if (is_downloaded_table && reads_as_stored(own->second, access)) {
    met_.insert(own->second.id);
    return {Fate::Kind::unchanged, own->second};
  }
  if (is_removed(source, access)) {
    return {Fate::Kind::passed_over};
  }
  // Another encoding or profile may spell every name differently, so that the new version could not be compared with
  // the stored one. The stored version is therefore read again with the new options first.
  const auto is_newly_given = [&](std::string_view option) {
    return !agree_in(option, own->second.reading, reading_) && !agree_in(option, {}, reading_);
  };
  const bool replaces_stored = may_be_new_version && run_.has_database() && !met_.contains(own->second.id);
  if (replaces_stored && (is_newly_given("encoding") || is_newly_given("profile"))) {
    if (const auto bytes = kept_bytes(run_.transaction(), own->second.id)) {
      kept_.append(*bytes);
      after_rereading_.push_back({source, own->second.source, kept_.finish()});
      return {Fate::Kind::left_out};
    }
  }
  return {Fate::Kind::read, own == by_path_.end() ? std::nullopt : std::optional(own->second)};
}

bool Places::is_removed(const Source& source, const SourceAccess& access) const {
  if (removed_.hashes.contains(source.sha256)) {
    return true;
  }
  const auto download = removed_.digests_by_address.find(source.path);
  return download != removed_.digests_by_address.end() && download->second.contains(access.digest());
}

bool Places::reads_as_stored(const PresentSource& known, const SourceAccess& access) const {
  return known.reading.digest != 0 && agree_in("event", known.reading, reading_) &&
         agree_in("results_only", known.reading, reading_) && access.digest() == known.reading.digest;
}

/// Decides about a file whose content is already stored.
///
/// A plain `import` with no options lets the file keep the options of its first import, since it may be just one of
/// many files in a folder. A job file states all its options, so there a key that has been removed is a change too.
Fate Places::fate_of_known(const Source& source, const PresentSource& known, const SourceAccess& access) {
  Fate unchanged{Fate::Kind::unchanged, known};
  const bool is_current = known.reading.readers == reading_.readers && !group_->only;
  if (!run_.has_database() || is_fide_list(known) || met_.contains(known.id)) {
    return unchanged;
  }
  const bool is_plain_import = !group_->only && !group_->options.unattended && reading_.settings.empty();
  if (is_plain_import && !known.reading.settings.empty()) {
    if (source.path != "-") {
      with_own_settings_[known.reading.settings].push_back(source);
    }
    return unchanged;
  }
  met_.insert(known.id);
  if (is_current) {
    return unchanged;
  }
  if (reads_as_stored(known, access)) {
    confirm_reading(run_.transaction(), known.id, reading_);
    return unchanged;
  }
  return {Fate::Kind::read_again, known};
}

void Places::look_up(const Source& source) {
  if (!run_.may_have_stored() || ++lookups_ > max_single_lookups) {
    return;
  }
  const bool all = lookups_ == max_single_lookups;
  for (const PresentSource& present :
       present_sources(run_.transaction(), all ? std::nullopt : std::optional(source.path),
                       all ? std::nullopt : std::optional(source.sha256))) {
    // A source that this run has read may not be stored yet. It is newer than any stored one, and must not be
    // overwritten here.
    const auto known = by_path_.find(present.source.path);
    const bool is_newer = known == by_path_.end() || known->second.id < present.id;
    if (is_newer || is_fide_list(present)) {
      by_content_.try_emplace(present.source.sha256, present);
    }
    if (present.source.path != "-" && is_newer) {
      by_path_[present.source.path] = present;
    }
  }
}

void Places::add(const PresentSource& present) {
  if (const auto replaced = by_path_.find(present.source.path); replaced != by_path_.end()) {
    const auto content = by_content_.find(replaced->second.source.sha256);
    if (content != by_content_.end() && content->second.id == replaced->second.id && !is_fide_list(content->second)) {
      by_content_.erase(content);
    }
  }
  if (present.source.path != "-") {
    by_path_[present.source.path] = present;
  }
  by_content_[present.source.sha256] = present;
  met_.insert(present.id);
}

/// Whether a stored source's place no longer exists. An upload and standard input are always gone. An address is gone
/// if a job asks the same site for other addresses but not for this one.
bool Places::is_gone(const std::string& path) const {
  namespace fs = std::filesystem;
  if (path == "-" || path.starts_with(upload_prefix)) {
    return true;
  }
  // The prefixes of the path are tried too, because a member of an archive exists as long as the archive does.
  const auto is_within_any = [&](const auto& is_there) {
    for (std::size_t end = path.size(); end != std::string::npos && end > 0; end = path.rfind('/', end - 1)) {
      if (is_there(path.substr(0, end))) {
        return true;
      }
    }
    return false;
  };
  if (fetch::is_url(path)) {
    const std::string site = fetch::origin_of(path) + '/';
    const auto other = addresses_.lower_bound(site);
    const bool site_was_asked = other != addresses_.end() && other->starts_with(site);
    return group_->options.unattended && site_was_asked &&
           !is_within_any([&](const std::string& address) { return addresses_.contains(address); });
  }
  return !is_within_any([](const std::string& file) {
    std::error_code error;
    const fs::file_type type = fs::status(file, error).type();
    return type != fs::file_type::not_found && type != fs::file_type::directory;
  });
}

void Places::move(PresentSource& present, const std::string& path) {
  std::ranges::copy(move_place(run_.transaction(), present, path, event_name_of(path)),
                    std::back_inserter(moved_events_));
  by_path_.erase(present.source.path);
  present.source.path = path;
  by_path_[path] = by_content_[present.source.sha256] = present;
}

/// Turns a place into a file's path, from which names can be taken. A download has the file name that its server gave
/// it.
std::filesystem::path Places::as_file(const std::string& path) const {
  std::filesystem::path file = fetch::is_url(path) ? decode(fetch::unescaped(path.substr(0, path.find('?')))).text
                               : path.starts_with(upload_prefix) ? path.substr(upload_prefix.size())
                                                                 : path;
  if (const auto served = file_names_.find(path); served != file_names_.end() && !served->second.empty()) {
    file.replace_filename(served->second);
  }
  return file;
}

/// True if a file's or a folder's name says more than "results" or "2026".
bool Places::names_an_event(const std::string& name) {
  if (!vocabulary_) {
    vocabulary_.emplace(group_->options.read.vocabulary);
  }
  return !says_no_event(*vocabulary_, name);
}

std::string Places::folder_name_of(const std::string& path) {
  const std::filesystem::path folder = as_file(path).parent_path();
  for (const std::filesystem::path& name : {folder.filename(), folder.parent_path().filename()}) {
    if (names_an_event(name.string())) {
      return name.string();
    }
  }
  return "";
}

std::string Places::event_name_of(const std::string& path) {
  const std::string own = path == "-" ? "" : as_file(path).stem().string();
  const std::string of_folder = names_an_event(own) ? "" : folder_name_of(path);
  return of_folder.empty() ? own : of_folder;
}

std::vector<Leftovers> Places::take_leftovers() {
  for (const auto& file : std::exchange(wanted_, {})) {
    run_.summary().notices.push_back(
        {.file = file.first,
         .code = std::string(not_reread_code),
         .message =
             "is not on this machine as it was imported, so it stays as it was read; import it to have it read again"});
  }

  std::vector<Leftovers> groups;
  const auto add_group = [&](const ImportOptions& options, const std::vector<Source>& sources, bool counted = true) {
    groups.push_back({{.paths = group_->paths, .options = options, .received = group_->received}, counted});
    InputGroup& group = groups.back().files;
    std::erase(group.paths, "-");
    std::ranges::copy(group_->downloads.files, std::back_inserter(group.received));
    group.only.emplace();
    for (const Source& source : sources) {
      group.only->emplace(source.path, source.sha256);
    }
  };

  if (!after_rereading_.empty()) {
    InputGroup stored{.options = group_->options};
    stored.only.emplace();
    std::vector<Source> corrected;
    for (const auto& [source, earlier, bytes] : std::exchange(after_rereading_, {})) {
      stored.received.push_back({earlier.path, bytes, earlier.named});
      stored.only->emplace(earlier.path, earlier.sha256);
      corrected.push_back(source);
    }
    groups.push_back({std::move(stored), false});
    add_group(group_->options, corrected, false);
  }

  for (auto& [settings, sources] : std::exchange(with_own_settings_, {})) {
    const ImportOptions options = with_settings(group_->options, settings);
    try {
      const std::string readers = reading_of(options, run_.version()).readers;
      std::erase_if(sources, [&](const Source& source) {
        const auto present = by_content_.find(source.sha256);
        return present == by_content_.end() || present->second.reading.readers == readers;
      });
    } catch (const Failure& failure) {
      run_.summary().notices.push_back(
          {.file = sources.front().shown,
           .code = std::string(not_reread_code),
           .message =
               fmt::format("stays as it was read, since its options can no longer be used: {}", failure.what())});
      continue;
    }
    if (!sources.empty()) {
      add_group(options, sources);
    }
  }

  std::vector<Source> outdated_copies;
  for (const auto& [sha256, sources] : std::exchange(copies_, {})) {
    if (!by_content_.contains(sha256)) {
      outdated_copies.push_back(sources.front());
    }
  }
  if (!outdated_copies.empty()) {
    add_group(group_->options, outdated_copies);
  }
  return groups;
}

}  // namespace walkover
