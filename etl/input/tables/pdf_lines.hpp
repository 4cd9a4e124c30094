#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace walkover {

/// A word, a phrase or a column. Places are in points, from the page's top left corner.
struct Box {
  double left = 0;
  double right = 0;
  double middle = 0;
  double height = 0;
  std::string text;
  /// For a phrase with numbers in it, the pieces that may each be a cell, as "½ 1" may be two.
  std::vector<Box> pieces;

  /// Positive where the two overlap, negative by the gap between them.
  double overlap(const Box& other) const { return std::min(right, other.right) - std::max(left, other.left); }
};

/// From left to right.
using Boxes = std::vector<Box>;

/// False for a number, a score or a sign. The word must not be empty.
bool is_of_letters(std::string_view word);

/// A PDF's text, line by line.
struct PdfLines {
  std::vector<Boxes> phrases;  ///< Words at one height form a line, and those with just a space between them a phrase.
  std::string typed;           ///< Instead of those, if the font is a typewriter's: the text with all its spaces.
  double usual_height = 0;
};

/// `listing` is what `pdftotext -tsv` writes.
PdfLines find_pdf_lines(std::string_view listing);

}  // namespace walkover
