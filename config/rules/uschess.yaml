# US Chess rates a game once both have moved, as FIDE does. Only what differs stands here.
# The basis is the federation's own columns and forum; the rulebook itself was not consulted.
name: uschess
extends: fide

games:
  - id: split-result
    before: rows-disagree
    says: A director may award scores that FIDE forbids, such as 1-1/2, and chooses whether they are rated.
    basis: US Chess result codes N, R and S
    when: {table: split, tables: rows_disagree}
    then: {result: none, played: unknown, rated: hold, reason: disputed}
    finding:
      code: split_result
      severity: review
      message: the two scores add up to more than one, which a director may award; rule on how the game is rated
    examples: [{table: [win, draw]}]

  - id: played-not-rated
    says: The director may report a played game as not rated.
    basis: US Chess leaves this to the director
    finding: none

  - id: emergency
    says: Once both have moved, a game is rated however it ends.
    basis: US Chess practice on ratable games
    then: {rated: yes}
    finding: none
    examples: [{pgn: "0-1", plies: 31, ending: emergency}]
