#include "readers/people/labelled_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "input/byte_stream.hpp"
#include "input/document.hpp"
#include "input/encoding.hpp"
#include "input/tables/delimited.hpp"
#include "input/tables/workbook.hpp"
#include "input/text.hpp"
#include "input/yaml.hpp"
#include "model/player.hpp"

namespace walkover {
namespace {

/// For each cell of a header, the column that it names.
using PersonHeader = std::vector<std::optional<PersonColumn>>;

std::map<std::string, PersonColumn> person_labels() {
  std::map<std::string, PersonColumn> labels;
  for (const auto& [column, spellings] : Yaml::builtin("config/columns.yaml").pairs()) {
    labels[fold_words(column.text())] = column.as<PersonColumn>();
    for (const Yaml& spelling : spellings.items()) {
      labels[fold_words(spelling.text())] = column.as<PersonColumn>();
    }
  }
  return labels;
}

class LabelledRowReader {
 public:
  LabelledRowReader(const std::string& path, const std::vector<PersonColumn>& wanted,
                    const std::vector<std::vector<PersonColumn>>& needed)
      : file_{.path = path}, wanted_(wanted), needed_(needed) {}

  LabelledRows read(const std::string& bytes, std::string_view encoding) && {
    if (is_office_file(bytes)) {
      take(read_workbook(bytes).shown);
    } else {
      const DecodedText decoded = decode(bytes, encoding);
      for (const Finding& finding : decoded.findings) {
        file_.notes.push_back(at_place(file_.path, finding.line, finding.message));
      }
      for (const char separator : likely_separators(decoded.text) + ',') {
        if (take(read_delimited(decoded.text, separator))) {
          break;
        }
      }
    }
    if (file_.columns.empty()) {
      std::vector<std::string> names;
      names.reserve(needed_.size());
      for (const std::vector<PersonColumn>& either : needed_) {
        names.push_back(fmt::format("'{}'", word(either.front())));
      }
      file_.fail(0,
                 fmt::format("no row is a header; label the columns, with {} among them", fmt::join(names, " and ")));
    }
    return std::move(file_);
  }

 private:
  PersonHeader header_of(const Row& row) const {
    static const std::map<std::string, PersonColumn> labels = person_labels();
    PersonHeader header;
    for (const Cell& cell : row.cells) {
      const auto found = labels.find(fold_words(cell.text));
      const bool used = found != labels.end() && std::ranges::count(wanted_, found->second) > 0;
      header.push_back(used ? std::optional(found->second) : std::nullopt);
    }
    // Beside a column "ID", one called "No." only numbers the rows.
    for (std::size_t own = 0; own < header.size(); ++own) {
      for (std::size_t other = 0; other < header.size() && header[own]; ++other) {
        if (other != own && header[other] == header[own] &&
            fold_words(row[own].text) == fold_words(word(*header[own])) &&
            fold_words(row[other].text) != fold_words(row[own].text)) {
          header[other].reset();
        }
      }
    }
    return header;
  }

  bool is_header(const PersonHeader& header) const {
    return std::ranges::all_of(needed_, [&](const std::vector<PersonColumn>& either) {
      return std::ranges::any_of(either, [&](PersonColumn column) { return std::ranges::count(header, column) > 0; });
    });
  }

  /// False if the sheet has no header.
  bool take(const Sheet& sheet) {
    const auto labels = std::ranges::find_if(sheet.rows(), [&](const Row& row) { return is_header(header_of(row)); });
    if (labels == sheet.rows().end()) {
      return false;
    }
    const PersonHeader header = header_of(*labels);
    take_columns(*labels, header);
    for (auto row = labels + 1; row != sheet.rows().end(); ++row) {
      if (row->table != labels->table) {
        file_.notes.push_back(at_place(file_.path, 0, "only the first worksheet with such columns is read"));
        break;
      }
      if (row->text() != labels->text()) {  // A printed list repeats its header on every page.
        add_row(*row, header);
      }
    }
    return true;
  }

  void take_columns(const Row& labels, const PersonHeader& header) {
    std::vector<std::string> unused;
    for (std::size_t i = 0; i < header.size(); ++i) {
      if (header[i] && file_.has(*header[i])) {
        file_.fail(labels.line, fmt::format("'{}' is a second column for '{}'; rename one of the two",
                                            excerpt(labels[i].text), word(*header[i])));
      }
      if (header[i]) {
        file_.columns.push_back(*header[i]);
      } else if (!labels[i].text.empty()) {
        unused.push_back(excerpt(labels[i].text));
      }
    }
    if (!unused.empty()) {
      file_.notes.push_back(
          at_place(file_.path, labels.line, fmt::format("these columns are not used: {}", fmt::join(unused, ", "))));
    }
  }

  void add_row(const Row& row, const PersonHeader& header) {
    LabelledRow& added = file_.rows.emplace_back(LabelledRow{.line = row.line});
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
      if (i >= header.size() && !row[i].text.empty()) {
        file_.fail(row.line, fmt::format("'{}' stands under no column; put a text that has the separator in quotes",
                                         excerpt(row[i].text)));
      }
      if (i < header.size() && header[i]) {
        // Some programs save every number of a column with a decimal point, and member 101.0 is member 101.
        const std::string& text = row[i].text;
        const bool whole = text.ends_with(".0") && whole_number(text.substr(0, text.size() - 2));
        added.cells[static_cast<std::size_t>(*header[i])] = whole ? text.substr(0, text.size() - 2) : text;
      }
    }
    std::string& name = added.cells[static_cast<std::size_t>(PersonColumn::name)];
    const std::string& first_name = added[PersonColumn::first_name];
    if (name.empty() || !file_.has(PersonColumn::surname)) {
      name = name.empty() ? added[PersonColumn::surname] : name;
      name += first_name.empty() ? "" : (name.empty() ? "" : ", ") + first_name;
    }
    if (name.size() > max_name_bytes) {
      file_.fail(row.line, fmt::format("the name is longer than {} bytes; shorten it", max_name_bytes));
    }
  }

  LabelledRows file_;
  const std::vector<PersonColumn>& wanted_;
  const std::vector<std::vector<PersonColumn>>& needed_;
};

}  // namespace

bool LabelledRows::has(PersonColumn column) const {
  return std::ranges::count(columns, column) > 0;
}

void LabelledRows::fail(std::uint32_t line, std::string_view message) const {
  throw Failure(at_place(path, line, message));
}

LabelledRows read_labelled_rows(const std::string& path, std::string_view encoding,
                                const std::vector<PersonColumn>& wanted,
                                const std::vector<std::vector<PersonColumn>>& needed, const OpenedFile* content) {
  if (content == nullptr) {
    require_path(path);
  }
  try {
    const OpenedFile file = content != nullptr ? *content : open_file(path);
    limit_table_bytes(file.bytes, max_table_bytes, "in its file");
    std::string bytes;
    file.open()->fill(bytes, file.bytes + 1);
    return LabelledRowReader(path, wanted, needed).read(bytes, encoding);
  } catch (const BadFile& fault) {
    throw Failure(at_place(path, fault.line(), fault.what()));
  }
}

}  // namespace walkover
