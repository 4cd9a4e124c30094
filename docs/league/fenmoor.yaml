# The Fenmoor League's rules: the ECF's for games, and penalties of its own for defaults.
name: fenmoor
extends: ecf
teams:
  match_points: {win: 2, draw: 1, loss: 0}
  penalties:
    free_defaults: 1
    board_points_per_default: 0.5
    match_points_per_defaulted_match: 1
