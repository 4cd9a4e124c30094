#include "readers/table/player.hpp"

#include <algorithm>

#include "input/limits.hpp"
#include "input/text.hpp"
#include "readers/entry_list.hpp"
#include "readers/table/cell_kinds.hpp"
#include "readers/table/spellings.hpp"

namespace walkover {
namespace {

std::string known_title(std::string_view text, const Profile& profile) {
  const std::string key = label_key(text);
  for (const ProfileWords* word_list : profile.word_lists()) {
    if (const auto found = word_list->player_titles.find(key); found != word_list->player_titles.end()) {
      return found->second;
    }
  }
  return "";
}

std::uint16_t rating_in(std::string_view text) {
  const std::uint32_t rating = first_number(text);
  return static_cast<std::uint16_t>(rating <= limits::highest_rating ? rating : 0);
}

/// A national rating is on another scale than FIDE's, so it is kept as a detail and never as the player's rating.
bool set_national_rating(const std::string& text, Entry& entry) {
  const std::uint16_t rating = rating_in(text);
  if (rating != 0) {
    entry.details.emplace_back(word(Field::national_rating), std::to_string(rating));
  }
  return rating != 0 || text == "0";
}

/// A rating that is labelled as FIDE's is also kept as a detail, so that it outranks a plain one in the event's other
/// tables.
bool set_fide_rating(const std::string& text, Entry& entry) {
  entry.rating = rating_in(text);
  const bool stated = entry.rating != 0 || text == "0";
  if (stated) {
    entry.details.emplace_back(word(Field::fide_rating), std::to_string(entry.rating));
  }
  return stated;
}

bool set_rating(const std::string& text, const Profile& profile, Entry& entry) {
  for (const Pattern& pattern : profile.own.rating_cells) {
    for (const auto& [placeholder, number] : pattern.match(text).value_or(Captures())) {
      if (placeholder == Placeholder::national_rating) {
        return set_national_rating(number, entry);
      }
    }
  }
  return entry.rating == 0 && ((entry.rating = rating_in(text)) != 0 || text == "0");
}

/// Stores a cell's text in the player's field. Returns false if it is no valid value for that field.
bool set_player_field(Field field, const std::string& text, const Profile& profile, Section::Row& player) {
  auto& [player_name, entry, id_finding] = player;
  switch (field) {
    case Field::number:
      entry.number = first_number(text);
      return true;
    case Field::title:
      entry.title = known_title(text, profile);
      return !entry.title.empty();
    case Field::rating:
      return set_rating(text, profile, entry);
    case Field::national_rating:
      return set_national_rating(text, entry);
    case Field::fide_rating:
      return set_fide_rating(text, entry);
    case Field::federation:
      entry.federation = text;
      return true;
    case Field::fide_id:
      player_name.fide_id = only_number(text).value_or(0);
      if (player_name.fide_id < least_fide_id) {
        player_name.fide_id = 0;
        id_finding = invalid_fide_id(text, entry.line);
      }
      return player_name.fide_id != 0 || text == "0";
    case Field::national_id:
      if (text.size() <= limits::id_bytes && text.find_first_of("123456789") != std::string::npos) {
        player_name.national_id = profile.id_issuer + ":" + text;
      }
      return !player_name.national_id.empty();
    case Field::team:
      entry.team = text;
      return true;
    case Field::born:
      entry.birth_year = read_birth_year(text);
      return true;
    case Field::total:
      entry.total = plain_score(text.substr(0, text.find(" / ")));
      return !entry.total.empty();
    default:
      return false;
  }
}

/// The name without the parts of its cell that have a class of their own, such as a number.
std::string name_by_classes(const Cell& cell, const Profile& profile, Section::Row& player) {
  if (!cell.markup || cell.markup->spans.size() < 2) {
    return cell.text;
  }
  std::string name;
  bool parted = false;
  for (const Markup::Span& span : cell.markup->spans) {
    const std::string classes = fold(span.classes);
    const auto label = profile.own.labels.find("[" + classes.substr(0, classes.find(' ')) + "]");
    if (label == profile.own.labels.end()) {
      name += span.text;
    } else {
      parted = true;
      if (const Cell part(span.text); !part.text.empty()) {
        set_player_field(label->second, part.text, profile, player);
      }
    }
  }
  return parted ? Cell(name).text : cell.text;
}

void read_name(const Cell& cell, const Profile& profile, Section::Row& player) {
  std::string& name = player.player_name.name;
  name = name_by_classes(cell, profile, player);
  for (const ProfileWords* word_list : profile.word_lists()) {
    for (const Pattern& pattern : word_list->name_cells) {
      for (const auto& [placeholder, text] : pattern.match(name).value_or(Captures())) {
        if (placeholder == Placeholder::name) {
          name = text;
        } else if (placeholder == Placeholder::member_code) {
          set_player_field(Field::national_id, text, profile, player);
        } else {
          set_player_field(from_word<Field>(word(placeholder)).value_or(Field::other), text, profile, player);
        }
      }
    }
  }
  // Programs write "Surname, Given" even when there is no given name.
  if (name.size() > 1 && name.back() == ',') {
    name.pop_back();
  }
}

/// Splits the title from "GM Able, Ann". Two words must follow it, since in "FM Able" it could be initials.
void take_title_from_name(const Profile& profile, Section::Row& player) {
  std::string& name = player.player_name.name;
  const std::string first_word = name.substr(0, name.find(' '));
  if (name.find_first_of(" ,", first_word.size() + 1) != std::string::npos &&
      known_title(first_word, profile) == first_word) {
    player.entry.title = first_word;
    name.erase(0, first_word.size() + 1);
  }
}

}  // namespace

Section::Row read_player(const Row& row, const Header& header, Side side, const Profile& profile) {
  Section::Row player{{}, {.line = row.line}};
  const std::size_t name = header.name(side);
  read_name(row[name], profile, player);
  if (const std::string& first_name = row[header.find(Field::first_name, side)].text; !first_name.empty()) {
    player.player_name.name += (player.player_name.name.empty() ? "" : ", ") + first_name;
  }

  // Titles often have no label, and then stand just before the name.
  const bool unlabelled = name > 0 && header.columns[name - 1].field == Field::other &&
                          ((*header.row)[name - 1].text.empty() || header.layout == Layout::team_boards);
  if (unlabelled) {
    set_player_field(Field::title, row[name - 1].text, profile, player);
  }
  if (player.entry.title.empty() && row[header.find(Field::title, side)].text.empty()) {
    take_title_from_name(profile, player);
  }

  std::vector<bool> used(header.columns.size());
  used[name] = true;
  for (const Field field :
       {Field::number, Field::title, Field::fide_rating, Field::rating, Field::national_rating, Field::federation,
        Field::fide_id, Field::national_id, Field::team, Field::born, Field::total}) {
    const std::size_t column = header.find(field, side);
    if (!row[column].text.empty() && (field != Field::total || side == Side::neither)) {
      used[column] = set_player_field(field, row[column].text, profile, player);
    }
  }
  if (const Cell& flag = row[header.find(Field::federation, side)]; flag.text.empty() && flag.markup) {
    const std::string& code = flag.markup->picture;
    player.entry.federation = is_federation_code(code) ? code : "";
  }
  for (std::size_t column = 0; column < used.size() && side == Side::neither; ++column) {
    const std::string& label = (*header.row)[column].text;
    if (!used[column] && header.columns[column].field != Field::result && !label.empty() && !row[column].text.empty()) {
      player.entry.details.emplace_back(label, row[column].text);
    }
  }
  return player;
}

Section::Row read_player(const Captions& captions, const Profile& profile) {
  const Captions::Fact& name = captions[Placeholder::name];
  Section::Row player{{}, {.line = name.line}};
  read_name(Cell(name.text), profile, player);
  take_title_from_name(profile, player);
  set_player_field(Field::number, captions[Placeholder::start_number].text, profile, player);
  set_player_field(Field::rating, captions[Placeholder::rating].text, profile, player);
  set_player_field(Field::national_rating, captions[Placeholder::national_rating].text, profile, player);
  return player;
}

void fill_in(Section::Row& player, const Section::Row& listed) {
  const auto fill = [](auto& value, const auto& other) {
    value = value == std::decay_t<decltype(value)>{} ? other : value;
  };
  fill(player.player_name.fide_id, listed.player_name.fide_id);
  fill(player.player_name.national_id, listed.player_name.national_id);
  fill(player.entry.rating, listed.entry.rating);
  fill(player.entry.birth_year, listed.entry.birth_year);
  fill(player.entry.federation, listed.entry.federation);
  fill(player.entry.title, listed.entry.title);
  fill(player.entry.team, listed.entry.team);
  for (const std::string_view label : {word(Field::national_rating), word(Field::fide_rating)}) {
    if (const std::string_view rating = detail_of(listed.entry.details, label);
        !rating.empty() && detail_of(player.entry.details, label).empty()) {
      player.entry.details.emplace_back(label, rating);
    }
  }
  if (!player.id_finding) {
    player.id_finding = listed.id_finding;
  }
}

std::uint32_t linked_number(const Cell& cell, const Profile& profile) {
  if (!cell.markup || profile.number_in_link.empty()) {
    return 0;
  }
  const std::string_view link = cell.markup->link;
  const std::size_t at = link.find(profile.number_in_link);
  const std::string_view rest = at == std::string_view::npos ? "" : link.substr(at + profile.number_in_link.size());
  return whole_number(rest.substr(0, rest.find_first_not_of("0123456789"))).value_or(0);
}

Colour marked_colour(const Cell& cell, const Profile& profile) {
  const std::string text = marked_text(cell, profile);
  for (const ColourLetters& letters : profile.colours) {
    if (letters.white.starts_with('[') && text.find(letters.white) != std::string::npos) {
      return Colour::white;
    }
    if (letters.black.starts_with('[') && text.find(letters.black) != std::string::npos) {
      return Colour::black;
    }
  }
  return Colour::unknown;
}

std::string marked_text(const Cell& cell, const Profile& profile) {
  if (!cell.markup || profile.classes.empty()) {
    return cell.text;
  }
  std::string text;
  bool marked = false;
  for (const Markup::Span& span : cell.markup->spans) {
    for (const std::string& name : profile.classes) {
      if (has_class(span.classes, name)) {
        text += " [" + name + "] ";
        marked = true;
      }
    }
    text += span.text + " ";
  }
  return marked ? Cell(text).text : cell.text;
}

}  // namespace walkover
