about: The SWI file that Swiss-Chess writes for the German federation's rating
signs: ["ttt. rrr nnnn"]
detect: by_signs

fixed_width:
  columns: {number: 1-4, name: 11-42, team: 44-75, federation: 77-79, fide_id: 81-90, national_id: 92-101,
            born: 103-110, rating: 112-115, national_rating: 117-120}
  rounds_from: 135
  round_width: 6
id_issuer: GER
dates: day_month_year
colours: {white: W, black: B}

captions:
  - "ttt. rrr {any}"
  - "ES|ER|MS|MR {number} {rounds} {any}"
  - "Datum(S): {first_day} Datum(E): {last_day}"
  - "Datum(S): {first_day} {any}"
  - "Hauptschiedsrichter: {arbiter}"
round_robin: ["ER|MR {number} {rounds} {any}"]
teams: ["MS|MR {number} {rounds} {any}"]

# R is a draw (Remis), and a colon stands where there is no colour.
crosstable:
  cells:
    "1{colour}{opponent}": win
    "R{colour}{opponent}": draw
    "={colour}{opponent}": draw
    "0{colour}{opponent}": loss
    "1:{opponent}": win
    "R:{opponent}": draw
    "0:{opponent}": loss
    "+:{opponent}": forfeit_win
    "-:{opponent}": forfeit_loss
    "::{opponent}": forfeit_loss
    "+{colour}{opponent}": forfeit_win
    "-{colour}{opponent}": forfeit_loss
    "{colour}{opponent}": pending
    "+:0": unplayed_win
    "-:0": not_paired
    ":0": not_paired
