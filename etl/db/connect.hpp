#pragma once

#include <memory>
#include <string>

struct pg_conn;

namespace walkover {

using RawConnection = std::unique_ptr<pg_conn, void (*)(pg_conn*)>;

/// Opens a libpq connection that speaks UTF-8 and prints no notices. A server that is down, starting or full is
/// tried again for a few seconds. The Failure never holds a password.
RawConnection connect_to(const std::string& url);

/// Whether the server is there and past starting up. It may still refuse our role.
bool server_answers(const std::string& url);

struct SplitAddress {
  std::string address;  ///< Safe to show. It becomes a keyword string if a password had to be taken out.
  std::string password;
};

SplitAddress split_password(const std::string& url);

}  // namespace walkover
