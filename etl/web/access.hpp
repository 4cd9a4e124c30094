#pragma once

#include <optional>
#include <string>

#include "web/http.hpp"

namespace walkover::web {

/// What a request says about where it comes from.
struct Credentials {
  bool post = false;
  std::string host;
  std::string origin;
  std::string cookies;
  std::string token;  ///< From the address.
};

/// Who may use the site: only a browser that was given the address that `serve` prints.
class AccessCheck {
 public:
  explicit AccessCheck(int port);

  /// The site's address, with the token.
  std::string first_address() const;
  /// The answer to a request that must not go on. It holds no data.
  std::optional<Response> refusal(const Credentials& credentials) const;
  /// The Set-Cookie value for a request that came with the token in its address.
  std::optional<std::string> cookie_for(const Credentials& credentials) const;

 private:
  bool is_token(std::string_view text) const;
  bool has_cookie(std::string_view cookies) const;

  int port_;
  std::string token_ = random_token();
  std::string cookie_name_;
};

}  // namespace walkover::web
