// The one file that includes libpqxx. It is valid C++17, because libpqxx 7.8 links only at its own language level.
#include "db/database.hpp"

#include <libpq-fe.h>

#include <pqxx/pqxx>

#include <utility>
#include "db/connect.hpp"
#include "db/distribute.hpp"
#include "db/send_queue.hpp"

namespace walkover {
namespace {

// libpqxx copies only text rows and hides its PGconn, which binary COPY needs. So we open and own the PGconn, and
// lend it to libpqxx. That also keeps our pointer valid whatever libpqxx does about a broken connection.
#if PQXX_VERSION_MAJOR < 7

// In version 6, a connection gets its handle from a policy and gives it back there.
class BorrowingPolicy : public pqxx::connectionpolicy {
 public:
  explicit BorrowingPolicy(PGconn* raw) : connectionpolicy(""), raw_(raw) {}

  handle do_startconnect(handle /*old*/) override { return raw_; }
  handle do_disconnect(handle /*old*/) noexcept override { return nullptr; }

 private:
  PGconn* raw_;
};

class PqxxConnection : private BorrowingPolicy, public pqxx::connection_base {
 public:
  explicit PqxxConnection(PGconn* raw) : BorrowingPolicy(raw), connection_base(static_cast<BorrowingPolicy&>(*this)) {
    init();
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
    inhibit_reactivation(true);  // Deprecated only because version 7 never reconnects.
#pragma GCC diagnostic pop
  }
  ~PqxxConnection() override {
    close();
  }

  pqxx::connection_base& get() {
    return *this;
  }
};

pqxx::result run_with(pqxx::work& work, const std::string& sql, const std::vector<const char*>& values) {
  return work.exec_params(sql, pqxx::prepare::make_dynamic_params(values));
}

#else

class PqxxConnection {
 public:
  explicit PqxxConnection(PGconn* raw) : connection_(pqxx::connection::seize_raw_connection(raw)) {}
  ~PqxxConnection() { static_cast<void>(std::move(connection_).release_raw_connection()); }

  pqxx::connection& get() { return connection_; }

