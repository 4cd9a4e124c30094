#include "readers/pgn/claims.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "input/text.hpp"
#include "readers/pgn/signs.hpp"

namespace walkover::pgn {
namespace {

constexpr std::uint32_t least_fide_id = 100'000;
constexpr std::uint32_t highest_rating = 5000;

template <typename Value>
void append_bytes(std::string& key, const Value& value) {
  key.append(reinterpret_cast<const char*>(&value), sizeof value);
}

void check_names(Record& record) {
  for (const Field field : {Field::event, Field::site, Field::section, Field::white, Field::black}) {
    if (const std::string_view name = record.value(field); name.size() > max_name_bytes) {
      record.fault = {"name_too_long", fmt::format("the {} tag '{}' is longer than {} bytes; shorten it",
                                                   name_of(field), excerpt(name), max_name_bytes)};
    }
  }
}

Mark against_bye(Mark mark) {
  switch (points_of(mark)) {
    case Points::one:
      return Mark::unplayed_win;
    case Points::half:
      return Mark::half_point_bye;
    case Points::zero:
      return Mark::not_paired;
    default:
      return Mark::bye;
  }
}

/// Whether the moves and the claim's result say all that the movetext does.
bool is_plain(const Record& record, const Claim& claim) {
  const Marks marks{claim.mark, claim.opponent_mark};
  return !record.annotated && record.markers.size() <= 1 &&
         (record.markers.empty() || standard_result(record.markers.front().text) == marks);
}

bool says_colours_unknown(const Record& record) {
  return std::ranges::any_of(record.tags,
                             [](const Tag& tag) { return tag.name == "ColoursKnown" && tag.value == "no"; });
}

}  // namespace

void ClaimWriter::add(Record& record, std::uint32_t line) {
  check_names(record);
  if (record.fault) {
    return;
  }
  const std::optional<Verdict> tagged = read_verdict_tags(record);
  Player player = read_player(record, Colour::white, tagged.has_value());
  Player opponent = read_player(record, Colour::black, tagged.has_value());
  // Whoever has made moves, or has a game's verdict, is somebody, whatever the name.
  const auto is_bye = [&](const Player& side) {
    return side.known->kind >= NameKind::bye && record.moves.size() < 2 && !tagged;
  };
  if (is_bye(player) && is_bye(opponent)) {
    record.fault = {"no_players", "both sides of the record are byes; name the player or remove the record"};
    return;
  }

  const Occasion occasion = read_occasion(record);
  const Play play = replayer_.replay(record);
  Outcome outcome = tagged ? outcome_of(*tagged) : outcomes_.read(record);
  if (is_bye(player)) {
    std::swap(player, opponent);
    std::swap(outcome.marks.white, outcome.marks.black);
  }
  Claim claim{.heading = heading_of(occasion),
              .player = person_of(player),
              .line = line,
              .round = occasion.round,
              .stamp = occasion.stamp,
              .date = occasion.date,
              .play = play,
              .board = occasion.board,
              .player_rating = player.rating,
              .mark = outcome.marks.white,
              .ending = outcome.ending,
              .cause = outcome.cause,
              .exported = outcome.exported,
              .marker_differs = outcome.marker_differs};
  if (is_bye(opponent)) {
    claim.mark = opponent.known->kind == NameKind::absentee ? as_forfeit(claim.mark) : against_bye(claim.mark);
  } else {
    claim.opponent = person_of(opponent);
    claim.opponent_rating = opponent.rating;
    claim.opponent_mark = outcome.marks.black;
    claim.colour = tagged && says_colours_unknown(record) ? Colour::unknown : Colour::white;
  }

  if (!record.stray.empty()) {
    record.advise("stray_text", fmt::format("'{}' stands among the moves but is none; correct it or put it in braces",
                                            excerpt(record.stray)));
  }
  keep_tags(record, occasion, claim);
  const bool plain = is_plain(record, claim) && replayer_.verbatim();
  const Index index = reading_.add(claim, {plain ? "" : record.movetext, tags_, replayer_.moves()});
  for (Finding& finding : record.findings) {
    finding.line = line;
    finding.claim = index;
    reading_.report(std::move(finding));
  }
}

ClaimWriter::Player ClaimWriter::read_player(const Record& record, Colour colour, bool exported) {
  const bool white = colour == Colour::white;
  const auto number = [&](Field field) { return whole_number(trim(record.value(field))).value_or(0); };
  const Field side = white ? Field::white : Field::black;
  Player player{.name = trim(record.value(side))};
  if (const std::uint32_t id = number(white ? Field::white_fide_id : Field::black_fide_id); id >= least_fide_id) {
    player.fide_id = id;
  }
  if (const std::uint32_t rating = number(white ? Field::white_elo : Field::black_elo); rating <= highest_rating) {
    player.rating = static_cast<std::uint16_t>(rating);
  }
  for (const Tag& tag : record.tags) {
    if (tag.field == Field::other && tag.name.starts_with(name_of(side))) {
      const std::string_view what = tag.name.substr(name_of(side).size());
      const std::string_view issuer = vocabulary_.id_issuer(what);
      const std::string_view id = trim(tag.value);
      if (!issuer.empty() && id.size() <= 20 && id.find_first_of("123456789") != std::string_view::npos) {
        player.national_id = fmt::format("{}:{}", issuer, id);
      }
      if (exported && tag.value.size() <= max_name_bytes) {
        player.name = what == "PlainName" ? trim(tag.value) : player.name;
        player.namesake = what == "Namesake" ? tag.value : player.namesake;
        player.national_id = what == "NationalId" ? std::string(id) : player.national_id;
      }
    }
  }
  key_.assign(player.name).append(1, '\0').append(player.national_id).append(1, '\0').append(player.namesake);
  append_bytes(key_, player.fide_id);
  const auto [place, is_new] = persons_.try_emplace(key_);
  player.known = &place->second;
  if (is_new && player.fide_id == 0 && player.national_id.empty()) {
    player.known->kind = vocabulary_.name_kind(player.name);
  }
  return player;
}

Index ClaimWriter::person_of(const Player& player) {
  if (player.known->index == no_index) {
    player.known->index = static_cast<Index>(reading_.persons.size());
    reading_.persons.push_back({.name = std::string(player.name),
                                .fide_id = player.fide_id,
                                .national_id = player.national_id,
                                .namesake = std::string(player.namesake),
                                .unknown = player.known->kind == NameKind::unknown});
  }
  return player.known->index;
}

Index ClaimWriter::heading_of(const Occasion& occasion) {
  if (last_heading_ != no_index) {
    const Heading& last = reading_.headings[last_heading_];
    if (last.first_day == occasion.date && last.name == occasion.event && last.site == occasion.site &&
        last.section == occasion.section) {
      return last_heading_;
    }
  }
  key_.assign(occasion.event).append(1, '\0').append(occasion.site).append(1, '\0').append(occasion.section);
  append_bytes(key_, occasion.date);
  const auto [place, is_new] = headings_.try_emplace(key_, static_cast<Index>(reading_.headings.size()));
  if (is_new) {
    reading_.headings.push_back({.origin = Origin::pgn,
                                 .name = std::string(occasion.event),
                                 .section = std::string(occasion.section),
                                 .site = std::string(occasion.site),
                                 .first_day = occasion.date,
                                 .last_day = occasion.date});
  }
  return last_heading_ = place->second;
}

void ClaimWriter::keep_tags(const Record& record, const Occasion& occasion, const Claim& claim) {
  tags_.clear();
  for (const Tag& tag : record.tags) {
    const bool given_back = tag.field <= Field::black_fide_id && record.find(tag.field) == &tag &&
                            tag.name == name_of(tag.field) &&
                            (tag.field <= Field::board ? gives_back(occasion, tag) : gives_back_pairing(claim, tag));
    if (!given_back) {
      tags_.append(tag.name).append(1, '\t').append(tag.value).append(1, '\n');
    }
  }
}

bool ClaimWriter::gives_back_pairing(const Claim& claim, const Tag& tag) const {
  if (claim.opponent == no_index) {
    return false;
  }
  const Person& white = reading_.persons[claim.player];
  const Person& black = reading_.persons[claim.opponent];
  switch (tag.field) {
    case Field::white:
      return tag.value == white.name;
    case Field::black:
      return tag.value == black.name;
    case Field::white_elo:
      return is_written_as(claim.player_rating, tag.value);
    case Field::black_elo:
      return is_written_as(claim.opponent_rating, tag.value);
    case Field::white_fide_id:
      return is_written_as(white.fide_id, tag.value);
    case Field::black_fide_id:
      return is_written_as(black.fide_id, tag.value);
    default:
      return standard_result(tag.value) == Marks{claim.mark, claim.opponent_mark};
  }
}

}  // namespace walkover::pgn
