#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "db/database_error.hpp"
#include "db/rows.hpp"

namespace walkover {

/// The value of one `$n` in a statement. It reaches the server as data, never as SQL.
class Param {
 public:
  /// Throws Failure on a NUL byte, at which libpq would silently cut the text short.
  explicit Param(std::string_view text);
  explicit Param(const std::string& text) : Param(std::string_view(text)) {}
  explicit Param(const char* text) : Param(std::string_view(text)) {}
  explicit Param(std::nullopt_t) {}
  explicit Param(bool value) : text_(value ? "t" : "f") {}

  template <typename Integer, typename = std::enable_if_t<std::is_integral_v<Integer>>>
  explicit Param(Integer value) : text_(std::to_string(value)) {}

  template <typename T>
  explicit Param(const std::optional<T>& value) : text_(value ? Param(*value).text_ : std::nullopt) {}

  /// An array, for `= ANY($1)` or `unnest($1::bigint[])`.
  template <typename T>
  explicit Param(const std::vector<T>& values) {
    std::string array = "{";
    for (const T& value : values) {
      Param(value).append_to(array);
    }
    text_ = std::move(array) + '}';
  }

  /// Null for SQL's NULL.
  const char* c_str() const { return text_ ? text_->c_str() : nullptr; }

 private:
  void append_to(std::string& array) const;

  std::optional<std::string> text_;
};

/// One connection. It never reconnects by itself: once it breaks, every use throws DatabaseError.
class Database {
 public:
  /// `url` is a libpq URL or keyword string.
  explicit Database(const std::string& url);
  Database(Database&&) noexcept;
  Database& operator=(Database&&) noexcept;
  ~Database();

  bool has_citus() const;

 private:
  friend class Transaction;
  struct Connection;

  std::unique_ptr<Connection> connection_;
};

enum class Access : std::uint8_t {
  write,  ///< Read committed, so that statements after `lock` see what the previous writer committed.
  read,   ///< Read only, from one snapshot.
};

/// Rolls back unless committed. A database has one at a time, and must outlive it.
class Transaction {
 public:
  explicit Transaction(Database& database, Access access = Access::write);
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction();

  /// Returns how many rows were affected. Without parameters, `sql` may hold several statements.
  template <typename... Values>
  std::uint64_t execute(std::string_view sql, const Values&... values) {
    return run(sql, {Param(values)...}, nullptr);
  }

  template <typename... Values>
  QueryRows query(std::string_view sql, const Values&... values) {
    QueryRows rows;
    run(sql, {Param(values)...}, &rows);
    return rows;
  }

  /// The first column of the first row, which must exist. T is as for QueryRow::get, but not a view.
  template <typename T, typename... Values>
  T value(std::string_view sql, const Values&... values) {
    return query(sql, values...)[0].template get<T>(0);
  }

  /// Has the server run statements. During a large load the caller goes on meanwhile, and a later use of the
  /// transaction throws if they failed.
  void start(const std::string& sql);

  /// Runs statements under a savepoint. If they throw, they are undone and the transaction can go on.
  void attempt(std::string_view sql);

  /// Takes the lock that all writers of this database share, until the transaction ends.
  /// Calls `waiting` first if another writer has it.
  void lock(const std::function<void()>& waiting = {});

  /// Has a statement fail with `table_locked` where it would wait longer than this for a table that a writer holds.
  void limit_waiting(int milliseconds);
  void commit();

  bool has_citus() const;
  /// What to end a lateral subquery with, so that the planner runs it for each row by an index and never scans its
  /// table. Citus cannot plan that, and gets nothing.
  std::string_view row_by_row() const { return has_citus() ? "" : "OFFSET 0"; }

 private:
  friend class CopyIn;
  friend class CopyOut;
  struct State;

  std::uint64_t run(std::string_view sql, std::initializer_list<Param> params, QueryRows* rows);

  /// Sends whole rows to a `COPY FROM STDIN`, which stays open until something else needs the connection.
  void send_rows(std::string copy, std::string rows);
  void end_rows();
  /// Ends an open COPY FROM STDIN, and waits until the server has done all that was sent or started.
  void wait_for_server();
  void begin_receiving(const std::string& copy);
  /// The next message of a `COPY TO STDOUT`, valid until the next call; empty at the end.
  std::string_view receive();

  std::unique_ptr<State> state_;
  int unfinished_copies_ = 0;
};

}  // namespace walkover
