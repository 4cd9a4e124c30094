#include "rules/rule_set.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "input/builtin.hpp"
#include "input/sha256.hpp"
#include "input/text.hpp"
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

/// Adds a file's rules. A rule whose id is already known replaces that rule in its position. New rules go before the
/// inherited ones, so they are tried first.
void add_rules(const Yaml& list, RuleKind kind, RuleSet& set) {
  std::vector<Rule>& rules = kind == RuleKind::game ? set.games : kind == RuleKind::bye ? set.byes : set.checks;
  std::set<std::string> seen;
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

yaml::Format<TeamScoring> team_scoring_format() {
  using yaml::key;
  const auto points = yaml::decimal(0, 100);
  const auto check_order = [](const Yaml& map, const TeamScoring& scoring) {
    if (scoring.win <= scoring.draw || scoring.draw < scoring.loss) {
      map.fail(fmt::format("a win would score {}, a draw {} and a loss {}; give all three, in falling order",
                           scoring.win, scoring.draw, scoring.loss));
    }
  };
  const auto match_points = yaml::keys<TeamScoring>({
      key("win", &TeamScoring::win, points),
      key("draw", &TeamScoring::draw, points),
      key("loss", &TeamScoring::loss, points),
      key("bye", &TeamScoring::bye, points, "For a round without an opponent"),
  });
  const auto penalties = yaml::keys<TeamScoring>({
      key("free_defaults", &TeamScoring::free_defaults, yaml::number(0, 1000),
          "So many of a team's defaulted boards in an event go unpunished"),
      key("board_points_per_default", &TeamScoring::default_board_penalty, points,
          "For each defaulted board past the free ones"),
      key("match_points_per_default", &TeamScoring::default_board_match_penalty, points,
          "For each defaulted board past the free ones"),
      key("match_points_per_defaulted_match", &TeamScoring::default_match_penalty, points,
          "For each whole match that a team defaults"),
  });
  return yaml::keys<TeamScoring>({
      key("match_points", match_points, "Default: 2 for a win and 1 for a draw").then(check_order),
      key("rank_by", &TeamScoring::rank_by, "Default: match_points"),
      key("penalties", penalties, "Points that are taken from a team's totals"),
  });
}

template <RuleKind kind>
yaml::Format<RuleSet> rules_format(std::string_view name) {
  return {yaml::list_of(yaml::defined(name, [] { return rule_schema(kind); })),
          [](const Yaml& list, RuleSet& set) { add_rules(list, kind, set); }};
}

const yaml::Format<RuleSet>& rule_set_format() {
  using yaml::key;
  static const auto format = yaml::keys<RuleSet>({
      key("name", &RuleSet::name, "Default: the file's name"),
      key<RuleSet>("extends", {}, "A built-in set, or a path beside this file"),
      key("authority", &RuleSet::authority, yaml::list(yaml::plain<Witness>()), "Who is believed about the result"),
      key("disable", yaml::each<RuleSet>({{}, disable}), "The ids of inherited rules to drop"),
      key("games", rules_format<RuleKind::game>("game"), "The first that fits decides a game"),
      key("byes", rules_format<RuleKind::bye>("bye"), "The first that fits decides a round with no opponent"),
      key("checks", rules_format<RuleKind::check>("check"), "All that fit apply to a game"),
      key("teams", &RuleSet::teams, team_scoring_format(), "How a league scores its matches and punishes defaults"),
  });
  return format;
}

void apply(const Yaml& file, RuleSet& set) {
  set.last_file = file.file();
  set.name = fs::path(file.file()).stem().string();
  rule_set_format().read(file, set);
  if (!file.find("extends") && !file.find("authority")) {
    file.fail(
        "'extends' is missing; write `extends: fide` to add to FIDE's rules, or give an `authority` and rules for "
        "every case");
  }
}

std::optional<RuleFile> open(const std::string& name, const fs::path& folder) {
  if (builtin_set(name) != nullptr) {
    return RuleFile{name, ""};
  }
  const std::string path = (folder / name).string();
  if (!fs::exists(path)) {
    // People write FIDE and ECF in capitals.
    return builtin_set(fold(name)) != nullptr ? std::optional(RuleFile{fold(name), ""}) : std::nullopt;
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
  for (const std::vector<Rule>* rules : {&set.games, &set.byes, &set.checks}) {
    for (const Rule& rule : *rules) {
      for (const ValueTest& test : rule.when.tests()) {
        set.value_facts.insert(test.fact);
      }
    }
  }
  set.sha256 = sha256(texts);
  set.files = std::move(files);
  return set;
}

yaml::Schema rule_set_schema() {
  return rule_set_format().schema;
}

}  // namespace walkover
