#include "db/connect.hpp"

#include <fmt/format.h>
#include <libpq-fe.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>
#include <thread>
#include <vector>

#include "db/database_error.hpp"

namespace walkover {
namespace {

using namespace std::chrono_literals;

using ParsedAddress = std::unique_ptr<PQconninfoOption, void (*)(PQconninfoOption*)>;

// Pauses of 0.1 to 1.6 seconds outlast a restart, yet a mistyped port is reported in three.
constexpr int most_attempts = 6;
constexpr auto first_pause = 100ms;
constexpr auto longest_wait = 10s;

// libpq ends a URL's password at the first @ or /, and would then quote the rest as a host, port or database.
bool has_unescaped_password(std::string_view url) {
  if (!url.starts_with("postgres://") && !url.starts_with("postgresql://")) {
    return false;
  }
  const auto end = url.find_first_of("@/", url.find("//") + 2);
  if (end == std::string_view::npos) {
    return false;
  }
  const std::string_view rest = url.substr(end + 1);
  return rest.substr(0, rest.find('?')).find('@') != std::string_view::npos;
}

// libpq's own error message is left out, because it quotes the address, password included.
ParsedAddress parse(const std::string& url) {
  if (has_unescaped_password(url)) {
    throw Failure("the database URL has a stray @ or /; in a name or password write them as %40 and %2F");
  }
  ParsedAddress options(PQconninfoParse(url.c_str(), nullptr), PQconninfoFree);
  if (options == nullptr) {
    throw Failure(
        "cannot make sense of the database's address; write postgresql://USER@HOST/NAME or 'host=HOST dbname=NAME'");
  }
  return options;
}

std::string keyword_value(std::string_view value) {
  std::string text = "'";
  for (const char c : value) {
    text += c == '\'' || c == '\\' ? "\\" : "";
    text += c;
  }
  return text + '\'';
}

// libpq gives no SQLSTATE for a failed connection, so look in its message for a server that is down, starting or full.
bool is_temporary_failure(std::string_view report) {
  return std::ranges::any_of(std::array{"Is the server running", "the database system is", "too many", "slots"},
                             [&](const char* words) { return report.find(words) != std::string_view::npos; });
}

}  // namespace

RawConnection connect_to(const std::string& url) {
  parse(url);
  // The URL overrides what comes before "dbname", and is overridden by what follows.
  const char* const timeout = std::getenv("PGCONNECT_TIMEOUT");
  const std::array<const char*, 5> keys = {"connect_timeout", "fallback_application_name", "dbname", "client_encoding"};
  const std::array<const char*, 5> values = {timeout != nullptr ? timeout : "10", "walkover", url.c_str(), "UTF8"};

  const auto deadline = std::chrono::steady_clock::now() + longest_wait;
  auto pause = first_pause;
  for (int attempt = 1;; ++attempt, pause *= 2) {
    RawConnection connection(PQconnectdbParams(keys.data(), values.data(), 1), PQfinish);
    if (PQstatus(connection.get()) == CONNECTION_OK) {
      PQsetNoticeReceiver(
          connection.get(), [](void*, const PGresult*) {}, nullptr);
      return connection;
    }
    const std::string_view report = PQerrorMessage(connection.get());
    const std::string reason = one_line(report);
    const bool in_time = std::chrono::steady_clock::now() < deadline;
    if (in_time && !is_temporary_failure(report) && PQpingParams(keys.data(), values.data(), 1) == PQPING_OK) {
      throw Failure(fmt::format("cannot open the database: {}; check the database, role and password", reason));
    }
    if (!in_time || attempt == most_attempts) {
      throw Failure(fmt::format("cannot reach the database: {}; check its address and that it is running", reason));
    }
    std::this_thread::sleep_for(pause);
  }
}

bool server_answers(const std::string& url) {
  return PQping(url.c_str()) == PQPING_OK;
}

SplitAddress split_password(const std::string& url) {
  const ParsedAddress options = parse(url);
  std::vector<std::string> settings;
  std::string password;
  bool has_secret = false;
  for (const PQconninfoOption* option = options.get(); option->keyword != nullptr; ++option) {
    if (option->val == nullptr) {
      continue;
    }
    // libpq marks secret options, such as password and sslpassword, with *.
    if (std::string_view(option->dispchar) != "*") {
      settings.push_back(fmt::format("{}={}", option->keyword, keyword_value(option->val)));
      continue;
    }
    has_secret = true;
    if (std::string_view(option->keyword) == "password") {
      password = option->val;
    }
  }
  return {has_secret ? fmt::format("{}", fmt::join(settings, " ")) : url, password};
}

}  // namespace walkover
