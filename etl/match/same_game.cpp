#include "match/same_game.hpp"

#include <array>
#include <tuple>
#include <unordered_map>

#include "match/days.hpp"
#include "match/groups.hpp"
#include "match/overlap.hpp"
#include "model/hash.hpp"

namespace walkover::match {
namespace {

/// Up to this many games are all compared with a record; past it, only as many under each of its keys.
constexpr std::size_t max_records = 24;

/// Two records side by side. The first has at least as many plies.
class Comparison {
 public:
  Comparison(const ClaimSet& claim_set, const Seat& longer, const Seat& shorter)
      : a_(claim_set.claims[longer.claim]),
        b_(claim_set.claims[shorter.claim]),
        one_source_(claim_set.claim_sources[longer.claim] == claim_set.claim_sources[shorter.claim]),
        revised_(!one_source_ && claim_set.version_of(longer.claim).file == claim_set.version_of(shorter.claim).file),
        from_list_(claim_set.version_of(shorter.claim).results_only),
        same_colours_(longer.player == shorter.player),
        same_round_(a_.round != 0 && a_.round == b_.round),
        copied_(!one_source_ && (a_.exported || b_.exported)),
        other_result_(!copied_ && differ(points_of(a_.mark), points_of(mark_of(b_, shorter, longer.player)))),
        other_days_(Days::of(a_.date).gap_to(Days::of(b_.date)) > 0) {}

  /// 0 when they are different games; otherwise higher for a better fit.
  int fit(bool strangers) const {
    const bool same_moves = b_.play.plies >= 2 && a_.play.digest == b_.play.digest;
    if (same_moves && b_.play.plies >= twin_plies && !one_source_) {
      // Engines repeat whole games, so the round has a say only where there is an equal one to prefer.
      return differ(a_.round, b_.round) || differ(a_.game_tag, b_.game_tag) ? (other_days_ ? 0 : 7) : 9;
    }
    if (differ(a_.round, b_.round) && !one_source_ && !strangers && a_.date.exact() && a_.date == b_.date &&
        same_colours_ && b_.mark == Mark::pending && agree_to(8) && starts_alike()) {
      return 5;
    }
    if (differ(a_.round, b_.round) && copied_ && same_moves && !other_days_ && !differ(a_.game_tag, b_.game_tag)) {
      return 2;
    }
    if (differ(a_.round, b_.round) || (differ(a_.game_tag, b_.game_tag) && (one_source_ || !same_round_))) {
      return 0;
    }
    if (same_moves && !other_days_ && (!one_source_ || (same_colours_ && !differ(a_.board, b_.board)))) {
      return 8;
    }
    if (strangers) {
      return revised_ && same_round_ && same_colours_ && a_.board == b_.board && starts_alike() ? 1 : 0;
    }
    return b_.play.plies >= 2 ? fit_of_moves() : fit_without_moves();
  }

 private:
  bool starts_alike() const { return a_.play.digest.shares_start_with(b_.play.digest); }

  /// `plies` must be one of the digest's checkpoints.
  bool agree_to(int plies) const {
    const auto& marks = LineDigest::checkpoint_plies;
    const auto count = std::upper_bound(marks.begin(), marks.end(), plies) - marks.begin();
    const auto& longer = a_.play.digest.checkpoints;
    return b_.play.plies >= plies &&
           std::equal(longer.begin(), longer.begin() + count, b_.play.digest.checkpoints.begin());
  }

  int fit_of_moves() const {
    const bool continues = starts_alike() && a_.play.plies > b_.play.plies;
    if (!same_colours_ && (one_source_ || !continues || !same_round_)) {
      return 0;
    }
    if (!same_round_) {
      // Match games repeat their openings, and a digest does not see the shorter line's last moves.
      const bool cut = b_.mark == Mark::pending || a_.play.plies - b_.play.plies <= 4 || !one_source_ ||
                       (a_.date.exact() && b_.play.plies >= twin_plies);
      return continues && cut && !other_days_ && (!other_result_ || revised_) ? 5 : 0;
    }
    if (one_source_ && (differ(a_.board, b_.board) || other_days_)) {
      return 0;
    }
    if (continues) {
      return 6;
    }
    // Two transcriptions of one scoresheet. One source may give a short match a single round, so there it takes more.
    const bool same_length = a_.play.plies - b_.play.plies <= 2;
    const bool near = one_source_ ? agree_to(16) || (same_length && agree_to(8)) : same_length || agree_to(8);
    return !differ(a_.board, b_.board) && !other_days_ && (revised_ || (near && !other_result_)) ? 2 : 0;
  }

