about: "Orion, Vega's program for teams: the boards of each round's matches"
signs: [vegaresult.com, player-stat-row, Opponent Team]
detect: by_signs

# The page has no table and no header. A board is a block, and the class of each score gives the colour.
block_rows:
  player-stat-row: [Board, Home, Home rating, Home result, Away, Away rating, Away result]
colours: {white: "[white]", black: "[black]"}
dates: day_month_year

captions:
  - "Team and Board pairing of round {round} {any}"
  - "{first_day} - {last_day}"
  - "# {number}"
  - "# {number}.{number}"
  - ["{event}", "{site} ({federation})", "{first_day} - {last_day}"]
  # Between the teams of a match stand the first one's points so far and both sides' scores.
  - ["# {number} {home_team}", "# {any}", "{number} {home_score}", "{number} {away_score}", "# {number} {away_team}"]
  - ["# {number} {home_team}", "# {any}", "{any}", "{any}", "# {number} {away_team}"]

derived_views: ["Board details", "Team Cross Table {any}"]

pairings:
  results:
    "1F-0F": [forfeit_win, forfeit_loss]
    "0F-1F": [forfeit_loss, forfeit_win]
    "0F-0F": [forfeit_loss, forfeit_loss]
