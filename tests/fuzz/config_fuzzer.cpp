// The YAML of a rule set, a vocabulary or a profile, as its first line says. What is accepted is then used.
#include <fmt/core.h>
#include <sys/mman.h>
#include <unistd.h>

#include <fstream>

#include "fuzz/invariants.hpp"
#include "fuzz/target.hpp"
#include "input/encoding.hpp"
#include "readers/table/read_tables.hpp"
#include "readers/vocabulary.hpp"
#include "rules/rule_example.hpp"
#include "rules/rule_set.hpp"

namespace walkover::fuzz {
namespace {

/// Small, because compiling a built-in set would take all the fuzzer's time.
constexpr std::string_view base_rules = R"(authority: [table, pgn]
games:
  - {id: last, says: s, basis: b, when: {}, then: {played: yes, rated: yes, reason: unspecified}}
)";

void try_rules(const std::string& text) {
  const RuleSet set = compile_rule_set({{"base.yaml", std::string(base_rules)}, {"mine.yaml", text}});
  for (const auto& [kind, rules] : {std::pair(RuleKind::game, &set.games), std::pair(RuleKind::bye, &set.byes),
                                    std::pair(RuleKind::check, &set.checks)}) {
    for (const Rule& rule : *rules) {
      require(set.find(rule.id) == &rule, "a rule's id is its own");
      require_text(rule.when.text(), "a condition");
      for (const Yaml& example : rule.examples) {
        run_example(set, kind, rule, example);
      }
    }
  }
}

void try_vocabulary(const std::string& text) {
  static const std::string path = fmt::format("/dev/fd/{}", ::memfd_create("vocabulary", MFD_CLOEXEC));
  std::ofstream(path, std::ios::binary) << text;
  const Vocabulary vocabulary(path);
  for (const std::string_view words : {"", "1-0 uteblev", "vit uteblev", "White won on time", "not a forfeit?"}) {
    vocabulary.result(words);
    vocabulary.termination(words);
    vocabulary.closing_comment(words);
    vocabulary.reason(words);
    vocabulary.name_kind(words);
  }
}

void try_profile(const std::string& text) {
  static const Vocabulary vocabulary;
  const Profile profile = parse_profile(text, "mine.yaml");
  for (const std::string_view table :
       {"Grove Open\nNo.;Name;1;2\n1;Alder;2w1;+\n2;Birch;1b0;\n",
        "Round 1\nWhite;Black;Result\nAlder;Birch;1-0\nCedar;bye;+\n", "No Name  1 2\n 1 Alder * 1\n 2 Birch 0 *\n"}) {
    try {
      require_sound(read_tables(table, {{&profile, 1}, true}, vocabulary).reading);
    } catch (const BadFile& fault) {
      require_sound(fault);
    }
  }
}

}  // namespace

bool try_input(std::string_view bytes) {
  const std::string text = decode(bytes, "UTF-8").text;
  const auto use = text.starts_with("# rules")        ? try_rules
                   : text.starts_with("# vocabulary") ? try_vocabulary
                                                      : try_profile;
  try {
    use(text);
    return true;
  } catch (const Failure& failure) {
    require(std::string_view(failure.what()).find(':') != std::string_view::npos, "a mistake has its place");
    return false;
  }
}

}  // namespace walkover::fuzz
