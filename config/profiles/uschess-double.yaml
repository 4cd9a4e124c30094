about: US Chess rating reports with two games a round, as SwissSys writes them
detect: never  # The cells look like ordinary ones and mean something else.

id_issuer: USA
colours: {white: W, black: B}

crosstable:
  games_unordered: yes
  cells:
    "${opponent}": [win, win]
    "#{opponent}": [win, draw]
    "%{opponent}": [draw, draw]
    "W{opponent}": [win, loss]
    "D{opponent}": [draw, loss]
    "L{opponent}": [loss, loss]
    "X{opponent}": [forfeit_win, forfeit_win]
    "F{opponent}": [forfeit_loss, forfeit_loss]
    "${opponent}{colour}": [win, win]
    "#{opponent}{colour}": [win, draw]
    "%{opponent}{colour}": [draw, draw]
    "W{opponent}{colour}": [win, loss]
    "D{opponent}{colour}": [draw, loss]
    "L{opponent}{colour}": [loss, loss]
    "X{opponent}{colour}": [forfeit_win, forfeit_win]
    "F{opponent}{colour}": [forfeit_loss, forfeit_loss]
    "X": [forfeit_win, forfeit_win]
    "X0": [forfeit_win, forfeit_win]
    "F": [forfeit_loss, forfeit_loss]
    "F0": [forfeit_loss, forfeit_loss]
    "B": [full_point_bye, full_point_bye]
    "B0": [full_point_bye, full_point_bye]
    "H": [half_point_bye, half_point_bye]
    "H0": [half_point_bye, half_point_bye]
    "U": not_paired
    "U0": not_paired