 private:
  pqxx::connection connection_;
};

pqxx::result run_with(pqxx::work& work, const std::string& sql, const std::vector<const char*>& values) {
  pqxx::params params;
  for (const char* value : values) {
    if (value == nullptr) {
      params.append();
    } else {
      params.append(pqxx::zview(value));
    }
  }
#if PQXX_VERSION_MAJOR == 7 && PQXX_VERSION_MINOR < 10
  return work.exec_params(sql, params);
#else
  return work.exec(sql, params);
#endif
}

#endif

constexpr std::int64_t writers_lock = 0x77616c6b6f766572;  // "walkover" in ASCII
constexpr std::int64_t commit_lock = writers_lock + 1;

// Binary COPY starts with a signature, no flags and no header extension, and ends with a field count of -1.
constexpr std::string_view copy_header("PGCOPY\n\xff\r\n\0\0\0\0\0\0\0\0\0", 19);
constexpr std::string_view copy_trailer = "\xff\xff";

using Result = std::unique_ptr<PGresult, void (*)(PGresult*)>;

// Errors are told apart by SQLSTATE, because libpqxx's tree of exceptions differs between versions.
template <typename Action>
auto translating_errors(PGconn* raw, const Action& action) {
  try {
    return action();
  } catch (const std::exception& error) {
    const auto* const refusal = dynamic_cast<const pqxx::sql_error*>(&error);
    if (refusal != nullptr && !refusal->sqlstate().empty()) {
      throw DatabaseError(refusal->sqlstate(), error.what());
    }
    // libpqxx gives no SQLSTATE with these two exceptions.
    if (dynamic_cast<const pqxx::insufficient_privilege*>(&error) != nullptr) {
      throw DatabaseError("42501", error.what());
    }
    if (dynamic_cast<const pqxx::transaction_rollback*>(&error) != nullptr) {
      throw DatabaseError("40000", error.what());
    }
    if (refusal != nullptr || PQstatus(raw) != CONNECTION_OK) {
      throw DatabaseError(connection_lost, error.what());
    }
    throw;
  }
}

ColumnType type_of(pqxx::oid type) {
  switch (type) {
    case 16:
      return ColumnType::boolean;
    case 20:    // bigint
    case 21:    // smallint
    case 23:    // integer
    case 700:   // real
    case 701:   // double precision
    case 1700:  // numeric
      return ColumnType::number;
    default:
      return ColumnType::text;
  }
}

QueryRows rows_of(const pqxx::result& result) {
  QueryRows rows;
  const auto names = std::make_shared<std::vector<std::string>>();
  for (pqxx::row::size_type column = 0; column < result.columns(); ++column) {
    rows.columns.push_back({names->emplace_back(result.column_name(column)), type_of(result.column_type(column))});
  }
  rows.rows.reserve(result.size());
  for (const auto& row : result) {
    std::vector<std::optional<std::string>> fields;
    fields.reserve(rows.columns.size());
    for (const auto& field : row) {
      fields.push_back(field.is_null() ? std::nullopt : std::optional(std::string(field.c_str(), field.size())));
    }
    rows.rows.emplace_back(names, std::move(fields));
  }
  return rows;
}

void expect(PGconn* raw, const Result& result, ExecStatusType status) {
  if (PQresultStatus(result.get()) == status) {
    return;
  }
  const char* const sqlstate = PQresultErrorField(result.get(), PG_DIAG_SQLSTATE);
  if (sqlstate == nullptr) {
    throw DatabaseError(connection_lost, PQerrorMessage(raw));
  }
  throw DatabaseError(sqlstate, PQresultErrorMessage(result.get()));
}

// The result of a COPY that has ended. libpq takes no statement until it has also been asked for the next one.
Result copy_result(PGconn* raw) {
  Result result(PQgetResult(raw), PQclear);
  PQclear(PQgetResult(raw));
  return result;
}

// When a node of Citus cannot find the rows of a subquery, it only warns, and goes on as if there were none.
constexpr std::string_view citus_rows_not_found = "CIINF";

void note_lost_rows(void* lost, const PGresult* notice) {
  const char* const sqlstate = PQresultErrorField(notice, PG_DIAG_SQLSTATE);
  if (sqlstate != nullptr && sqlstate == citus_rows_not_found) {
    *static_cast<bool*>(lost) = true;
  }
}

void send(PGconn* raw, std::string_view bytes) {
  if (PQputCopyData(raw, bytes.data(), static_cast<int>(bytes.size())) != 1) {
    throw DatabaseError(connection_lost, PQerrorMessage(raw));
  }
}

}  // namespace

Param::Param(std::string_view text) : text_(text) {
  if (text.find('\0') != std::string_view::npos) {
    throw Failure("a text has a NUL byte, which PostgreSQL cannot store; remove it");
  }
}

void Param::append_to(std::string& array) const {
  if (array.size() > 1) {
    array += ',';
  }
  if (!text_) {
    array += "NULL";
    return;
  }
  array += '"';
  for (const char c : *text_) {
    if (c == '"' || c == '\\') {
      array += '\\';
    }
    array += c;
  }
  array += '"';
}

struct Database::Connection {
  explicit Connection(const std::string& url) : raw(connect_to(url)), wrapper(raw.get()) {
    const Result found(PQexec(raw.get(), "SELECT FROM pg_catalog.pg_extension WHERE extname = 'citus'"), PQclear);
    has_citus = PQntuples(found.get()) > 0;
    PQsetNoticeReceiver(raw.get(), note_lost_rows, &lost_rows);
  }

