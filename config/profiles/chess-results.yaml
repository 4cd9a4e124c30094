about: "Chess-Results.com and Swiss-Manager: crosstables, round-robin grids, pairings, team boards, player cards and starting lists"
signs: [chess-results.com, Chess-Tournament-Results-Server, Swiss-Manager]

columns:
  board: ["Bo.", "Br."]
  rank: ["Rk.", "Rg."]
  rating: [Rtg]
  fide_rating: [RtgI]
  other: [ID]  # A national id, of a federation that the page does not name.
number_in_link: snr=

captions:
  - ["From|Aus|Von|De|Da|Из {any} chess-results.com {any}", "{event}"]
  - "# {event}"
  - ["{event}", "Organizer(s): {any}"]
  - ["{event}", "Last update {any}"]
  - ["{event}", "{any} {date} {any}:{any}:{any}, {any}"]  # The last update, in any language.
  - "From|Aus|Von|De|Da|Из {any} chess-results.com {any}"
  - "Last update {any}"
  - "Federation: {any} ( {federation} )"
  - "Chief Arbiter: {arbiter}"
  - "Time control {any}: {time_control}"
  - "Organizer(s): {any}"
  - "Tournament type|director|selection: {any}"
  - "Final Ranking {any}"
  - "Ranking|Rank crosstable|after {any}"
  - "Pairings/Results"
  - "Board|Team Pairings"
  - "not paired"
  - "Player info"
  - "Name: {name}"
  - "Starting rank: {start_number}"
  - "Rating international: {rating}"
  - "Rating national: {national_rating}"
  - "Starting rank {any}"
teams: ["Tournament type: {any} teams"]

# The letters of the whole table tell the language: b is Black in English and White in French.
colours:
  - {white: w, black: b}
  - {white: w, black: s}
  - {white: w, black: z}
  - {white: b, black: n}
  - {white: b, black: p}
  - {white: б, black: ч}
  - {white: "[FarbewT]", black: "[FarbesT]"}

crosstable:
  cells:
    "{opponent}{colour}1": win
    "{opponent}{colour}½": draw
    "{opponent}{colour}=": draw
    "{opponent}{colour}0": loss
    "{opponent}{colour}+": forfeit_win
    "{opponent}{colour}-": forfeit_loss
    "{opponent}{colour}": pending
    # The leading - means "no opponent". A spreadsheet takes it for a minus, and saves -0 as 0.
    "-1": unplayed_win
    "-½": half_point_bye
    "-=": half_point_bye
    "-0": not_paired
    "0": not_paired
    "-": not_paired

grid:
  diagonal: ["*", "**", "***", x, xx, xxx, "×"]
  cells: {"1": win, "½": draw, "=": draw, "0": loss, "+": forfeit_win, "-": forfeit_loss}

pairings:
  white_first: yes
  team_boards: yes
  results:
    "+ - -": [forfeit_win, forfeit_loss]
    "- - +": [forfeit_loss, forfeit_win]
    "- - -": [forfeit_loss, forfeit_loss]
    "1K - 0K": [forfeit_win, forfeit_loss]
    "0K - 1K": [forfeit_loss, forfeit_win]
    "0K - 0K": [forfeit_loss, forfeit_loss]
    "1U - 0U": [unrated_win, unrated_loss]
    "½U - ½U": [unrated_draw, unrated_draw]
    "0U - 1U": [unrated_loss, unrated_win]
    "AJ - AJ": [pending, pending]

# K is a forfeit (kampflos).
cards:
  player_in_captions: yes
  results:
    "{colour} 1": win
    "{colour} ½": draw
    "{colour} 0": loss
    "{colour}": pending
    "{colour} 1K": forfeit_win
    "{colour} 0K": forfeit_loss
    "- 1K": forfeit_win
    "- 0K": forfeit_loss
  without_opponent: {"- 1": unplayed_win, "- ½": half_point_bye, "- 0": not_paired, "- 1K": forfeit_win,
                     "- 0K": forfeit_loss}

no_opponent:
  - names: [bye, spielfrei]
    scores: {"1": allocated_bye, "+": allocated_bye, "½": half_point_bye, "0": rest, "": bye}

# The view "not paired" leaves out who won each forfeit and which byes scored.
partial_cells: ["*", bye, spielfrei, 0F, 0K]
