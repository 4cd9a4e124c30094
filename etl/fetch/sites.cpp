#include "fetch/sites.hpp"

#include <absl/strings/str_replace.h>
#include <fmt/core.h>
#include <fnmatch.h>
#include <re2/re2.h>
#include <algorithm>
#include <set>

#include "input/yaml_format.hpp"
#include "model/error.hpp"

namespace walkover::fetch {
namespace {

constexpr int longest_pause_seconds = 3600;

/// Letter case is ignored, as Chess-Results and other servers on Windows ignore it.
RE2::Options pattern_options() {
  RE2::Options options(RE2::Quiet);
  options.set_case_sensitive(false);
  return options;
}

std::optional<Placeholders> groups_in(std::string_view text, const std::string& pattern, RE2::Anchor anchor) {
  const RE2 expression(pattern, pattern_options());
  std::vector<re2::StringPiece> groups(expression.NumberOfCapturingGroups() + 1);
  if (!expression.Match({text.data(), text.size()}, 0, text.size(), anchor, groups.data(),
                        static_cast<int>(groups.size()))) {
    return std::nullopt;
  }
  Placeholders values;
  for (const auto& [name, index] : expression.NamedCapturingGroups()) {
    values['{' + name + '}'] = std::string(groups[index].data(), groups[index].size());
  }
  return values;
}

SiteEvent filled_in(SiteEvent event, const Placeholders& values) {
  const auto fill = [&](std::string& text) {
    for (const auto& [placeholder, value] : values) {
      text = absl::StrReplaceAll(text, {{placeholder, value}});
    }
  };
  if (event.look_up) {
    fill(event.look_up->url);
  }
  for (EventFile& file : event.files) {
    fill(file.url);
    for (auto& field : file.form) {
      fill(field.second);
    }
  }
  return event;
}

/// Reads one item of `events`, and checks that each placeholder in it has a group that gives its value.
class EventReader {
 public:
  yaml::Format<SiteEvent> format() {
    using yaml::key;
    const auto pattern = yaml::value([this](const Yaml& value) { return pattern_of(value); });
    const auto look_up =
        yaml::all_keys<LookUp>({key("url", &LookUp::url, path_format(false)),
                                key("find", &LookUp::find, pattern, "A regular expression with named groups")});
    const auto file = yaml::keys<EventFile>({
        key("form", &EventFile::form, yaml::value([this](const Yaml& map) { return form_of(map); }, yaml::map_of({})),
            "The fields to fill in on the form at the url"),
        key<EventFile>(
            "url", {path_format(true).schema,
                    [this](const Yaml& value, EventFile& one) { path_format(one.form.empty()).read(value, one.url); }})
            .required(),
        key("most_games", &EventFile::most_games, yaml::number(0, 999'999'999), "The site leaves out any more"),
    });
    return yaml::keys<SiteEvent>({
        key("page", &SiteEvent::page, pattern,
            "A regular expression with named groups, for the path of an event's page")
            .required(),
        key("look_up", &SiteEvent::look_up, look_up, "A page that gives further placeholders"),
        key("files", &SiteEvent::files,
            yaml::list(yaml::short_or_full(yaml::within(&EventFile::url, path_format(true)), file)),
            "What to fetch; {n} makes a series")
            .required(),
    });
  }

 private:
  std::string pattern_of(const Yaml& value) {
    const RE2 expression(value.text(), pattern_options());
    if (!expression.ok()) {
      value.fail(fmt::format("this is not a regular expression: {}; correct it", expression.error()));
    }
    for (const auto& group : expression.NamedCapturingGroups()) {
      if (is_series('{' + group.first + '}')) {
        value.fail(fmt::format("{{{}}} is the number of a series; give the group another name", group.first));
      }
      names_.insert(group.first);
    }
    return value.text();
  }

  std::string text_of(const Yaml& value, bool may_be_series) const {
    static const RE2 placeholder(R"(\{(\w*)\})");
    re2::StringPiece rest(value.text());
    for (std::string name; RE2::FindAndConsume(&rest, placeholder, &name);) {
      if (!names_.contains(name) && !(may_be_series && is_series('{' + name + '}'))) {
        value.fail(fmt::format("nothing gives {{{0}}} a value here; write a group (?P<{0}>...) in `page`", name));
      }
    }
    return value.text();
  }

  yaml::Format<std::string> path_format(bool may_be_series) const {
    const auto read = [this, may_be_series](const Yaml& value) {
      if (!value.text().starts_with('/')) {
        value.fail("this address is added to the site's own; start it with /");
      }
      return text_of(value, may_be_series);
    };
    return yaml::value(read, yaml::text_like("^/"));
  }

  FormFields form_of(const Yaml& map) const {
    FormFields form;
    for (const auto& [name, value] : map.pairs()) {
      form.emplace_back(name.text(), text_of(value, false));
    }
    return form;
  }

