// The pages and the forms of the site. routes.cpp gives each its address.
#pragma once

#include "db/database.hpp"
#include "pipeline/change.hpp"
#include "report/table.hpp"
#include "web/page.hpp"
#include "web/result_cache.hpp"

namespace walkover::web {

/// A page needs a result that takes too long for a request to wait for it; see slow_pages.hpp.
struct NotReady : std::exception {};

/// Whether the database has so many games that going through them all takes seconds.
bool is_large(Transaction& transaction);

/// A request for a page, with a read-only transaction of its own.
struct Visit {
  const Request& request;
  std::int64_t id;  ///< The number in the path, as in /games/12.
  Transaction& transaction;
  const std::string& url;  ///< The database's.
  ResultCache& cache;
  bool read_only = false;
  bool may_defer = false;  ///< A browser is waiting, and slow work can be left to the background.

  /// Call this before going through all games or players. It throws NotReady if the visitor should not wait for that.
  void defer_if_large() const;

  /// See ResultCache::get.
  template <typename Compute>
  auto cached(const std::string& key, const Compute& compute) const {
    return cache.get(transaction, key, compute);
  }
};

/// A form that changes something, under the writers' lock.
struct Submission {
  const Request& request;
  std::int64_t id;
  Run& run;
  std::string& next;  ///< Where the browser goes afterwards. It starts as the form's field of that name.
};

/// An id of anything but a game or a finding. Throws Failure if it is too large to be one.
std::int32_t small_id(std::int64_t id);

/// The first row of a query by id. Throws Failure, naming `what`, if there is none.
ResultTable the_one(const QueryRows& rows, std::string_view what, std::int64_t id);

/// The one file that came with a form, under a name that can be shown; none if none came.
std::optional<ReceivedFile> file_of_form(const Request& request);

/// A row of `list_decisions` or the like, for _decision.html.
Values decision_values(const ResultTable& decisions, std::size_t row);

// Pages. Each throws Failure if what the address names does not exist.
Answer to_do_page(const Visit& visit);
Answer queue_page(const Visit& visit);
Answer next_in_queue(const Visit& visit);
Answer game_page(const Visit& visit);
Answer finding_page(const Visit& visit);
Answer search_page(const Visit& visit);
Answer events_page(const Visit& visit);
Answer event_page(const Visit& visit);
Answer change_event_page(const Visit& visit);
Answer compare_events_page(const Visit& visit);
Answer players_page(const Visit& visit);
Answer player_page(const Visit& visit);
Answer change_player_page(const Visit& visit);
Answer similar_players_page(const Visit& visit);
Answer compare_players_page(const Visit& visit);
Answer members_page(const Visit& visit);
Answer unmatched_players_page(const Visit& visit);
Answer member_page(const Visit& visit);
Answer register_download(const Visit& visit);
Answer decisions_page(const Visit& visit);
Answer imports_page(const Visit& visit);
Answer run_page(const Visit& visit);
Answer sources_page(const Visit& visit);
Answer source_page(const Visit& visit);
Answer whole_audit_page(const Visit& visit);
Answer audit_games_page(const Visit& visit);
Answer audit_report_page(const Visit& visit);
Answer lists_page(const Visit& visit);
Answer new_list_page(const Visit& visit);
Answer list_page(const Visit& visit);
Answer list_diff_page(const Visit& visit);
Answer statement_page(const Visit& visit);
Answer list_download(const Visit& visit);

// Changes. Each returns a sentence about what it did, and throws Failure to refuse.
std::string submit_review(const Submission& form);
std::string submit_undo(const Submission& form);
std::string submit_two_events(const Submission& form);
std::string submit_event_details(const Submission& form);
std::string submit_exclusion(const Submission& form);
std::string submit_event_split(const Submission& form);
std::string submit_two_players(const Submission& form);
std::string submit_player_split(const Submission& form);
std::string submit_member(const Submission& form);
std::string submit_register(const Submission& form);
std::string submit_drafted_register(const Submission& form);
std::string submit_source_removal(const Submission& form);
std::string submit_import_removal(const Submission& form);
std::string submit_rereading(const Submission& form);
std::string submit_new_list(const Submission& form);
std::string submit_list_removal(const Submission& form);
std::string submit_publication(const Submission& form);

}  // namespace walkover::web
