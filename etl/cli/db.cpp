#include <fmt/core.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "db/connect.hpp"
#include "db/distribute.hpp"
#include "db/migrate.hpp"
#include "db/server/postgres_programs.hpp"
#include "db/server/private_server.hpp"
#include "input/process.hpp"
#include "store/read/invariants.hpp"

namespace walkover {
namespace {

int run_migrate(const Arguments& arguments) {
  Database database(database_url(arguments));
  const std::size_t before = [&] {
    Transaction transaction(database, Access::read);
    return schema_version(transaction);
  }();
  for (const std::string& name : migrate(database, builtin_schema(), say_waiting)) {
    say(fmt::format("Applied {}.", name));
  }
  say(fmt::format("The schema is up to date, at version {}.", builtin_schema().migrations.size()));
  if (before != 0 && before < builtin_schema().migrations.size()) {
    say("No game has changed. `walkover reconcile --dry-run` shows what this version's matcher and rules would change; "
        "the next "
        "command that writes applies that.");
  }
  return exit_done;
}

// This command only looks. It starts no server and creates no schema.
int run_status(const Arguments& arguments) {
  ResultTable table{{"server", "state", "postgresql", "schema", "latest_schema", "place"}};
  const std::size_t latest = builtin_schema().migrations.size();
  const auto add_running = [&](const char* server, const std::string& url, const std::string& place) {
    Database database(url);
    Transaction transaction(database, Access::read);
    table.add({server, "running", server_version(transaction), schema_version(transaction), latest, place});
  };

  if (const auto url = named_database(arguments)) {
    add_running("named", *url, split_password(*url).address);
  } else if (const PrivateServer server(walkover_home()); server.running()) {
    add_running("private", server.url(), server.home().string());
  } else {
    table.add({"private", server.exists() ? "stopped" : "not created", {}, {}, latest, server.home().string()});
  }
  write_output(table, output_format(arguments));
  return exit_done;
}

int run_verify(const Arguments& arguments) {
  const OutputFormat format = output_format(arguments);
  Database database = open_for_reading(arguments);
  Transaction transaction(database, Access::read);
  const std::vector<Invariant> invariants = check_invariants(transaction);
  ResultTable broken{{"invariant", "faults", "example"}};
  for (const Invariant& invariant : invariants) {
    if (invariant.faults > 0) {
      broken.add({invariant.statement, invariant.faults, invariant.example});
    }
  }
  if (format != OutputFormat::table || !broken.rows.empty()) {
    write_output(broken, format);
  }
  if (!broken.rows.empty()) {
    throw Failure(fmt::format("{} of {} invariants do not hold; restore a whole backup before importing anything",
                              broken.rows.size(), invariants.size()));
  }
  say(fmt::format("All {} invariants hold.", invariants.size()));
  return exit_done;
}

int run_distribute(const Arguments& arguments) {
  Database database(database_url(arguments));
  // The extension is checked first, so that a database without Citus is left unchanged.
  if (database.has_citus()) {
    migrate(database, builtin_schema(), say_waiting);
  }
  say(distribute(database, say_waiting) ? "The database is now distributed." : "The database is distributed already.");
  return exit_done;
}

int run_url(const Arguments& arguments) {
  write_output(split_password(database_url(arguments)).address + '\n');
  return exit_done;
}

int run_shell(const Arguments& arguments) {
  // Every user can read a process's arguments, so the password goes by the environment.
  const auto [address, password] = split_password(database_url(arguments));
  if (!password.empty()) {
    setenv("PGPASSWORD", password.c_str(), 1);
  }
  std::vector<std::string> words = {find_psql().string(), "--dbname", address};
  words.insert(words.end(), arguments.operands.begin(), arguments.operands.end());
  execv(words[0].c_str(), pointers_to(words).data());
  throw Failure(fmt::format("cannot run {}: {}; reinstall PostgreSQL's client", words[0], std::strerror(errno)));
}

int run_stop(const Arguments& /*arguments*/) {
  say(PrivateServer(walkover_home()).stop() ? "Stopped the private server." : "The private server is not running.");
  return exit_done;
}

}  // namespace

Command db_command() {
  Command db{.name = "db", .summary = "Look after the schema and the private server", .example = "walkover db status"};
  db.subcommands = {
      {.name = "migrate",
       .summary = "Create the schema, or bring it up to date",
       .example = "walkover db migrate --db postgresql://ratings@localhost/chess",
       .options = {db_option},
       .run = run_migrate},
      {.name = "status",
       .summary = "Show whether the server runs, and the schema's version",
       .example = "walkover db status --format json",
       .options = {db_option, format_option},
       .run = run_status},
      {.name = "verify",
       .summary = "Check that the stored data is whole, as after a restore",
       .example = "walkover db verify",
       .options = {db_option, format_option},
       .run = run_verify},
      {.name = "distribute",
       .summary = "Spread the games over the workers of a Citus coordinator",
       .example = "walkover db distribute --db postgresql://ratings@coordinator/chess",
       .options = {db_option},
       .run = run_distribute},
      {.name = "url",
       .summary = "Print the database's address for other programs, without a password",
       .example = "pg_dump \"$(walkover db url)\" > backup.sql",
       .options = {db_option},
       .run = run_url},
      {.name = "shell",
       .summary = "Open psql on the database",
       .usage = "[PSQL-ARGUMENT...]",
       .example = "walkover db shell -- -c 'SELECT count(*) FROM chess.games'",
       .options = {db_option},
       .run = run_shell},
      {.name = "stop",
       .summary = "Stop the private server, which starts again when needed",
       .example = "walkover db stop",
       .run = run_stop},
  };
  return db;
}

}  // namespace walkover
