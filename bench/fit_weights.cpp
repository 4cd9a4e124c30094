// fit_weights FOLDER...
// Estimates the weights of config/matching.yaml for events from real files. Each folder holds one whole event.
//
// For each level, m is its share of the pairs of parts that are one event, and u its share of the pairs that are two.
// Those are picked at random, so u is how often the level comes about by chance. The weight is log2(m / u).

#include <fmt/core.h>

#include <cmath>
#include <numeric>
#include <random>

#include "match/events/compare.hpp"
#include "model/hash.hpp"
#include "readers/read_sources.hpp"

namespace walkover::match {
namespace {

constexpr int pairs_of_each_kind = 20'000;

/// Collects all that is read. A source's `folder` is the number of its event.
class Collector : public SourceSink {
 public:
  ClaimSet claim_set;
  std::uint64_t event = 0;

 private:
  bool begin(const Source& source, const SourceAccess& /*access*/) override {
    claim_set.sources.push_back({.place = hash_of(source.path), .folder = event, .content = hash_of(source.sha256)});
    return true;
  }

  void take(Reading reading) override {
    const auto source = static_cast<Index>(claim_set.sources.size() - 1);
    std::vector<Index> headings;
    headings.reserve(reading.headings.size());
    for (const Heading& heading : reading.headings) {
      headings.push_back(claim_set.intern(SourceHeading{.heading = heading, .source = source}));
    }
    const auto name = [&](Index own) { return own == no_index ? own : claim_set.intern(reading.player_names[own]); };
    for (Claim& claim : reading.claims) {
      claim.heading = headings[claim.heading];
      claim.player = name(claim.player);
      claim.opponent = name(claim.opponent);
      claim_set.claims.push_back(claim);
      claim_set.claim_sources.push_back(source);
    }
  }

  void refuse(const Source& /*source*/, const BadFile& /*fault*/) override {}
};

/// How many pairs had each level. The last place counts the pairs that were judged wrongly, and the first all of them.
using LevelCounts = std::vector<int>;

LevelCounts count_levels(const Context& context, const std::vector<EventPart>& parts, bool of_one_event) {
  const ClaimSet& set = context.claim_set;
  std::vector<std::vector<Index>> events(set.sources.back().folder + 1);
  std::deque<EventFacts> facts;
  for (Index part = 0; part < parts.size(); ++part) {
    facts.emplace_back(context, parts[part], part);
    events[set.sources[set.headings[parts[part].heading].source].folder].push_back(part);
  }
  std::erase_if(events, [&](const auto& event) { return event.size() < (of_one_event ? 2U : 1U); });
  if (events.size() < 2) {
    throw Failure("this needs two folders or more, each with several files of results");
  }

  // The event is picked first, so that one with hundreds of files counts no more than another.
  std::mt19937_64 dice(parts.size());
  LevelCounts counts(level_names().size() + 1);
  while (counts.front() < pairs_of_each_kind) {
    const auto& one = events[dice() % events.size()];
    const auto& other = of_one_event ? one : events[dice() % events.size()];
    const Index a = one[dice() % one.size()];
    const Index b = other[dice() % other.size()];
    if (a != b && (&one == &other) == of_one_event) {
      const Comparison comparison = compare_events(context, facts[a], facts[b], false).comparison;
      for (const Level level : comparison.levels) {
        counts[static_cast<std::size_t>(level)] += level == Level::unknown ? 0 : 1;
      }
      ++counts.front();
      counts.back() += comparison.outcome == (of_one_event ? Sameness::different : Sameness::same) ? 1 : 0;
    }
  }
  return counts;
}

void print_weights(const std::vector<std::string>& folders) {
  Collector collector;
  for (const std::string& folder : folders) {
    read_sources({folder}, {}, collector);
    ++collector.event;
  }
  const Weights weights;
  const Context context(collector.claim_set, weights);
  std::vector<Index> claims(collector.claim_set.claims.size());
  std::iota(claims.begin(), claims.end(), 0);
  if (claims.empty()) {
    throw Failure("usage: fit_weights FOLDER...");
  }
  const std::vector<EventPart> parts = make_parts(context, claims, {});
  const LevelCounts same = count_levels(context, parts, true);
  const LevelCounts different = count_levels(context, parts, false);

  fmt::print("{:26} {:>7} {:>7} {:>7} {:>7}\n", "level", "m", "u", "fitted", "in use");
  for (std::size_t level = 1; level < level_names().size(); ++level) {
    const LevelName& name = level_names()[level];
    // The folders are the truth here, so their own weight cannot be estimated.
    if (same[level] + different[level] > 0 && name.field != "folder") {
      // Half a pair is added, so that a level which was never seen does not weigh infinitely.
      const double m = (same[level] + 0.5) / pairs_of_each_kind;
      const double u = (different[level] + 0.5) / pairs_of_each_kind;
      fmt::print("{:26} {:7.4f} {:7.4f} {:7.1f} {:7}\n", fmt::format("{} {}", name.field, name.level), m, u,
                 std::log2(m / u), weights.weigh(Subject::event, {static_cast<Level>(level)}).score);
    }
  }
  fmt::print("{} parts. Of {} pairs each, {} of one event are judged different, and {} of two events the same.\n",
             parts.size(), pairs_of_each_kind, same.back(), different.back());
}

}  // namespace
}  // namespace walkover::match

int main(int count, char** arguments) {
  try {
    walkover::match::print_weights({arguments + 1, arguments + count});
  } catch (const std::exception& failure) {
    std::fputs(fmt::format("fit_weights: {}\n", failure.what()).c_str(), stderr);
    return 1;
  }
}
