#include "web/site.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <charconv>

#include "db/database_error.hpp"
#include "input/encoding.hpp"
#include "input/sha256.hpp"
#include "input/text.hpp"
#include "model/error.hpp"
#include "report/page/markup.hpp"
#include "report/page/rating_graph.hpp"
#include "report/page/style.hpp"
#include "web/connection.hpp"

namespace walkover::web {
namespace {

struct PageRoute {
  std::string_view pattern;
  Answer (*draw)(const Visit&);
};

constexpr std::array<PageRoute, 24> page_routes = {{{"/", overview_page},
                                                    {"/runs/#", run_page},
                                                    {"/decisions", decisions_page},
                                                    {"/review", queue_page},
                                                    {"/review/next", next_in_queue},
                                                    {"/games/#", game_page},
                                                    {"/findings/#", finding_page},
                                                    {"/doubts", doubts_page},
                                                    {"/doubts/names", similar_players_page},
                                                    {"/doubts/members", unmatched_players_page},
                                                    {"/compare/events", compare_events_page},
                                                    {"/compare/players", compare_players_page},
                                                    {"/players/#/member", member_page},
                                                    {"/search", search_page},
                                                    {"/events/#", event_page},
                                                    {"/players/#", player_page},
                                                    {"/sources/#", source_page},
                                                    {"/rejects", rejects_page},
                                                    {"/audit", whole_audit_page},
                                                    {"/lists", lists_page},
                                                    {"/lists/#", list_page},
                                                    {"/lists/#/diff", list_diff_page},
                                                    {"/lists/#/statement", statement_page},
                                                    {"/lists/#/export", list_download}}};

struct FormRoute {
  std::string_view pattern;
  std::string (*change)(const Submission&);
  bool is_decision = true;
};

constexpr std::array<FormRoute, 7> form_routes = {{{"/review", submit_review},
                                                   {"/compare/events", submit_events},
                                                   {"/compare/players", submit_players},
                                                   {"/players/#/member", submit_member},
                                                   {"/decisions/#/undo", submit_undo},
                                                   {"/lists/#/rate", submit_rating, false},
                                                   {"/lists/#/publish", submit_publication}}};

constexpr std::size_t forms_remembered = 10'000;
/// Only a migration or a very large import locks a table against readers.
constexpr int longest_table_wait_ms = 2000;

/// Another program has the writers' lock.
struct MustWait : std::exception {};

/// "/games/12" as the pattern "/games/#" and the id 12.
struct Route {
  std::string pattern;
  std::int64_t id = 0;
};

Route route_of(const std::string& path) {
  Route route{.pattern = path};
  const std::size_t digits = path.find_first_of("0123456789");
  if (digits != std::string::npos) {
    const auto [end, error] = std::from_chars(path.data() + digits, path.data() + path.size(), route.id);
    if (error == std::errc()) {
      route.pattern = path.substr(0, digits) + '#' + std::string(end, path.data() + path.size());
    }
  }
  return route;
}

void require_text(const Request& request) {
  for (const auto& [name, value] : request.fields) {
    if (!is_clean(name, {}) || !is_clean(value, {})) {
      throw UsageError("a field is not UTF-8 text");
    }
  }
}

std::optional<Response> static_file(const std::string& path) {
  if (path == "/site.css") {
    return Response{.type = "text/css; charset=utf-8",
                    .body = fmt::format("{}{}{}", page_style, graph_style, template_file("site.css"))};
  }
  if (path == "/site.js") {
    return Response{.type = "text/javascript; charset=utf-8", .body = std::string(template_file("site.js"))};
  }
  if (path == "/icon.svg") {
    return Response{.type = "image/svg+xml", .body = std::string(template_file("icon.svg"))};
  }
  return std::nullopt;
}

/// A form says where to go next, but only a page of this site will do.
std::string local_address(const std::string& wanted) {
  const bool plain = std::ranges::all_of(wanted, [](char each) { return each > ' ' && each <= '~' && each != '\\'; });
  return plain && wanted.starts_with('/') && !wanted.starts_with("//") ? wanted : "/";
}

/// The page's own address, or that of the page whose form was sent.
std::string own_address(const Request& request) {
  if (request.post) {
    return local_address(request.field("back"));
  }
  std::string result = local_address(request.path);
  for (const auto& [name, value] : request.fields) {
    if (name != "done") {
      result = address(result, {{name, value}});
    }
  }
  return local_address(result);
}

/// The form's name and reason. Throws Failure if either is empty.
Signature signature_of(const Request& request) {
  Signature signature{.who = std::string(trim(request.field("who"))), .why = std::string(trim(request.field("why")))};
  if (signature.who.empty() || signature.why.empty()) {
    throw Failure("a decision needs your name and a reason");
  }
  return signature;
}

std::string form_key(const Request& request) {
  std::string whole = request.path;
  for (const auto& [name, value] : request.fields) {
    whole.append(1, '\0').append(name).append(1, '\0').append(value);
  }
  constexpr std::size_t key_digits = 24;
  return sha256(whole).substr(0, key_digits);
}

Page message_page(const Request& request, int code, std::string title, const std::string& message) {
  return {.title = std::move(title),
          .layout = "message",
          .values = {{"message", as_sentence(message)}, {"posted", request.post}},
          .status = code};
}

/// A page for a fault that passes. It offers to send the same form again, so nothing has to be typed twice.
Page retry_page(const Request& request, std::string title, const std::string& message) {
  Page page = message_page(request, status::unavailable, std::move(title), message);
  page.values["retry"] = true;
  page.values["action"] = local_address(request.path);
  for (const auto& [name, value] : request.fields) {
    page.values["fields"].items.push_back({{"name_value", escaped_exactly(name)}, {"value", escaped_exactly(value)}});
  }
  return page;
}

Page wait_page(const Request& request) {
  return retry_page(request, "This must wait",
                    "an import or another change is writing to the database, so nothing was recorded yet");
}

Page no_database_page(const Request& request, const std::string& cause) {
  Page page =
      retry_page(request, "The database cannot be reached", "the site works again as soon as the database does");
  page.values["cause"] = as_sentence(cause);
  return page;
}

Page database_error_page(const Request& request, const DatabaseError& error) {
  if (error.sqlstate() == table_locked) {
    return retry_page(request, "This must wait", "a very large import or a migration has locked the tables for now");
  }
  if (error.sqlstate() == connection_lost) {
    return no_database_page(request, error.what());
  }
  return message_page(request, status::server_error, "The database refused", error.what());
}

}  // namespace

Response Site::answer(const Request& request) {
  Answer result;
  try {
    result = route(request);
  } catch (const MustWait&) {
    result = wait_page(request);
  } catch (const NoDatabase& error) {
    result = no_database_page(request, error.what());
  } catch (const DatabaseError& error) {
    result = database_error_page(request, error);
  } catch (const Failure& error) {
    result = request.post ? message_page(request, status::conflict, "Nothing was changed", error.what())
                          : message_page(request, status::not_found, "Not found", error.what());
  } catch (const UsageError& error) {
    result = message_page(request, status::bad_request, "This request cannot be understood", error.what());
  } catch (const std::exception& error) {
    result = message_page(request, status::server_error, "Something went wrong", error.what());
  }
  if (auto* page = std::get_if<Page>(&result)) {
    return framed(std::move(*page), shared_values(request));
  }
  return std::get<Response>(std::move(result));
}

Answer Site::route(const Request& request) {
  require_text(request);
  const Route wanted = route_of(request.path);
  if (request.post) {
    if (options_.read_only) {
      return message_page(request, status::forbidden, "Nothing was changed", "this site was started with --read-only");
    }
    for (const FormRoute& form : form_routes) {
      if (form.pattern == wanted.pattern) {
        return submit(request, wanted.id, form.change, form.is_decision);
      }
    }
  } else {
    if (auto file = static_file(request.path)) {
      return std::move(*file);
    }
    for (const PageRoute& page : page_routes) {
      if (page.pattern == wanted.pattern) {
        Connected connected = connect(options_);
        Transaction transaction(*connected.database, Access::read);
        transaction.limit_waiting(longest_table_wait_ms);
        return page.draw({request, wanted.id, transaction, connected.url});
      }
    }
  }
  if (auto upload = uploads_.answer(request, wanted.pattern, wanted.id)) {
    return std::move(*upload);
  }
  throw Failure("there is no such page");
}

Answer Site::submit(const Request& request, std::int64_t id, std::string (*change)(const Submission&),
                    bool is_decision) {
  const std::string key = form_key(request);
  const std::scoped_lock turn(writing_);
  if (!find_done(key)) {
    Connected connected = connect(options_);
    ChangeOutcome outcome =
        apply_change(*connected.database,
                     {.options = {.command = "serve " + request.path,
                                  .version = options_.version,
                                  .waiting = [] { throw MustWait(); }},
                      .signature = is_decision ? std::optional(signature_of(request)) : std::nullopt,
                      .seen = request.field("seen"),
                      .jobs = options_.jobs},
                     [&](Run& run) {
                       return change({request, id, run});
                     });

    const std::scoped_lock lock(done_mutex_);
    done_.push_back({.key = key, .sentence = std::move(outcome.sentence), .decision = outcome.run_to_undo});
    if (done_.size() > forms_remembered) {
      done_.pop_front();
    }
  }
  return redirect(address(local_address(request.field("next")), {{"done", key}}));
}

std::optional<Site::Done> Site::find_done(const std::string& key) {
  const std::scoped_lock lock(done_mutex_);
  const auto found = std::ranges::find(done_, key, &Done::key);
  return found == done_.end() ? std::nullopt : std::optional(*found);
}

Values Site::shared_values(const Request& request) {
  Values values = {{"changes", !options_.read_only},
                   {"who_value", escaped_exactly(options_.who)},
                   {"drawn", random_token()},
                   {"here", own_address(request)},
                   {"version", options_.version}};
  if (const auto done = find_done(request.field("done"))) {
    values["done"] = Values{{"sentence", as_sentence(done->sentence)},
                            {"decision", done->decision == 0 ? Value() : Value(done->decision)}};
  }
  return values;
}

}  // namespace walkover::web
