#include "input/tables/xml.hpp"

#include <fmt/core.h>
#include <libxml/xmlreader.h>

#include <algorithm>
#include <mutex>
#include <utility>

#include "input/text.hpp"
#include "model/error.hpp"

namespace walkover {
namespace {

std::string_view view(const xmlChar* text) {
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

constexpr std::size_t max_attributes = 1'000;

bool same_letter(char a, char b) {
  return to_lower(a) == to_lower(b);
}

/// Where the comment, script or style at this place ends; else the place itself.
std::size_t end_of_free_text(std::string_view markup, std::size_t at) {
  constexpr std::pair<std::string_view, std::string_view> kinds[] = {
      {"<!--", "-->"}, {"<script", "</script"}, {"<style", "</style"}};
  for (const auto& [opening, closing] : kinds) {
    if (std::ranges::equal(markup.substr(at, opening.size()), opening, same_letter) &&
        (opening == "<!--" || markup.find_first_of("> \t\r\n", at) == at + opening.size())) {
      const auto end = std::search(markup.begin() + at, markup.end(), closing.begin(), closing.end(), same_letter);
      return static_cast<std::size_t>(end - markup.begin());
    }
  }
  return at;
}

/// Moves to the end of the tag, and gives the number of its attributes.
std::size_t count_attributes(std::string_view markup, std::size_t& at) {
  std::size_t count = 0;
  bool in_word = true;
  bool in_value = false;
  for (; at < markup.size() && markup[at] != '>'; ++at) {
    const char c = markup[at];
    if (in_value && (c == '"' || c == '\'')) {
      at = std::min(markup.find(c, at + 1), markup.size() - 1);
      in_word = in_value = false;
    } else if (is_blank(c)) {
      in_word = false;
    } else {
      count += in_word || in_value || c == '=' ? 0 : 1;
      in_word = true;
      in_value = c == '=';
    }
  }
  return count;
}

}  // namespace

struct XmlTags::Reader {
  std::unique_ptr<xmlTextReader, decltype(&xmlFreeTextReader)> owned;

  xmlTextReader* get() const { return owned.get(); }
  int type() const { return xmlTextReaderNodeType(get()); }
};

void start_libxml2() {
  static std::once_flag once;
  std::call_once(once, xmlInitParser);
}

XmlTags::XmlTags(std::string_view text) {
  start_libxml2();
  reader_ =
      std::make_unique<Reader>(Reader{{xmlReaderForMemory(text.data(), static_cast<int>(text.size()), nullptr, nullptr,
                                                          XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING),
                                       xmlFreeTextReader}});
  refuse_crowded_tags(text);
}

XmlTags::~XmlTags() = default;

bool XmlTags::step() {
  const int status = xmlTextReaderRead(reader_->get());
  if (status < 0 || (status == 1 && reader_->type() == XML_READER_TYPE_DOCUMENT_TYPE)) {
    throw BadFile("damaged_workbook",
                  "the workbook's XML is damaged or declares a document type; open it and save it again as .xlsx");
  }
  return status == 1;
}

bool XmlTags::next() {
  while (std::exchange(stepped_, false) || step()) {
    if (reader_->type() == XML_READER_TYPE_ELEMENT) {
      return true;
    }
  }
  return false;
}

std::string_view XmlTags::name() const {
  return view(xmlTextReaderConstLocalName(reader_->get()));
}

int XmlTags::depth() const {
  return xmlTextReaderDepth(reader_->get());
}

std::string XmlTags::attribute(std::string_view name) const {
  std::string value;
  while (xmlTextReaderMoveToNextAttribute(reader_->get()) == 1) {
    if (this->name() == name) {
      value = view(xmlTextReaderConstValue(reader_->get()));
      break;
    }
  }
  xmlTextReaderMoveToElement(reader_->get());
  return value;
}

std::string XmlTags::text() {
  std::string text;
  if (xmlTextReaderIsEmptyElement(reader_->get()) == 0) {
    while ((stepped_ = step()) && xmlTextReaderHasValue(reader_->get()) == 1) {
      text += view(xmlTextReaderConstValue(reader_->get()));
    }
  }
  return text;
}

std::string XmlTags::inner_text() {
  std::string text;
  const int outer = depth();
  const bool empty = xmlTextReaderIsEmptyElement(reader_->get()) == 1;
  while (!empty && step() && depth() > outer) {
    text += xmlTextReaderIsEmptyElement(reader_->get()) == 1 ? " " : view(xmlTextReaderConstValue(reader_->get()));
  }
  return text;
}

void refuse_crowded_tags(std::string_view markup) {
  for (std::size_t at = markup.find('<'); at != std::string_view::npos && at + 1 < markup.size();
       at = markup.find('<', at + 1)) {
    if (const std::size_t end = end_of_free_text(markup, at); end != at) {
      at = end;
    } else if (is_letter(markup[at + 1]) && count_attributes(markup, at) > max_attributes) {
      throw BadFile("markup_too_deep",
                    fmt::format("a tag has more than {} attributes; save the table alone, or as CSV", max_attributes));
    }
  }
}

}  // namespace walkover
