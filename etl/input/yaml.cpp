#include "input/yaml.hpp"

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <map>
#include <mutex>
#include <set>
#include <sstream>
#include <string>
#include <string_view>

#include "input/builtin.hpp"
#include "input/encoding.hpp"
#include "input/spelling.hpp"
#include "input/text.hpp"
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

/// Throws Failure, with the line, for YAML of which yaml-cpp would silently read only a part. That library stops at the
/// end of the first document, and lets a quote that is never closed run to the end of the file. Other faults are left
/// for it to report.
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

}  // namespace

/// Copies yaml-cpp's tree, so that its heavy headers stay in this file.
class YamlBuilder {
 public:
  explicit YamlBuilder(std::string file) : file_(std::make_shared<const std::string>(std::move(file))) {}

  Yaml build(const YAML::Node& node, std::uint32_t parent_line, int depth) {
    Yaml yaml;
    yaml.file_ = file_;
    yaml.line_ = node.IsNull() ? parent_line : static_cast<std::uint32_t>(node.Mark().line + 1);
    if (++nodes_ > max_nodes || depth > max_depth) {
      yaml.fail("the file is too large or too deeply nested; look for an alias that refers to itself");
    }
    std::vector<Yaml> children;
    if (node.IsScalar()) {
      yaml.kind_ = Yaml::Kind::text;
      yaml.text_ = node.Scalar();
      if (!is_clean(yaml.text_, {})) {
        yaml.fail("an escape here gives no character that can be stored; write the character itself");
      }
    } else if (node.IsSequence()) {
      yaml.kind_ = Yaml::Kind::list;
      for (const auto& item : node) {
        children.push_back(build(item, yaml.line_, depth + 1));
      }
    } else if (node.IsMap()) {
      yaml.kind_ = Yaml::Kind::map;
      std::set<std::string> keys;
      for (const auto& pair : node) {
        const Yaml key = build(pair.first, yaml.line_, depth + 1);
        if (!keys.insert(key.text()).second) {
          key.fail(fmt::format("'{}' is given twice; keep one", key.text()));
        }
        children.push_back(key);
        children.push_back(build(pair.second, key.line_, depth + 1));
      }
    }
    yaml.children_ = std::make_shared<const std::vector<Yaml>>(std::move(children));
    return yaml;
  }

 private:
  static constexpr int max_nodes = 500'000;
  static constexpr int max_depth = 40;

  std::shared_ptr<const std::string> file_;
  int nodes_ = 0;
};

namespace {

Yaml first_document(std::string_view text, std::string file) {
  YAML::Node root;
  try {
    root = YAML::Load(std::string(text));
  } catch (const YAML::Exception& error) {
    throw Failure(at_place(file, static_cast<std::uint32_t>(error.mark.line + 1),
                           fmt::format("not valid YAML ({}); check the indentation and the quotes", error.msg)));
  }
  return YamlBuilder(std::move(file)).build(root, 1, 0);
}

}  // namespace

Yaml Yaml::parse(std::string_view text, std::string file) {
  // Text that was copied from a page may have no-break spaces where YAML needs plain ones: in the indentation, and
  // after a key.
  std::string spaced;
  bool is_layout = true;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool no_break = is_layout && text.substr(i).starts_with("\u00A0");
    const char c = no_break ? ' ' : text[i];
    i += no_break ? 1 : 0;
    spaced.push_back(c);
    is_layout = c == '\n' || c == ':' || (is_layout && (c == ' ' || c == '-'));
  }
  refuse_partly_read_yaml(spaced, file);
  return first_document(spaced, std::move(file));
}

std::string read_config_file(const std::string& path, std::size_t most_megabytes) {
  std::ifstream stream(path, std::ios::binary);
  if (!stream || std::filesystem::is_directory(path)) {
    const char* reason = std::strerror(stream ? EISDIR : errno);
    throw Failure(at_place(path, 0, fmt::format("cannot be read ({}); check the path", reason)));
  }
  std::string bytes;
  for (std::array<char, 65'536> block{}; stream.read(block.data(), block.size()).gcount() > 0;) {
    bytes.append(block.data(), static_cast<std::size_t>(stream.gcount()));
    if (bytes.size() > most_megabytes << 20U) {
      throw Failure(at_place(
          path, 0, fmt::format("is larger than {} MB, the limit for such a file; check the path", most_megabytes)));
    }
  }
  // A lone CR ends a line too, though yaml-cpp does not know it.
  const std::string decoded = decode(bytes).text;
  return fmt::format("{}\n", fmt::join(split_lines(decoded), "\n"));
}

