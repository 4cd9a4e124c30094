#include "input/tables/markdown.hpp"

#include <absl/strings/str_replace.h>
#include <fmt/core.h>
#include <md4c-html.h>
#include <re2/re2.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <utility>

#include "input/tables/sheet.hpp"
#include "input/text.hpp"

namespace walkover {
namespace {

using TextLines = std::span<const std::string_view>;

/// Fills up a short row for md4c, and is taken out again: a row that lacks cells must not pass for a whole one.
constexpr std::string_view no_cell = "<br/><br/>";

std::size_t count_bars(std::string_view line) {
  return static_cast<std::size_t>(std::ranges::count(line, '|'));
}

/// True for the line under a table's header, such as "|---|:-:|".
bool is_table_underline(std::string_view line) {
  return line.find_first_not_of("|-: \t") == std::string_view::npos && line.find('-') != std::string_view::npos &&
         count_bars(line) > 0;
}

/// The front matter's title. Only its own line is parsed, so a mistake elsewhere in the front matter does not matter.
std::string front_matter_title(TextLines front_matter) {
  for (const std::string_view line : front_matter) {
    if (line.starts_with("title:") || line.starts_with("Title:")) {
      std::string value(trim(line.substr(line.find(':') + 1)));
      try {
        const YAML::Node node = YAML::Load(value);
        return node.IsScalar() ? node.Scalar() : value;
      } catch (const YAML::Exception&) {
        return value;
      }
    }
  }
  return "";
}

/// Markdown as md4c is given it, with the place at which each line of the file starts.
class MarkdownSource {
 public:
  MarkdownSource(TextLines lines, std::size_t first) : starts_(first) {
    bool verbatim = false;
    for (std::size_t index = first; index < lines.size();) {
      const std::string_view line = trim(lines[index]);
      const bool fence = line.starts_with("```") || line.starts_with("~~~");
      verbatim = fence ? !verbatim : verbatim || line.find("<pre") != std::string_view::npos;
      const TextLines rest = lines.subspan(index);
      const auto end = std::ranges::find_if(rest, [verbatim](auto each) { return verbatim || count_bars(each) == 0; });
      const TextLines barred(rest.begin(), end);
      if (!barred.empty() && (line.starts_with('|') || std::ranges::any_of(barred, is_table_underline))) {
        add_table(barred);
      } else {
        // Two spaces keep a line's end, which would otherwise run a list of games together as one paragraph.
        for (const std::string_view each : barred.empty() ? rest.first(1) : barred) {
          add_line(each, verbatim ? "\n" : "  \n");
        }
      }
      verbatim = verbatim && line.find("</pre") == std::string_view::npos;
      index = starts_.size();
    }
  }

  const std::string& text() const { return text_; }

  /// The file's line in which a piece of `text` stands; 0 if the piece is no part of it.
  std::size_t line_of(const char* piece) const {
    if (std::less<>()(piece, text_.data()) || !std::less<>()(piece, text_.data() + text_.size())) {
      return 0;
    }
    const auto place = static_cast<std::size_t>(piece - text_.data());
    return static_cast<std::size_t>(std::ranges::upper_bound(starts_, place) - starts_.begin());
  }

 private:
  void add_line(std::string_view line, std::string_view end) {
    starts_.push_back(text_.size());
    text_.append(line).append(end);
  }

  /// md4c sees a table only after an empty line and with an underline, and drops cells that are past the header's
  /// width. People's tables are less tidy, so each gets an empty header as wide as its widest row.
  void add_table(TextLines rows) {
    const auto width_of = [](std::string_view row) {
      return count_bars(row) + 1 - (trim(row).starts_with('|') ? 1 : 0) - (trim(row).ends_with('|') ? 1 : 0);
    };
    const std::size_t width = std::max<std::size_t>(width_of(*std::ranges::max_element(rows, {}, width_of)), 1);
    size_.add(width * rows.size(), 0, static_cast<std::uint32_t>(starts_.size() + 1));
    text_ += '\n';
    for (const std::string_view cell : {" |", "---|"}) {
      text_ += '|';
      for (std::size_t column = 0; column < width; ++column) {
        text_ += cell;
      }
      text_ += '\n';
    }
    for (const std::string_view row : rows) {
      std::string cells =
          fmt::format("{}{}{}", trim(row).starts_with('|') ? "" : "|", trim(row), trim(row).ends_with('|') ? "" : "|");
      for (std::size_t column = width_of(row); column < width; ++column) {
        cells.append(no_cell).append("|");
      }
      add_line(is_table_underline(row) ? "| |" : cells, "\n");
    }
    text_ += '\n';
  }

  std::string text_;
  std::vector<std::size_t> starts_;
  TableSize size_;
};

/// Collects md4c's HTML. It drops the line ends that md4c writes, and puts in those of the file instead.
struct LinedHtml {
  const MarkdownSource& source;
  std::string html;
  std::size_t line = 1;
  std::string tags;  ///< What md4c has written since the last piece of the file. It belongs on the next piece's line.

  void add(std::string_view piece) {
    const std::size_t own_line = source.line_of(piece.data());
    if (own_line == 0) {
      std::ranges::remove_copy(piece, std::back_inserter(tags), '\n');
    } else if (!piece.empty()) {
      html.append(std::max(own_line, line) - line, '\n').append(std::exchange(tags, "")).append(piece);
      line = std::max(own_line, line) + count_line_ends(piece);
    }
  }
};

}  // namespace

bool is_markdown(std::string_view text) {
  static const RE2 underline(R"((?m)^ *\|? *:?-+:? *(\| *:?-+:? *)+\|? *\r?$)");
  static const RE2 heading(R"((?m)^#{1,6} \S)");
  static const RE2 other_sign(R"((?m)^(```|[-*] \S|\|)|\*\*\w|\]\()");
  constexpr std::size_t sample_bytes = 1U << 16U;
  const std::string_view sample = text.substr(0, sample_bytes);
  const auto has = [sample](const RE2& sign) { return RE2::PartialMatch({sample.data(), sample.size()}, sign); };
  return !trim(text).starts_with('<') && ((text.starts_with("---") && front_matter_lines(split_lines(sample)) != 0) ||
                                          has(underline) || (has(heading) && has(other_sign)));
}

std::string markdown_to_html(std::string_view text) {
  const std::vector<std::string_view> lines = limited_lines(text);
  const std::size_t first = front_matter_lines(lines);
  const auto escaped = [](const std::string& words) {
    return absl::StrReplaceAll(words, {{"&", "&amp;"}, {"<", "&lt;"}, {"\n", " "}, {"\r", " "}});
  };
  const std::string title = escaped(front_matter_title(std::span(lines).first(first)));
  // As in any plain text, a first line above the table may be the event's name.
  const bool titled_by_line =
      first == 0 && !lines.empty() && lines.front().find_first_of("|#*<`") == std::string_view::npos;
  const MarkdownSource source(lines, first);
  LinedHtml page{source, fmt::format("<html><title>{}</title><body><h1>{}</h1>",
                                     titled_by_line ? escaped(std::string(lines.front())) : title, title)};
  md_html(
      source.text().data(), static_cast<MD_SIZE>(source.text().size()),
      [](const MD_CHAR* piece, MD_SIZE size, void* to) {
        static_cast<LinedHtml*>(to)->add({piece, size});
      },
      &page, MD_FLAG_TABLES | MD_FLAG_NOINDENTEDCODEBLOCKS, MD_HTML_FLAG_VERBATIM_ENTITIES);
  return absl::StrReplaceAll(page.html + page.tags, {{fmt::format("<td>{}", no_cell), ""}});
}

}  // namespace walkover
