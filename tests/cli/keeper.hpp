#pragma once

#include "support/night.hpp"

namespace walkover {

/// Runs the commands of somebody who keeps a register and lists.
class Keeper : public Night {
 protected:
  /// What the command prints on both streams. It must succeed.
  std::string said(std::vector<std::string> arguments) const {
    const Finished done = walkover(std::move(arguments));
    EXPECT_EQ(done.status, 0) << done.err;
    return done.out + done.err;
  }
  std::string refusal(std::vector<std::string> arguments) const {
    const Finished done = walkover(std::move(arguments));
    EXPECT_EQ(done.status, 1) << done.out;
    return done.err;
  }
  /// Saves and imports a list of results. `rows` have a date, a round, White, Black, a result and any `more` columns.
  void import_list(const std::string& event, const std::vector<std::string>& rows, const std::string& more = "") const {
    std::string text = "Event;Date;Round;White;Black;Result" + more + '\n';
    for (const std::string& row : rows) {
      text.append(event).append(";").append(row).append("\n");
    }
    said({"import", write(event + ".csv", text)});
  }
  std::string last_run() const { return workshop.lines("SELECT max(run_id) FROM chess.runs").at(0); }
  void load_register(std::string_view text) const { said({"members", "import", write("register.csv", text)}); }
  Lines members() const { return workshop.lines("SELECT name, member_id FROM chess.players ORDER BY 1, 2"); }
  std::string id_of(const std::string& name) const {
    return workshop.lines("SELECT player_id FROM chess.players WHERE name = '" + name + "'").at(0);
  }
};

}  // namespace walkover
