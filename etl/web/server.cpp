#include "web/server.hpp"

#include <fmt/format.h>
#include <httplib.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <memory>
#include <utility>

#include "model/error.hpp"
#include "report/wording.hpp"
#include "web/access.hpp"
#include "web/page.hpp"

namespace walkover::web {
namespace {

constexpr const char* loopback = "127.0.0.1";
constexpr std::uint64_t megabyte = 1'000'000;
constexpr std::uint64_t most_field_bytes = megabyte;
constexpr std::size_t most_fields = 2000;
constexpr std::uint64_t most_body_bytes = most_upload_megabytes * megabyte + most_field_bytes;
constexpr std::size_t longest_path = 200;

// The audit's bars have their lengths in style attributes, which can load nothing under this policy.
constexpr const char* security_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; style-src-attr 'unsafe-inline'; img-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

/// A tunnel may stall for a long time in the middle of an upload or a download.
constexpr time_t longest_pause_seconds = 300;

/// Keeps other programs from a port of IPv6's loopback address. A browser tries that address first for the name
/// localhost, and would bring the token to whoever listens there. Nothing listens on a reserved port, so the browser
/// goes on to 127.0.0.1.
class ReservedIpv6Port {
 public:
  explicit ReservedIpv6Port(int port) : socket_(socket(AF_INET6, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    const sockaddr_in6 place{
        .sin6_family = AF_INET6, .sin6_port = htons(static_cast<std::uint16_t>(port)), .sin6_addr = in6addr_loopback};
    taken_ = socket_ >= 0 && bind(socket_, reinterpret_cast<const sockaddr*>(&place), sizeof place) != 0 &&
             errno == EADDRINUSE;
  }
  ReservedIpv6Port(const ReservedIpv6Port&) = delete;
  ReservedIpv6Port& operator=(const ReservedIpv6Port&) = delete;
  ~ReservedIpv6Port() {
    if (socket_ >= 0) {
      close(socket_);
    }
  }

  /// Whether another program had the port first.
  bool is_taken() const { return taken_; }

 private:
  int socket_;
  bool taken_ = false;
};

Credentials credentials_of(const httplib::Request& request) {
  Credentials credentials{.post = request.method == "POST",
                          .path = request.path,
                          .host = request.get_header_value("Host"),
                          .origin = request.get_header_value("Origin"),
                          .token = request.get_param_value("token")};
  // The library unescapes a header, and its own getter would stop at another program's cookie with a NUL in it.
  for (auto [each, end] = request.headers.equal_range("Cookie"); each != end; ++each) {
    credentials.cookies += each->second + ';';
  }
  return credentials;
}

Request request_of(const httplib::Request& request, const AccessCheck& access) {
  Request result{.post = request.method == "POST", .path = access.inner_path(request.path), .fields = request.params};
  result.fields.erase("token");
  return result;
}

Response too_much() {
  return refusal_page(status::too_large,
                      fmt::format("An upload may have {} files of {} MB in all, and a form's text 1 MB. Nothing was "
                                  "kept. Send the files in parts, or pack them in a zip file.",
                                  most_upload_files, most_upload_megabytes));
}

std::optional<Response> refusal_of_shape(const httplib::Request& request) {
  if (request.method != "GET" && request.method != "HEAD" && request.method != "POST") {
    return refusal_page(status::not_allowed, "This site takes only GET and POST.");
  }
  if (request.path.size() > longest_path) {
    return refusal_page(status::not_found, "There is no such page.");
  }
  if (std::strtoull(request.get_header_value("Content-Length").c_str(), nullptr, 10) > most_body_bytes) {
    return too_much();
  }
  if (request.method == "POST" && !request.is_multipart_form_data()) {
    return refusal_page(status::bad_request, "Forms must be sent as multipart/form-data.");
  }
  return std::nullopt;
}

// The bytes are counted as they come, since a body need not state its length.
std::optional<Response> read_form(const httplib::ContentReader& reader, Request& request) {
  TemporaryFiles contents;
  std::string* field = nullptr;  // Null while a file is being read.
  std::uint64_t file_bytes = 0;
  std::uint64_t field_bytes = 0;
  bool within_limits = true;
  const auto end_part = [&] {
    if (field == nullptr && !request.files.empty()) {
      request.files.back().content = contents.finish();
    }
  };
  const auto begin_part = [&](const httplib::MultipartFormData& part) {
    end_part();
    field_bytes += part.name.size() + part.filename.size();
    field = part.filename.empty() ? &request.fields.emplace(part.name, "")->second : nullptr;
    if (field == nullptr) {
      request.files.push_back({.name = part.filename});
    }
    within_limits = request.files.size() <= most_upload_files && request.fields.size() <= most_fields;
    return within_limits;
  };
  const auto take_bytes = [&](const char* bytes, std::size_t size) {
    (field != nullptr ? field_bytes : file_bytes) += size;
    if (field != nullptr) {
      field->append(bytes, size);
    } else {
      contents.append({bytes, size});
    }
    within_limits = field_bytes <= most_field_bytes && file_bytes <= most_upload_megabytes * megabyte;
    return within_limits;
  };
  try {
    if (!reader(begin_part, take_bytes)) {
      return within_limits ? refusal_page(status::bad_request, "The form did not arrive whole. Nothing was changed.")
                           : too_much();
    }
    end_part();
  } catch (const BadFile& error) {
    return refusal_page(status::server_error, plain_message(error.what()));
  }
  return std::nullopt;
}

void send_response(Response answer, httplib::Response& response) {
  response.status = answer.status;
  response.set_header("Content-Security-Policy", security_policy);
  response.set_header("X-Content-Type-Options", "nosniff");
  response.set_header("Referrer-Policy", "same-origin");
  response.set_header("Cache-Control", "no-store");
  for (const auto& [name, value] : answer.headers) {
    response.set_header(name, value);
  }
  if (answer.body.empty()) {
    return;
  }
  // A plain body would be compressed with Brotli at its slowest setting, which takes longer than making the page.
  const auto body = std::make_shared<const std::string>(std::move(answer.body));
  response.set_content_provider(
      body->size(), answer.type, [body](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
        return offset <= body->size() && length <= body->size() - offset && sink.write(body->data() + offset, length);
      });
}

}  // namespace

std::string address(const std::string& path, std::initializer_list<std::pair<std::string, std::string>> fields) {
  httplib::Params given;
  for (const auto& [name, value] : fields) {
    if (!value.empty()) {
      given.emplace(name, value);
    }
  }
  return given.empty() ? path : httplib::append_query_params(path, given);
}

void serve_http(int port, const std::function<void(const std::string& address)>& listening,
                const std::function<Response(const Request&)>& answer) {
  httplib::Server server;
  // The library's default, SO_REUSEPORT, would let a second program listen on the same port and take half the requests.
  server.set_socket_options([](socket_t socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });
  // An idle connection would keep one of the few threads, and a refused request's body must not be read as a request.
  server.set_keep_alive_max_count(1);
  server.set_read_timeout(longest_pause_seconds);
  server.set_write_timeout(longest_pause_seconds);
  const int bound = port == 0 ? server.bind_to_any_port(loopback) : (server.bind_to_port(loopback, port) ? port : -1);
  if (bound < 0) {
    throw Failure(fmt::format("cannot listen on port {}; name another with --port, or 0 for any free one", port));
  }
  const ReservedIpv6Port reserved(bound);
  const AccessCheck access(bound);
  const auto answer_within = [&](const Request& request) {
    Response response = answer(request);
    access.move_under_secret_path(response);
    return response;
  };

  // This runs before a body is read, so a stranger cannot make the server store anything.
  server.set_pre_routing_handler([&](const httplib::Request& request, httplib::Response& response) {
    const Credentials credentials = credentials_of(request);
    std::optional<Response> refusal = access.refusal(credentials);
    if (!refusal) {
      refusal = refusal_of_shape(request);
    }
    if (!refusal && credentials.post) {
      return httplib::Server::HandlerResponse::Unhandled;
    }
    if (const auto cookie = access.cookie_for(credentials); cookie && !refusal) {
      response.set_header("Set-Cookie", *cookie);
    }
    send_response(refusal ? std::move(*refusal) : answer_within(request_of(request, access)), response);
    return httplib::Server::HandlerResponse::Handled;
  });
  server.Post(".*",
              [&](const httplib::Request& request, httplib::Response& response, const httplib::ContentReader& reader) {
                Request posted = request_of(request, access);
                std::optional<Response> refusal = read_form(reader, posted);
                send_response(refusal ? std::move(*refusal) : answer_within(posted), response);
              });

  // The library itself refuses a header of over 8,192 bytes, with an empty answer that has none of our headers.
  server.set_error_handler(httplib::Server::Handler([&](const httplib::Request& request, httplib::Response& response) {
    if (response.status == status::bad_request && !response.has_header("Cache-Control")) {
      const bool may_send_on = request.method == "GET" && !reserved.is_taken();
      Response answer_to_send =
          answer_to_long_headers(may_send_on ? request.get_header_value("Host") : "", request.target);
      response.set_content(std::exchange(answer_to_send.body, {}), answer_to_send.type);
      send_response(std::move(answer_to_send), response);
    }
  }));
  listening(access.first_address());
  if (!server.listen_after_bind()) {
    throw Failure("the server cannot accept connections any more");
  }
}

}  // namespace walkover::web
