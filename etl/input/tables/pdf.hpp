#pragma once

#include <string_view>

#include "input/tables/html.hpp"

namespace walkover {

bool is_pdf(std::string_view head);

/// A PDF's text, cut into cells by where its words stand. A row's line is its number among all the lines of text. If
/// the text is in a typewriter font, it is given as `preformatted` instead. The page is empty for a PDF with no text,
/// such as a scan. Throws BadFile if it is damaged or has a password.
Page read_pdf(std::string_view bytes);

/// The same, from the words and their places as `pdftotext -tsv` lists them.
Page lay_out_pdf_words(std::string_view listing);

}  // namespace walkover
