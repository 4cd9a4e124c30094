# The English Chess Federation rates a game once both have moved, as FIDE does. Only what differs stands here.
name: ecf
extends: fide

games:
  - id: awarded-after-play
    before: forfeit-with-moves
    says: A league may award a played game to the opponent for the match, while the result on the board is rated.
    basis: English league practice on ineligible players
    when: {table: forfeit, pgn: [win, draw], moves: both_moved, event: teams, board: {not: winner_cannot_mate}}
    then: {result: as_game, rate_as: pgn, played: yes, rated: yes, reason: overturned}
    finding:
      code: awarded_after_play
      severity: advice
      message: the league awarded this played game by default; it is rated with the result on the board
    examples: [{table: "-/+", pgn: "1-0", plies: 80, event: teams, gives: "0-1"}]

checks:
  - id: forfeit-winner-differs
    when: {result: forfeit, scores: differ, moves: {not: both_moved}}
    examples: [{table: "+/-", pgn: "0-1", gives: "+/-"}]
