about: "The German program Swiss-Chess: Fortschrittstabelle, Kreuztabelle and Paarungsliste"
signs: [Swiss-Chess, SwissChess, Fortschrittstabelle, Paarungsliste]

columns:
  board: [Tisch]
  number: [TNr]
  name: [Teilnehmer]
  title: [Tite]
dates: day_month_year
colours: {white: w, black: s}

captions:
  - "Paarungsliste der {round}. Runde {any}"
  - "Fortschrittstabelle|Kreuztabelle|Rangliste|Teilnehmerliste {any}"

# A forfeit has no colour, and + alone is a bye.
crosstable:
  cells:
    "{opponent}{colour}1": win
    "{opponent}{colour}½": draw
    "{opponent}{colour}0": loss
    "{opponent}{colour}/1": win
    "{opponent}{colour}/½": draw
    "{opponent}{colour}/0": loss
    "{opponent}{colour}": pending
    "{opponent}{colour}/": pending
    "{opponent}/+": forfeit_win
    "{opponent}/-": forfeit_loss
    "{opponent}+": forfeit_win
    "{opponent}-": forfeit_loss
    "{opponent}{colour}+": forfeit_win
    "{opponent}{colour}-": forfeit_loss
    "+": unplayed_win
    "/+": unplayed_win
    "-": not_paired
    "/-": not_paired

grid:
  diagonal: ["**", "*", "***"]
  cells: {"1": win, "½": draw, "0": loss, "+": forfeit_win, "-": forfeit_loss}

pairings:
  white_first: yes
  results:
    "+ - -": [forfeit_win, forfeit_loss]
    "- - +": [forfeit_loss, forfeit_win]
    "- - -": [forfeit_loss, forfeit_loss]
