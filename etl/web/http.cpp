#include "web/http.hpp"

#include <fmt/format.h>
#include <unistd.h>
#include <algorithm>
#include <array>

#include "input/text.hpp"
#include "model/error.hpp"

namespace walkover::web {

std::string Request::field(const std::string& name) const {
  const auto [first, end] = fields.equal_range(name);
  return first == end ? "" : first->second;
}

std::vector<std::string> Request::all(const std::string& name) const {
  std::vector<std::string> values;
  for (auto [each, end] = fields.equal_range(name); each != end; ++each) {
    values.push_back(each->second);
  }
  return values;
}

std::int32_t Request::number(const std::string& name) const {
  return field(name).empty() ? 0 : numbers(name).front();
}

std::vector<std::int32_t> Request::numbers(const std::string& name) const {
  std::vector<std::int32_t> values;
  for (const std::string& text : all(name)) {
    const auto value = whole_number(text);  // It has nine digits at most, and so fits.
    if (!value) {
      throw UsageError(fmt::format("{} must be a whole number, not {}", name, excerpt(text)));
    }
    values.push_back(static_cast<std::int32_t>(*value));
  }
  return values;
}

std::string Request::address_with(const std::map<std::string, std::string>& changed) const {
  std::map<std::string, std::string> kept = changed;
  kept.insert(fields.begin(), fields.end());
  kept.erase("done");
  std::string result = local_address(path);
  for (const auto& [name, value] : kept) {
    result = address(result, {{name, value}});
  }
  return local_address(result);
}

std::string local_address(const std::string& wanted) {
  const bool plain = std::ranges::all_of(wanted, [](char each) { return each > ' ' && each <= '~' && each != '\\'; });
  return plain && wanted.starts_with('/') && !wanted.starts_with("//") ? wanted : "/";
}

Response redirect(std::string to) {
  return {.status = status::see_other, .headers = {{"Location", std::move(to)}}};
}

Response download(std::string_view name, std::string content) {
  return {.type = "application/octet-stream",
          .body = std::move(content),
          .headers = {{"Content-Disposition", fmt::format("attachment; filename=\"{}\"", name)}}};
}

std::string random_token() {
  constexpr std::size_t token_bytes = 16;
  std::array<unsigned char, token_bytes> bytes{};
  if (getentropy(bytes.data(), bytes.size()) != 0) {
    throw Failure("the system gives no random numbers");
  }
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

}  // namespace walkover::web
