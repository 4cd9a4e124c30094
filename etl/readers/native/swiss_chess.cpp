#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "input/encoding.hpp"
#include "input/little_endian.hpp"
#include "input/text.hpp"
#include "model/date.hpp"
#include "model/error.hpp"
#include "readers/native/paired_event.hpp"

// A Swiss-Chess file has a header of fixed size; then a record for each player and round, and for each team and round;
// then a card for each player and each team. It has no signature, so it is known by a plausible header, and is read
// only if its size is exactly what that header calls for.

namespace walkover {
namespace {

constexpr std::size_t round_record_bytes = 19;

struct SwtVersion {
  std::size_t header_bytes = 0;
  std::size_t card_bytes = 0;
  std::size_t fide_id_place = 0;  ///< On a player's card.
  std::size_t fide_id_bytes = 0;
};

constexpr SwtVersion since_version_8{13'384, 655, 324, 12};
constexpr SwtVersion before_version_8{3'894, 292, 139, 8};

struct SwtHeader {
  explicit SwtHeader(std::string_view bytes)
      : rounds(little_endian(bytes, 1, 2)),
        current_round(little_endian(bytes, 3, 2)),
        players(little_endian(bytes, 7, 2)),
        system(little_endian(bytes, 596, 1)),
        games_per_round(little_endian(bytes, 597, 1)),
        cycles(std::max({little_endian(bytes, 599, 1), little_endian(bytes, 600, 1), std::size_t{1}})),
        of_teams(little_endian(bytes, 606, 1) != 0),
        version(little_endian(bytes, 609, 2)),
        teams(little_endian(bytes, 1332, 2)) {}

  std::size_t rounds;  ///< Of one cycle.
  std::size_t current_round;
  std::size_t players;
  std::size_t system;  ///< 0 is a Swiss; 1 a round robin, which was 255 before version 8.
  std::size_t games_per_round;
  std::size_t cycles;
  bool of_teams;
  std::size_t version;  ///< 883 for 8.83.
  std::size_t teams;
};

[[noreturn]] void refuse_swt(std::string_view cause) {
  throw BadFile("swiss_chess_file",
                fmt::format("is Swiss-Chess's own file, but {}; export the FIDE data (TRF) or a crosstable", cause));
}

/// What the file says of one player in one round.
struct SwtRound {
  explicit SwtRound(std::string_view record)
      : colour(little_endian(record, 8, 1)),
        opponent(little_endian(record, 9, 2)),
        scores(little_endian(record, 11, 1)),
        table(little_endian(record, 13, 2)),
        status(little_endian(record, 15, 1)),
        board(little_endian(record, 18, 1)) {}

  bool has_white() const { return colour == 1 || colour == 2; }
  bool has_black() const { return colour == 3 || colour == 4; }
  /// The two bits above these have the score of the player's team.
  std::string_view score() const {
    static constexpr std::string_view words[] = {"none", "0", "½", "1"};
    return words[scores & 3U];
  }

  /// The score, followed by a word if the game was not simply played. Some versions write the status twice, as 0x22.
  std::string code() const {
    const std::size_t kind = status >> 4U == (status & 15U) ? status & 15U : status;
    if (kind == 2 || (kind == 0 && (colour == 2 || colour == 4))) {
      return fmt::format("{} forfeit", score());
    }
    return kind == 0 ? std::string(score()) : kind == 1 ? "adjourned" : fmt::format("{} status {}", score(), status);
  }

  std::size_t colour;  ///< 1 is White and 3 Black; 2 and 4 are the same in a game that was not played.
  std::size_t opponent;
  std::size_t scores;
  std::size_t table;
  std::size_t status;
  std::size_t board;
};

class SwtReader {
 public:
  SwtReader(std::string_view bytes, std::string_view encoding)
      : bytes_(bytes), header_(bytes), encoding_{encoding.empty() ? "windows-1252" : std::string(encoding)} {
    // A file that an old version made may name a version that does not go with its layout.
    const bool old = header_.version < 800;
    if (!take_layout(old ? before_version_8 : since_version_8) &&
        !take_layout(old ? since_version_8 : before_version_8)) {
      refuse_swt("is cut short, or of a version whose layout is not known");
    }
  }

  ConvertedFile read() {
    ConvertedFile event{"swiss-chess-native"};
    add_captions(event);
    const std::vector<PairedPlayer> players = read_players();
    std::vector<PairedGame> games;
    for (std::size_t round = 0; round < rounds_; ++round) {
      for (std::size_t card = 0; card < header_.players; ++card) {
        add_game(card, round, games);
      }
    }
    add_paired_event(players, games, event);
    return event;
  }

 private:
  /// Works out from the file's size how many rounds it has room for. That is none before the first is paired.
  bool take_layout(const SwtVersion& version) {
    const std::size_t cards = (header_.players + header_.teams) * version.card_bytes;
    const std::size_t a_round = (header_.players + (header_.of_teams ? header_.teams : 0)) * round_record_bytes;
    if (bytes_.size() < version.header_bytes + cards) {
      return false;
    }
    const std::size_t records = bytes_.size() - version.header_bytes - cards;
    version_ = version;
    rounds_ = a_round == 0 ? 0 : records / a_round;
    // Some files keep room for one more round.
    const bool expected = rounds_ == 0 ? header_.current_round == 0
                                       : rounds_ >= header_.rounds && rounds_ <= header_.rounds * header_.cycles + 1;
    return expected && rounds_ * a_round == records;
  }

  /// A text ends at a zero byte. What follows that is left over from an earlier text.
  std::string text(std::string_view from, std::size_t place, std::size_t size) const {
    const std::string_view field = from.substr(place, size);
    return Cell(decode(field.substr(0, field.find('\0')), encoding_).text).text;
  }

  /// The players' cards come first, and then the teams'.
  std::string_view card_at(std::size_t index) const {
    return bytes_.substr(bytes_.size() - (header_.players + header_.teams - index) * version_.card_bytes,
                         version_.card_bytes);
  }

  static std::size_t id_of(std::string_view card) { return little_endian(card, 217, 2); }

  SwtRound round_of(std::size_t card, std::size_t round) const {
    return SwtRound(bytes_.substr(version_.header_bytes + (card * rounds_ + round) * round_record_bytes));
  }

  void add_captions(ConvertedFile& event) const {
    const std::string name = text(bytes_, 790, 40);
    event.caption("Event", name.empty() ? Cell(text(bytes_, 245, 60) + " " + text(bytes_, 376, 60)).text : name);
    event.caption("Site", text(bytes_, 831, 40));
    event.caption("Arbiter", text(bytes_, 872, 60));
    event.caption("Start date", text(bytes_, 1055, 20));
    event.caption("End date", text(bytes_, 1076, 20));
    event.caption("Time control", text(bytes_, 1097, 20));
    event.caption("System", header_.of_teams                               ? "Teams"
                            : header_.system == 1 || header_.system == 255 ? "Round robin"
                                                                           : "");
  }

  /// The program evens out an odd field with a player who stands for the bye, and who gets no number here.
  std::vector<PairedPlayer> read_players() {
    std::vector<PairedPlayer> players;
    for (std::size_t index = 0; index < header_.players; ++index) {
      const std::string_view card = card_at(index);
      if (!card_by_id_.emplace(id_of(card), index).second || id_of(card) == 0) {
        refuse_swt("is damaged: its players do not each have a number of their own");
      }
      const std::string name = text(card, 0, 32);
      if (card[189] == 'f' || fold(name) == "spielfrei") {
        sides_.push_back({0, "bye"});
        continue;
      }
      const std::size_t comma = std::min(name.find(','), name.size());
      const std::string club = text(card, 153, 5);
      players.push_back({.name = surname_first(name.substr(0, comma), name.substr(std::min(comma + 1, name.size()))),
                         .title = text(card, 66, 3),
                         .fide_id = text(card, version_.fide_id_place, version_.fide_id_bytes),
                         .fide_rating = text(card, 70, 4),
                         .national_rating = text(card, 75, 4),
                         .federation = text(card, 105, 3),
                         .team = team_of(card),
                         .born = text(card, 128, 10),
                         .local_id = club.empty() ? "" : club + "-" + text(card, 159, 4)});
      sides_.push_back({players.size()});
    }
    return players;
  }

  std::string team_of(std::string_view card) const {
    const std::size_t team = little_endian(card, 201, 2);
    const bool listed = header_.of_teams && team != 0 && team <= header_.teams;
    return listed ? text(card_at(header_.players + team - 1), 0, 32) : text(card, 33, 32);
  }

  /// Since version 8 the header has a day for each of the first 40 rounds, counted as in a spreadsheet.
  std::string date_of(std::size_t round) const {
    constexpr int day_zero = -25'569;
    const bool has_dates = version_.header_bytes == since_version_8.header_bytes && round < 40;
    const std::size_t day = has_dates ? little_endian(bytes_, 11'457 + 4 * round, 2) : 0;
    return day == 0 ? "" : Date::from_day(day_zero + static_cast<int>(day)).text();
  }

  /// Each game is in the file twice, once for each player. It is added from White's record, with both players' codes.
  void add_game(std::size_t card, std::size_t round, std::vector<PairedGame>& games) const {
    const SwtRound own = round_of(card, round);
    if (sides_[card].number == 0 || (own.opponent == 0 && own.score() == "none")) {
      return;
    }
    if (header_.games_per_round > 1 || own.scores > 15) {
      refuse_swt("has two games a round, which it does not keep apart");
    }
    PairedGame game{.round = round + 1,
                    .date = date_of(round),
                    .white = sides_[card],
                    .line = static_cast<std::uint32_t>(card * rounds_ + round + 1)};
    const auto other_card = card_by_id_.find(own.opponent);
    if (other_card == card_by_id_.end()) {
      game.black.number = own.opponent == 0 ? 0 : SIZE_MAX;
    } else {
      game.black = sides_[other_card->second];
    }
    if (game.black.number == 0 || other_card == card_by_id_.end()) {
      // In a match, a point with no opponent is the other team's empty board.
      const bool empty_board = header_.of_teams && game.black.word.empty() && own.score() != "½";
      game.result = !empty_board ? own.score() : own.score() == "1" ? "+" : "-";
      if (own.score() != "none") {
        games.push_back(std::move(game));
      }
      return;
    }
    const SwtRound other = round_of(other_card->second, round);
    const bool mirrored = other.opponent == id_of(card_at(card)) && other_card->second != card &&
                          (own.has_white() ? other.has_black() : own.has_black() && other.has_white());
    if (!mirrored || own.has_white()) {
      game.board = header_.of_teams ? own.board : own.table;
      game.result = fmt::format("{} : {}", own.code(), mirrored ? other.code() : "not paired so");
      games.push_back(std::move(game));
    }
  }

  std::string_view bytes_;
  SwtHeader header_;
  Encoding encoding_;
  SwtVersion version_;
  std::size_t rounds_ = 0;
  std::map<std::size_t, std::size_t> card_by_id_;
  std::vector<PairedSide> sides_;  ///< By card.
};

}  // namespace

bool is_swiss_chess(std::string_view head) {
  constexpr std::size_t most_rounds = 255;
  constexpr std::size_t most_players = 5'000;
  // Any character of a text in UTF-16, whose zeros could pass the other tests, is a larger number.
  constexpr std::size_t most_games_per_round = 8;
  const SwtHeader header(head);
  const auto is_switch = [head](std::size_t place) { return head[place] == '\0' || head[place] == '\xFF'; };
  return head.size() >= before_version_8.header_bytes && is_switch(0) && is_switch(606) && header.rounds != 0 &&
         header.rounds <= most_rounds && header.current_round <= most_rounds && header.players <= most_players &&
         header.teams <= most_players && header.games_per_round <= most_games_per_round && header.version >= 500 &&
         header.version < 2'000;
}

ConvertedFile convert_swiss_chess(std::string_view bytes, std::string_view encoding) {
  return SwtReader(bytes, encoding).read();
}

}  // namespace walkover
