#include "rules/rule_set.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "input/builtin.hpp"
#include "input/sha256.hpp"
#include "model/error.hpp"
#include "rules/rule_syntax.hpp"

namespace walkover {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view builtin_folder = "config/rules/";
constexpr std::size_t max_files = 16;

const BuiltinFile* builtin_set(std::string_view name) {
  return find_builtin(fmt::format("{}{}.yaml", builtin_folder, name));
}

std::string unknown_set(std::string_view name) {
  return fmt::format("there is no rule set '{}'; name a YAML file, or one of {}", name,
                     fmt::join(builtin_rule_sets(), ", "));
}

BuiltinFile content_of(const RuleFile& file) {
  if (!file.text.empty()) {
    return {file.name, file.text};
  }
  const BuiltinFile* builtin = builtin_set(file.name);
  if (builtin == nullptr) {
    throw Failure(unknown_set(file.name));
  }
  return *builtin;
}

Yaml parse(const RuleFile& file) {
  const BuiltinFile content = content_of(file);
  return file.text.empty() ? Yaml::builtin(content.path) : Yaml::parse(content.text, std::string(content.path));
}

auto position_of(std::vector<Rule>& rules, std::string_view id) {
  return std::find_if(rules.begin(), rules.end(), [&](const Rule& rule) { return rule.id == id; });
}

/// A rule with a known id takes that rule's place. New rules go before those that the file extends.
void add_rules(const Yaml& list, RuleKind kind, RuleSet& set, std::vector<Rule>& rules, std::set<std::string>& seen) {
  const std::string first_inherited = rules.empty() ? "" : rules.front().id;
  for (const Yaml& yaml : list.items()) {
    const Yaml id = yaml.at("id");
    auto place = position_of(rules, id.text());
    const bool overrides = place != rules.end();
    if (!seen.insert(id.text()).second || (!overrides && set.find(id.text()) != nullptr)) {
      id.fail(fmt::format("the id '{}' is taken; give each rule its own", id.text()));
    }
    Rule rule = read_rule(yaml, kind, overrides ? &*place : nullptr);
    place = overrides ? rules.erase(place) : position_of(rules, first_inherited);
    const auto before = yaml.find("before");
    if (const auto anchor = before ? before : yaml.find("after")) {
      place = position_of(rules, anchor->text());
      if (place == rules.end()) {
        anchor->fail(fmt::format("this list has no rule '{}'; `walkover rules show` lists the ids", anchor->text()));
      }
      place += before ? 0 : 1;
    }
    rules.insert(place, std::move(rule));
  }
}

void disable(const Yaml& id, RuleSet& set) {
  for (std::vector<Rule>* rules : {&set.games, &set.byes, &set.checks}) {
    if (const auto place = position_of(*rules, id.text()); place != rules->end()) {
      rules->erase(place);
      return;
    }
  }
  id.fail(fmt::format("there is no rule '{}' to disable; `walkover rules show` lists the ids", id.text()));
}

void read_team_scoring(const Yaml& teams, TeamScoring& scoring) {
  const auto read_points = [](const Yaml& map, std::string_view key, double& points) {
    points = map.find(key) ? map.at(key).decimal(0, 100) : points;
  };
  teams.allow_keys({"match_points", "rank_by", "penalties"});
  if (const auto points = teams.find("match_points")) {
    points->allow_keys({"win", "draw", "loss", "bye"});
    read_points(*points, "win", scoring.win);
    read_points(*points, "draw", scoring.draw);
    read_points(*points, "loss", scoring.loss);
    read_points(*points, "bye", scoring.bye);
    if (scoring.win <= scoring.draw || scoring.draw < scoring.loss) {
      points->fail(fmt::format("a win would score {}, a draw {} and a loss {}; give all three, in falling order",
                               scoring.win, scoring.draw, scoring.loss));
    }
  }
  if (const auto rank_by = teams.find("rank_by")) {
    scoring.rank_by = rank_by->as<RankBy>();
  }
  if (const auto penalties = teams.find("penalties")) {
    penalties->allow_keys(
        {"free_defaults", "board_points_per_default", "match_points_per_default", "match_points_per_defaulted_match"});
    if (const auto free = penalties->find("free_defaults")) {
      scoring.free_defaults = free->number(0, 1000);
    }
    read_points(*penalties, "board_points_per_default", scoring.default_board_penalty);
    read_points(*penalties, "match_points_per_default", scoring.default_board_match_penalty);
    read_points(*penalties, "match_points_per_defaulted_match", scoring.default_match_penalty);
  }
}

void apply(const Yaml& file, RuleSet& set) {
  file.allow_keys({"name", "extends", "authority", "disable", "games", "byes", "checks", "teams"});
  if (const auto teams = file.find("teams")) {
    read_team_scoring(*teams, set.teams);
  }
  set.last_file = file.file();
  set.name = file.find("name") ? file.at("name").text() : fs::path(file.file()).stem().string();
  if (!file.find("extends") || file.find("authority")) {
    set.authority.clear();
    for (const Yaml& witness : file.at("authority").items()) {
      set.authority.push_back(witness.as<Witness>());
    }
  }
  if (const auto ids = file.find("disable")) {
    for (const Yaml& id : ids->items()) {
      disable(id, set);
    }
  }
  std::set<std::string> seen;
  for (const auto& [key, kind, rules] :
       {std::tuple("games", RuleKind::game, &set.games), std::tuple("byes", RuleKind::bye, &set.byes),
        std::tuple("checks", RuleKind::check, &set.checks)}) {
    if (const auto list = file.find(key)) {
      add_rules(*list, kind, set, *rules, seen);
    }
  }
}

std::optional<RuleFile> open(const std::string& name, const fs::path& folder) {
  if (builtin_set(name) != nullptr) {
    return RuleFile{name, ""};
  }
  const std::string path = (folder / name).string();
  if (!fs::exists(path)) {
    return std::nullopt;
  }
  return RuleFile{path, read_config_file(path)};
}

}  // namespace

