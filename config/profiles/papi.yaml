about: The grille américaine of the French programs Papi and Sharly Chess
signs: [Grille américaine, papi_titre]

columns:
  rank: [Pl]
  rating: [Elo, Rapide, Blitz]
dates: day_month_year
colours: {white: B, black: N}

# N marks a national rating, and E an estimate.
rating_cells: ["{national_rating} N|E"]

captions:
  - ["{event}", "Grille américaine|Berger {any}"]
  - "Grille américaine|Berger {any}"

# + and - are played games here. The opponent is named by place.
crosstable:
  cells:
    "+ {opponent}{colour}": win
    "= {opponent}{colour}": draw
    "- {opponent}{colour}": loss
    "> {opponent}{colour}": forfeit_win
    "< {opponent}{colour}": forfeit_loss
    "> {opponent}": forfeit_win
    "< {opponent}": forfeit_loss
    "EXE": allocated_bye
    "> EXE": allocated_bye
    ">": full_point_bye
    "=": half_point_bye
    "<": not_paired

pairings:
  results:
    "X - X": [draw, draw]
