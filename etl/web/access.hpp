// Who may use the site: only a browser that was given the address that `serve` prints.
//
// That address has the token, which the browser then keeps as a cookie. Browsers send a host's cookies to all its
// ports, so the cookie is tied to a secret path, under which the whole site lies. Another server on this machine does
// not know the path, and so never gets the cookie. The path alone, as in a copied address, opens nothing.
#pragma once

#include <optional>
#include <string>

#include "web/http.hpp"

namespace walkover::web {

/// What a request says about where it comes from.
struct Credentials {
  bool post = false;
  std::string path;
  std::string host;
  std::string origin;
  std::string cookies;
  std::string token;  ///< From the address.
};

class AccessCheck {
 public:
  explicit AccessCheck(int port) : port_(port) {}

  /// The site's address, with the token.
  std::string first_address() const;

  /// The answer to a request that must not go on. It holds no data.
  std::optional<Response> refusal(const Credentials& credentials) const;

  /// The Set-Cookie value for a request that came with the token in its address.
  std::optional<std::string> cookie_for(const Credentials& credentials) const;

  /// A request's path as the site's pages know it, which is without the secret one.
  std::string inner_path(const std::string& path) const;

  /// Puts the secret path before each address in a page or a redirect.
  void move_under_secret_path(Response& response) const;

 private:
  bool is_under_secret_path(std::string_view path) const;
  bool has_cookie(std::string_view cookies) const;

  int port_;
  std::string token_ = random_token();
  std::string secret_path_ = '/' + random_token();
};

/// The answer to a request whose headers are too long to be read, as other programs' cookies can make them. Each name
/// of this machine has cookies of its own, so the browser is sent on to the next name. `target` is the path with its
/// query. With an empty `host`, it is only told what is wrong.
Response answer_to_long_headers(std::string_view host, const std::string& target);

}  // namespace walkover::web
