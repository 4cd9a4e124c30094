#include "input/tables/xml.hpp"

#include <libxml/xmlreader.h>

#include <mutex>

#include <utility>

#include "input/tables/attributes.hpp"
#include "model/error.hpp"

namespace walkover {
namespace {

std::string_view view(const xmlChar* text) {
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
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

}  // namespace walkover
