#include "fetch/sites.hpp"

#include <absl/strings/str_replace.h>
#include <fmt/core.h>
#include <fnmatch.h>
#include <re2/re2.h>
#include <algorithm>
#include <set>

#include "input/yaml.hpp"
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
  SiteEvent read(const Yaml& item) {
    item.allow_keys({"page", "look_up", "files"});
    SiteEvent event{.page = pattern_of(item.at("page"))};
    if (const auto look_up = item.find("look_up")) {
      look_up->allow_keys({"url", "find"});
      event.look_up = {path_of(look_up->at("url"), false), pattern_of(look_up->at("find"))};
    }
    for (const Yaml& file : item.at("files").items()) {
      event.files.push_back(file.is_map() ? file_of(file) : EventFile{path_of(file, true)});
    }
    if (event.files.empty()) {
      item.fail("this event has no files; list the addresses to fetch under `files`");
    }
    return event;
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

  std::string path_of(const Yaml& value, bool may_be_series) const {
    if (!value.text().starts_with('/')) {
      value.fail("this address is added to the site's own; start it with /");
    }
    return text_of(value, may_be_series);
  }

  EventFile file_of(const Yaml& item) const {
    item.allow_keys({"url", "form", "most_games"});
    const auto form = item.find("form");
    EventFile file{path_of(item.at("url"), !form)};
    if (form) {
      for (const auto& [name, value] : form->pairs()) {
        file.form.emplace_back(name.text(), text_of(value, false));
      }
    }
    if (const auto most = item.find("most_games")) {
      file.most_games = std::max(most->number(), 0);
    }
    return file;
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

/// Sets the keys that the item gives, and leaves the others as they are.
void read_site(const Yaml& item, Site& site) {
  if (site.address.empty() || item.find("address")) {
    site.address = site_address_of(item.at("address"));
  }
  if (const auto mirrors = item.find("mirrors")) {
    site.mirrors.clear();
    for (const Yaml& mirror : mirrors->items()) {
      if (mirror.text().find('/') != std::string::npos) {
        mirror.fail("a mirror is a host's name, such as *.club.example; leave out the rest of the address");
      }
      site.mirrors.push_back(mirror.text());
    }
  }
  if (const auto pause = item.find("pause_seconds")) {
    if (pause->number() < 0 || pause->number() > longest_pause_seconds) {
      pause->fail(fmt::format("pause_seconds cannot be that; give a number from 0 to {}", longest_pause_seconds));
    }
    site.pause = std::chrono::seconds(pause->number());
  }
  if (const auto events = item.find("events")) {
    site.events.clear();
    for (const Yaml& event : events->items()) {
      site.events.push_back(EventReader().read(event));
    }
  }
}

/// A new entry goes before those of earlier files, so that a user's entry for a host is the one that is found.
void add_sites(const Yaml& root, std::vector<Site>& sites) {
  root.allow_keys({"sites"});
  std::set<std::string> names;
  std::ptrdiff_t added = 0;
  for (const Yaml& item : root.at("sites").items()) {
    item.allow_keys({"name", "address", "mirrors", "pause_seconds", "events"});
    const std::string name = item.at("name").text();
    if (!names.insert(name).second) {
      item.fail(fmt::format("the site '{}' is given twice; keep one", name));
    }
    const auto known = std::ranges::find(sites, name, &Site::name);
    read_site(item, known != sites.end() ? *known : *sites.insert(sites.begin() + added++, Site{name}));
  }
}

}  // namespace

Sites::Sites(const std::string& file) {
  add_sites(Yaml::builtin("config/sites.yaml"), sites_);
  if (!file.empty()) {
    add_sites(Yaml::load(file), sites_);
  }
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
