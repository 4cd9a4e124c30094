#include "web/chromium.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <nlohmann/json.hpp>

#include "input/process.hpp"
#include "support/http.hpp"
#include "support/night.hpp"

namespace walkover {

using nlohmann::json;

Chromium::Chromium() {
  const Descriptor in = Descriptor::holding("");
  const Descriptor out = Descriptor::holding("");
  // In a process group of its own, so that the browser ends with it.
  driver_ = spawn({.arguments = {"/usr/bin/env", "chromedriver", "--port=0"},
                   .environment = current_environment(),
                   .descriptors = {in.number(), out.number(), out.number()},
                   .detached = true,
                   .orphan_signal = SIGKILL});
  constexpr std::string_view started = "successfully on port ";
  await([&] {
    if (out.contents().starts_with("/usr/bin/env")) {
      throw std::runtime_error(out.contents());
    }
    return out.contents().find(started) != std::string::npos;
  });
  port_ = std::stoi(out.contents().substr(out.contents().find(started) + started.size()));

  json options = {{"args",
                   {"--headless", "--disable-gpu", "--disable-quic", "--disable-component-update", "--no-proxy-server",
                    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
                    "--window-size=1280,900", "--user-data-dir=" + folder_.path().string()}}};
  if (geteuid() == 0) {
    options["args"].push_back("--no-sandbox");  // It will not start as root otherwise.
  }
  if (const char* const program = std::getenv("WALKOVER_CHROMIUM")) {
    options["binary"] = program;
  }
  const json wanted = {{"goog:chromeOptions", options}, {"goog:loggingPrefs", {{"browser", "WARNING"}}}};
  session_ = "/" + command("", {{"capabilities", {{"alwaysMatch", wanted}}}})["sessionId"].get<std::string>();
  tabs_.push_back(json::parse(call_loopback(port_, {.path = "/session" + session_ + "/window"}).body)["value"]);
}

Chromium::~Chromium() {
  try {
    call_loopback(port_, {.method = "DELETE", .path = "/session" + session_});
  } catch (const std::exception& error) {
    ADD_FAILURE() << error.what();
  }
  kill(-driver_, SIGKILL);
  wait_for(driver_);
}

json Chromium::command(const std::string& path, const json& body) const {
  const HttpReply reply = call_loopback(port_, {.method = "POST",
                                                .path = "/session" + session_ + path,
                                                .headers = {{"Content-Type", "application/json"}},
                                                .body = body.dump()});
  const json answer = json::parse(reply.body);
  if (reply.status != 200) {
    throw std::runtime_error(fmt::format("{} {}: {}", path, body.dump(), answer["value"]["message"].dump()));
  }
  return answer["value"];
}

std::string Chromium::element(const std::string& selector) {
  return "/element/" + command("/element", {{"using", "css selector"}, {"value", selector}}).front().get<std::string>();
}

void Chromium::open(const std::string& url) {
  command("/url", {{"url", url}});
}
void Chromium::new_tab() {
  tabs_.push_back(command("/window/new", {{"type", "tab"}})["handle"]);
  to_tab(tabs_.size() - 1);
}

void Chromium::to_tab(std::size_t number) {
  command("/window", {{"handle", tabs_.at(number)}});
}

void Chromium::close_tabs() {
  for (; tabs_.size() > 1; tabs_.pop_back()) {
    to_tab(tabs_.size() - 1);
    call_loopback(port_, {.method = "DELETE", .path = "/session" + session_ + "/window"});
  }
  to_tab(0);
}

void Chromium::clear_cookies() {
  command("/goog/cdp/execute", {{"cmd", "Network.clearBrowserCookies"}, {"params", json::object()}});
}

void Chromium::reload() {
  command("/refresh", json::object());
}
void Chromium::back() {
  command("/back", json::object());
}
void Chromium::click(const std::string& selector) {
  command(element(selector) + "/click", json::object());
}
void Chromium::type(const std::string& selector, const std::string& text) {
  command(element(selector) + "/value", {{"text", text}});
}

// A window cannot be made as narrow as a phone.
void Chromium::set_width(int pixels) {
  command("/goog/cdp/execute",
          {{"cmd", "Emulation.setDeviceMetricsOverride"},
           {"params", {{"width", pixels}, {"height", 800}, {"deviceScaleFactor", 1}, {"mobile", false}}}});
}

void Chromium::press(const std::vector<std::string>& keys) {
  json actions = json::array();
  for (const std::string& key : keys) {
    actions.push_back({{"type", "keyDown"}, {"value", key}});
    actions.push_back({{"type", "keyUp"}, {"value", key}});
  }
  command("/actions", {{"actions", json::array({{{"type", "key"}, {"id", "keyboard"}, {"actions", actions}}})}});
}

std::string Chromium::evaluate(const std::string& script) {
  const json result = command("/execute/sync", {{"script", script}, {"args", json::array()}});
  return result.is_string() ? result.get<std::string>() : result.dump();
}

std::vector<std::string> Chromium::texts(const std::string& selector) {
  return json::parse(
      evaluate(fmt::format("return document.readyState != 'complete' ? [] : "
                           "[...document.querySelectorAll({})].map(each => each.innerText.trim())",
                           json(selector).dump())));
}

void Chromium::wait_for_text(const std::string& selector, const std::string& text) {
  try {
    await([&] {
      try {
        return std::ranges::any_of(texts(selector),
                                   [&](const std::string& each) { return each.find(text) != std::string::npos; });
      } catch (const std::runtime_error&) {
        return false;  // The page went away under the script.
      }
    });
  } catch (const std::runtime_error&) {
    throw std::runtime_error(
        fmt::format("no {} shows '{}' on this page:\n{}", selector, text, evaluate("return document.body.innerText")));
  }
}

std::vector<std::string> Chromium::take_errors() {
  std::vector<std::string> errors;
  for (const json& entry : command("/se/log", {{"type", "browser"}})) {
    errors.push_back(entry["message"]);
  }
  return errors;
}

}  // namespace walkover
