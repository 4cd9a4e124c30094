#include "support/test_database.hpp"

#include <fmt/format.h>
#include <libpq-fe.h>

#include <cstdio>

#include "db/connect.hpp"
#include "support/temporary_folder.hpp"

namespace walkover {
namespace {

struct ThrowawayServer {
  ThrowawayServer() {
    server.start([](std::string_view /*message*/) {});
  }
  ~ThrowawayServer() {
    try {
      server.stop();
    } catch (const std::exception& error) {
      std::fprintf(stderr, "%s\n", error.what());
    }
  }

  TemporaryFolder home;
  PrivateServer server{home.path(), {.settings = {"fsync=off", "full_page_writes=off"}, .outlives_caller = false}};
};

std::string new_name(std::string_view kind) {
  static int count = 0;
  return fmt::format("{}_{}", kind, ++count);
}

}  // namespace

const PrivateServer& test_server() {
  static const ThrowawayServer throwaway;
  return throwaway.server;
}

void administer(const std::string& sql) {
  const RawConnection connection = connect_to(test_server().url());
  PQclear(PQexec(connection.get(), sql.c_str()));
  if (const std::string_view report = PQerrorMessage(connection.get()); !report.empty()) {
    throw Failure(one_line(report));
  }
}

TestDatabase::TestDatabase(std::string_view clauses) : name_(new_name("test")) {
  administer(fmt::format("CREATE DATABASE {} {}", name_, clauses));
}

TestDatabase::~TestDatabase() {
  try {
    administer(fmt::format("DROP DATABASE {} WITH (FORCE)", name_));
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
  }
}

std::vector<std::string> TestDatabase::lines(std::string_view sql) const {
  Database database = open();
  Transaction transaction(database);
  const QueryRows rows = transaction.query(sql);
  transaction.commit();
  std::vector<std::string> lines;
  for (const QueryRow& row : rows) {
    std::string& line = lines.emplace_back();
    for (std::size_t column = 0; column < rows.columns.size(); ++column) {
      line.append(column == 0 ? "" : "|").append(row.text(column));
    }
  }
  return lines;
}

std::string new_role() {
  std::string name = new_name("role");
  administer(fmt::format("CREATE ROLE {} LOGIN", name));
  return name;
}

}  // namespace walkover
