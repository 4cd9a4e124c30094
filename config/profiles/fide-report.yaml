about: FIDE's tournament report page, with a block for each player
signs: [calc_table, Opp. Rtng]
detect: by_signs

columns:
  fide_id: [ID]
  opponent: [Opp. name]
  result: [Score]
number_in_link: "#"
colours: {white: "[white_note]", black: "[black_note]"}

captions:
  - "{event} [{number}] ({federation}, {site}) Start: {first_day}"
  - "{event} [{number}] {any} Start: {first_day}"
  - "Original Tournament report"

totals: played_games

cards:
  results:
    "1": win
    "½": draw
    "0": loss
    "Forfeit (+)": forfeit_win
    "Forfeit (-)": forfeit_loss
    "": pending
  # With no opponent, "Forfeit (-)" is only a round without a game.
  without_opponent:
    "Forfeit (-)": not_paired
    "Forfeit (+)": unplayed_win
    "1": unplayed_win
    "½": half_point_bye
    "0": not_paired
    "": not_paired
