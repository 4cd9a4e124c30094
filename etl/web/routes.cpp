#include "web/routes.hpp"

#include <algorithm>
#include <charconv>

namespace walkover::web {
namespace {

constexpr PageRoute page_routes[] = {{"/", to_do_page},
                                     {"/review", queue_page},
                                     {"/review/next", next_in_queue},
                                     {"/games/#", game_page},
                                     {"/findings/#", finding_page},
                                     {"/search", search_page},
                                     {"/events", events_page},
                                     {"/events/#", event_page},
                                     {"/events/#/change", change_event_page},
                                     {"/compare/events", compare_events_page},
                                     {"/players", players_page},
                                     {"/players/#", player_page},
                                     {"/players/#/change", change_player_page},
                                     {"/players/#/member", member_page},
                                     {"/players/similar", similar_players_page},
                                     {"/compare/players", compare_players_page},
                                     {"/members", members_page},
                                     {"/members/unmatched", unmatched_players_page},
                                     {"/members/export", register_download, false, true},
                                     {"/decisions", decisions_page},
                                     {"/runs", imports_page},
                                     {"/runs/#", run_page},
                                     {"/sources", sources_page},
                                     {"/sources/#", source_page},
                                     {"/audit", whole_audit_page},
                                     {"/audit/games", audit_games_page},
                                     {"/audit/report", audit_report_page},
                                     {"/lists", lists_page},
                                     {"/lists/new", new_list_page},
                                     {"/lists/#", list_page, true},
                                     {"/lists/#/diff", list_diff_page, true},
                                     {"/lists/#/statement", statement_page, true},
                                     {"/lists/#/export", list_download, true, true}};

constexpr FormRoute form_routes[] = {
    {"/review", "decide", submit_review, Signing::name_and_reason},
    {"/decisions/#/undo", "runs undo", submit_undo},
    {"/compare/events", "events merge", submit_two_events, Signing::name, Confirming::if_ratings_change},
    {"/events/#/details", "events set", submit_event_details, Signing::name, Confirming::if_ratings_change},
    {"/events/#/exclude", "events exclude", submit_exclusion, Signing::name, Confirming::if_ratings_change},
    {"/events/#/split", "events split", submit_event_split, Signing::name, Confirming::if_ratings_change},
    {"/compare/players", "players merge", submit_two_players, Signing::name, Confirming::if_ratings_change},
    {"/players/#/split", "players split", submit_player_split, Signing::name, Confirming::if_ratings_change},
    {"/players/#/member", "players assign", submit_member, Signing::name, Confirming::if_ratings_change},
    {"/members", "members import", submit_register, Signing::none},
    {"/members/draft", "members import", submit_drafted_register, Signing::none, Confirming::always},
    {"/sources/#/remove", "sources remove", submit_source_removal, Signing::name, Confirming::always},
    {"/sources/#/reread", "sources reread", submit_rereading, Signing::none, Confirming::if_ratings_change},
    {"/runs/#/remove", "sources remove", submit_import_removal, Signing::name, Confirming::always},
    {"/lists/new", "lists create", submit_new_list, Signing::none},
    {"/lists/#/remove", "lists remove", submit_list_removal, Signing::none, Confirming::always},
    {"/lists/#/publish", "lists publish", submit_publication}};

}  // namespace

Route route_of(const std::string& path) {
  Route route{.pattern = path};
  const std::size_t digits = path.find_first_of("0123456789");
  if (digits != std::string::npos) {
    const auto [end, error] = std::from_chars(path.data() + digits, path.data() + path.size(), route.id);
    if (error == std::errc()) {
      route.pattern = path.substr(0, digits) + '#' + std::string(end, path.data() + path.size());
    }
  }
  return route;
}

const PageRoute* page_route(std::string_view pattern) {
  const auto* found = std::ranges::find(page_routes, pattern, &PageRoute::pattern);
  return found == std::end(page_routes) ? nullptr : found;
}

const FormRoute* form_route(std::string_view pattern) {
  const auto* found = std::ranges::find(form_routes, pattern, &FormRoute::pattern);
  return found == std::end(form_routes) ? nullptr : found;
}

}  // namespace walkover::web
