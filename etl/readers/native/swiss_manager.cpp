#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "input/encoding.hpp"
#include "input/little_endian.hpp"
#include "model/date.hpp"
#include "model/error.hpp"
#include "readers/native/paired_event.hpp"

// Swiss-Manager's file is a row of parts, each of which starts with a byte that names it and the bytes FF 89 44. Its
// maker does not publish the layout. So nothing is read unless the parts have exactly the sizes that the file's own
// counts of rounds, players and pairings call for.

namespace walkover {
namespace {

constexpr std::string_view part_sign = "\xFF\x89\x44";

enum class ManagerPart : std::uint8_t {
  settings = 0x95,
  rounds = 0xA3,
  players = 0xA5,
  pairings = 0xB3,
  teams = 0xB5,
  end = 0xE3,
};

/// A record is some texts and then some numbers. `empty_bytes` is its size when every text is empty.
struct RecordShape {
  std::size_t most_texts = 0;
  std::size_t empty_bytes = 0;
};

constexpr RecordShape round_shape{16, 108};
constexpr RecordShape player_shape{33, 170};
constexpr RecordShape team_shape{27, 106};

struct ManagerRecord {
  std::vector<std::string_view> texts;  ///< In UTF-16.
  std::string_view bytes;               ///< All of it.

  std::string text(std::size_t index) const {
    return index < texts.size() ? Cell(decode(texts[index], Encoding{"UTF-16LE"}).text).text : "";
  }
  /// Texts differ in length, so a number's place is counted back from the record's end.
  std::size_t number(std::size_t from_end, std::size_t size) const {
    return little_endian(bytes, bytes.size() - from_end, size);
  }
};

[[noreturn]] void refuse_manager_file(std::string_view cause) {
  throw BadFile("swiss_manager_file",
                fmt::format("is Swiss-Manager's own file, but {}; export the FIDE data (TRF) or a crosstable", cause));
}

std::optional<std::string_view> find_part(std::string_view file, ManagerPart part) {
  const std::size_t start = file.find(static_cast<char>(part) + std::string(part_sign));
  if (start == std::string_view::npos) {
    return std::nullopt;
  }
  file.remove_prefix(start + 1 + part_sign.size());
  return file.substr(0, std::min(file.find(part_sign, 1) - 1, file.size()));
}

/// Takes a record off the bytes. A text is its number of characters, in two bytes, and then the characters.
std::optional<ManagerRecord> take_record(std::string_view& bytes, std::size_t texts, std::size_t empty_bytes) {
  ManagerRecord record;
  std::size_t place = 0;
  std::size_t size = empty_bytes;
  while (record.texts.size() < texts && size <= bytes.size()) {
    const std::size_t length = 2 * little_endian(bytes, place, 2);
    record.texts.push_back(bytes.substr(place + 2, length));
    place += 2 + length;
    size += length;
  }
  if (size > bytes.size()) {
    return std::nullopt;
  }
  record.bytes = bytes.substr(0, size);
  bytes.remove_prefix(size);
  return record;
}

/// An empty text looks like the number 0, so the real files do not show exactly where the texts end. The largest
/// number of texts with which the records fill their part is taken.
std::vector<ManagerRecord> read_records(std::string_view file, ManagerPart part, std::size_t count, RecordShape shape) {
  const std::string_view all = find_part(file, part).value_or("");
  for (std::size_t texts = shape.most_texts; texts > 0; --texts) {
    std::vector<ManagerRecord> records;
    std::string_view rest = all;
    while (auto record = records.size() < count ? take_record(rest, texts, shape.empty_bytes) : std::nullopt) {
      records.push_back(std::move(*record));
    }
    if (records.size() == count && rest.empty()) {
      return records;
    }
  }
  refuse_manager_file("is damaged, or of a version whose layout is not known");
}

/// A day is kept as the number 20260301.
std::string manager_date(std::size_t number) {
  return Date::from_parts(static_cast<int>(number / 10'000), static_cast<int>(number / 100 % 100),
                          static_cast<int>(number % 100))
      .text();
}

void add_manager_captions(std::string_view file, std::string_view settings, ConvertedFile& event) {
  constexpr std::size_t first_text = 0x6C;
  enum Text : std::uint8_t { name = 0, subtitle = 1, venue = 5, town = 10, time_control = 14, arbiter = 21, count };
  std::string_view rest = file.substr(std::min(first_text, file.size()));
  const auto texts = take_record(rest, count, std::size_t{2} * count);
  if (!texts) {
    refuse_manager_file("is damaged, or of a version whose layout is not known");
  }
  event.caption("Event", Cell(texts->text(name) + " " + texts->text(subtitle)).text);
  event.caption("Site", texts->text(texts->text(town).empty() ? venue : town));
  event.caption("Time control", texts->text(time_control));
  event.caption("Arbiter", texts->text(arbiter));
  event.caption("Start date", manager_date(little_endian(settings, 0x47, 4)));
  event.caption("End date", manager_date(little_endian(settings, 0x4B, 4)));
  event.caption("Number of rounds", std::to_string(little_endian(settings, 0, 2)));
}

PairedPlayer manager_player(const ManagerRecord& record, std::span<const ManagerRecord> teams) {
  const auto figure = [&record](std::size_t from_end, std::size_t size) {
    return record.number(from_end, size) == 0 ? "" : std::to_string(record.number(from_end, size));
  };
  const std::size_t team = record.number(82, 2);
  return {.name = surname_first(record.text(0), record.text(1)),
          .title = record.text(4),
          .fide_id = figure(86, 4),
          .fide_rating = figure(102, 2),
          .national_rating = figure(100, 2),
          .federation = record.text(10),
          .team = team != 0 && team <= teams.size() ? teams[team - 1].text(0) : record.text(9),
          .born = manager_date(record.number(96, 4)),
          .local_id = record.text(5)};
}

PairedSide manager_side(std::size_t number) {
  constexpr std::size_t bye = 0xFFFF;
  constexpr std::size_t not_paired = 0xFFFE;
  return number == bye ? PairedSide{0, "bye"} : number == not_paired ? PairedSide{0, "not paired"} : PairedSide{number};
}

/// The pairings of all rounds follow each other, and each round's record says how many are its own.
std::vector<PairedGame> manager_games(std::string_view pairings, std::span<const ManagerRecord> rounds) {
  constexpr std::size_t pairing_bytes = 21;
  std::vector<PairedGame> games;
  std::uint32_t line = 0;
  for (std::size_t round = 0; round < rounds.size(); ++round) {
    const std::size_t count = rounds[round].number(70, 2);
    const std::size_t matches = rounds[round].number(68, 2);
    const std::size_t boards = matches == 0 ? count : count % matches == 0 ? count / matches : 0;
    const std::string date = manager_date(rounds[round].number(76, 4));
    if (count * pairing_bytes > pairings.size()) {
      refuse_manager_file("has fewer pairings than its rounds call for");
    }
    for (std::size_t index = 0; index < count; ++index, pairings.remove_prefix(pairing_bytes)) {
      const PairedSide white = manager_side(little_endian(pairings, 0, 2));
      const PairedSide black = manager_side(little_endian(pairings, 2, 2));
      const std::size_t code = little_endian(pairings, 4, 2);
      const bool paired = white.number != 0 && black.number != 0;
      ++line;
      // An absence is entered ahead for the rounds to come, and has no score until its round is played.
      if (paired || code != 0) {
        const bool at_board = boards != 0 && white.word.empty() && black.word.empty();
        games.push_back(
            {round + 1, date, at_board ? index % boards + 1 : 0, white, black, fmt::format("code {}", code), line});
      }
    }
  }
  if (!pairings.empty()) {
    refuse_manager_file("has more pairings than its rounds call for");
  }
  return games;
}

}  // namespace

bool is_swiss_manager(std::string_view head) {
  return head.starts_with('\x93') && head.substr(1).starts_with(part_sign);
}

ConvertedFile convert_swiss_manager(std::string_view bytes) {
  const auto settings = find_part(bytes, ManagerPart::settings);
  if (!settings || !find_part(bytes, ManagerPart::end)) {
    refuse_manager_file("is cut short");
  }
  const auto rounds = read_records(bytes, ManagerPart::rounds, little_endian(*settings, 0, 2), round_shape);
  const bool has_teams = !find_part(bytes, ManagerPart::teams).value_or("").empty();
  const auto teams =
      read_records(bytes, ManagerPart::teams, has_teams ? little_endian(*settings, 0x2F, 2) : 0, team_shape);
  std::vector<PairedPlayer> players;
  for (const auto& record :
       read_records(bytes, ManagerPart::players, little_endian(*settings, 0x13, 2), player_shape)) {
    players.push_back(manager_player(record, teams));
  }

  ConvertedFile event{"swiss-manager"};
  add_manager_captions(bytes, *settings, event);
  // 0 is a Swiss, 1 a round robin, 2 a round robin of teams and 3 a Swiss of teams.
  event.caption("System", has_teams ? "Teams" : little_endian(*settings, 0x0B, 1) == 1 ? "Round robin" : "");
  add_paired_event(players, manager_games(find_part(bytes, ManagerPart::pairings).value_or(""), rounds), event);
  return event;
}

}  // namespace walkover
