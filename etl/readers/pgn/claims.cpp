#include "readers/pgn/claims.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "input/limits.hpp"
#include "input/text.hpp"
#include "model/team_match.hpp"
#include "readers/entry_list.hpp"
#include "readers/pgn/name_tag.hpp"
#include "readers/pgn/tokens.hpp"

namespace walkover::pgn {
namespace {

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

/// True if the movetext can be rebuilt from the moves and the result, and so need not be stored.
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
  Side player = read_player(record, Colour::white, tagged.has_value());
  Side opponent = read_player(record, Colour::black, tagged.has_value());
  const EventTags event_tags = read_event_tags(record);
  const Play play = replayer_.replay(record);
  // A side named "Bye" is a real player if both sides moved, or if the record has an exported verdict.
  const bool unplayed = record.moves.size() < 2 && !tagged;
  const bool white_is_bye = unplayed && is_bye(player, record);
  const bool black_is_bye = unplayed && is_bye(opponent, record);
  const StatedMatch teams = white_is_bye || black_is_bye ? teams_of(record) : StatedMatch();
  if (white_is_bye && black_is_bye && !teams.names_both_teams()) {
    record.fault = {"no_players", "both sides of the record are byes; name the player or remove the record"};
    return;
  }

  Outcome outcome = tagged ? outcome_of(*tagged) : outcomes_.read(record);
  const bool from_black = white_is_bye && (!black_is_bye || points_of(outcome.marks.black) == Points::one);
  if (from_black) {
    std::swap(player, opponent);
    std::swap(outcome.marks.white, outcome.marks.black);
  }
  Claim claim{.heading = heading_of(event_tags),
              .line = line,
              .round = event_tags.round,
              .game_tag = event_tags.game_tag,
              .date = event_tags.date,
              .play = play,
              .board = event_tags.board,
              .player_rating = player.rating,
              .mark = outcome.marks.white,
              .ending = outcome.ending,
              .cause = outcome.cause,
              .category = read_category(record, tagged.has_value()),
              .exported = outcome.exported,
              .marker_differs = outcome.marker_differs,
              .date_is_utc = event_tags.date_is_utc};
  if (white_is_bye || black_is_bye) {
    // In a match, a missing player is an empty board. One that both teams left empty is kept under an unknown name.
    const bool forfeit = opponent.known->kind == NameKind::absentee || teams.names_both_teams();
    claim.player = player_name_of(white_is_bye && black_is_bye ? Side{known_name("?", 0, "", "")} : player);
    claim.mark = forfeit ? as_forfeit(claim.mark) : against_bye(claim.mark);
  } else {
    if (!tagged) {
      hold_placeholder(player, opponent, claim, record);
      hold_placeholder(opponent, player, claim, record);
    }
    claim.player = player_name_of(player);
    claim.opponent = player_name_of(opponent);
    claim.opponent_rating = opponent.rating;
    claim.opponent_mark = outcome.marks.black;
    claim.colour = tagged && says_colours_unknown(record) ? Colour::unknown : Colour::white;
  }