Yaml Yaml::load(const std::string& path) {
  return parse(read_config_file(path), path);
}

void Yaml::fail(std::string_view message) const {
  throw Failure(at_place(*file_, line_, message));
}

const std::string& Yaml::text() const {
  if (kind_ != Kind::text) {
    fail(kind_ == Kind::empty ? "a value is missing; write one, in quotes if it is a sign"
                              : "a single value belongs here, not a list or a map; put signs in quotes");
  }
  return text_;
}

const Yaml& Yaml::builtin(std::string_view path) {
  static std::mutex mutex;
  static std::map<std::string_view, Yaml> parsed;
  const std::lock_guard lock(mutex);
  const BuiltinFile* file = find_builtin(path);
  if (file == nullptr) {
    throw std::logic_error(fmt::format("{} is not built in", path));
  }
  const auto known = parsed.find(path);
  // The tests check that built-in files are read to their end, which spares every run two more passes.
  return (known != parsed.end() ? known
                                : parsed.emplace(file->path, first_document(file->text, std::string(path))).first)
      ->second;
}

bool Yaml::flag() const {
  static constexpr std::string_view words[] = {"no", "yes"};
  return one_of(words) == 1;
}

int Yaml::number() const {
  const std::string& digits = text();
  int value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (error != std::errc() || end != digits.data() + digits.size()) {
    fail(fmt::format("'{}' is not a whole number; write digits only", digits));
  }
  return value;
}

int Yaml::number(int least, int most) const {
  const bool negative = text().starts_with('-');
  const auto size = whole_number(std::string_view(text_).substr(negative || text_.starts_with('+') ? 1 : 0));
  const int value = static_cast<int>(size.value_or(0)) * (negative ? -1 : 1);
  if (!size || value < least || value > most) {
    fail(fmt::format("'{}' does not fit here; give a whole number from {} to {}", excerpt(text_), least, most));
  }
  return value;
}

double Yaml::decimal(double least, double most) const {
  const char* const last = text().data() + text_.size();
  double value = 0;
  const auto [end, error] = std::from_chars(text_.data(), last, value, std::chars_format::fixed);
  if (error != std::errc() || end != last || !(value >= least && value <= most)) {
    fail(fmt::format("'{}' cannot be used; give a number from {} to {}, with a decimal point", excerpt(text_), least,
                     most));
  }
  return value;
}

std::size_t Yaml::one_of(Words words) const {
  if (const auto index = find_word(words, text())) {
    return *index;
  }
  // YAML has several spellings of yes and no, and its tools rewrite one as another.
  const std::string folded = fold(text_);
  const std::string answer = folded == "true" ? "yes" : folded == "false" ? "no" : folded;
  if (const auto index = find_word(words, answer); index && (answer == "yes" || answer == "no")) {
    return *index;
  }
  fail(fmt::format("'{}' is not known here; {}", text_, suggest(text_, words)));
}

std::vector<Yaml> Yaml::items() const {
  return kind_ == Kind::list || kind_ == Kind::empty ? *children_ : std::vector{*this};
}

std::vector<std::pair<Yaml, Yaml>> Yaml::pairs() const {
  if (kind_ != Kind::map && kind_ != Kind::empty) {
    fail("'key: value' lines belong here; check the indentation");
  }
  std::vector<std::pair<Yaml, Yaml>> pairs;
  pairs.reserve(children_->size() / 2);
  for (std::size_t i = 0; i < children_->size(); i += 2) {
    pairs.emplace_back((*children_)[i], (*children_)[i + 1]);
  }
  return pairs;
}

std::optional<Yaml> Yaml::find(std::string_view key) const {
  for (const auto& [name, value] : pairs()) {
    if (name.text_ == key) {
      return value;
    }
  }
  return std::nullopt;
}

Yaml Yaml::at(std::string_view key) const {
  if (auto value = find(key)) {
    return *value;
  }
  fail(fmt::format("'{}' is missing; add it", key));
}

void Yaml::allow_keys(std::initializer_list<std::string_view> keys) const {
  for (const auto& pair : pairs()) {
    pair.first.one_of(Words(keys.begin(), keys.size()));
  }
}

}  // namespace walkover
