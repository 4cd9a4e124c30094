// Requests and responses as plain values, so that only server.cpp needs the HTTP library.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "input/byte_stream.hpp"

namespace walkover::web {

/// A request that has passed the access checks.
struct Request {
  bool post = false;
  std::string path;
  std::multimap<std::string, std::string> fields;  ///< Those of the address and those of the form.
  std::vector<ReceivedFile> files;                 ///< Under the names that the browser gave.

  /// The first field of this name, or an empty text.
  std::string field(const std::string& name) const;
  std::vector<std::string> all(const std::string& name) const;
  /// 0 for a field that is missing or empty. Throws UsageError for anything but an id or a count.
  std::int32_t number(const std::string& name) const;
  /// The numbers in all the fields of this name, such as those of the boxes that are ticked.
  std::vector<std::int32_t> numbers(const std::string& name) const;
  /// The request's own address with some fields changed. An empty value takes a field out.
  std::string address_with(const std::map<std::string, std::string>& changed) const;
};

namespace status {
inline constexpr int ok = 200;
inline constexpr int accepted = 202;
inline constexpr int see_other = 303;
inline constexpr int bad_request = 400;
inline constexpr int unauthorized = 401;
inline constexpr int forbidden = 403;
inline constexpr int not_found = 404;
inline constexpr int not_allowed = 405;
inline constexpr int conflict = 409;
inline constexpr int too_large = 413;
inline constexpr int server_error = 500;
inline constexpr int unavailable = 503;
}  // namespace status

struct Response {
  int status = status::ok;
  std::string type = "text/html; charset=utf-8";
  std::string body;
  std::vector<std::pair<std::string, std::string>> headers;
};

/// Sends the browser to an address of this site with GET, so that a reload does not send the form again.
Response redirect(std::string to);

/// A file for the browser to save. Its name must be the program's own text, since it stands in a header.
Response download(std::string_view name, std::string content);

/// `address("/review", {{"code", "on_hold"}})`. Empty fields are left out. `path` may have a query already.
std::string address(const std::string& path, std::initializer_list<std::pair<std::string, std::string>> fields);

/// `wanted` if it is an address within this site, and else the first page.
std::string local_address(const std::string& wanted);

/// 128 random bits as hexadecimal digits.
std::string random_token();

}  // namespace walkover::web
