#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace walkover {

/// libxml2 must be set up once before several threads use it.
void start_libxml2();

/// Steps through the start tags of an XML text. It refuses a document type, so no entity is ever expanded or loaded.
class XmlTags {
 public:
  /// The text must outlive it.
  explicit XmlTags(std::string_view text);
  ~XmlTags();

  /// Moves to the next start tag; false at the end. Throws BadFile where the XML is not well formed.
  bool next();
  /// The tag's name, without a namespace prefix.
  std::string_view name() const;
  int depth() const;
  /// An attribute's value, by its name without a prefix; empty when absent.
  std::string attribute(std::string_view name) const;
  /// The text that stands directly after the tag.
  std::string text();
  /// All the text up to the end tag. An empty element inside it, such as a line break, counts as a space.
  std::string inner_text();

 private:
  struct Reader;
  bool step();

  std::unique_ptr<Reader> reader_;
  bool stepped_ = false;  ///< `text` has already moved to a node that `next` has not seen.
};

/// Throws BadFile when an HTML or XML tag has over 1,000 attributes. libxml2 takes quadratic time over them and cannot
/// be interrupted meanwhile, so they are counted before it starts.
void refuse_crowded_tags(std::string_view markup);

}  // namespace walkover
