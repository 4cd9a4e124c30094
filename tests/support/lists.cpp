#include "support/lists.hpp"

#include <fmt/core.h>

namespace walkover {
namespace {

std::string header(std::string_view ratings) {
  return fmt::format("{:15}{:61}Fed Sex Tit  WTit OTit           FOA {} B-day Flag\r\n", "ID Number", "Name", ratings);
}

std::string rating_fields(int rating, int k) {
  return rating == 0 ? std::string(13, ' ') : fmt::format("{:<6}0   {:<3}", rating, k == 0 ? "" : std::to_string(k));
}

std::string row(const Listed& player, std::string_view ratings) {
  return fmt::format("{:<15}{:61}{:4}{:33}{}{:04}      \r\n", player.fide_id, player.name, player.federation, "F",
                     ratings, player.birth_year);
}

}  // namespace

std::string monthly_list(std::string_view month, const std::vector<Listed>& players) {
  std::string text = header(fmt::format("{} Gms K ", month));
  for (const Listed& player : players) {
    text += row(player, rating_fields(player.rating, player.k));
  }
  return text;
}

std::string combined_list(const std::vector<Listed>& players) {
  std::string text = header("SRtng SGm SK RRtng RGm Rk BRtng BGm BK");
  for (const Listed& player : players) {
    text += row(player, rating_fields(player.rating, player.k) + rating_fields(player.rapid, player.k) +
                            rating_fields(player.blitz, player.k));
  }
  return text;
}

}  // namespace walkover
