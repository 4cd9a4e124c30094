// Creating, publishing and removing a rating list.
#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include <algorithm>

#include "input/text.hpp"
#include "model/date.hpp"
#include "model/error.hpp"
#include "pipeline/lists/rate_list.hpp"
#include "rating/system.hpp"
#include "report/lists/preview.hpp"
#include "report/wording.hpp"
#include "store/read/browse.hpp"
#include "store/register/members.hpp"
#include "web/lists.hpp"

namespace walkover::web {

Answer new_list_page(const Visit& visit) {
  const int first = days_of_all_events(visit.transaction).first;
  const Date month = first == 0 ? Date{today().year, today().month}
                                : Date::from_parts(first / 10'000, std::max(first / 100 % 100, 1), 0);
  Page page{.title = "Create a rating list", .tab = "/lists", .layout = "new_list"};
  page.set_parent("Rating lists", "/lists");
  page.values.insert(
      {{"first_month", month.text()}, {"has_register", !list_members(visit.transaction, {.limit = 1}).empty()}});
  return page;
}

std::string submit_new_list(const Submission& form) {
  const Request& request = form.request;
  rating::List list{.name = std::string(trim(request.field("name"))),
                    .system = request.field("system"),
                    .kind = from_word<RatingKind>(request.field("kind")),
                    .categories = {Category::board},
                    .from = rating::month_number(iso_date(trim(request.field("from")))),
                    .months = request.field("every") == "quarter" ? 3 : 1,
                    .members_only = !request.field("members_only").empty()};
  if (!request.field("online").empty()) {
    list.categories.insert(Category::online);
  }
  require_name_and_month(list);
  if (!find_word(rating::system_names(), list.system)) {
    throw UsageError("choose a rating system");
  }
  const std::optional<ReceivedFile> file = file_of_form(request);
  const OpeningFile opening = file ? read_openings(file->name, "", &file->content) : OpeningFile();
  if (opening.openings.empty() && rating::make_system(list)->traits().needs_openings) {
    throw Failure(
        "this system rates a newcomer only against rated players, so the list would stay empty; add a file of opening "
        "ratings, or choose Elo or Glicko-2");
  }
  create_list(form.run, list, opening);
  const ListReplay replay = rate_list(form.run, list);
  form.next = fmt::format("/lists/{}", list.id);
  std::string sentence = fmt::format("The list '{}' is created, with {} and {}.", list.name,
                                     counted(std::ssize(opening.openings), "opening rating"),
                                     counted(static_cast<std::int64_t>(replay.games), "rated game"));
  for (const std::string& note : opening.notes) {
    sentence += ' ' + note + '.';
  }
  return sentence;
}

std::string submit_list_removal(const Submission& form) {
  return discard_list(form.run, list_with_id(form.run.transaction(), form.id), false);
}

std::string submit_publication(const Submission& form) {
  rating::List list = list_with_id(form.run.transaction(), form.id);
  const Publication wanted{.period = form.request.number("period"),
                           .with_earlier = !form.request.field("with_earlier").empty(),
                           .leaves_out_held = !form.request.field("leave_out_held").empty(),
                           .early = !form.request.field("early").empty()};
  require_publishable(list, wanted);
  if (form.run.seen.empty()) {
    throw Failure("a period is published from its preview; look at that first");
  }
  rate_list(form.run, list);
  require_version(form.run, period_version(form.run.transaction(), list, wanted.period));
  const rating::Month first = list.next_to_publish();
  return absl::StrReplaceAll(publish_list(form.run, list, wanted),
                             {{' ' + rating::month_text(first) + " to ", ' ' + month_in_words(first) + " to "},
                              {rating::month_text(wanted.period) + " is", month_in_words(wanted.period) + " is"},
                              {"; players: ", ". Players on it: "}});
}

}  // namespace walkover::web
