#include "readers/lists/xml_rows.hpp"

#include <fmt/core.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

#include <algorithm>
#include <exception>
#include <memory>
#include <utility>

#include "input/text.hpp"
#include "model/error.hpp"

namespace walkover::lists {
namespace {

/// The most text to hold while waiting for a player's end tag. A player takes about 500 bytes.
constexpr std::size_t max_pending_bytes = std::size_t{64} * 1024;
constexpr int list_depth = 1;
constexpr int player_depth = 2;
constexpr int field_depth = 3;

std::string_view view(const xmlChar* text) {
  return reinterpret_cast<const char*>(text);
}

ListField field_of_element(std::string_view element) {
  // In ListField's order.
  static constexpr std::string_view elements[] = {
      "fideid", "name",  "country", "sex",          "title",       "w_title", "o_title",      "birthday",    "flag",
      "rating", "games", "k",       "rapid_rating", "rapid_games", "rapid_k", "blitz_rating", "blitz_games", "blitz_k"};
  return static_cast<ListField>(std::ranges::find(elements, element) - std::begin(elements));
}

/// Uses libxml2's SAX callbacks, because its reader interface gives no line numbers past 65,535.
class PlayerParser {
 public:
  explicit PlayerParser(RowCollector& rows) : rows_(rows) {
    xmlSAXHandler handler{};
    handler.initialized = XML_SAX2_MAGIC;
    handler.internalSubset = [](void* self, const xmlChar*, const xmlChar*, const xmlChar*) {
      guarded(self, [](PlayerParser& parser) { parser.fail("declares a document type, as FIDE's never does"); });
    };
    handler.startElementNs = [](void* self, const xmlChar* name, const xmlChar*, const xmlChar*, int, const xmlChar**,
                                int count, int, const xmlChar** attributes) {
      guarded(self, [&](PlayerParser& parser) { parser.open(view(name), count, attributes); });
    };
    handler.endElementNs = [](void* self, const xmlChar*, const xmlChar*, const xmlChar*) {
      guarded(self, [](PlayerParser& parser) { parser.close(); });
    };
    handler.characters = handler.ignorableWhitespace =
        handler.cdataBlock = [](void* self, const xmlChar* text, int size) {
          guarded(self, [&](PlayerParser& parser) { parser.add_text(text, text + size); });
        };
    // The error's type differs between libxml2's versions.
    handler.serror = [](void*, auto) {};
    context_.reset(xmlCreatePushParserCtxt(&handler, this, nullptr, 0, nullptr));
    if (!context_) {
      throw std::bad_alloc();
    }
    xmlCtxtUseOptions(context_.get(), XML_PARSE_NONET | XML_PARSE_IGNORE_ENC);
  }

  /// An empty piece is the end.
  void feed(std::string_view piece) {
    pending_ += piece;
    xmlParseChunk(context_.get(), piece.data(), static_cast<int>(piece.size()), piece.empty() ? 1 : 0);
    if (thrown_) {
      std::rethrow_exception(thrown_);
    }
    if (context_->wellFormed == 0 || context_->disableSAX != 0 || (piece.empty() && depth_ != 0)) {
      fail(piece.empty() ? "ends too soon" : "is damaged");
    }
    pending_.erase(0, used_);
    dropped_ += std::exchange(used_, 0);
    if (pending_.size() > max_pending_bytes) {
      fail("has far more text here than a player takes");
    }
  }

  bool combined() const { return combined_; }

 private:
  /// An exception must not pass through libxml2.
  template <typename Action>
  static void guarded(void* self, const Action& action) {
    auto& parser = *static_cast<PlayerParser*>(self);
    try {
      if (!parser.thrown_) {
        action(parser);
      }
    } catch (...) {
      parser.thrown_ = std::current_exception();
      xmlStopParser(parser.context_.get());
    }
  }

  std::uint32_t line() const { return static_cast<std::uint32_t>(xmlSAX2GetLineNumber(context_.get())); }

  [[noreturn]] void fail(std::string_view what) const {
    throw BadFile("damaged_list", fmt::format("the rating list's XML {}; download the list again", what), line());
  }

  void open(std::string_view name, int count, const xmlChar** attributes) {
    ++depth_;
    if (depth_ > field_depth || (depth_ == list_depth && name != "playerslist")) {
      fail(fmt::format("has <{}> where FIDE's has no such thing", excerpt(name)));
    }
    field_ = depth_ == field_depth ? field_of_element(name) : ListField::unused;
    combined_ = combined_ || field_ == ListField::rapid_rating || field_ == ListField::blitz_rating;
    if (field_ != ListField::unused && !fields_[field_].empty() && fault_.empty()) {
      fault_ = fmt::format("the player has <{}> twice", name);
    }
    if (depth_ != player_depth) {
      return;
    }
    line_ = line();
    fault_ = name == "player" ? "" : fmt::format("<{}> is not a player", excerpt(name));
    std::ranges::for_each(fields_.texts, &std::string::clear);
    // An attribute is five pointers: its name first, and the two ends of its value last.
    for (; count > 0; --count, attributes += 5) {
      if (fold(view(attributes[0])) == "fideid") {
        fields_[ListField::id].assign(attributes[3], attributes[4]);
      }
    }
  }

  void add_text(const xmlChar* start, const xmlChar* end) {
    if (field_ != ListField::unused) {
      fields_[field_].append(reinterpret_cast<const char*>(start), static_cast<std::size_t>(end - start));
    }
  }

  void close() {
    field_ = ListField::unused;
    if (depth_-- != player_depth) {
      return;
    }
    const std::size_t end =
        std::clamp(static_cast<std::size_t>(xmlByteConsumed(context_.get())) - dropped_, used_, pending_.size());
    std::string_view record = std::string_view(pending_).substr(used_, end - used_);
    const std::size_t list_tag = record.find("<playerslist");
    record = trim(record.substr(list_tag == std::string_view::npos ? 0 : record.find('>', list_tag) + 1));
    used_ = end;
    if (!fault_.empty()) {
      rows_.reject(fault_, line_, record);
      return;
    }
    WrittenRow row;
    std::ranges::transform(fields_.texts, row.texts.begin(), trim);
    rows_.add(row, line_, record);
  }

  RowCollector& rows_;
  std::unique_ptr<xmlParserCtxt, decltype(&xmlFreeParserCtxt)> context_{nullptr, xmlFreeParserCtxt};
  std::exception_ptr thrown_;
  int depth_ = 0;
  bool combined_ = false;

  // The player being read.
  ListFields<std::string> fields_;
  ListField field_ = ListField::unused;
  std::uint32_t line_ = 0;
  std::string fault_;

  // The text is kept until its player is read, since a reject needs it.
  std::string pending_;
  std::size_t used_ = 0;
  std::size_t dropped_ = 0;
};

}  // namespace

bool read_xml_rows(ListText& text, RowCollector& rows) {
  PlayerParser parser(rows);
  std::string_view piece;
  do {
    piece = text.next_piece();
    parser.feed(piece);
  } while (!piece.empty());
  return parser.combined();
}

}  // namespace walkover::lists
