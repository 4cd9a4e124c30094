#include "web/site.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "db/database_error.hpp"
#include "input/encoding.hpp"
#include "input/sha256.hpp"
#include "input/text.hpp"
#include "model/error.hpp"
#include "pipeline/lists/rate_list.hpp"
#include "report/summary_text.hpp"
#include "report/wording.hpp"
#include "store/lists/lists.hpp"
#include "web/changed_games.hpp"
#include "web/connection.hpp"

namespace walkover::web {
namespace {

constexpr std::size_t forms_remembered = 10'000;

/// Only a migration or a very large import locks a table against readers.
constexpr int longest_table_wait_ms = 2000;

/// A slow page is shown at once if its work takes no longer than this.
constexpr std::chrono::milliseconds longest_wait_for_a_page(120);

/// Another program has the writers' lock.
struct MustWait : std::exception {};

/// The change has been tried, and is taken back until the person has seen this page.
struct MustConfirm : std::exception {
  explicit MustConfirm(Page shown) : page(std::make_shared<Page>(std::move(shown))) {}
  std::shared_ptr<Page> page;
};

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
                    .body = fmt::format("{}{}", template_file("style.css"), template_file("site.css"))};
  }
  if (path == "/site.js") {
    return Response{.type = "text/javascript; charset=utf-8", .body = std::string(template_file("site.js"))};
  }
  if (path == "/icon.svg") {
    return Response{.type = "image/svg+xml", .body = std::string(template_file("icon.svg"))};
  }
  return std::nullopt;
}

