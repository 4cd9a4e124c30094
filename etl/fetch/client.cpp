#include "fetch/client.hpp"

#include <curl/curl.h>
#include <fmt/core.h>
#include <algorithm>
#include <array>
#include <cstdlib>
#include <thread>

#include "fetch/url.hpp"
#include "input/encoding.hpp"
#include "input/text.hpp"
#include "model/error.hpp"

namespace walkover::fetch {
namespace {

constexpr long status_ok = 200;
constexpr long status_not_modified = 304;
constexpr long status_unauthorized = 401;
constexpr long status_not_found = 404;
constexpr long status_gone = 410;
constexpr long status_too_many_requests = 429;
constexpr long status_server_error = 500;

constexpr long slowest_bytes_a_second = 100;
constexpr int failures_to_give_up = 3;
constexpr std::array broken_connection = {CURLE_COULDNT_CONNECT, CURLE_PARTIAL_FILE, CURLE_GOT_NOTHING,
                                          CURLE_SEND_ERROR,      CURLE_RECV_ERROR,   CURLE_HTTP2,
                                          CURLE_HTTP2_STREAM};

struct Transfer {
  CURL* curl;
  const std::string& url;
  TemporaryFiles& bodies;
  const Progress& progress;
  std::uint64_t most_bytes;
  std::uint64_t bytes = 0;
  Validators validators;
  std::string problem;  ///< libcurl's callbacks must not throw.
};

std::string too_large(std::uint64_t most_bytes) {
  return fmt::format("it has more than {} MB; download it by other means, and import the file", most_bytes / 1'000'000);
}

std::size_t take_body(const char* bytes, std::size_t /*one*/, std::size_t size, void* context) {
  auto& transfer = *static_cast<Transfer*>(context);
  try {
    transfer.bytes += size;
    if (transfer.bytes > transfer.most_bytes) {
      throw Failure(too_large(transfer.most_bytes));
    }
    transfer.bodies.append({bytes, size});
    if (transfer.progress) {
      curl_off_t total = 0;
      curl_easy_getinfo(transfer.curl, CURLINFO_CONTENT_LENGTH_DOWNLOAD_T, &total);
      transfer.progress(transfer.url, transfer.bytes, std::max<curl_off_t>(total, 0));
    }
    return size;
  } catch (const std::exception& error) {
    transfer.problem = error.what();
    return 0;
  }
}

std::size_t take_header(const char* bytes, std::size_t /*one*/, std::size_t size, void* context) {
  Validators& validators = static_cast<Transfer*>(context)->validators;
  const std::string_view line = trim({bytes, size});
  const std::size_t colon = line.find(':');
  if (line.starts_with("HTTP/")) {
    validators = {};  // Those before were a redirect's.
  } else if (colon != std::string_view::npos &&
             std::ranges::all_of(line, [](char each) { return each >= ' ' && each <= '~'; })) {
    const std::string name = fold(line.substr(0, colon));
    if (name == "etag" || name == "last-modified") {
      (name == "etag" ? validators.etag : validators.last_modified) = trim(line.substr(colon + 1));
    }
  }
  return size;
}

using Conditions = std::unique_ptr<curl_slist, void (*)(curl_slist*)>;

Conditions conditions_of(const Validators& known) {
  curl_slist* list = nullptr;
  if (!known.etag.empty()) {
    list = curl_slist_append(list, ("If-None-Match: " + known.etag).c_str());
  }
  if (!known.last_modified.empty()) {
    list = curl_slist_append(list, ("If-Modified-Since: " + known.last_modified).c_str());
  }
  return {list, curl_slist_free_all};
}

/// Whether only the closing of the connection marked the body's end, which a broken connection does just as well.
bool ended_by_closing(CURL* curl) {
  long version = 0;
  curl_easy_getinfo(curl, CURLINFO_HTTP_VERSION, &version);
  const auto has = [&](const char* name) {
    curl_header* header = nullptr;
    return curl_easy_header(curl, name, 0, CURLH_HEADER, -1, &header) == CURLHE_OK;
  };
  return version < CURL_HTTP_VERSION_2_0 && !has("Content-Length") && !has("Transfer-Encoding");
}

std::string info_text(CURL* curl, CURLINFO what) {
  const char* text = nullptr;
  curl_easy_getinfo(curl, what, &text);
  return text == nullptr ? "" : text;
}

// libcurl's own detailed messages are not used, because they may quote a proxy's address with its password.
std::string problem_of(CURLcode code, const FetchLimits& limits) {
  switch (code) {
    case CURLE_FILESIZE_EXCEEDED:
      return too_large(limits.body_bytes);
    case CURLE_TOO_MANY_REDIRECTS:
      return fmt::format("it redirects more than {} times; check the address", limits.redirects);
    case CURLE_UNSUPPORTED_PROTOCOL:
      return "it redirects to something other than http or https, or does not speak HTTP; check the address";
    case CURLE_PARTIAL_FILE:
      return "the body is shorter than the server said; try later";
    case CURLE_OPERATION_TIMEDOUT:
      return "the server timed out; try later";
    case CURLE_PEER_FAILED_VERIFICATION:
      return "the server's certificate is not trusted; SSL_CERT_FILE can name a file of other authorities";
    default:
      return fmt::format("{}; check the address and the network", curl_easy_strerror(code));
  }
}

}  // namespace

struct Client::Attempt {
  Reply reply;
  bool may_pass = false;  ///< The fault is of a kind that another try may not meet.
  std::chrono::seconds retry_after{0};
};

Client::Client(const std::string& version, FetchLimits limits, Progress progress)
    : limits_(limits), progress_(std::move(progress)), curl_(curl_easy_init(), curl_easy_cleanup) {
  CURL* const curl = curl_.get();
  if (curl == nullptr) {
    throw Failure("libcurl cannot start");
  }
  curl_easy_setopt(curl, CURLOPT_USERAGENT, ("walkover/" + version).c_str());
#if CURL_AT_LEAST_VERSION(7, 85, 0)
  curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
#else
  curl_easy_setopt(curl, CURLOPT_PROTOCOLS, CURLPROTO_HTTP | CURLPROTO_HTTPS);
#endif
  curl_easy_setopt(curl, CURLOPT_FOLLOWLOCATION, 1L);
  curl_easy_setopt(curl, CURLOPT_MAXREDIRS, limits_.redirects);
  curl_easy_setopt(curl, CURLOPT_MAXFILESIZE_LARGE, static_cast<curl_off_t>(limits_.body_bytes));
  curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, static_cast<long>(limits_.connecting.count()));
  curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, slowest_bytes_a_second);
  curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, static_cast<long>(limits_.stalling.count()));
  curl_easy_setopt(curl, CURLOPT_NETRC, CURL_NETRC_OPTIONAL);
  curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, take_body);
  curl_easy_setopt(curl, CURLOPT_HEADERFUNCTION, take_header);
  if (const char* const authorities = std::getenv("SSL_CERT_FILE")) {
    curl_easy_setopt(curl, CURLOPT_CAINFO, authorities);
  }
}

