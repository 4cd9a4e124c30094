#include "store/read/audit_batch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>

namespace walkover {
namespace {

constexpr unsigned most_connections = 4;

}  // namespace

AuditAnswers run_audits(Transaction& transaction, const std::string& url, const std::vector<std::string_view>& names,
                        const AuditScope& scope) {
  std::vector<std::optional<QueryRows>> rows(names.size());
  std::atomic<std::size_t> next = 0;
  const auto work = [&](Transaction& own) {
    for (std::size_t i = next++; i < names.size(); i = next++) {
      rows[i] = run_audit(own, names[i], scope);
    }
  };

  const auto snapshot = transaction.value<std::string>("SELECT quote_literal(pg_export_snapshot())");
  const auto help = [&] {
    try {
      Database database(url);
      Transaction own(database, Access::read);
      // Behind a writer that waits for the first connection, this one would wait for ever.
      own.execute(fmt::format("SET TRANSACTION SNAPSHOT {}; SET LOCAL lock_timeout = '1s'", snapshot));
      work(own);
    } catch (const Failure&) {  // NOLINT(bugprone-empty-catch)
      // What it left undone is done below, where a failure is reported.
    }
  };
  std::vector<std::future<void>> helpers;
  for (unsigned i = 1; i < std::min(std::thread::hardware_concurrency(), most_connections); ++i) {
    helpers.push_back(std::async(std::launch::async, help));
  }
  work(transaction);
  for (std::future<void>& helper : helpers) {
    helper.get();
  }

  AuditAnswers answers;
  for (std::size_t i = 0; i < names.size(); ++i) {
    std::optional<QueryRows>& done = rows[i];
    answers[names[i]] = done ? std::move(*done) : run_audit(transaction, names[i], scope);
  }
  return answers;
}

}  // namespace walkover
