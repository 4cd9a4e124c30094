#include "support/http.hpp"

#include <fmt/core.h>
#include <httplib.h>
#include <openssl/pem.h>

#include <mutex>
#include <stdexcept>
#include <thread>
#include <utility>

namespace walkover {
namespace {

constexpr const char* loopback = "127.0.0.1";

std::unique_ptr<httplib::Server> tls_server(const std::string& certificate_file) {
  const std::unique_ptr<EVP_PKEY, void (*)(EVP_PKEY*)> key(EVP_PKEY_Q_keygen(nullptr, nullptr, "ED25519"),
                                                           EVP_PKEY_free);
  const std::unique_ptr<X509, void (*)(X509*)> certificate(X509_new(), X509_free);
  X509_gmtime_adj(X509_getm_notBefore(certificate.get()), -60);
  X509_gmtime_adj(X509_getm_notAfter(certificate.get()), 86400);
  X509_NAME* name = X509_get_subject_name(certificate.get());
  X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, reinterpret_cast<const unsigned char*>(loopback), -1, -1, 0);
  X509_set_issuer_name(certificate.get(), name);
  X509_set_pubkey(certificate.get(), key.get());
  X509_sign(certificate.get(), key.get(), nullptr);
  const std::unique_ptr<BIO, int (*)(BIO*)> file(BIO_new_file(certificate_file.c_str(), "w"), BIO_free);
  PEM_write_bio_X509(file.get(), certificate.get());
  return std::make_unique<httplib::SSLServer>(certificate.get(), key.get());
}

}  // namespace

HttpReply call_loopback(int port, const HttpCall& call) {
  httplib::Client client(loopback, port);
  client.set_read_timeout(180);
  client.set_url_encode(false);
  httplib::Request request;
  request.method = call.method;
  request.path = call.path;
  request.headers = {call.headers.begin(), call.headers.end()};
  request.body = call.body;
  httplib::MultipartFormDataItems parts;
  for (const FormPart& part : call.form) {
    parts.push_back({part.name, part.value, part.file_name, ""});
  }
  const httplib::Result result = parts.empty() ? client.send(request) : client.Post(call.path, request.headers, parts);
  if (!result) {
    throw std::runtime_error(fmt::format("{} {}: {}", call.method, call.path, httplib::to_string(result.error())));
  }
  return {.status = result->status, .body = result->body, .headers = {result->headers.begin(), result->headers.end()}};
}

struct LoopbackServer::State {
  std::unique_ptr<httplib::Server> server;
  std::string origin;
  std::thread thread;
  std::mutex mutex;
  std::vector<std::string> log;
};

LoopbackServer::LoopbackServer(std::function<HttpReply(const HttpCall&)> answer, const std::string& certificate_file)
    : state_(std::make_unique<State>()) {
  const bool tls = !certificate_file.empty();
  state_->server = tls ? tls_server(certificate_file) : std::make_unique<httplib::Server>();
  state_->server->set_tcp_nodelay(true);
  const auto handler = [this, answer = std::move(answer)](const httplib::Request& request,
                                                          httplib::Response& response) {
    const HttpReply reply = answer({.method = request.method,
                                    .path = request.target,
                                    .headers = {request.headers.begin(), request.headers.end()},
                                    .body = request.body});
    response.status = reply.status;
    response.headers.insert(reply.headers.begin(), reply.headers.end());
    response.headers.erase("Content-Type");
    const char* const type =
        reply.headers.contains("Content-Type") ? reply.headers.at("Content-Type").c_str() : "application/octet-stream";
    if (reply.no_length) {
      response.set_content_provider(type, [reply](std::size_t, httplib::DataSink& sink) {
        sink.write(reply.body.data(), reply.body.size());
        return false;
      });
    } else if (!reply.body.empty()) {
      response.set_content_provider(
          reply.body.size(), type, [reply](std::size_t, std::size_t, httplib::DataSink& sink) {
            return sink.write(reply.body.data(), reply.body.size() / (reply.breaks_off ? 2 : 1)) && !reply.breaks_off;
          });
    }
    const std::scoped_lock lock(state_->mutex);
    state_->log.push_back(fmt::format("{} {}", reply.status, request.target));
  };
  state_->server->Get(".*", handler).Post(".*", handler);
  state_->origin =
      fmt::format("{}://{}:{}", tls ? "https" : "http", loopback, state_->server->bind_to_any_port(loopback));
  state_->thread = std::thread([this] { state_->server->listen_after_bind(); });
  // It cannot be stopped before it runs.
  while (!state_->server->is_running()) {
    std::this_thread::yield();
  }
}

LoopbackServer::~LoopbackServer() {
  state_->server->stop();
  state_->thread.join();
}

std::string LoopbackServer::url(const std::string& path) const {
  return state_->origin + path;
}

std::vector<std::string> LoopbackServer::take_log() {
  const std::scoped_lock lock(state_->mutex);
  return std::exchange(state_->log, {});
}

}  // namespace walkover
