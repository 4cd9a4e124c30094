#include "pipeline/uploads.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <map>
#include <set>

#include "store/read/browse.hpp"

namespace walkover {
namespace {

struct StoredUpload {
  std::int32_t source = 0;
  int folder = 1;
  std::string name;  ///< Of the file that was sent, which may be an archive.
  std::string path;
};

std::vector<StoredUpload> uploads_named_alike(Transaction& transaction, const UploadRequest& request) {
  static const RE2 parts(fmt::format(R"((?s){}(?:\((\d{{1,9}})\)/)?([^/]*).*)", upload_prefix));
  std::vector<StoredUpload> uploads;
  for (const QueryRow& row : uploaded_sources(transaction)) {
    StoredUpload upload{.source = row.get<std::int32_t>(0), .path = row.get<std::string>(1)};
    std::string folder;
    if (RE2::FullMatch(upload.path, parts, &folder, &upload.name) &&
        std::ranges::count(request.files, upload.name, &ReceivedFile::name) != 0) {
      upload.folder = folder.empty() ? 1 : std::stoi(folder);
      uploads.push_back(std::move(upload));
    }
  }
  return uploads;
}

std::vector<std::int32_t> sources_in_folder(const std::vector<StoredUpload>& uploads, int folder) {
  std::vector<std::int32_t> sources;
  for (const StoredUpload& upload : uploads) {
    if (upload.folder == folder) {
      sources.push_back(upload.source);
    }
  }
  return sources;
}

int free_folder(const std::vector<StoredUpload>& uploads) {
  return uploads.empty() ? 1 : std::ranges::max(uploads, {}, &StoredUpload::folder).folder + 1;
}

/// Commits if `wanted` says so.
UploadOutcome import_into_folder(Database& database, const UploadRequest& request, int folder,
                                 const std::function<bool(const UploadOutcome&)>& wanted) {
  Run run(database, request.options);
  run.jobs = request.jobs;
  const std::vector<StoredUpload> before = uploads_named_alike(run.transaction(), request);
  InputGroup group{.options = {.read = {.jobs = request.jobs}, .event = request.event}, .received = request.files};
  for (ReceivedFile& file : group.received) {
    file.name = fmt::format("{}{}{}", upload_prefix, folder == 1 ? "" : fmt::format("({})/", folder), file.name);
  }
  import_files(run, {group}, request.watcher);

  UploadOutcome outcome{.folder = folder};
  const std::vector<StoredUpload> after = uploads_named_alike(run.transaction(), request);
  for (const StoredUpload& earlier : before) {
    if (const auto now = std::ranges::find(after, earlier.path, &StoredUpload::path);
        now != after.end() && now->source != earlier.source) {
      outcome.replaced.push_back(earlier.source);
    }
  }
  if (!before.empty()) {
    outcome.other_folder = sources_in_folder(before, folder).empty() ? before.back().folder : free_folder(before);
  }
  outcome.events = events_of_sources(run.transaction(), sources_in_folder(after, folder));
  outcome.summary = run.summary();
  if (wanted && wanted(outcome)) {
    run.commit();
    outcome.summary = std::move(run.summary());
  }
  return outcome;
}

}  // namespace

std::size_t UploadOutcome::rated_games_changed() const {
  return static_cast<std::size_t>(std::ranges::count_if(summary.changes, &Change::alters_rating));
}

UploadOutcome try_upload(Database& database, const UploadRequest& request, std::optional<int> folder) {
  if (folder) {
    return import_into_folder(database, request, *folder, {});
  }
  std::map<std::int64_t, int> folders_by_event;
  int unused = 1;
  {
    Transaction transaction(database, Access::read);
    const std::vector<StoredUpload> earlier = uploads_named_alike(transaction, request);
    unused = free_folder(earlier);
    for (int each = 1; each < unused; ++each) {
      for (const QueryRow& event : events_of_sources(transaction, sources_in_folder(earlier, each))) {
        folders_by_event[event.integer(0)] = each;
      }
    }
  }
  UploadOutcome beside = import_into_folder(database, request, unused, {});
  for (const QueryRow& event : beside.events) {
    if (const auto found = folders_by_event.find(event.integer(0)); found != folders_by_event.end()) {
      return import_into_folder(database, request, found->second, {});
    }
  }
  return beside;
}

UploadOutcome store_upload(Database& database, const UploadRequest& request, const UploadOutcome& tried) {
  return import_into_folder(database, request, tried.folder, [&](const UploadOutcome& now) {
    return now.replaced == tried.replaced && now.rated_games_changed() <= tried.rated_games_changed();
  });
}

}  // namespace walkover