  if (!record.stray.empty()) {
    record.advise("stray_text", fmt::format("'{}' stands among the moves but is none; correct it or put it in braces",
                                            excerpt(record.stray)));
  }
  keep_tags(record, event_tags, claim);
  if (white_is_bye || black_is_bye) {
    tags_ += tags_of(from_black ? reversed(teams) : teams);
  }
  const bool plain = is_plain(record, claim) && replayer_.verbatim();
  const Index index = reading_.add(claim, {plain ? "" : record.movetext, tags_, replayer_.moves()});
  for (Finding& finding : record.findings) {
    finding.line = line;
    finding.claim = index;
    reading_.report(std::move(finding));
  }
}

ClaimWriter::Side ClaimWriter::read_player(Record& record, Colour colour, bool exported) {
  const bool white = colour == Colour::white;

  const Field side = white ? Field::white : Field::black;
  std::string_view name = trim(record.value(side));
  std::string_view namesake;
  std::string national_id;
  const std::string_view written_id = trim(record.value(white ? Field::white_fide_id : Field::black_fide_id));
  const std::uint32_t id = whole_number(written_id).value_or(0);
  const std::uint32_t fide_id = id >= least_fide_id ? id : 0;
  if (fide_id == 0 && !written_id.empty()) {
    if (auto finding = invalid_fide_id(written_id, 0); finding && reported_ids_.emplace(written_id).second) {
      record.findings.push_back(std::move(*finding));
    }
  }
  std::uint32_t rating = whole_number(trim(record.value(white ? Field::white_elo : Field::black_elo))).value_or(0);
  if (may_have_title_or_rating(name) && !exported) {
    const NameAndRating shortened = without_title_and_rating({name, rating}, vocabulary_);
    report_shortened_name(record, name, shortened.name);
    name = shortened.name;
    rating = shortened.rating;
  }
  for (const Tag& tag : record.tags) {
    if (tag.field == Field::other && tag.name.starts_with(name_of(side))) {
      const std::string_view what = tag.name.substr(name_of(side).size());
      const std::string_view value = trim(tag.value);
      if (value.size() <= limits::id_bytes && value.find_first_of("123456789") != std::string_view::npos) {
        const std::string_view issuer = vocabulary_.id_issuer(what);
        national_id = issuer.empty() ? national_id : fmt::format("{}:{}", issuer, value);
      }
      if (exported && tag.value.size() <= max_name_bytes) {
        name = what == "PlainName" ? value : name;
        namesake = what == "Namesake" ? tag.value : namesake;
        national_id = what == "NationalId" ? std::string(value) : national_id;
      }
    }
  }
  return {known_name(name, fide_id, std::move(national_id), namesake),
          static_cast<std::uint16_t>(rating <= limits::highest_rating ? rating : 0)};
}

ClaimWriter::KnownName* ClaimWriter::known_name(std::string_view name, std::uint32_t fide_id, std::string national_id,
                                                std::string_view namesake) {
  auto known = known_names_.find({name, fide_id, national_id, namesake});
  if (known == known_names_.end()) {
    PlayerName player_name{std::string(name), fide_id, std::move(national_id), std::string(namesake)};
    const NameKind kind = vocabulary_.player_kind(player_name);
    player_name.unknown = kind == NameKind::unknown && fide_id == 0 && player_name.national_id.empty();
    player_names_.push_back({std::move(player_name), kind});
    const PlayerName& added = player_names_.back().player_name;
    known =
        known_names_.try_emplace({added.name, fide_id, added.national_id, added.namesake}, &player_names_.back()).first;
  }
  return known->second;
}

/// Makes a separate player of a side that is named like "New Player", and holds the game.
void ClaimWriter::hold_placeholder(Side& side, const Side& other, const Claim& claim, Record& record) {
  const PlayerName& name = side.known->player_name;
  if (side.known->kind == NameKind::placeholder && name.fide_id == 0 && name.national_id.empty()) {
    if (claim.mark != Mark::pending && claim.mark != as_forfeit(claim.mark)) {
      record.findings.push_back(unnamed_player(name.name, 0));
    }
    side.known = known_name(name.name, 0, "", placeholder_label(other.known->player_name.name, claim));
  }
}

/// White's team and Black's. One that is named like a bye is none.
StatedMatch ClaimWriter::teams_of(const Record& record) const {
  const auto team = [&](std::string_view tag_name) {
    const auto tag = std::ranges::find(record.tags, tag_name, &Tag::name);
    return tag == record.tags.end() || vocabulary_.name_kind(tag->value) != NameKind::person ? ""
                                                                                             : std::string(tag->value);
  };
  return {{team("WhiteTeam")}, {team("BlackTeam")}};
}

/// Whether a side of a record without play stands for no player. Some programs write "?" and the Termination "bye".
bool ClaimWriter::is_bye(const Side& side, const Record& record) const {
  const bool registered = side.known->player_name.fide_id != 0 && side.rating != 0;
  return (side.known->kind >= NameKind::bye && !registered) ||
         (side.known->player_name.unknown && vocabulary_.name_kind(record.value(Field::termination)) == NameKind::bye);
}

void ClaimWriter::report_shortened_name(Record& record, std::string_view written, std::string_view name) {
  if (written.size() != name.size() && reported_names_.emplace(name).second) {
    record.advise("title_or_rating_in_name",
                  fmt::format("'{}' is read as '{}'; put a title or a rating in a tag of its own", excerpt(written),
                              excerpt(name)));
  }
}

Category ClaimWriter::read_category(const Record& record, bool exported) {
  if (exported) {
    const auto tag = std::ranges::find(record.tags, "GameCategory", &Tag::name);
    if (const auto stated = tag == record.tags.end() ? std::nullopt : from_word<Category>(tag->value)) {
      return *stated;
    }
  }
  for (const Tag& tag : record.tags) {
    categories_.add(tag.name, tag.value);
  }
  return categories_.finish();
}

Index ClaimWriter::player_name_of(const Side& player) {
  if (player.known->index == no_index) {
    player.known->index = static_cast<Index>(reading_.player_names.size());
    reading_.player_names.push_back(player.known->player_name);
  }
  return player.known->index;
}

Index ClaimWriter::heading_of(const EventTags& event_tags) {
  const auto fits = [&](Index place) {
    const Heading& heading = reading_.headings[place];
    return heading.first_day == event_tags.date && heading.name == event_tags.event &&
           heading.site == event_tags.site && heading.section == event_tags.section;
  };
  if (last_heading_ != no_index && fits(last_heading_)) {
    return last_heading_;
  }
  const Date day = event_tags.date;
  heading_key_.assign(event_tags.event)
      .append(1, '\t')
      .append(event_tags.site)
      .append(1, '\t')
      .append(event_tags.section);
  heading_key_.append(1, '\t').append(std::to_string(day.key()));
  const auto [place, added] = headings_.try_emplace(heading_key_, static_cast<Index>(reading_.headings.size()));
  last_heading_ = place->second;
  if (added) {
    reading_.headings.push_back({.origin = Origin::pgn,
                                 .name = std::string(event_tags.event),
                                 .section = std::string(event_tags.section),
                                 .site = std::string(event_tags.site),
                                 .first_day = day,
                                 .last_day = day});
  }
  return last_heading_;
}

void ClaimWriter::keep_tags(const Record& record, const EventTags& event_tags, const Claim& claim) {
  tags_.clear();
  for (const Tag& tag : record.tags) {
    const bool rebuilt =
        tag.field <= Field::black_fide_id && record.find(tag.field) == &tag && tag.name == name_of(tag.field) &&
        (tag.field <= Field::board ? can_rebuild(event_tags, tag) : can_rebuild_pairing_tag(claim, tag));
    if (!rebuilt) {
      tags_.append(tag.name).append(1, '\t').append(tag.value).append(1, '\n');
    }
  }
}

bool ClaimWriter::can_rebuild_pairing_tag(const Claim& claim, const Tag& tag) const {
  if (claim.opponent == no_index) {
    return false;
  }
  const PlayerName& white = reading_.player_names[claim.player];
  const PlayerName& black = reading_.player_names[claim.opponent];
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
