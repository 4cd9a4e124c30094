# The English Chess Federation rates a game once both have moved, as FIDE does. Only what differs stands here.
name: ecf
extends: fide

games:
  - id: awarded-against-position
    says: A point awarded against an ineligible player counts for the match, and the result in the position is rated.
    basis: English league practice on ineligible players
    then: {rated: yes}
    finding: &awarded_after_play
      code: awarded_after_play
      severity: advice
      message: the league awarded this played game; it is rated with the result on the board
    examples: [{table: "0-1", pgn: "0-1", plies: 41, position: white_mates, cause: ineligible, gives: "0-1"}]

  - id: awarded-against-record
    says: A point awarded against an ineligible player counts for the match, and the result in the record is rated.
    basis: English league practice on ineligible players
    then: {rated: yes}
    finding: *awarded_after_play
    examples: [{table: "0-1", pgn: "1-0", plies: 80, cause: ineligible, gives: "0-1"}]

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
  # An export that rates an awarded game with the result on the board agrees with the rules above.
  - id: export-rates-otherwise
    when: {exported: [unrated, split], table: [win, draw], players: known, variant: {not: [other, odds]}}
    examples: [{table: "1-0", exported: unrated}]

  - id: export-overturns
    after: export-rates-otherwise
    says: A table's plain result is not rated unseen when another database rated another one.
    basis: Policy; it may have had a ruling
    when: {exported: overturned, table: [win, draw], cause: {not: ineligible}}
    finding: &export_differs
      code: export_differs
      severity: review
      message: an export gives this game another verdict; remove it if it is outdated, or record a ruling
    examples: [{table: "1-0", exported: overturned}]

  - id: export-overturns-award
    after: export-overturns
    says: Nor is it for an ineligible player, when no source here has that other result.
    basis: Policy; it may have had a ruling
    when: {exported: overturned, table: [win, draw], cause: ineligible, scores: agree, board: {not: contradicts}}
    finding: *export_differs
    examples: [{table: "1-0", pgn: "1-0", plies: 80, cause: ineligible, exported: overturned}]

  - id: forfeit-winner-differs
    when: {result: forfeit, scores: differ, moves: {not: both_moved}}
    examples: [{table: "+/-", pgn: "0-1", gives: "+/-"}]
