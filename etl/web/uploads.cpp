#include "web/uploads.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <condition_variable>
#include <set>
#include <thread>

#include "input/encoding.hpp"
#include "input/text.hpp"
#include "model/error.hpp"
#include "pipeline/uploads.hpp"
#include "report/wording.hpp"
#include "web/connection.hpp"
#include "web/server.hpp"
#include "web/upload_outcome.hpp"

namespace walkover::web {

enum class Stage : std::uint8_t { checking, checked, importing, imported, failed };

struct Upload {
  std::vector<ReceivedFile> files;
  std::string event;

  std::mutex mutex;  ///< For all below, which the thread that reads the files changes.
  std::condition_variable finished;
  Stage stage = Stage::checking;
  Values progress;
  UploadOutcome outcome;
  Values shown;
  std::string failure;

  bool busy() const { return stage == Stage::checking || stage == Stage::importing; }
};

namespace {

constexpr std::size_t uploads_kept = 5;

/// A page waits so long for the work to end, so that a small upload shows its outcome at once.
constexpr std::chrono::milliseconds longest_wait_for_outcome{900};

/// Only the last part of the browser's name is kept.
std::vector<ReceivedFile> named_files(std::vector<ReceivedFile> files) {
  if (files.empty()) {
    throw Failure("no file was chosen");
  }
  std::set<std::string> names;
  for (ReceivedFile& file : files) {
    const std::string given = decode(file.name).text;
    file.name = given.substr(given.find_last_of("/\\") + 1);
    if (!names.insert(file.name).second) {
      throw Failure(fmt::format("two files are called {}; rename one of them", excerpt(given)));
    }
  }
  return files;
}

UploadRequest request_for(Upload& upload, const SiteOptions& options) {
  const auto show = [&upload](std::string_view label, std::uint64_t done, std::uint64_t total) {
    const std::scoped_lock lock(upload.mutex);
    upload.progress = {{"label", capitalized(file_name_of(label))},
                       {"done_so_far", done},
                       {"total", total == 0 ? Value() : Value(total)}};
  };
  return {.files = upload.files,
          .event = upload.event,
          .options = {.command = "import",
                      .version = options.version,
                      .waiting = [show] { show("Waiting for another import or change to finish", 0, 0); }},
          .jobs = options.jobs,
          .watcher = {.progress = show}};
}

/// Does what the upload's stage says, in the background. The caller holds the upload's lock.
void start(const std::shared_ptr<Upload>& upload, const SiteOptions& options, std::optional<int> folder) {
  upload->failure.clear();
  upload->progress = {{"label", "Starting"}};
  std::thread([upload, options, folder, importing = upload->stage == Stage::importing] {
    try {
      const Connected connected = connect(options);
      const UploadRequest request = request_for(*upload, options);
      // Nobody else touches the outcome while the upload is busy.
      UploadOutcome outcome = importing ? store_upload(*connected.database, request, upload->outcome)
                                        : try_upload(*connected.database, request, folder);
      Transaction transaction(*connected.database, Access::read);
      Values shown = upload_outcome_values(transaction, outcome);
      const std::scoped_lock lock(upload->mutex);
      upload->stage = outcome.summary.run != 0 ? Stage::imported : Stage::checked;
      upload->outcome = std::move(outcome);
      upload->shown = std::move(shown);
      if (upload->stage == Stage::imported) {
        upload->files.clear();
      } else if (importing) {
        upload->failure = "The stored games have changed since the check. Look at this again.";
      }
    } catch (const std::exception& error) {
      const std::scoped_lock lock(upload->mutex);
      upload->failure = plain_message(error.what());
      upload->stage = importing ? Stage::checked : Stage::failed;
    }
    upload->finished.notify_all();
  }).detach();
}

Page upload_page(Upload& upload, std::int64_t id) {
  std::unique_lock lock(upload.mutex);
  upload.finished.wait_for(lock, longest_wait_for_outcome, [&] { return !upload.busy(); });
  constexpr std::array titles = {"Checking the files", "Checked, not yet imported", "Importing", "Imported",
                                 "The check failed"};
  const bool has_outcome = upload.stage == Stage::checked || upload.stage == Stage::imported;
  const bool is_empty = upload.stage == Stage::checked && upload.outcome.summary.files_imported == 0;
  Page page{.title = is_empty ? "There is nothing to import" : titles.at(static_cast<std::size_t>(upload.stage)),
            .layout = "upload_state",
            .values = has_outcome     ? upload.shown
                      : upload.busy() ? Values{{"progress", upload.progress}}
                                      : Values(),
            .refreshes = upload.busy()};
  page.values.insert({{"id", id},
                      {"failure", upload.failure},
                      {"checked", upload.stage == Stage::checked},
                      {"importable", upload.stage == Stage::checked && !is_empty}});
  return page;
}

}  // namespace

std::optional<Answer> Uploads::answer(const Request& request, const std::string& pattern, std::int64_t id) {
  if (pattern == "/upload") {
    if (request.post) {
      return receive(request);
    }
    return Page{.title = "Add results",
                .layout = "upload",
                .values = {{"most_files", most_upload_files},
                           {"most_megabytes", most_upload_megabytes},
                           {"most_bytes", most_upload_megabytes * 1'000'000}}};
  }
  if (pattern == "/uploads/#" && !request.post) {
    return upload_page(*find(id), id);
  }
  if ((pattern == "/uploads/#/import" || pattern == "/uploads/#/check") && request.post) {
    const std::shared_ptr<Upload> upload = find(id);
    const std::scoped_lock lock(upload->mutex);
    // Another tab may have checked the files again, as a correction or as new files. The folder's number then differs.
    if (upload->stage == Stage::checked && request.number("folder") == upload->outcome.folder) {
      upload->stage = pattern.ends_with("import") ? Stage::importing : Stage::checking;
      start(upload, options_, upload->outcome.other_folder);
    }
    return redirect(fmt::format("/uploads/{}", id));
  }
  return std::nullopt;
}

Response Uploads::receive(const Request& request) {
  const auto upload = std::make_shared<Upload>();
  upload->files = named_files(request.files);
  upload->event = trim(request.field("event"));
  if (upload->event.size() > max_name_bytes) {
    throw UsageError("the event's name is too long");
  }

  const std::scoped_lock lock(mutex_);
  if (uploads_.size() >= uploads_kept) {
    const auto idle = std::ranges::find_if(uploads_, [](const auto& each) {
      const std::scoped_lock own(each.second->mutex);
      return !each.second->busy();
    });
    if (idle == uploads_.end()) {
      throw Failure(fmt::format("{} uploads are still being read; wait for one of them", uploads_kept));
    }
    uploads_.erase(idle);
  }
  uploads_[++last_id_] = upload;
  const std::scoped_lock own(upload->mutex);
  start(upload, options_, std::nullopt);
  return redirect(fmt::format("/uploads/{}", last_id_));
}

std::shared_ptr<Upload> Uploads::find(std::int64_t id) {
  const std::scoped_lock lock(mutex_);
  if (!uploads_.contains(id)) {
    throw Failure(fmt::format("this upload is no longer kept; only the latest {} are, and none when the site stops",
                              uploads_kept));
  }
  return uploads_[id];
}

}  // namespace walkover::web
