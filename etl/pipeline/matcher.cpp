#include "pipeline/matcher.hpp"

#include <shared_mutex>

#include "model/workers.hpp"

namespace walkover {
namespace {

/// Enough that handing them to a thread costs nothing.
constexpr std::size_t claims_a_task = 2000;

using Matched = std::deque<match::MatchedEvent>;

}  // namespace

void match_each(match::ClaimSet& claim_set, std::vector<match::Gathering>& gatherings, unsigned jobs,
                const std::function<void(const match::Gathering&, match::MatchedEvent&)>& visit) {
  std::shared_mutex player_names;
  Workers<Matched> workers(claim_set.claims.size() > claims_a_task ? jobs : 1);
  auto visited = gatherings.begin();
  const auto visit_next = [&] {
    for (match::MatchedEvent& event : workers.take()) {
      if (event.has_new_player_names()) {
        const std::unique_lock lock(player_names);
        event.add_new_player_names(claim_set);
      }
      visit(*visited, event);
      *visited++ = {};
    }
  };
  for (auto last = gatherings.begin(); last != gatherings.end();) {
    const auto first = last;
    for (std::size_t claims = 0; last != gatherings.end() && claims < claims_a_task; ++last) {
      claims += last->claims.size();
    }
    workers.add(std::packaged_task<Matched()>([&, first, last] {
      const std::shared_lock lock(player_names);
      Matched events;
      std::for_each(first, last, [&](const match::Gathering& gathering) { events.emplace_back(claim_set, gathering); });
      return events;
    }));
    if (workers.full()) {
      visit_next();
    }
  }
  while (!workers.empty()) {
    visit_next();
  }
}

}  // namespace walkover
