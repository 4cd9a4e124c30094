#include "input/yaml_ending.hpp"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <sstream>
#include <string>

#include "model/error.hpp"

namespace walkover {
namespace {

/// Notes where the parser last met a document and a value.
struct YamlPlaces : YAML::EventHandler {
  int documents = 0;
  std::uint32_t document_line = 0;
  std::uint32_t value_line = 0;  ///< 0 while the document has no value.

  void OnDocumentStart(const YAML::Mark& mark) override {
    ++documents;
    document_line = static_cast<std::uint32_t>(mark.line + 1);
    value_line = 0;
  }
  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                const std::string& /*value*/) override {
    value_line = static_cast<std::uint32_t>(mark.line + 1);
  }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& /*mark*/, YAML::anchor_t /*anchor*/) override {}
  void OnAlias(const YAML::Mark& /*mark*/, YAML::anchor_t /*anchor*/) override {}
  void OnSequenceStart(const YAML::Mark& /*mark*/, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                       YAML::EmitterStyle::value /*style*/) override {}
  void OnSequenceEnd() override {}
  void OnMapStart(const YAML::Mark& /*mark*/, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                  YAML::EmitterStyle::value /*style*/) override {}
  void OnMapEnd() override {}
};

/// Parses up to the first sign of a further document. Returns the parser's complaint, if any. A last "---" with nothing
/// after it is harmless.
std::string find_places(const std::string& text, YamlPlaces& places) {
  std::istringstream stream(text);
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(places) &&
           (places.documents == 1 || (places.documents == 2 && places.value_line == 0))) {
    }
  } catch (const YAML::Exception& error) {
    return error.msg;
  }
  return "";
}

}  // namespace

void refuse_partly_read_yaml(std::string_view text, std::string_view file) {
  YamlPlaces places;
  const std::string complaint = find_places(std::string(text), places);
  if (places.documents > 2 || (places.documents == 2 && (places.value_line != 0 || !complaint.empty()))) {
    throw Failure(at_place(file, places.document_line,
                           "a second YAML document starts here and would not be read; remove any '---', and indent "
                           "the first line no further than the others"));
  }
  // The parser refuses an end-of-document marker inside quotes, so adding one shows whether a quote is still open.
  YamlPlaces marked;
  if (complaint.empty() && find_places(std::string(text) + "\n...\n", marked) == YAML::ErrorMsg::DOC_IN_SCALAR) {
    throw Failure(at_place(file, places.value_line, "a quote opens here and is never closed; close it"));
  }
}

}  // namespace walkover
