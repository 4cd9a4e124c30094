#include "readers/pgn/pgn_sample.hpp"

namespace walkover::pgn {
namespace {

TEST(Categories, AreToldByEachGamesOwnTags) {
  struct Case {
    std::string event;
    std::string site;
    std::string tags;
    std::string_view category;
  };
  const Case cases[] = {{"Grove Open", "Elmton", "", "board"},
                        {"Grove Open", "Elmton", "[BlackType \"program\"]\n", "engine"},
                        {"Grove Open", "Elmton", "", "board"},
                        {"Rated Blitz game", "https://lichess.org/aaaa0000", "[WhiteTitle \"BOT\"]\n", "engine"},
                        {"Rated Blitz game", "https://lichess.org/aaaa0001", "[WhiteTitle \"GM\"]\n", "online"},
                        {"Grove Arena", "https://lichess.org/aaaa0002", "", "online"},
                        {"Grove Open", "https://lichess.org/broadcast/grove/round-1/aaaa0003", "", "board"},
                        {"Grove Open", "Chess.com", "", "board"},
                        {"Grove Cup TB", "playhall.example INT", "", "online"},
                        {"Grove Cup TB", "Elmton", "", "tie_break"},
                        {"Grove League Playoff", "Elmton", "", "board"},
                        {"Grove Cup Armageddon Playoff", "Elmton", "", "armageddon"},
                        {"Grove Open", "ICCF", "", "correspondence"},
                        {"Grove Open", "Correze", "", "board"}};
  std::string text;
  for (const Case& one : cases) {
    text += replaced(replaced(game("1-0", "1. e4 e5 1-0", one.tags), "Grove Open", one.event), "Elmton", one.site);
  }
  const Reading reading = read(text);
  for (std::size_t i = 0; i < std::size(cases); ++i) {
    EXPECT_EQ(word(reading.claims.at(i).category), cases[i].category) << "case " << i;
  }
}

TEST(Categories, ATableIsToldByItsHeading) {
  const Vocabulary vocabulary;
  const auto category = [&](const Heading& heading) { return category_of(heading, vocabulary.category_signs()); };
  EXPECT_EQ(category({.name = "Grove Open", .site = "Elmton"}), Category::board);
  EXPECT_EQ(category({.name = "Grove Open", .section = "Tie-breaks"}), Category::tie_break);
  EXPECT_EQ(category({.details = {{"address", "https://lichess.org/swiss/aaaa0000"}}}), Category::online);
}

TEST(Odds, AreToldFromASetOpening) {
  for (const auto& [fen, variant] :
       {std::pair("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1", Variant::odds),
        std::pair("rnbqkbnr/ppppp1pp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 1", Variant::odds),
        std::pair("r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1", Variant::odds),
        std::pair("rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 1", Variant::set_up),
        std::pair("rnbqkbnr/pppp1ppp/8/8/4Pp2/8/PPPP2PP/RNBQKBNR w KQkq - 0 3", Variant::set_up)}) {
    const Reading reading = read(game("1-0", "1. Nf3 Nf6 1-0", std::string("[FEN \"") + fen + "\"]\n"));
    EXPECT_EQ(reading.claims.at(0).play.variant, variant) << fen;
  }
}

}  // namespace
}  // namespace walkover::pgn
