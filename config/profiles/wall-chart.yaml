about: Wall charts, whose cells have the colour, the opponent and the player's score so far

colours: {white: W, black: B}

# The three marks are for a score that has risen by 1, by ½ and not at all.
crosstable:
  cells:
    "{colour}{opponent} {score}": [win, draw, loss]
    "{colour}{opponent} X {score}": [forfeit_win, forfeit_draw, forfeit_loss]
    "{colour}{opponent} F {score}": [forfeit_win, forfeit_draw, forfeit_loss]
    "bye {score}": [unplayed_win, half_point_bye, not_paired]
