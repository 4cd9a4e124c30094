#include "support/test_database.hpp"

#include <fmt/format.h>
#include <libpq-fe.h>

#include <unistd.h>
#include <cstdio>
#include <cstdlib>

#include "db/connect.hpp"
#include "db/distribute.hpp"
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
  return fmt::format("{}_{}_{}", kind, getpid(), ++count);
}

const char* citus_url() {
  return std::getenv("WALKOVER_TEST_CITUS");
}

void run_at(const std::string& url, const std::string& sql) {
  const RawConnection connection = connect_to(url);
  PQsetNoticeProcessor(
      connection.get(), [](void*, const char*) {}, nullptr);
  PQclear(PQexec(connection.get(), sql.c_str()));
  if (const std::string_view report = PQerrorMessage(connection.get()); !report.empty()) {
    throw Failure(one_line(report));
  }
}

/// Hosts and ports, the coordinator's first.
const QueryRows& citus_nodes() {
  static const QueryRows nodes = [] {
    Database database(citus_url());
    return Transaction(database, Access::read).query("SELECT nodename, nodeport FROM pg_dist_node ORDER BY groupid");
  }();
  return nodes;
}

std::string url_of_node(const QueryRow& node) {
  return fmt::format("{}&host={}&port={}", citus_url(), node.text(0), node.text(1));
}

}  // namespace

const PrivateServer& test_server() {
  static const ThrowawayServer throwaway;
  return throwaway.server;
}

bool on_citus() {
  return citus_url() != nullptr;
}

void administer(const std::string& sql) {
  if (!on_citus()) {
    run_at(test_server().url(), sql);
    return;
  }
  for (const QueryRow& node : citus_nodes()) {
    run_at(url_of_node(node) + "&options=-ccitus.enable_ddl_propagation%3Doff", sql);
  }
}

std::string TestDatabase::url(std::string_view role) const {
  return on_citus() ? fmt::format("{}&dbname={}{}{}", citus_url(), name_,
                                  role == "walkover" ? "" : "&user=", role == "walkover" ? "" : role)
                    : test_server().url(name_, role);
}

void TestDatabase::distribute_on_citus() const {
  if (!on_citus()) {
    return;
  }
  for (const QueryRow& node : citus_nodes()) {
    run_at(url_of_node(node) + "&dbname=" + name_, "CREATE EXTENSION citus");
  }
  for (const QueryRow& node : citus_nodes()) {
    run_at(url(), fmt::format("SELECT {}('{}', {})",
                              &node == &citus_nodes()[0] ? "citus_set_coordinator_host" : "citus_add_node",
                              node.text(0), node.text(1)));
  }
  Database database = open();
  distribute(database);
}

void TestDatabase::run_on_a_worker(const std::string& sql) const {
  run_at(url_of_node(citus_nodes()[1]) + "&dbname=" + name_, sql);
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

std::string TestDatabase::new_reader(std::string_view schemas) const {
  std::string role = new_role();
  run_at(url(),
         fmt::format("GRANT USAGE ON SCHEMA chess, walkover TO {0}; GRANT SELECT ON ALL TABLES IN SCHEMA {1} TO {0}",
                     role, schemas));
  return role;
}

std::string new_role() {
  std::string name = new_name("role");
  administer(fmt::format("CREATE ROLE {} LOGIN", name));
  return name;
}

}  // namespace walkover
