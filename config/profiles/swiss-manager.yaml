about: Swiss-Manager's own files, .TUNX, .TURX, .TUMX and .TUTX
detect: never

captions: ["System: {any}"]
round_robin: ["System: Round robin"]
teams: ["System: Teams"]

# The program has further codes, for results such as ½-0 and for unrated games. Their numbers are not known, so a game
# that has one is held.
pairings:
  results:
    code 0: [pending, pending]
    code 1: [win, loss]
    code 2: [draw, draw]
    code 3: [loss, win]
    code 4: [forfeit_win, forfeit_loss]
    code 5: [forfeit_loss, forfeit_win]
    code 6: [forfeit_loss, forfeit_loss]

no_opponent:
  - names: [bye]
    scores: {code 9: allocated_bye, "1": allocated_bye, "+": allocated_bye, "½": half_point_bye, "0": zero_point_bye,
             "-": zero_point_bye}
