#include <algorithm>
#include <thread>

#include "cli/command.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "web/server.hpp"
#include "web/site.hpp"

namespace walkover {
namespace {

int run_serve(const Arguments& arguments) {
  constexpr int default_port = 8464;
  constexpr int last_port = 65535;
  const int port = arguments.has("port") ? static_cast<int>(*arguments.number("port", 0, last_port)) : default_port;
  const bool read_only = arguments.has("read-only");
  // A wrong address is reported now, and an empty database gets its tables so that files can be uploaded to it.
  read_only ? open_for_reading(arguments) : open_for_writing(arguments);

  web::Site site({.url = [&] { return database_url(arguments); },
                  .version = std::string(program_version()),
                  .who = who_of(arguments),
                  .read_only = read_only,
                  .jobs = std::max(1U, std::thread::hardware_concurrency())});
  const auto listening = [](const std::string& address) {
    write_output(address + "\n");
    flush_output();
    say("Open this address in a browser. Ctrl-C stops the site.");
  };
  web::serve_http(port, listening, [&](const web::Request& request) { return site.answer(request); });
  return exit_done;
}

}  // namespace

Command serve_command() {
  return {.name = "serve",
          .summary = "Review, browse and upload in a browser",
          .example = "walkover serve --port 0",
          .options = {{"port", "N", "The port on 127.0.0.1, or 0 for any free one; default: 8464"},
                      {"read-only", "", "Offer no changes"},
                      {"who", "NAME", "The name that forms offer; default: your login name"},
                      db_option},
          .run = run_serve};
}

}  // namespace walkover
