#include "db/database_error.hpp"

#include <fmt/format.h>

namespace walkover {
namespace {

std::string_view advice(std::string_view sqlstate) {
  if (sqlstate == "42501" || sqlstate == "25006") {
    return "connect as a role that may do this, or ask the database's owner to grant it";
  }
  if (sqlstate.starts_with("08") || sqlstate.starts_with("57P")) {
    return "check that the server is running, then run the command again";
  }
  if (sqlstate.starts_with("53")) {
    return "free disk space or memory on the server, then run the command again";
  }
  if (sqlstate.starts_with("40") || sqlstate == "55P03" || sqlstate == "57014") {
    return "run the command again";
  }
  return "see the server's log";
}

std::string describe(std::string_view sqlstate, std::string_view report) {
  const std::string_view what = sqlstate == connection_lost ? "lost the connection to the database" : "database error";
  return fmt::format("{}: {} (SQLSTATE {}); {}", what, one_line(report), sqlstate, advice(sqlstate));
}

}  // namespace

DatabaseError::DatabaseError(std::string_view sqlstate, std::string_view report)
    : Failure(describe(sqlstate, report)), sqlstate_(sqlstate) {}

std::string one_line(std::string_view report) {
  std::string line(report.substr(0, report.find('\n')));
  for (const std::string_view label : {"ERROR:  ", "FATAL:  "}) {
    if (const auto at = line.find(label); at != std::string::npos) {
      line.erase(at, label.size());
    }
  }
  constexpr std::string_view detail_label = "\nDETAIL:  ";
  if (const auto at = report.find(detail_label); at != std::string_view::npos) {
    const std::string_view detail = report.substr(at + detail_label.size());
    line += fmt::format(": {}", detail.substr(0, detail.find('\n')));
  }
  if (line.ends_with('.')) {
    line.pop_back();
  }
  return line;
}

}  // namespace walkover
