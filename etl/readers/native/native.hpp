#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "input/json.hpp"
#include "input/tables/sheet.hpp"
#include "model/source.hpp"

namespace walkover {

/// A program's own file format, converted to a table so that a profile can say what its result codes mean.
struct ConvertedFile {
  std::string profile;
  Sheet sheet;
  std::vector<Finding> findings;
  std::vector<Reject> rejects;

  /// Adds "label: value", unless the value is empty.
  void caption(std::string_view label, std::string_view value, std::uint32_t line = 0) {
    if (!value.empty()) {
      sheet.add_line(line, std::string(label).append(": ").append(value));
    }
  }
};

bool is_ecf(std::string_view head);
/// The English Chess Federation's results file.
ConvertedFile convert_ecf(std::string_view text);

bool is_uschess_json(std::string_view head);
/// The standings of one section, as US Chess's rating site serves them.
ConvertedFile convert_uschess_json(const JsonValue& root);

bool is_coronate(const JsonValue& root);
/// All the tournaments of an export from Coronate.
ConvertedFile convert_coronate(const JsonValue& root);

bool is_swiss_manager(std::string_view head);
/// Swiss-Manager's own file, of any system. Throws BadFile unless its layout is exactly the known one.
ConvertedFile convert_swiss_manager(std::string_view bytes);

bool is_swiss_chess(std::string_view head);
/// Swiss-Chess's own file. Its texts are in Windows-1252 unless `encoding` names another. Throws BadFile unless its
/// layout is exactly a known one.
ConvertedFile convert_swiss_chess(std::string_view bytes, std::string_view encoding);

/// The three dBase files of a US Chess rating report: THEXPORT, TSEXPORT and TDEXPORT.
ConvertedFile convert_uschess_dbf(const Sheet& event, const Sheet& sections, const Sheet& players);

/// Swiss Perfect's .trn, .sco and, unless it is empty, .ini.
ConvertedFile convert_swiss_perfect(const Sheet& players, const Sheet& scores, std::string_view settings);

}  // namespace walkover
