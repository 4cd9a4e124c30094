# An example of house rules, for an invented club. Copy it, and change it to say what your own committee has decided.
#
#   walkover rules check club.yaml                   finds mistakes, and runs the examples
#   walkover reconcile --rules club.yaml --dry-run   shows the stored verdicts that would change
#
# docs/rules.md explains every fact. A value that no source gives fits no comparison, so a draw that is only in a
# crosstable is never taken for a short one. The word `unknown` asks for such a value.
extends: fide

# Every check that fits a game applies, on top of FIDE's verdict. It can add a finding, and make `rated` stricter.
checks:
  # A number has the bounds `at_least` and `at_most`, which both count. White's 30th move is ply 59.
  - id: short-draw
    says: A draw in under 30 moves is not rated.
    when: {result: draw, plies: {at_most: 58}}
    then: {rated: no}
    examples: [{pgn: 1/2-1/2, plies: 58}]

  # A plain number asks for just that one. The finding is named after the rule, and repeats what it says.
  - id: last-round-forfeit
    says: Look into a forfeit in the last round, since it may have decided a prize.
    when: {result: [forfeit, double_forfeit], rounds_left: 0}
    finding: review
    examples: [{table: +/-, round_number: 5, rounds_left: 0}]

  # All the facts of a rule must fit. A pattern is a regular expression, found anywhere in the name and in any case.
  - id: junior-blitz
    says: From the 2026 season on, the juniors' blitz games are not rated.
    basis: The committee's minutes of August 2026
    when:
      event_name: {matches: 'junior|under.?1\d'}
      kind: blitz
      date: {at_least: 2026-09-01}
    then: {rated: no}
    examples: [{table: 1-0, event_name: Thornfield Under-14 Cup, kind: blitz, date: 2026-09-12}]

  # `team` is either player's team. A finding that is only advice holds nothing back.
  - id: top-board-default
    says: A default on the top two boards of one of our matches goes to the match captain.
    when: {result: [forfeit, double_forfeit], board_number: {at_most: 2}, team: {matches: ^Thornfield}}
    finding:
      code: top_board_default
      severity: advice
      message: a top board was defaulted in one of our matches; ask the match captain why
    examples: [{table: -/+, board_number: 1, team: Thornfield B}]

# The first rule that fits a round with no opponent decides it, and a new rule comes before FIDE's.
byes:
  - id: late-half-point-bye
    says: A round off scores nothing in the last two rounds.
    when: {mark: half_point_bye, rounds_left: {at_most: 1}, tables: consistent, listing: {not: displaced}}
    then: {status: zero_point_bye, points: 0}
    examples: [{mark: half_point_bye, rounds_left: 1, gives: 0}]
