#include "web/uploads.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <set>
#include <thread>

#include "input/encoding.hpp"
#include "input/text.hpp"
#include "model/error.hpp"
#include "pipeline/import.hpp"
#include "report/summary_text.hpp"
#include "web/connection.hpp"
#include "web/server.hpp"
#include "web/tables.hpp"

namespace walkover::web {

enum class Stage : std::uint8_t { checking, checked, importing, imported, failed };

struct Upload {
  std::vector<ReceivedFile> files;
  std::string event;

  std::mutex mutex;  ///< For all below, which the thread that reads the files changes.
  Stage stage = Stage::checking;
  Values progress;
  Values result;
  std::string failure;

  bool busy() const { return stage == Stage::checking || stage == Stage::importing; }
};

namespace {

constexpr std::size_t uploads_kept = 5;

/// Only the last part of the browser's name is kept, behind a prefix that no path on the server has.
std::vector<ReceivedFile> named_files(std::vector<ReceivedFile> files) {
  if (files.empty()) {
    throw Failure("no file was chosen");
  }
  std::set<std::string> names;
  for (ReceivedFile& file : files) {
    const std::string given = decode(file.name).text;
    file.name = std::string(upload_prefix) + given.substr(given.find_last_of("/\\") + 1);
    if (!names.insert(file.name).second) {
      throw Failure(fmt::format("two files are called {}; rename one of them", excerpt(given)));
    }
  }
  return files;
}

std::vector<Values> summary_sections(Summary& summary) {
  sort_notices(summary);
  std::vector<Values> sections;
  for (const TitledTable& each : summary_tables(summary)) {
    sections.push_back(table_section(each.title, each.table));
  }
  constexpr std::size_t notices_shown = 500;
  sections.push_back(table_section("Findings", notices_table(summary), "There are none.", notices_shown));
  sections.push_back(table_section("Stored games that changed", changes_table(summary)));
  return sections;
}

void read_files(Upload& upload, Run& run, unsigned jobs) {
  const auto progress = [&](std::string_view label, std::uint64_t done, std::uint64_t total) {
    const std::scoped_lock lock(upload.mutex);
    upload.progress = {{"label", label}, {"done_so_far", done}, {"total", total == 0 ? Value() : Value(total)}};
  };
  run.jobs = jobs;
  import_files(run, {InputGroup{.options = {.read = {.jobs = jobs}, .event = upload.event}, .received = upload.files}},
               {.progress = progress});
}

/// The files by themselves, as `walkover check` sees them, but under the database's rules.
Values check_files(Upload& upload, const SiteOptions& options) {
  RunOptions settings;
  {
    const Connected connected = connect(options);
    Transaction transaction(*connected.database, Access::read);
    const StoredSettings stored = stored_settings(transaction);
    settings = {.rules = rules_of(stored), .weights = weights_of(stored)};
  }
  Run run(std::move(settings));
  read_files(upload, run, options.jobs);
  return {{"sections", summary_sections(run.summary())}};
}

Values store_files(Upload& upload, const SiteOptions& options) {
  const Connected connected = connect(options);
  const auto waiting = [&] {
    const std::scoped_lock lock(upload.mutex);
    upload.progress = {{"label", "Waiting for another import or change to finish"}};
  };
  Run run(*connected.database, {.command = "import", .version = options.version, .waiting = waiting});
  read_files(upload, run, options.jobs);
  run.commit();
  return {{"sections", summary_sections(run.summary())}, {"run_id", run.id()}};
}

/// Does what the upload's stage says, in the background.
void start(const std::shared_ptr<Upload>& upload, const SiteOptions& options) {
  upload->failure.clear();
  upload->progress = {{"label", "Starting"}};
  std::thread([upload, options, importing = upload->stage == Stage::importing] {
    try {
      Values result = importing ? store_files(*upload, options) : check_files(*upload, options);
      const std::scoped_lock lock(upload->mutex);
      upload->result = std::move(result);
      upload->stage = importing ? Stage::imported : Stage::checked;
      if (importing) {
        upload->files.clear();
      }
    } catch (const std::exception& error) {
      const std::scoped_lock lock(upload->mutex);
      upload->failure = as_sentence(error.what());
      upload->stage = importing ? Stage::checked : Stage::failed;
    }
  }).detach();
}

Page upload_page(Upload& upload, std::int64_t id) {
  const std::scoped_lock lock(upload.mutex);
  constexpr std::array titles = {"Checking the files", "Checked, not yet imported", "Importing", "Imported",
                                 "The check failed"};
  Page page{.title = titles.at(static_cast<std::size_t>(upload.stage)),
            .tab = "/upload",
            .layout = "upload_state",
            .values = upload.busy() ? Values{{"progress", upload.progress}} : upload.result,
            .refreshes = upload.busy()};
  page.values.insert({{"id", id}, {"failure", upload.failure}, {"checked", upload.stage == Stage::checked}});
  return page;
}

}  // namespace

std::optional<Answer> Uploads::answer(const Request& request, const std::string& pattern, std::int64_t id) {
  if (pattern == "/upload") {
    if (request.post) {
      return receive(request);
    }
    return Page{.title = "Upload",
                .tab = "/upload",
                .layout = "upload",
                .values = {{"most_files", most_upload_files},
                           {"most_megabytes", most_upload_megabytes},
                           {"most_bytes", most_upload_megabytes * 1'000'000}}};
  }
  if (pattern == "/uploads/#" && !request.post) {
    return upload_page(*find(id), id);
  }
  if (pattern == "/uploads/#/import" && request.post) {
    const std::shared_ptr<Upload> upload = find(id);
    const std::scoped_lock lock(upload->mutex);
    if (upload->stage == Stage::checked) {
      upload->stage = Stage::importing;
      start(upload, options_);
    }
    return redirect(fmt::format("/uploads/{}", id));
  }
  return std::nullopt;
}

Response Uploads::receive(const Request& request) {
  const auto upload = std::make_shared<Upload>();
  upload->files = named_files(request.files);
  upload->event = trim(request.field("event"));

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
  start(upload, options_);
  return redirect(fmt::format("/uploads/{}", last_id_));
}

std::shared_ptr<Upload> Uploads::find(std::int64_t id) {
  const std::scoped_lock lock(mutex_);
  if (!uploads_.contains(id)) {
    throw Failure(fmt::format("there is no upload {}; only the latest {} are kept, and none when the site stops", id,
                              uploads_kept));
  }
  return uploads_[id];
}

}  // namespace walkover::web
