#pragma once

// Tells which of one event's names are one participant.
//
// Candidates are names that share an id or a name key, that face the same opponent in the same round, or that have the
// same side of a long game with the same moves. `compare_players` weighs their names and their games, and `Clustering`
// joins them. Each join makes more opponents known, so this is repeated until nothing more is joined.
//
// Example: the PGN has "knight77", whom no table has. In three rounds the table gives that player's opponents the game
// against "Alder, Ann", with the same results. So the two are one participant.

#include <absl/container/flat_hash_map.h>

#include <vector>

#include "match/events/grouping.hpp"

namespace walkover::match {

/// Two names of one event, with the comparison that joined them or left them doubtful.
struct PlayerLink {
  Index name = 0;
  Index other_name = 0;
  Comparison comparison;
};

/// The round of a claim as its event counts rounds.
std::uint32_t round_in_event(const EventGroup& event, const Claim& claim);

/// Participants are numbered in the order of their names, so that nothing depends on the order of imports.
class Roster {
 public:
  Roster(const Context& context, const EventGroup& event);

  /// The participants' numbers are below this, with gaps where names were joined.
  std::size_t size() const { return members_.size(); }
  bool is_participant(Index number) const { return members_[number].participant == number; }

  Index participant(Index name) const { return members_[places_.at(name)].participant; }
  /// The same for a name on one game, whose rating tells two people of that name apart.
  Index participant(Index name, std::uint16_t rating) const;

  /// For a participant whom no table lists, those of the tables who it may be.
  std::span<const Index> candidates(Index participant) const { return members_[participant].candidates; }
  /// The headings of the tables that list a participant.
  std::span<const Index> tables(Index participant) const { return members_[participant].tables; }
  /// One source has a spelling for each, which suggests two people.
  bool spelt_apart(Index a, Index b) const;
  bool unknown(Index participant) const { return context_.is_unknown(members_[participant].name); }

  /// The participant's fullest name, with all their ids.
  PlayerName best_name(Index participant) const;
  /// The same as a place in the claim set, if that is plain without looking it up; else `no_index`.
  Index only_name(Index participant) const;

  const std::vector<PlayerLink>& joins() const { return joins_; }
  const std::vector<PlayerLink>& doubts() const { return doubts_; }
  /// Names that turned out to stand for two people.
  const std::vector<PlayerLink>& namesakes() const { return namesakes_; }

 private:
  friend class RosterJudge;

  /// One name. The first of a participant's names also holds what is known of them all.
  struct Member {
    Index name = 0;
    Index participant = 0;
    bool in_table = false;
    bool plays = false;  ///< A game or a bye has this name, and not only a list of entrants.
    std::uint16_t birth_year = 0;
    std::string_view label;        ///< Tells this participant from a namesake.
    Index lower_rated = no_index;  ///< A namesake in this event, who has the games with a rating below `boundary`.
    std::uint16_t boundary = 0;
    std::vector<Index> others;
    std::vector<Index> tables;
    std::vector<Index> sources;
    std::vector<Index> candidates;
  };

  void list_members(const EventGroup& event);
  void part_namesakes(const EventGroup& event);

  const Context& context_;
  bool only_entrants_;
  std::vector<Member> members_;
  absl::flat_hash_map<Index, Index> places_;
  std::vector<PlayerLink> joins_;
  std::vector<PlayerLink> doubts_;
  std::vector<PlayerLink> namesakes_;
};

/// Joins the roster's names. It is a step of making a `Roster`, kept in a file of its own.
void join_names(const Context& context, const EventGroup& event, Roster& roster);

/// The label of the lower rated of two people with one name.
inline constexpr std::string_view lower_rated_label = "lower rated";

}  // namespace walkover::match