  bool lost_rows = false;
  RawConnection raw;
  PqxxConnection wrapper;
  bool has_citus = false;
};

Database::Database(const std::string& url) : connection_(std::make_unique<Connection>(url)) {}
Database::Database(Database&&) noexcept = default;
Database& Database::operator=(Database&&) noexcept = default;
Database::~Database() = default;

bool Database::has_citus() const {
  return connection_->has_citus;
}

struct Transaction::State {
  explicit State(Database::Connection& connection)
      : raw(connection.raw.get()),
        work(connection.wrapper.get()),
        has_citus(connection.has_citus),
        lost_rows(connection.lost_rows) {
    lost_rows = false;
  }

  void refuse_lost_rows() const {
    if (lost_rows) {
      throw DatabaseError(citus_rows_not_found, "Citus lost the rows of a subquery, so its answer would be wrong");
    }
  }

  void send_rows(const std::string& copy, std::string_view rows) {
    if (sending != copy) {
      end_copy();
      expect(raw, Result(PQexec(raw, copy.c_str()), PQclear), PGRES_COPY_IN);
      sending = copy;
      send(raw, copy_header);
    }
    send(raw, rows);
  }

  void end_copy() {
    if (std::exchange(sending, {}).empty()) {
      return;
    }
    send(raw, copy_trailer);
    if (PQputCopyEnd(raw, nullptr) != 1) {
      throw DatabaseError(connection_lost, PQerrorMessage(raw));
    }
    expect(raw, copy_result(raw), PGRES_COMMAND_OK);
  }

  void refuse_while_receiving() const {
    if (receiving) {
      throw std::logic_error("a statement while a COPY is being read");
    }
  }

