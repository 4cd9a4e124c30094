#pragma once

#include <optional>
#include <string>
#include <vector>

#include "support/http.hpp"
#include "support/night.hpp"

namespace walkover {

/// `walkover serve`, running on a database of its own.
class Served : public Night {
 protected:
  void serve(std::vector<std::string> options = {}, int wanted_port = 0);
  std::string origin() const { return "http://127.0.0.1:" + std::to_string(port); }
  std::string cookie() const { return "walkover=" + token; }

  /// As the site's own pages would ask.
  HttpReply get(const std::string& path) const;
  HttpReply post(const std::string& path, std::vector<FormPart> form) const;
  /// The form of a game's page as it is now, filled in.
  std::vector<FormPart> ruling_form(const std::string& game, const std::string& choice) const;

  /// Two files that disagree about the games of rounds 1 to `rounds`, which are then on hold.
  void import_disputes(int rounds, const std::string& white = "Alder, Ann");
  /// An event, and a list that may be of the same one.
  void import_doubtful_event();
  std::string game_of_round(int round) const;
  Lines verdicts() const { return workshop.lines("SELECT result, rated FROM chess.games ORDER BY round, game_id"); }

  std::optional<WalkoverProcess> site;
  int port = 0;
  std::string token;
  std::string base;  ///< The secret path under which the site lies.
};

}  // namespace walkover
