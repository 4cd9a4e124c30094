// One generated event is written in each format, and every reader must give back its games.
#include <fmt/format.h>

#include <numeric>
#include <set>

#include "fuzz/checked_reading.hpp"
#include "property.hpp"
#include "support/files.hpp"
#include "table/table_sample.hpp"

namespace walkover {
namespace {

/// How the formats write one player's result.
struct Spelling {
  Mark mark;
  char trf;
  std::string_view chess_results;
  char us_chess;
  std::string_view json;
  std::string_view list;
  std::string_view ecf;
  std::string_view swiss_perfect;
};

/// Ordered so that the opponent's result is at the same distance from the other end.
constexpr Spelling spellings[] = {
    {Mark::win, '1', "1", 'W', "Win", "1-0", "10", "2|0|1|1"},
    {Mark::forfeit_win, '+', "+", 'X', "WinForfeit", "+/-", "1d", "2|0|35|35"},
    {Mark::draw, '=', "½", 'D', "Draw", "1/2-1/2", "55", "1|1|1|1"},
    {Mark::forfeit_loss, '-', "-", 'F', "Forfeit", "-/+", "d1", "0|2|34|34"},
    {Mark::loss, '0', "0", 'L', "Loss", "0-1", "01", "0|2|1|1"},
};

const std::vector<std::string> names = {"Alder", "Birch", "Çedar", "Damson", "Elmström", "Fir", "Gorse", "Hazel"};

/// One player's round.
struct Seat {
  std::size_t player = 0;
  std::size_t round = 0;
  std::size_t opponent = 0;
  bool white = false;
  const Spelling* result = nullptr;
};

/// By player and round.
using Event = std::vector<std::vector<Seat>>;

Event any_event() {
  Event event(4 + 2 * any_below(3));
  std::vector<std::size_t> order(event.size());
  std::iota(order.begin(), order.end(), 0);
  for (std::size_t round = 0, rounds = 1 + any_below(4); round < rounds; ++round) {
    for (std::size_t i = 1; i < order.size(); ++i) {
      std::swap(order[i], order[any_below(i + 1)]);
    }
    for (std::size_t i = 0; i < order.size(); i += 2) {
      const std::size_t result = any_below(std::size(spellings));
      event[order[i]].push_back({order[i], round, order[i + 1], true, &spellings[result]});
      event[order[i + 1]].push_back(
          {order[i + 1], round, order[i], false, &spellings[std::size(spellings) - 1 - result]});
    }
  }
  return event;
}

template <typename Write>
std::string each_player(const Event& event, Write write) {
  std::string text;
  for (std::size_t player = 0; player < event.size(); ++player) {
    text += write(player);
  }
  return text;
}

std::string each_round(const Event& event, std::size_t player, const std::function<std::string(const Seat&)>& write) {
  std::string text;
  for (const Seat& seat : event[player]) {
    text += write(seat);
  }
  return text;
}

std::string each_game(const Event& event, const std::function<std::string(const Seat&)>& write) {
  return each_player(event, [&](std::size_t player) {
    return each_round(event, player, [&](const Seat& seat) { return seat.white ? write(seat) : ""; });
  });
}

/// Lines with bars between the cells, in any container of tables.
fuzz::Files in_any_container(const std::string& lines) {
  std::string aligned;
  std::string sheet = "<worksheet>";
  for (const std::string_view line : fuzz::split(lines, "\n")) {
    sheet += "<row>";
    for (const std::string_view cell : fuzz::split(line, "|")) {
      aligned += fmt::format("{:12}", cell);
      sheet += fmt::format("<c t=\"str\"><v>{}</v></c>", cell);
    }
    aligned += '\n';
    sheet += "</row>";
  }
  const std::string separator = any_of({";", ",", "\t", " | "});
  const std::string line_end = any_of({"\n", "\r\n", "\r"});
  return {{"table", any_of({with(with(lines, "|", separator), "\n", line_end), aligned, html_table(lines),
                            fuzz::workbook(sheet + "</worksheet>"), fuzz::dbase(lines)})}};
}

fuzz::Files as_crosstable(const Event& event) {
  const auto label = [](const Seat& seat) { return fmt::format("|{}.Rd", seat.round + 1); };
  const auto cell = [](const Seat& seat) {
    return fmt::format("|{}{}{}", seat.opponent + 1, seat.white ? 'w' : 'b', seat.result->chess_results);
  };
  return in_any_container("No.|Name|Rtg" + each_round(event, 0, label) + each_player(event, [&](std::size_t player) {
                            return fmt::format("\n{}|{}|1500{}", player + 1, names[player],
                                               each_round(event, player, cell));
                          }));
}

fuzz::Files as_list(const Event& event) {
  return in_any_container("Round|White|Black|Result" + each_game(event, [](const Seat& seat) {
                            return fmt::format("\n{}|{}|{}|{}", seat.round + 1, names[seat.player],
                                               names[seat.opponent], seat.result->list);
                          }));
}

fuzz::Files as_pgn(const Event& event) {
  return {{"games", each_game(event, [](const Seat& seat) {
             return pgn({{names[seat.player], names[seat.opponent], std::string(seat.result->list),
                          std::to_string(seat.round + 1), ""}});
           })}};
}

fuzz::Files as_trf(const Event& event) {
  std::vector<TrfRow> rows;
  rows.reserve(event.size());
  for (std::size_t player = 0; player < event.size(); ++player) {
    rows.push_back({names[player], each_round(event, player, [](const Seat& seat) {
                      return fmt::format("{}{} {} {}", seat.round == 0 ? "" : " | ", seat.opponent + 1,
                                         seat.white ? 'w' : 'b', seat.result->trf);
                    })});
  }
  return {{"report", trf(rows)}};
}

fuzz::Files as_ecf(const Event& event) {
  const auto player = [](std::size_t i) { return fmt::format("#PIN={}#NAME={}\n", i + 1, names[i]); };
  const auto game = [](const Seat& seat) {
    return fmt::format("#PIN1={}#PIN2={}#SCORE={}#COLOUR=W#ROUND={}\n", seat.player + 1, seat.opponent + 1,
                       seat.result->ecf, seat.round + 1);
  };
  return {{"results", "#EVENT DETAILS\n#PLAYER LIST\n" + each_player(event, player) + "#SECTION RESULTS=Open\n" +
                          each_game(event, game) + "#FINISH#"}};
}

fuzz::Files as_uschess_json(const Event& event) {
  const auto outcome = [](const Seat& seat) {
    return fmt::format(R"({}{{"roundNumber": {}, "outcome": "{}", "color": "{}", "opponentOrdinal": {}}})",
                       seat.round == 0 ? "" : ",", seat.round + 1, seat.result->json, seat.white ? "White" : "Black",
                       seat.opponent + 1);
  };
  const auto player = [&](std::size_t i) {
    return fmt::format(R"({}{{"ordinal": {}, "lastName": "{}", "roundOutcomes": [{}]}})", i == 0 ? "" : ",", i + 1,
                       names[i], each_round(event, i, outcome));
  };
  return {{"standings", "[" + each_player(event, player) + "]"}};
}

fuzz::Files as_uschess_dbf(const Event& event) {
  const auto label = [](const Seat& seat) { return fmt::format("|D_RND{:02}", seat.round + 1); };
  const auto cell = [](const Seat& seat) {
    return fmt::format("|{}{}{}", seat.result->us_chess, seat.opponent + 1, seat.white ? 'W' : 'B');
  };
  const auto player = [&](std::size_t i) {
    return fmt::format("\n1|{}|{}{}", i + 1, names[i], each_round(event, i, cell));
  };
  return {{"THEXPORT.DBF", fuzz::dbase("H_EVENT_ID|H_NAME\n1|Grove Open")},
          {"TSEXPORT.DBF", fuzz::dbase("S_SEC_NUM|S_TRN_TYPE\n1|S")},
          {"TDEXPORT.DBF",
           fuzz::dbase("D_SEC_NUM|D_PAIR_NUM|D_NAME" + each_round(event, 0, label) + each_player(event, player))}};
}

fuzz::Files as_swiss_perfect(const Event& event) {
  const auto player = [](std::size_t i) { return fmt::format("\n{0}|{0}|{1}", i + 1, names[i]); };
  const auto game = [](const Seat& seat) {
    return fmt::format("\n{}|{}|{}|{}", seat.round + 1, seat.player + 1, seat.opponent + 1, seat.result->swiss_perfect);
  };
  return {{"open.trn", fuzz::dbase("ID|START_NO|SURNAME" + each_player(event, player))},
          {"open.sco", fuzz::dbase("ROUND|WHITE|BLACK|W_SCORE|B_SCORE|W_TYPE|B_TYPE" + each_game(event, game))}};
}

std::string round_in_words(std::size_t round, std::string_view player, bool white, Mark mark,
                           std::string_view opponent) {
  return fmt::format("{} {} {} {} {}", round, player, white ? "white" : "black", word(mark), opponent);
}

std::multiset<std::string> seats_of(const Reading& reading) {
  std::multiset<std::string> seats;
  for (const Claim& claim : reading.claims) {
    const std::string& player = reading.player_names.at(claim.player).name;
    const std::string& opponent = reading.player_names.at(claim.opponent).name;
    seats.insert(round_in_words(claim.round, player, claim.colour == Colour::white, claim.mark, opponent));
    if (claim.opponent_mark != Mark::unstated) {
      seats.insert(round_in_words(claim.round, opponent, claim.colour == Colour::black, claim.opponent_mark, player));
    }
  }
  return seats;
}

struct Writer {
  const char* format;
  fuzz::Files (*write)(const Event&);
};

class EveryFormat : public testing::TestWithParam<Writer> {};

TEST_P(EveryFormat, GivesBackTheGamesThatWereWritten) {
  expect_always(60, [] {
    const Event event = any_event();
    std::multiset<std::string> written;
    for (const std::vector<Seat>& seats : event) {
      for (const Seat& seat : seats) {
        written.insert(
            round_in_words(seat.round + 1, names[seat.player], seat.white, seat.result->mark, names[seat.opponent]));
      }
    }
    const fuzz::Files files = GetParam().write(event);
    RC_LOG(files.back().second);
    const fuzz::CheckedReading outcome = fuzz::read_checked(files);
    RC_ASSERT(outcome.refusals == std::vector<std::string>());
    RC_ASSERT(seats_of(outcome.readings.at(0)) == written);
  });
}

TEST_P(EveryFormat, IsReadSoundlyOrRefusedOnceDamaged) {
  expect_always(100, [] {
    fuzz::Files files = GetParam().write(any_event());
    std::string& bytes = files.back().second;
    bytes = damaged(bytes, {"", " ", "\n", "\"", ";", "|", "#", "<", "{", "9", "99999", "+", "\xE9", "½", {'\0'}});
    bytes.resize(any_below(3) == 0 ? any_below(bytes.size()) : bytes.size());
    const fuzz::CheckedReading outcome = fuzz::read_checked(files);
    RC_ASSERT(!outcome.readings.empty() || !outcome.refusals.empty());
  });
}

INSTANTIATE_TEST_SUITE_P(Properties, EveryFormat,
                         testing::Values(Writer{"pgn", as_pgn}, Writer{"trf", as_trf},
                                         Writer{"crosstable", as_crosstable}, Writer{"list", as_list},
                                         Writer{"ecf", as_ecf}, Writer{"uschess_json", as_uschess_json},
                                         Writer{"uschess_dbf", as_uschess_dbf},
                                         Writer{"swiss_perfect", as_swiss_perfect}),
                         [](const auto& test) { return test.param.format; });

}  // namespace
}  // namespace walkover