  PGconn* raw;
  pqxx::work work;
  bool has_citus;
  bool& lost_rows;
  std::string sending;  ///< The COPY FROM STDIN that is open, if any.
  bool receiving = false;
  std::unique_ptr<char, void (*)(void*)> message{nullptr, PQfreemem};
  SendQueue queue;  ///< While it has steps, nothing else may use the connection or `sending`.
};

Transaction::Transaction(Database& database, Access access)
    : state_(translating_errors(database.connection_->raw.get(),
                                [&] { return std::make_unique<State>(*database.connection_); })) {
  // Settings are local to the transaction, so that they also hold behind a connection pooler.
  const std::string isolation = access == Access::write ? "READ COMMITTED"
                                : has_citus()           ? "READ COMMITTED, READ ONLY"
                                                        : "REPEATABLE READ, READ ONLY";
  // An import is idle while it reads files, and builds indexes in long statements, so the server's time-outs would end
  // it half way. PostgreSQL 17 has one more of them. JIT compilation costs our statements more time than it saves.
  execute("SET TRANSACTION ISOLATION LEVEL " + isolation +
          (has_citus() ? "; SET LOCAL citus.propagate_set_commands = local" : "") +
          "; SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0; " +
          (PQserverVersion(state_->raw) >= 170000 ? "SET LOCAL transaction_timeout = 0; " : "") +
          "SET LOCAL jit = off; SET LOCAL DateStyle = ISO; SET LOCAL quote_all_identifiers = off; SET LOCAL "
          "standard_conforming_strings = on");
  if (has_citus() && access == Access::read) {
    // Citus has no snapshot that spans its nodes. In its place, no writer commits while a reader holds this.
    execute("SELECT pg_advisory_xact_lock_shared($1)", commit_lock);
    refuse_unfinished_commit(*this);
  } else if (has_citus()) {
    // With one connection to each node, itself included, every statement sees what the earlier ones wrote there.
    execute(
        "SET LOCAL citus.multi_shard_modify_mode = sequential; SET LOCAL citus.max_adaptive_executor_pool_size = 1; "
        "SET LOCAL citus.enable_local_execution = off");
  }
}

Transaction::~Transaction() {
  state_->queue.abandon();
  if (!state_->sending.empty()) {
    PQputCopyEnd(state_->raw, "rolled back");
    copy_result(state_->raw);
  }
}

void Transaction::start(const std::string& sql) {
  state_->refuse_while_receiving();
  state_->queue.add(
      [state = state_.get(), sql] {
        state->end_copy();
        expect(state->raw, Result(PQexec(state->raw, sql.c_str()), PQclear), PGRES_COMMAND_OK);
      },
      sql.size());
}

void Transaction::attempt(std::string_view sql) {
  wait_for_server();
  translating_errors(state_->raw, [&] {
    pqxx::subtransaction savepoint(state_->work, "attempt");
    savepoint.exec(std::string(sql));
    savepoint.commit();
  });
}

std::uint64_t Transaction::run(std::string_view sql, std::initializer_list<Param> params, QueryRows* rows) {
  wait_for_server();
  std::vector<const char*> values;
  for (const Param& param : params) {
    values.push_back(param.c_str());
  }
  const std::string statement(sql);
  const pqxx::result result = translating_errors(state_->raw, [&] {
    return values.empty() ? state_->work.exec(statement) : run_with(state_->work, statement, values);
  });
  state_->refuse_lost_rows();
  if (rows != nullptr) {
    *rows = rows_of(result);
  }
  return result.affected_rows();
}

void Transaction::lock(const std::function<void()>& waiting) {
  // These settings make the server notice soon that a writer was killed or lost its machine, and free the lock.
  // A server whose operating system cannot check connections refuses them, which is ignored.
  execute(
      "DO $$ BEGIN SET LOCAL tcp_keepalives_idle = 60; SET LOCAL client_connection_check_interval = 500; "
      "EXCEPTION WHEN invalid_parameter_value THEN NULL; END $$");
  if (!value<bool>("SELECT pg_try_advisory_xact_lock($1)", writers_lock)) {
    if (waiting) {
      waiting();
    }
    execute("SELECT pg_advisory_xact_lock($1)", writers_lock);
  }
  if (has_citus()) {
    refuse_unfinished_commit(*this);
  }
}

void Transaction::limit_waiting(int milliseconds) {
  execute("SET LOCAL lock_timeout = " + std::to_string(milliseconds));
}

void Transaction::commit() {
  wait_for_server();
  // The server answers COMMIT after an error by rolling back, and calls that a success.
  if (unfinished_copies_ != 0 || PQtransactionStatus(state_->raw) == PQTRANS_INERROR) {
    throw std::logic_error("commit after a failed statement or an unfinished COPY");
  }
  if (has_citus()) {
    execute("SELECT pg_advisory_xact_lock($1)", commit_lock);
  }
  translating_errors(state_->raw, [&] { state_->work.commit(); });
}

bool Transaction::has_citus() const {
  return state_->has_citus;
}

void Transaction::send_rows(std::string copy, std::string rows) {
  state_->refuse_while_receiving();
  const std::size_t bytes = rows.size();
  state_->queue.add(
      [state = state_.get(), copy = std::move(copy), rows = std::move(rows)] { state->send_rows(copy, rows); }, bytes);
}

void Transaction::end_rows() {
  state_->refuse_while_receiving();
  state_->queue.add([state = state_.get()] { state->end_copy(); }, 0);
}

void Transaction::wait_for_server() {
  end_rows();
  state_->queue.wait();
}

void Transaction::begin_receiving(const std::string& copy) {
  wait_for_server();
  expect(state_->raw, Result(PQexec(state_->raw, copy.c_str()), PQclear), PGRES_COPY_OUT);
  state_->receiving = true;
}

std::string_view Transaction::receive() {
  while (state_->receiving) {
    char* bytes = nullptr;
    const int size = PQgetCopyData(state_->raw, &bytes, 0);
    state_->message.reset(bytes);
    if (size < 0) {
      state_->receiving = false;
      expect(state_->raw, copy_result(state_->raw), PGRES_COMMAND_OK);
      state_->refuse_lost_rows();
      break;
    }
    // The server sends a message a row, with the header in front of the first.
    std::string_view row(bytes, static_cast<std::size_t>(size));
    if (row.substr(0, copy_header.size()) == copy_header) {
      row.remove_prefix(copy_header.size());
    }
    if (!row.empty() && row != copy_trailer) {
      return row;
    }
  }
  return {};
}

}  // namespace walkover
