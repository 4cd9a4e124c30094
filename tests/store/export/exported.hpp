#pragma once

#include <string>

#include "report/trf_export.hpp"
#include "support/workshop.hpp"

namespace walkover {

std::string exported_pgn(const Workshop& workshop, GameScope scope = GameScope::all);
/// Of the only event.
TrfReport exported_trf(const Workshop& workshop, GameScope scope = GameScope::all);

/// "round|white|black|result|played|rated|reason|cause|colours_known", in order.
Lines verdicts(const Workshop& workshop);
/// The verdicts that an empty database gives the text.
Lines verdicts_of(const std::string& text, const std::string& rules = "fide");

/// Rules on the only game.
void rule_on_game(Workshop& workshop, const Ruling& ruling);

/// All that Debian's pgn-extract has to say against the text.
std::string complaints_about(const std::string& pgn);

}  // namespace walkover
