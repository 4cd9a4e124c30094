// What turns Markdown and a PDF's words into cells. An input that starts with "level" is what `pdftotext -tsv` writes,
// and any other is Markdown. The cells themselves are the business of the tables fuzzer.
#include "fuzz/invariants.hpp"
#include "fuzz/target.hpp"
#include "input/encoding.hpp"
#include "input/tables/markdown.hpp"
#include "input/tables/pdf.hpp"

namespace walkover::fuzz {

bool try_input(std::string_view bytes) {
  const std::string text = decode(bytes, "UTF-8").text;
  try {
    const Page page = text.starts_with("level") ? lay_out_pdf_words(text) : read_html(markdown_to_html(text));
    require_text(page.preformatted, "preformatted text");
    for (const Row& row : page.sheet.rows()) {
      require_text(row.text(), "a row");
    }
    return !page.sheet.rows().empty() || !page.preformatted.empty();
  } catch (const BadFile& fault) {
    require_sound(fault);
    return false;
  }
}

}  // namespace walkover::fuzz