  std::set<std::string> names_;
};

std::string site_address_of(const Yaml& value) {
  std::string url;
  try {
    url = checked_url(value.text());
  } catch (const Failure& failure) {
    value.fail(failure.what());
  }
  if (path_and_query_of(url) != "/") {
    value.fail(fmt::format("a site's address ends after its host; write {}", origin_of(url)));
  }
  return origin_of(url);
}

std::string mirror_of(const Yaml& value) {
  if (value.text().find('/') != std::string::npos) {
    value.fail("a mirror is a host's name, such as *.club.example; leave out the rest of the address");
  }
  return value.text();
}

SiteEvent site_event_of(const Yaml& item) {
  SiteEvent event;
  EventReader().format().read(item, event);
  if (event.files.empty()) {
    item.fail("this event has no files; list the addresses to fetch under `files`");
  }
  return event;
}

yaml::Format<Site> site_format() {
  using yaml::key;
  const auto event = yaml::value(site_event_of, yaml::defined("event", [] { return EventReader().format().schema; }));
  return yaml::keys<Site>({
      key("name", &Site::name, "A built-in name changes only the keys that are given").required(),
      key("address", &Site::address, yaml::value(site_address_of), "The scheme and the host"),
      key("mirrors", &Site::mirrors, yaml::list(yaml::value(mirror_of)), "Patterns of its other hosts"),
      key("pause_seconds", &Site::pause, yaml::number(0, longest_pause_seconds), "Between two requests"),
      key("events", &Site::events, yaml::list(event)),
  });
}

/// A new entry goes before those of earlier files, so that a user's entry for a host is the one that is found.
void add_sites(const Yaml& list, std::vector<Site>& sites) {
  const yaml::Format<Site> format = site_format();
  std::set<std::string> names;
  std::ptrdiff_t added = 0;
  for (const Yaml& item : list.items()) {
    const auto known = std::ranges::find(sites, item.find("name") ? item.at("name").text() : "", &Site::name);
    Site& site = known != sites.end() ? *known : *sites.emplace(sites.begin() + added++);
    format.read(item, site);
    if (site.address.empty()) {
      item.at("address");
    }
    if (!names.insert(site.name).second) {
      item.fail(fmt::format("the site '{}' is given twice; keep one", site.name));
    }
  }
}

yaml::Format<std::vector<Site>> sites_format() {
  const yaml::Schema site = yaml::defined("site", [] { return site_format().schema; });
  return yaml::all_keys<std::vector<Site>>({yaml::key<std::vector<Site>>("sites", {yaml::list_of(site), add_sites})});
}

}  // namespace

Sites::Sites(const std::string& file) {
  sites_format().read(Yaml::builtin("config/sites.yaml"), sites_);
  if (!file.empty()) {
    sites_format().read(Yaml::load(file), sites_);
  }
}

yaml::Schema Sites::schema() {
  return sites_format().schema;
}

const Site* Sites::find(const std::string& url) const {
  const std::string host = host_of(url);
  const auto is_host = [&](const std::string& pattern) {
    return ::fnmatch(pattern.c_str(), host.c_str(), FNM_CASEFOLD) == 0;
  };
  const auto found = std::ranges::find_if(sites_, [&](const Site& site) {
    return host == host_of(site.address) || std::ranges::any_of(site.mirrors, is_host);
  });
  return found == sites_.end() ? nullptr : &*found;
}

std::string Sites::without_mirror(const std::string& url) const {
  const Site* const site = find(url);
  return site == nullptr ? url : site->address + path_and_query_of(url);
}

std::vector<SiteEvent> Sites::events_at(const std::string& url) const {
  const Site* const site = find(url);
  if (site == nullptr) {
    return {};
  }
  // A page's pattern may leave out the query, or describe it too.
  const std::string whole = path_and_query_of(url);
  std::string path = whole.substr(0, whole.find('?'));
  if (path.size() > 1 && path.ends_with('/')) {
    path.pop_back();
  }
  std::vector<SiteEvent> events;
  for (const SiteEvent& entry : site->events) {
    auto values = groups_in(path, entry.page, RE2::ANCHOR_BOTH);
    values = values ? values : groups_in(whole, entry.page, RE2::ANCHOR_BOTH);
    if (!values) {
      continue;
    }
    SiteEvent& event = events.emplace_back(filled_in(entry, *values));
    if (event.look_up) {
      event.look_up->url.insert(0, site->address);
    }
    for (EventFile& file : event.files) {
      file.url.insert(0, site->address);
    }
  }
  return events;
}

std::optional<SiteEvent> after_look_up(SiteEvent event, std::string_view text) {
  const auto values = groups_in(text, event.look_up.value().find, RE2::UNANCHORED);
  return values ? std::optional(filled_in(std::move(event), *values)) : std::nullopt;
}

}  // namespace walkover::fetch