std::optional<Signature> signature_of(const Request& request, Signing signing) {
  Signature signature{.who = std::string(trim(request.field("who"))), .why = std::string(trim(request.field("why")))};
  if (signing == Signing::none) {
    return std::nullopt;
  }
  if (signature.who.empty() || (signature.why.empty() && signing == Signing::name_and_reason)) {
    throw Failure(signing == Signing::name ? "a decision needs your name" : "a decision needs your name and a reason");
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

/// Lets a page send the request's form again, so that nothing has to be typed twice.
void add_form_again(Page& page, const Request& request) {
  page.values["action"] = local_address(request.path);
  for (const auto& [name, value] : request.fields) {
    if (name != "confirmed" || !page.values.contains("confirmed")) {
      page.values["fields"].items.push_back({{"name", escaped_exactly(name)}, {"value", escaped_exactly(value)}});
    }
  }
}

/// Throws MustConfirm unless the person has seen the games that would change. The form carries a hash of the list that
/// was shown, so a change that has grown since is shown again.
void require_confirmation(const Request& request, Confirming confirming, Run& run, const std::string& sentence) {
  const Summary& summary = run.summary();
  if (confirming == Confirming::never ||
      (confirming != Confirming::always && std::ranges::none_of(summary.changes, &Change::alters_rating))) {
    return;
  }
  const std::string shown = sha256(sentence + render(changes_table(summary), OutputFormat::csv));
  if (request.field("confirmed") != shown) {
    Page page{.title = "Check before you go on", .layout = "confirm", .values = changed_games_values(summary)};
    page.values.insert({{"confirmed", shown}, {"sentence", plain_message(sentence)}});
    add_form_again(page, request);
    throw MustConfirm(std::move(page));
  }
}

Page message_page(const Request& request, int code, std::string title, const std::string& message) {
  return {.title = std::move(title),
          .layout = "message",
          .values = {{"message", plain_message(message)}, {"posted", request.post}},
          .status = code};
}

Answer failure_answer(const Request& request, const std::string& message) {
  if (request.post) {
    return message_page(request, status::conflict, "Nothing was changed", message);
  }
  // A change may do away with the page that it leads to, as when a player gets another id.
  if (const std::string done = request.field("done"); !done.empty() && request.path != "/") {
    return redirect(address("/", {{"done", done}}));
  }
  return message_page(request, status::not_found, "Not found", message);
}

/// A page for a temporary fault, with a button that tries again.
Page retry_page(const Request& request, std::string title, const std::string& message) {
  Page page = message_page(request, status::unavailable, std::move(title), message);
  // A page cannot send a file again.
  page.values["retry"] = request.files.empty();
  add_form_again(page, request);
  return page;
}

Page waiting_page() {
  return {.title = "Working it out", .layout = "waiting", .status = status::accepted, .refreshes = true};
}

Page no_database_page(const Request& request, const std::string& cause) {
  Page page = retry_page(request, "The database cannot be reached",
                         "nothing is lost, and the site works again as soon as the database does");
  page.values["cause"] = plain_message(cause);
  return page;
}

Page database_error_page(const Request& request, const DatabaseError& error) {
  if (error.sqlstate() == table_locked) {
    return retry_page(request, "This must wait", "a very large import or an upgrade has locked the database for now");
  }
  if (error.sqlstate() == connection_lost) {
    return no_database_page(request, error.what());
  }
  return message_page(request, status::server_error, "The database refused", error.what());
}

}  // namespace

Site::Site(SiteOptions options)
    : options_(std::move(options)),
      uploads_(options_),
      slow_pages_({.draw = [this](const Request& request) { draw(request, Drawing::in_background, connect(options_)); },
                   .prepare = std::bind_front(&Site::prepare_slow_pages, this, options_.url())}) {}

Response Site::answer(const Request& request) {
  Answer result;
  try {
    result = route(request);
  } catch (const MustConfirm& asked) {
    result = *asked.page;
  } catch (const MustWait&) {
    result =
        retry_page(request, "This must wait", "an import or another change is under way, so nothing was recorded yet");
  } catch (const NoDatabase& error) {
    result = no_database_page(request, error.what());
  } catch (const DatabaseError& error) {
    result = database_error_page(request, error);
  } catch (const Failure& error) {
    result = failure_answer(request, error.what());
  } catch (const UsageError& error) {
    result = message_page(request, status::bad_request,
                          request.post ? "Nothing was changed" : "This address cannot be understood", error.what());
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
  const bool was_just_drawn = slow_pages_.note_request(request);
  const Route wanted = route_of(request.path);
  if (request.post) {
    if (options_.read_only) {
      return message_page(request, status::forbidden, "Nothing was changed", "this site is read-only");
    }
    if (const FormRoute* form = form_route(wanted.pattern)) {
      return submit(request, wanted.id, *form);
    }
  } else if (auto file = static_file(request.path)) {
    return std::move(*file);
  } else if (const PageRoute* page = page_route(wanted.pattern)) {
    return was_just_drawn || page->is_download ? draw(request, Drawing::to_the_end, connect(options_)) : show(request);
  }
  if (auto upload = uploads_.answer(request, wanted.pattern, wanted.id)) {
    return std::move(*upload);
  }
  throw Failure("there is no such page");
}

Answer Site::show(const Request& request) {
  const Connected connected = connect(options_);
  try {
    return draw(request, Drawing::promptly, connected);
  } catch (const NotReady&) {
    if (!slow_pages_.draw_within(request, longest_wait_for_a_page)) {
      return waiting_page();
    }
  }
  return draw(request, Drawing::to_the_end, connected);
}

Answer Site::draw(const Request& request, Drawing drawing, const Connected& connected) {
  const Route wanted = route_of(request.path);
  const PageRoute& page = *page_route(wanted.pattern);
  if (page.shows_list && !options_.read_only && drawing != Drawing::in_advance) {
    rate_if_outdated(*connected.database, wanted.id, drawing);
  }
  Transaction transaction(*connected.database, Access::read);
  if (drawing != Drawing::in_background) {
    transaction.limit_waiting(longest_table_wait_ms);
  }
  return page.draw(
      {request, wanted.id, transaction, connected.url, cache_, options_.read_only, drawing == Drawing::promptly});
}

// This connects by the URL that the site started with, so that it never starts a private server that was stopped.
void Site::prepare_slow_pages(const std::string& url, const std::function<bool()>& is_idle) {
  const Connected connected{url, std::make_unique<Database>(url)};
  std::vector<Request> pages = {{.path = "/players/similar"},
                                {.path = "/members/unmatched"},
                                {.path = "/audit"},
                                {.path = "/audit/games", .fields = {{"by", "reason"}}}};
  {
    Transaction transaction(*connected.database, Access::read);
    if (!is_large(transaction)) {
      return;
    }
    for (const rating::List& list : load_lists(transaction)) {
      if (is_up_to_date(transaction, list)) {
        pages.push_back({.path = fmt::format("/lists/{}", list.id)});
      }
    }
  }
  for (const Request& page : pages) {
    if (is_idle()) {
      draw(page, Drawing::in_advance, connected);
    }
  }
}

// The ratings are a pure function of the games, so bringing them up to date decides nothing.
void Site::rate_if_outdated(Database& database, std::int64_t list, Drawing drawing) {
  const auto outdated_list = [&](Transaction& transaction) -> std::optional<rating::List> {
    for (rating::List& each : load_lists(transaction)) {
      if (each.id == list && !is_up_to_date(transaction, each)) {
        return std::move(each);
      }
    }
    return std::nullopt;
  };
  {
    Transaction transaction(database, Access::read);
    if (!outdated_list(transaction)) {
      return;
    }
    if (drawing == Drawing::promptly && is_large(transaction)) {
      throw NotReady();
    }
  }
  try {
    const std::scoped_lock turn(writing_);
    apply_change(database, change_request("lists rate"), [&](Run& run) {
      std::optional<rating::List> outdated = outdated_list(run.transaction());
      return outdated ? describe_replay(*outdated, rate_list(run, *outdated)) : "";
    });
  } catch (const MustWait&) {  // NOLINT(bugprone-empty-catch)
    // The page says that its ratings are not up to date.
  }
}

ChangeRequest Site::change_request(std::string_view command) const {
  return {
      .options = {.command = std::string(command), .version = options_.version, .waiting = [] { throw MustWait(); }},
      .jobs = options_.jobs};
}

Answer Site::submit(const Request& request, std::int64_t id, const FormRoute& form) {
  const std::string key = form_key(request);
  const std::scoped_lock turn(writing_);
  auto done = std::ranges::find(done_, key, &Done::key);
  if (done == done_.end()) {
    Connected connected = connect(options_);
    ChangeRequest change = change_request(form.command);
    change.signature = signature_of(request, form.signing);
    change.seen = request.field("seen");
    std::string next = request.field("next");
    ChangeOutcome outcome = apply_change(*connected.database, std::move(change), [&](Run& run) {
      std::string sentence = form.change({request, id, run, next});
      require_confirmation(request, form.confirming, run, sentence);
      return sentence;
    });
    const std::scoped_lock lock(done_mutex_);
    if (done_.size() >= forms_remembered) {
      done_.pop_front();
    }
    done = done_.insert(done_.end(), {key, std::move(outcome.sentence), outcome.run_to_undo,
                                      local_address(request.field("back")), local_address(next)});
  }
  return redirect(address(done->next, {{"done", key}}));
}

Values Site::shared_values(const Request& request) {
  Values values = {{"changes", !options_.read_only},
                   {"who_value", escaped_exactly(options_.who)},
                   {"drawn", random_token()},
                   {"here", request.post ? local_address(request.field("back")) : request.address_with({})},
                   {"version", options_.version}};
  // Only the latest change gets a banner. Otherwise a page from the Back button would offer to undo an older decision,
  // which the reader would take for the latest.
  const std::scoped_lock lock(done_mutex_);
  if (!done_.empty() && done_.back().key == request.field("done")) {
    const Done& done = done_.back();
    values["done"] = Values{{"sentence", plain_message(done.sentence)},
                            {"decision", done.decision == 0 ? Value() : Value(done.decision)},
                            {"from", done.from}};
  }
  return values;
}

}  // namespace walkover::web
