// PGN, in any encoding.
#include <algorithm>

#include "fuzz/invariants.hpp"
#include "fuzz/target.hpp"
#include "input/text.hpp"
#include "readers/pgn/layout.hpp"
#include "readers/pgn/read_pgn.hpp"
#include "readers/vocabulary.hpp"

namespace walkover::fuzz {

bool try_input(std::string_view bytes) {
  static const Vocabulary vocabulary;
  EncodingSurvey survey;
  survey.add(bytes);
  const Encoding encoding = survey.conclude("");
  const std::uint32_t lines = count_line_ends(bytes) + 1;

  std::size_t claims = 0;
  const auto check = [&](const Reading& reading, std::uint64_t) {
    require_sound(reading);
    require(std::ranges::is_sorted(reading.claims, {}, &Claim::line), "games come in the file's order");
    for (std::size_t i = 0; i < reading.claims.size(); ++i) {
      const Claim& claim = reading.claims[i];
      const std::string_view moves = reading.wordings[i].moves;
      require(claim.line >= 1 && (encoding.wide() || claim.line <= lines), "a game's line is in the file");
      require(claim.play.replay == Replay::unreplayed ||
                  claim.play.plies == (moves.empty() ? 0 : std::ranges::count(moves, ' ') + 1),
              "the plies are as many as the moves");
    }
    claims += reading.claims.size();
  };
  pgn::read_pgn(*memory_opener(std::make_shared<const std::string>(bytes))(), encoding, vocabulary, 1, check);
  return (encoding.wide() || pgn::is_pgn(bytes)) && claims != 0;
}

}  // namespace walkover::fuzz
