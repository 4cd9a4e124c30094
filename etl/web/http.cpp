#include "web/http.hpp"

#include <fmt/format.h>
#include <unistd.h>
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
  const std::string text = field(name);
  if (text.empty()) {
    return 0;
  }
  const auto value = whole_number(text);  // It has nine digits at most, and so fits.
  if (!value) {
    throw UsageError(fmt::format("{} must be a whole number, not {}", name, excerpt(text)));
  }
  return static_cast<std::int32_t>(*value);
}

Response redirect(std::string to) {
  return {.status = status::see_other, .headers = {{"Location", std::move(to)}}};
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
