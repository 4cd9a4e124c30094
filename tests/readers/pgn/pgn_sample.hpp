#pragma once

#include <gmock/gmock.h>

#include <memory>
#include <string>
#include <vector>

#include "readers/pgn/read_pgn.hpp"

namespace walkover::pgn {

inline std::vector<Reading> stretches_of(const std::string& bytes, unsigned jobs = 1) {
  static const Vocabulary vocabulary;
  EncodingSurvey survey;
  survey.add(bytes);
  std::vector<Reading> readings;
  read_pgn(*memory_opener(std::make_shared<std::string>(bytes))(), survey.conclude(""), vocabulary, jobs,
           [&](Reading reading, std::uint64_t) { readings.push_back(std::move(reading)); });
  return readings;
}

inline Reading read(const std::string& bytes) {
  return stretches_of(bytes).at(0);
}

/// Ten lines with no further tags: seven tags, a blank line, the movetext and a blank line.
inline std::string game(const std::string& result, const std::string& movetext, const std::string& tags = "") {
  return "[Event \"Grove Open\"]\n[Site \"Elmton\"]\n[Date \"2026.03.01\"]\n[Round \"3.12\"]\n[White \"Alder, Ann\"]\n"
         "[Black \"Birch, Ben\"]\n[Result \"" +
         result + "\"]\n" + tags + "\n" + movetext + "\n\n";
}

inline std::string replaced(std::string text, std::string_view old, std::string_view with) {
  return text.replace(text.find(old), old.size(), with);
}

inline std::vector<std::string> codes_of(const Reading& reading) {
  std::vector<std::string> codes;
  codes.reserve(reading.findings.size());
  for (const Finding& finding : reading.findings) {
    codes.push_back(finding.code);
  }
  for (const Reject& reject : reading.rejects) {
    codes.push_back("reject " + reject.code);
  }
  return codes;
}

inline std::vector<std::string> moves_of(const Reading& reading) {
  std::vector<std::string> moves(reading.claims.size());
  for (std::size_t i = 0; i < moves.size(); ++i) {
    moves[i] = reading.wordings[i].moves;
  }
  return moves;
}

}  // namespace walkover::pgn