Reply Client::get(const std::string& url, const Validators& known) {
  int& failures = failures_in_a_row_[origin_of(url)];
  if (failures >= failures_to_give_up) {
    return {.problem = "its server has failed on the files before it; the next run tries again"};
  }
  for (int tries = 0;; ++tries) {
    Attempt last = attempt(url, known);
    if (last.retry_after > limits_.longest_retry_after) {
      failures = failures_to_give_up;
      last.reply.problem =
          fmt::format("the server answers {} and asks to be left alone for {} s, which is more than {} s; try later",
                      last.reply.status, last.retry_after.count(), limits_.longest_retry_after.count());
      return last.reply;
    }
    if (!last.may_pass || tries == limits_.retries) {
      failures = last.may_pass || last.reply.status == 0 ? failures + 1 : 0;
      return last.reply;
    }
    std::this_thread::sleep_for(
        std::max<std::chrono::milliseconds>(last.retry_after, limits_.first_pause * (1 << tries)));
  }
}

bool is_older(const Validators& one, const Validators& other) {
  const std::time_t time = curl_getdate(one.last_modified.c_str(), nullptr);
  return time > 0 && time < curl_getdate(other.last_modified.c_str(), nullptr);
}

Client::Attempt Client::attempt(const std::string& url, const Validators& known) {
  CURL* const curl = curl_.get();
  Transfer transfer{
      .curl = curl, .url = url, .bodies = bodies_, .progress = progress_, .most_bytes = limits_.body_bytes};
  const Conditions conditions = conditions_of(known);
  curl_easy_setopt(curl, CURLOPT_URL, url.c_str());
  curl_easy_setopt(curl, CURLOPT_HTTPHEADER, conditions.get());
  curl_easy_setopt(curl, CURLOPT_WRITEDATA, &transfer);
  curl_easy_setopt(curl, CURLOPT_HEADERDATA, &transfer);
  if (progress_) {
    progress_(url, 0, 0);
  }
  const CURLcode code = curl_easy_perform(curl);

  Attempt result{.reply = {.url = resolve(url, info_text(curl, CURLINFO_EFFECTIVE_URL)).value_or(url),
                           .type = fold(decode(info_text(curl, CURLINFO_CONTENT_TYPE)).text),
                           // A body that may be cut short is fetched whole the next time too.
                           .validators = ended_by_closing(curl) ? Validators() : transfer.validators,
                           .body = bodies_.finish()}};
  Reply& reply = result.reply;
  curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &reply.status);
  if (code != CURLE_OK) {
    reply.problem = transfer.problem.empty() ? problem_of(code, limits_) : transfer.problem;
    result.may_pass = std::ranges::count(broken_connection, code) != 0;
  } else if (reply.status == status_ok) {
    reply.kind = Reply::Kind::file;
  } else if (reply.status == status_not_modified && conditions) {
    reply.kind = Reply::Kind::unchanged;
  } else {
    const bool absent = reply.status == status_not_found || reply.status == status_gone;
    reply.kind = absent ? Reply::Kind::absent : Reply::Kind::failed;
    result.may_pass = reply.status == status_too_many_requests || reply.status >= status_server_error;
    reply.problem = fmt::format("the server answers {}; {}", reply.status,
                                result.may_pass                       ? "try later"
                                : reply.status == status_unauthorized ? "put the user and password in ~/.netrc"
                                                                      : "check the address");
    curl_off_t seconds = 0;
    curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &seconds);
    result.retry_after = std::chrono::seconds(result.may_pass ? seconds : 0);
  }
  return result;
}

}  // namespace walkover::fetch
