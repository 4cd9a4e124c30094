# rules
name: ecf
extends: base

games:
  - id: awarded-after-play
    before: last
    says: s
    basis: b
    when: {table: forfeit, pgn: [win, draw], moves: both_moved, event: teams, board: {not: winner_cannot_mate}}
    then: {result: as_game, rate_as: pgn, played: yes, rated: yes, reason: overturned}
    finding:
      code: awarded_after_play
      severity: advice
      message: m
    examples: [{table: "-/+", pgn: "1-0", plies: 80, event: teams, gives: "0-1"}]

