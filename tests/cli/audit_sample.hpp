#pragma once

#include <string>
#include <vector>

#include "support/files.hpp"
#include "support/run_walkover.hpp"
#include "support/workshop.hpp"

namespace walkover {

struct Entrant {
  std::string name;
  std::string cells;  ///< As for TrfRow.
  std::string rating;
  std::string federation;
  std::string born;
  std::string title;
  std::string total;
};

std::string full_trf(const std::vector<Entrant>& entrants, const TrfHeader& header = {});

/// A database, and `walkover audit` run on it.
class AuditDesk : public Workshop {
 public:
  Finished walkover(std::vector<std::string> arguments) const;
  Finished audit(std::vector<std::string> options) const;
  /// The named fields of each row of the JSON answer, with `|` between them and nothing for null.
  Lines rows(std::vector<std::string> options, const std::string& fields) const;
  std::string game_id(const std::string& condition) const;

  /// The event that is drawn in audit_sample.cpp, with a PGN of two of its games.
  void import_open();
};

}  // namespace walkover
