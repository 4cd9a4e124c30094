about: Swiss Perfect's own files, .trn with .sco
detect: never

# White's and Black's score in half points, then their two types. Only 1 and 1 is a played game.
pairings:
  results:
    "2:0 (1:1)": [win, loss]
    "1:1 (1:1)": [draw, draw]
    "0:2 (1:1)": [loss, win]
    "0:0 (1:1)": [loss, loss]
    "1:0 (1:1)": [draw, loss]
    "0:1 (1:1)": [loss, draw]
    "2:0 (35:35)": [forfeit_win, forfeit_loss]
    "0:2 (34:34)": [forfeit_loss, forfeit_win]
    "0:0 (36:36)": [forfeit_loss, forfeit_loss]
    "2:0 (1:0)": [forfeit_win, forfeit_loss]
    "1:1 (1:0)": [forfeit_draw, forfeit_draw]
    "0:2 (1:0)": [forfeit_loss, forfeit_win]
    "0:0 (1:0)": [forfeit_loss, forfeit_loss]
    "1:0 (1:0)": [forfeit_draw, forfeit_loss]
    "0:0 (0:0)": [pending, pending]

no_opponent:
  - names: [""]
    scores: {"1": unplayed_win, "+": unplayed_win, "½": half_point_bye, "0": not_paired, "-": not_paired, "": not_paired}