const Rule* RuleSet::find(std::string_view id) const {
  for (const std::vector<Rule>* rules : {&games, &byes, &checks}) {
    for (const Rule& rule : *rules) {
      if (rule.id == id) {
        return &rule;
      }
    }
  }
  return nullptr;
}

std::vector<std::string> builtin_rule_sets() {
  std::vector<std::string> names;
  for (const BuiltinFile& file : builtin_files()) {
    if (file.path.starts_with(builtin_folder)) {
      names.push_back(fs::path(file.path).stem().string());
    }
  }
  return names;
}

RuleSet load_rule_set(const std::string& name_or_path) {
  const auto top = open(name_or_path, {});
  if (!top) {
    throw Failure(unknown_set(name_or_path));
  }
  std::vector<RuleFile> files = {*top};
  while (const auto extends = parse(files.front()).find("extends")) {
    const auto base = open(extends->text(), fs::path(files.front().name).parent_path());
    if (!base) {
      extends->fail(unknown_set(extends->text()));
    }
    if (files.size() == max_files) {
      extends->fail("these files extend each other in a circle; let one of them extend a built-in set");
    }
    files.insert(files.begin(), *base);
  }
  return compile_rule_set(std::move(files));
}

RuleSet compile_rule_set(std::vector<RuleFile> files) {
  RuleSet set;
  std::string texts;
  for (const RuleFile& file : files) {
    apply(parse(file), set);
    texts.append(content_of(file).text).push_back('\0');
  }
  set.sha256 = sha256(texts);
  set.files = std::move(files);
  return set;
}

Words words_of(ResultFrom) {
  static constexpr std::string_view words[] = {"as_stated", "as_forfeit", "as_game", "table", "pgn", "none"};
  return words;
}

}  // namespace walkover
