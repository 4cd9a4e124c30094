#include "web/access.hpp"

#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "input/sha256.hpp"
#include "input/text.hpp"
#include "web/page.hpp"

namespace walkover::web {
namespace {

constexpr std::string_view cookie_name = "walkover=";
constexpr std::array<std::string_view, 3> own_host_names = {"127.0.0.1", "localhost", "walkover.localhost"};

// Another name would be a foreign site whose address has been pointed at this machine. Any port will do, because the
// near end of an SSH tunnel may have another one.
const std::string_view* own_name_in(std::string_view host) {
  const std::size_t colon = host.find(':');
  const bool has_good_port = colon == std::string_view::npos || whole_number(host.substr(colon + 1));
  const auto* name = std::ranges::find(own_host_names, host.substr(0, colon));
  return has_good_port && name != own_host_names.end() ? name : nullptr;
}

// Hashes are compared, so the time that it takes says nothing about the secret.
bool is_secret(std::string_view text, const std::string& secret) {
  return sha256(text) == sha256(secret);
}

}  // namespace

std::string AccessCheck::first_address() const {
  return fmt::format("http://127.0.0.1:{}/?token={}", port_, token_);
}

bool AccessCheck::is_under_secret_path(std::string_view path) const {
  return is_secret(path.substr(0, secret_path_.size() + 1), secret_path_ + '/');
}

bool AccessCheck::has_cookie(std::string_view cookies) const {
  while (!cookies.empty()) {
    const std::size_t end = std::min(cookies.find(';'), cookies.size());
    const std::string_view cookie = trim(cookies.substr(0, end));
    if (cookie.starts_with(cookie_name) && is_secret(cookie.substr(cookie_name.size()), token_)) {
      return true;
    }
    cookies.remove_prefix(std::min(end + 1, cookies.size()));
  }
  return false;
}

std::optional<Response> AccessCheck::refusal(const Credentials& credentials) const {
  if (own_name_in(credentials.host) == nullptr) {
    return refusal_page(status::forbidden, "This site answers only as 127.0.0.1 or localhost.");
  }
  if (!is_secret(credentials.token, token_) &&
      !(is_under_secret_path(credentials.path) && has_cookie(credentials.cookies))) {
    return refusal_page(status::unauthorized,
                        "Open the whole address that walkover printed when it started the site. It changes each time.");
  }
  if ((credentials.post || !credentials.origin.empty()) && credentials.origin != "http://" + credentials.host) {
    return refusal_page(status::forbidden, "The request did not come from a page of this site. Nothing was changed.");
  }
  return std::nullopt;
}

std::optional<std::string> AccessCheck::cookie_for(const Credentials& credentials) const {
  if (!is_secret(credentials.token, token_)) {
    return std::nullopt;
  }
  return fmt::format("{}{}; Path={}/; HttpOnly; SameSite=Strict", cookie_name, token_, secret_path_);
}

std::string AccessCheck::inner_path(const std::string& path) const {
  return is_under_secret_path(path) ? path.substr(secret_path_.size()) : path;
}

// A quotation mark in anybody's text is escaped, so only the templates' own attributes can fit.
void AccessCheck::move_under_secret_path(Response& response) const {
  if (response.type.starts_with("text/html")) {
    const std::string opening = "=\"" + secret_path_ + '/';
    absl::StrReplaceAll(
        {{" href=\"/", " href" + opening}, {" action=\"/", " action" + opening}, {" src=\"/", " src" + opening}},
        &response.body);
  }
  for (auto& [name, value] : response.headers) {
    if (name == "Location") {
      value.insert(0, secret_path_);
    }
  }
}

Response answer_to_long_headers(std::string_view host, const std::string& target) {
  const std::string_view* name = own_name_in(host);
  if (name == nullptr || name == &own_host_names.back() || local_address(target) != target) {
    return refusal_page(status::bad_request,
                        "The browser's request cannot be read. Other programs on this machine may have left too many "
                        "cookies. Open the site in a private window.");
  }
  return redirect(fmt::format("http://{}{}{}", *(name + 1), host.substr(name->size()), target));
}

}  // namespace walkover::web
