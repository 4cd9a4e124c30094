#include "fuzz/invariants.hpp"

#include <fmt/core.h>
#include <unicode/utf8.h>

#include <stdexcept>

namespace walkover::fuzz {
namespace {

void require_message(std::string_view code, std::string_view message) {
  require(!code.empty() && code.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == std::string_view::npos,
          "a code is in snake_case");
  require(!message.empty(), "a code comes with a message");
  require_text(message, code);
}

void require_name(std::string_view name, std::string_view what) {
  require_text(name, what);
  require(name.size() <= max_name_bytes, fmt::format("{} fits an index", what));
}

void require_details(const Details& details) {
  for (const auto& [label, value] : details) {
    require_text(label, "a detail's label");
    require_text(value, "a detail");
  }
}

void require_heading(const Heading& heading) {
  require_name(heading.name, "an event's name");
  require_name(heading.section, "a section's name");
  require_name(heading.site, "a site");
  require_sound(heading.first_day);
  require_sound(heading.last_day);
  require_details(heading.details);
}

void require_entry(const Entry& entry, const Reading& reading) {
  require(entry.heading < reading.headings.size(), "an entry's heading is in range");
  require(entry.player_name < reading.player_names.size(), "an entry's player name is in range");
  for (const std::string* text : {&entry.federation, &entry.title, &entry.team}) {
    require_text(*text, "an entry");
  }
  require(entry.total.find_first_not_of("-0123456789.") == std::string::npos, "a total is a plain decimal");
  require_details(entry.details);
}

void require_claim(const Claim& claim, const Wording& wording, const Reading& reading) {
  require(claim.heading < reading.headings.size(), "a claim's heading is in range");
  require(claim.player < reading.player_names.size(), "a claim's player is in range");
  require(claim.opponent == no_index || claim.opponent < reading.player_names.size(), "a claim's opponent is in range");
  require(claim.play.plies <= claim.play.written_plies, "no more plies are legal than are written");
  require_sound(claim.date);
  require_text(wording.raw, "a claim's raw text");
  require_text(wording.tags, "a claim's tags");
  require_text(wording.moves, "a claim's moves");
  require(wording.tags.empty() || wording.tags.ends_with('\n'), "tags are whole lines");
}

}  // namespace

void require(bool holds, std::string_view promise) {
  if (!holds) {
    throw std::logic_error(fmt::format("it is not true that {}", promise));
  }
}

void require_text(std::string_view text, std::string_view what) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  for (std::size_t at = 0; at < text.size();) {
    UChar32 character = 0;
    U8_NEXT(bytes, at, text.size(), character);
    if (character <= 0) {
      require(false, fmt::format("{} is valid UTF-8 without NUL: {}", what, text));
    }
  }
}

void require_sound(const Date& date) {
  require(date == Date::from_parts(date.year, date.month, date.day), "a date is in the calendar");
}

void require_sound(const Finding& finding) {
  require_message(finding.code, finding.message);
}

void require_sound(const BadFile& fault) {
  require_message(fault.code(), fault.what());
}

void require_sound(const Reading& reading) {
  for (const Heading& heading : reading.headings) {
    require_heading(heading);
  }
  for (const PlayerName& player_name : reading.player_names) {
    require_name(player_name.name, "a player's name");
    require_name(player_name.national_id, "a national id");
    require_text(player_name.namesake, "what tells namesakes apart");
  }
  for (const Entry& entry : reading.entries) {
    require_entry(entry, reading);
  }
  require(reading.wordings.size() == reading.claims.size(), "each claim has a wording");
  for (std::size_t i = 0; i < reading.claims.size(); ++i) {
    require_claim(reading.claims[i], reading.wordings[i], reading);
  }
  for (const Finding& finding : reading.findings) {
    require_sound(finding);
    require(finding.claim == no_index || finding.claim < reading.claims.size(), "a finding's claim is in range");
    require(finding.claim == no_index || finding.severity != Severity::review || reading.claims[finding.claim].doubtful,
            "a claim under review is doubtful");
  }
  for (const Reject& reject : reading.rejects) {
    require_message(reject.code, reject.message);
    require(reject.line != 0 && !reject.bytes.empty(), "a reject keeps its place and its bytes");
  }
}

}  // namespace walkover::fuzz
