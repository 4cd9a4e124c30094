#include "web/access.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "input/sha256.hpp"
#include "input/text.hpp"
#include "web/page.hpp"

namespace walkover::web {
namespace {

// Another name would be a foreign site whose address has been pointed at this machine. Any port will do, because the
// near end of an SSH tunnel may have another one.
bool names_this_machine(std::string_view host) {
  const std::size_t colon = host.find(':');
  const std::string_view name = host.substr(0, colon);
  return (name == "127.0.0.1" || name == "localhost") &&
         (colon == std::string_view::npos || whole_number(host.substr(colon + 1)));
}

}  // namespace

// A browser keeps cookies by host and not by port, so two sites on one machine need two names.
AccessCheck::AccessCheck(int port) : port_(port), cookie_name_(fmt::format("walkover_{}=", port)) {}

std::string AccessCheck::first_address() const {
  return fmt::format("http://127.0.0.1:{}/?token={}", port_, token_);
}

// Hashes are compared, so the time that it takes says nothing about the token.
bool AccessCheck::is_token(std::string_view text) const {
  return sha256(text) == sha256(token_);
}

bool AccessCheck::has_cookie(std::string_view cookies) const {
  while (!cookies.empty()) {
    const std::size_t end = std::min(cookies.find(';'), cookies.size());
    const std::string_view cookie = trim(cookies.substr(0, end));
    if (cookie.starts_with(cookie_name_) && is_token(cookie.substr(cookie_name_.size()))) {
      return true;
    }
    cookies.remove_prefix(std::min(end + 1, cookies.size()));
  }
  return false;
}

std::optional<Response> AccessCheck::refusal(const Credentials& credentials) const {
  if (!names_this_machine(credentials.host)) {
    return refusal_page(status::forbidden, "This site answers only as 127.0.0.1 or localhost.");
  }
  if (!is_token(credentials.token) && !has_cookie(credentials.cookies)) {
    return refusal_page(status::unauthorized,
                        "Open the whole address that walkover serve printed. It changes each time that it starts.");
  }
  if ((credentials.post || !credentials.origin.empty()) && credentials.origin != "http://" + credentials.host) {
    return refusal_page(status::forbidden, "The request did not come from a page of this site. Nothing was changed.");
  }
  return std::nullopt;
}

std::optional<std::string> AccessCheck::cookie_for(const Credentials& credentials) const {
  if (!is_token(credentials.token)) {
    return std::nullopt;
  }
  return fmt::format("{}{}; Path=/; HttpOnly; SameSite=Strict", cookie_name_, token_);
}

}  // namespace walkover::web
