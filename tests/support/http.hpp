// A real HTTP client and server on 127.0.0.1, as plain values, so that one file of the tests compiles the library.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace walkover {

using HttpHeaders = std::map<std::string, std::string>;

struct FormPart {
  std::string name;
  std::string value;
  std::string file_name;
};

struct HttpCall {
  std::string method = "GET";
  std::string path;  ///< With its query.
  HttpHeaders headers;
  std::string body;
  std::vector<FormPart> form;  ///< If there are any, they are the body, as multipart/form-data.
};

struct HttpReply {
  int status = 200;
  std::string body;
  HttpHeaders headers;
  bool breaks_off = false;  ///< A server states the whole body's length, sends half, and hangs up.
  bool no_length = false;   ///< A server states no length, and hangs up after the body.
};

/// Throws if no answer comes. Redirects are not followed.
HttpReply call_loopback(int port, const HttpCall& call);

/// Answers GET and POST on a free port for as long as it lives.
class LoopbackServer {
 public:
  /// With `certificate_file` it speaks TLS, under a new self-signed certificate that it writes there.
  explicit LoopbackServer(std::function<HttpReply(const HttpCall&)> answer, const std::string& certificate_file = "");
  LoopbackServer(const LoopbackServer&) = delete;
  LoopbackServer& operator=(const LoopbackServer&) = delete;
  ~LoopbackServer();

  std::string url(const std::string& path) const;
  /// "200 /path" for each request since the last call.
  std::vector<std::string> take_log();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace walkover
