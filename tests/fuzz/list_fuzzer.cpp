// FIDE's rating lists, as text and as XML.
#include <algorithm>
#include <set>

#include "fuzz/invariants.hpp"
#include "fuzz/target.hpp"
#include "readers/lists/read_list.hpp"

namespace walkover::fuzz {

bool try_input(std::string_view bytes) {
  EncodingSurvey survey;
  survey.add(bytes);
  std::set<std::uint32_t> ids;
  const auto take = [&](const ListRow& row, std::uint64_t read) {
    require(row.fide_id > 0 && row.fide_id <= INT32_MAX && ids.insert(row.fide_id).second, "a row has its own id");
    require(!row.name.empty() && row.name.size() <= max_name_bytes, "a row has a name");
    require(row.line > 0 && read <= bytes.size(), "a row has its place");
    for (const std::string& text : {row.name, row.federation, row.sex, row.title, row.womens_title, row.other_titles}) {
      require_text(text, "a listed player");
    }
    for (const ListedRating& listed : row.ratings) {
      require(std::max({listed.rating, listed.games, listed.k}) <= INT16_MAX, "a rating fits its column");
    }
  };
  try {
    // Guessing a code page is slow, and has a target of its own.
    const Encoding encoding = survey.conclude(bytes.size() % 4 == 0 ? "windows-1252" : "UTF-8");
    const RatingList list = lists::read_rating_list(*memory_opener(std::make_shared<const std::string>(bytes))(),
                                                    encoding, "/inbox/list", take);
    require(list.rows == ids.size(), "every row is counted");
    require_sound(list.month);
    for (const Finding& finding : list.findings) {
      require_sound(finding);
    }
    for (const Reject& reject : list.rejects) {
      require_sound(Finding{reject.code, Severity::review, reject.message, reject.line});
    }
    return true;
  } catch (const BadFile& fault) {
    require_sound(fault);
    return false;
  }
}

}  // namespace walkover::fuzz