  int fit_without_moves() const {
    const bool same_board = !differ(a_.board, b_.board);
    if (!same_round_) {
      // All forfeits look alike, so without a round one source's two records are two games.
      const bool same_game_tag = a_.game_tag != 0 && a_.game_tag == b_.game_tag;
      return (!one_source_ || same_game_tag) && same_colours_ && !other_days_ && !other_result_ ? 3 : 0;
    }
    // A list of results may give the day planned for a game that was put off.
    if (other_days_ && !revised_ && (other_result_ || a_.play.plies < 2 || !from_list_)) {
      return 0;
    }
    if (one_source_) {
      return same_colours_ && same_board && !other_days_ ? 4 : 0;
    }
    if (same_colours_) {
      return same_board ? 4 : other_result_ ? 0 : 3;
    }
    return same_board && !other_days_ && !other_result_ ? 1 : 0;
  }

  const Claim& a_;
  const Claim& b_;
  bool one_source_;
  bool revised_;
  bool from_list_;  ///< The shorter is from a file of results only.
  bool same_colours_;
  bool same_round_;
  bool copied_;  ///< One is an export, whose round and result a table or a ruling may have corrected.
  bool other_result_;
  bool other_days_;
};

class Games {
 public:
  Games(const ClaimSet& claim_set, bool strangers, bool many)
      : claim_set_(claim_set), strangers_(strangers), many_(many) {}

  void add(Seat& record) {
    Index best = no_index;
    int best_fit = 0;
    const auto consider = [&](Index game) {
      if (const int fit = fit_of(games_[game], record); fit > best_fit) {
        best = game;
        best_fit = fit;
      }
    };
    const auto keys = many_ ? keys_of(record) : Keys{};
    for (Index game = 0; !many_ && game < games_.size(); ++game) {
      consider(game);
    }
    for (const std::uint64_t key : keys) {
      if (const auto filed = filed_.find(key); filed != filed_.end()) {
        std::for_each(filed->second.begin(), filed->second.end(), consider);
      }
    }
    if (best != no_index) {
      games_[best].push_back(&record);
      return;
    }
    for (const std::uint64_t key : keys) {
      if (key != 0 && filed_[key].size() < max_records) {
        filed_[key].push_back(static_cast<Index>(games_.size()));
      }
    }
    games_.push_back({&record});
  }

  std::vector<std::vector<Seat*>> take() { return std::move(games_); }

 private:
  using Keys = std::array<std::uint64_t, 4>;

  /// A record must fit the game's fullest one, and any that its own source has put there.
  int fit_of(const std::vector<Seat*>& game, const Seat& record) const {
    for (const Seat* other : std::span(game).last(std::min(game.size() - 1, max_records))) {
      if (claim_set_.claim_sources[other->claim] == claim_set_.claim_sources[record.claim] &&
          Comparison(claim_set_, *other, record).fit(strangers_) == 0) {
        return 0;
      }
    }
    return Comparison(claim_set_, *game.front(), record).fit(strangers_);
  }

  Keys keys_of(const Seat& record) {
    const Claim& claim = claim_set_.claims[record.claim];
    const std::uint64_t day = mix(claim.date.year, claim.date.month * 32U + claim.date.day);
    std::uint64_t content = mix(mix(day, claim.play.digest.whole), mix(claim.game_tag, claim.round));
    content = mix(content, record.player * 64ULL + static_cast<unsigned>(claim.mark));
    // The third of several equal records in one source is the third in another.
    const std::uint32_t earlier = equal_records_[mix(content, claim_set_.claim_sources[record.claim])]++;
    const auto& checkpoints = claim.play.digest.checkpoints;
    const std::uint64_t opening = claim.game_tag != 0 ? claim.game_tag : mix(checkpoints[3], checkpoints[5]);
    return {mix(content, earlier), claim.play.plies >= 2 ? mix(claim.play.digest.whole, 1) : 0,
            claim.round != 0 ? mix(claim.round, 2) : 0, claim.round == 0 ? mix(day, opening) : 0};
  }

  const ClaimSet& claim_set_;
  bool strangers_;
  bool many_;
  std::vector<std::vector<Seat*>> games_;
  std::unordered_map<std::uint64_t, std::vector<Index>> filed_;
  std::unordered_map<std::uint64_t, std::uint32_t> equal_records_;
};

}  // namespace

std::vector<std::vector<Seat*>> sort_into_games(const ClaimSet& claim_set, std::span<Seat> records, bool strangers) {
  std::sort(records.begin(), records.end(), [&](const Seat& x, const Seat& y) {
    const auto order = [&](const Seat& seat) {
      const Claim& claim = claim_set.claims[seat.claim];
      return std::tuple(-claim.play.plies, claim.round == 0, claim.round, claim.date, claim.board,
                        claim.play.digest.whole, claim.game_tag, seat.player, claim.mark,
                        claim_set.version_of(seat.claim).content, claim.line);
    };
    return order(x) < order(y);
  });
  Games games(claim_set, strangers, records.size() > max_records);
  for (Seat& record : records) {
    games.add(record);
  }
  return games.take();
}

}  // namespace walkover::match
