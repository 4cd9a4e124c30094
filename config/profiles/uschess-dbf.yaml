about: The US Chess rating report in three dBase files, with one or two games a round
extends: uschess
detect: never

round_robin: ["Type: R"]
captions: ["Type: {any}"]

# With two games a round the same letters mean something else, so such a section's cells are read with "(2)" after them.
crosstable:
  games_unordered: yes
  cells:
    "${opponent} (2)": [win, win]
    "#{opponent} (2)": [win, draw]
    "%{opponent} (2)": [draw, draw]
    "W{opponent} (2)": [win, loss]
    "D{opponent} (2)": [draw, loss]
    "L{opponent} (2)": [loss, loss]
    "X{opponent} (2)": [forfeit_win, forfeit_win]
    "F{opponent} (2)": [forfeit_loss, forfeit_loss]
    "${opponent}{colour} (2)": [win, win]
    "#{opponent}{colour} (2)": [win, draw]
    "%{opponent}{colour} (2)": [draw, draw]
    "W{opponent}{colour} (2)": [win, loss]
    "D{opponent}{colour} (2)": [draw, loss]
    "L{opponent}{colour} (2)": [loss, loss]
    "X{opponent}{colour} (2)": [forfeit_win, forfeit_win]
    "F{opponent}{colour} (2)": [forfeit_loss, forfeit_loss]
    "X (2)": [forfeit_win, forfeit_win]
    "X0 (2)": [forfeit_win, forfeit_win]
    "F (2)": [forfeit_loss, forfeit_loss]
    "F0 (2)": [forfeit_loss, forfeit_loss]
    "B (2)": [full_point_bye, full_point_bye]
    "B0 (2)": [full_point_bye, full_point_bye]
    "H (2)": [half_point_bye, half_point_bye]
    "H0 (2)": [half_point_bye, half_point_bye]
    "U (2)": not_paired
    "U0 (2)": not_paired
